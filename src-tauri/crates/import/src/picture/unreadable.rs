/// Why a picture gives no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is cut off, or can't be decoded.
    Damaged,
    /// It has more than 40 megapixels.
    TooLarge,
    /// It would take more than 300 MB to decode.
    TooMuchMemory,
    /// No puzzle was found in it, of tubes or of tiles.
    NoTubes,
}
