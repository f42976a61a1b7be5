//! The player's own pictures. Where there is none, the answer has no bytes.

use play::Refusal;

use super::define::commands;
use crate::engine::Engine;
use crate::wire::Bytes;

commands!(
    /// The photo for the tiles.
    async fn photo(engine: &Engine) -> Result<Bytes, Refusal> {
        Ok(Bytes(engine.saver.pictures.photo().unwrap_or_default()))
    }

    /// Replaces the photo for the tiles.
    async fn set_photo(engine: &Engine, jpeg: Bytes) -> Result<(), Refusal> {
        let written = engine.saver.pictures.set_photo(&jpeg.0);
        written.map_err(|error| Refusal::PhotoNotKept { cause: error.into() })
    }

    /// The screenshot that an entry of the editor was read from.
    async fn picture(engine: &Engine, id: String) -> Result<Bytes, Refusal> {
        Ok(Bytes(engine.saver.pictures.screenshot(&id).unwrap_or_default()))
    }
);
