//! The language of the answers on a terminal.

mod chinese;

use std::sync::LazyLock;

use import::{ImportError, Note};

/// The system's, such as `zh-CN`.
pub(crate) fn locale() -> Option<&'static str> {
    static LOCALE: LazyLock<Option<String>> = LazyLock::new(sys_locale::get_locale);
    LOCALE.as_deref()
}

#[derive(Clone, Copy, Default)]
pub(crate) enum Language {
    #[default]
    English,
    Chinese,
}

impl Language {
    pub(crate) fn of_system() -> Self {
        let is_chinese = locale().is_some_and(|locale| locale.starts_with("zh"));
        if is_chinese { Self::Chinese } else { Self::English }
    }

    pub(crate) fn pick<T>(self, english: T, chinese: T) -> T {
        match self {
            Self::English => english,
            Self::Chinese => chinese,
        }
    }

    pub(crate) fn note(self, note: &Note) -> String {
        self.pick(note.to_string(), chinese::note(note))
    }

    pub(crate) fn invalid(self, invalid: &ImportError) -> String {
        self.pick(invalid.to_string(), chinese::invalid(invalid))
    }
}
