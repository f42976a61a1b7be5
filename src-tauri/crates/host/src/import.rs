//! A puzzle from a file's bytes, be they text or a screenshot.

use puzzles::notation::{self, Note, Reading};
use puzzles::water::{Finish, MAX_COLOURS};
use puzzles::{Draft, Invalid, Paint, WaterDraft};
use screenshot::Unreadable;
pub use screenshot::is_picture;

pub struct Imported {
    pub reading: Reading,
    /// The tubes and layers, counted from 0, where a picture was unclear.
    pub doubtful: Vec<(usize, usize)>,
}

pub fn read(bytes: &[u8], top_first: bool) -> Result<Imported, Invalid> {
    if !is_picture(bytes) {
        return Ok(Imported { reading: notation::read(bytes, top_first)?, doubtful: Vec::new() });
    }
    let seen = screenshot::read(bytes).map_err(|unreadable| match unreadable {
        Unreadable::Damaged(detail) => Invalid::DamagedPicture { detail },
        Unreadable::TooLarge => Invalid::PictureTooLarge,
        Unreadable::NoTubes => Invalid::NoTubes,
    })?;
    let places = notation::places_for(&seen.palette);
    let rgb =
        |place| places.iter().position(|&given| given == Some(place)).map(|colour| seen.palette[colour]);
    let paints = (0..MAX_COLOURS as u8).map(|place| Paint { name: None, rgb: rgb(place) }).collect();
    let tube =
        |tube: &Vec<Option<u8>>| tube.iter().map(|layer| *places.get(usize::from((*layer)?))?).collect();
    let tubes = seen.tubes.iter().map(tube).collect();
    let draft = Draft::Water(WaterDraft {
        capacity: seen.capacity,
        tubes,
        finish: Finish::Strict,
        paints,
        columns: u8::try_from(seen.columns).ok(),
    });
    draft.check_limits()?;
    Ok(Imported {
        reading: Reading { draft, notes: vec![Note::FromPicture], solution: Vec::new() },
        doubtful: seen.doubtful,
    })
}
