use import::{ImportError, Note, Options, Reading, text};

pub(crate) fn read(text: impl AsRef<[u8]>) -> Result<Reading, ImportError> {
    import::read(text.as_ref(), Options::default())
}

pub(crate) fn read_all(text: impl AsRef<[u8]>) -> Vec<Result<Reading, ImportError>> {
    text::read_all(text.as_ref(), Options::default())
}

#[track_caller]
pub(crate) fn notes(text: &str) -> Vec<Note> {
    read(text).unwrap().notes
}

/// The message of a text that is no valid puzzle.
#[track_caller]
pub(crate) fn error(text: &str) -> String {
    read(text).and_then(|reading| Ok(reading.draft.position()?)).expect_err(text).to_string()
}
