//! The tiles in a picture, as a draft.

use crate::picture::SeenTiles;
use puzzles::Draft;
use puzzles::slide::{Size, SlideDraft};

use crate::{ImportError, Imported, Note, Reading};

pub(super) fn imported(seen: SeenTiles) -> Result<Imported, ImportError> {
    let size = Size::new(seen.width, seen.height)?;
    let draft = Draft::Slide(SlideDraft::new(size, seen.tiles.into_iter().map(u32::from).collect()));
    draft.check_limits()?;
    let reading = Reading { draft, notes: vec![Note::FromPicture], solution: Vec::new() };
    Ok(Imported { doubtful: seen.doubtful, area: Some(seen.area), ..reading.into() })
}
