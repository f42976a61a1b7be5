/// The most text that is read at once.
pub const MAX_BYTES: usize = 1_000_000;
/// The most that a picture or a batch of puzzles may take. A picture of 40 megapixels takes less.
pub const MAX_FILE_BYTES: usize = 256_000_000;

/// What the caller knows about a text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'a> {
    /// Turns the tubes over, except in our own JSON.
    pub top_first: bool,
    /// The user's, such as `zh-CN`. Its region helps to tell the encoding of a text that is not Unicode.
    pub locale: Option<&'a str>,
}
