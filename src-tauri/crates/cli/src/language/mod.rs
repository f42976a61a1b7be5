//! The words of the answers, from the catalogues of `ui/locales`. `docs/languages.md` has their format.

mod catalogue;

use std::sync::LazyLock;

use catalogue::{Catalogue, ENGLISH};
use serde_json::Value;

/// The system's, such as `zh-CN`.
pub(crate) fn locale() -> Option<&'static str> {
    static LOCALE: LazyLock<Option<String>> = LazyLock::new(sys_locale::get_locale);
    LOCALE.as_deref()
}

#[derive(Clone, Copy)]
pub(crate) struct Language(&'static Catalogue);

impl Default for Language {
    fn default() -> Self {
        Self::english()
    }
}

impl Language {
    pub(crate) fn english() -> Self {
        static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::load(ENGLISH));
        Self(&CATALOGUE)
    }

    pub(crate) fn of_system() -> Self {
        static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::closest_to(locale()));
        Self(&CATALOGUE)
    }

    /// `values` is an object. It fills the placeholders, and its `count` and `context` choose a form.
    pub(crate) fn say(self, key: &str, values: Value) -> String {
        self.translate(key, &values).unwrap_or_else(|| key.to_owned())
    }

    /// `None` if the catalogue lacks the key, or the values lack a placeholder.
    pub(crate) fn translate(self, key: &str, values: &Value) -> Option<String> {
        self.0.text(key, values)
    }

    /// Translates a name of the palette's or the picture reader's, such as "red" or "orange 2".
    pub(crate) fn colour(self, name: &str) -> String {
        let words = import::without_number(name);
        let translated = self.0.text(&format!("colours.{words}"), &Value::Null);
        translated.map_or_else(|| name.to_owned(), |translated| name.replacen(words, &translated, 1))
    }

    pub(crate) fn is_english(self) -> bool {
        self.0.is_english()
    }
}
