//! The tiles in a picture, as a draft.

use puzzles::Draft;
use puzzles::slide::{Size, SlideDraft};

use crate::picture::SeenTiles;
use crate::{ImportError, Note, Reading};

pub(super) fn reading(seen: SeenTiles) -> Result<Reading, ImportError> {
    let size = Size::new(seen.width, seen.height)?;
    let draft = Draft::Slide(SlideDraft::new(size, seen.tiles.into_iter().map(u32::from).collect()));
    draft.check_limits()?;
    Ok(Reading {
        doubtful: seen.doubtful,
        area: Some(seen.area),
        ..Reading::new(draft, vec![Note::FromPicture])
    })
}
