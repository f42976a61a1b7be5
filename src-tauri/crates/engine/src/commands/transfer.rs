//! Importing progress. The page sends a file's bytes, and never its name.

use play::{Comparison, Refusal};

use super::define::commands;
use crate::engine::Engine;
use crate::storage::Backup;
use crate::wire::Bytes;

commands!(
    /// Takes the first part of the file that the player chose to import.
    async fn choose_export(engine: &Engine, first_part: Bytes) -> Result<(), Refusal> {
        engine.saver.choose_export(&first_part.0)
    }

    /// Takes the next part of that file.
    async fn send_export_part(engine: &Engine, part: Bytes) -> Result<(), Refusal> {
        engine.saver.receive_part(&part.0)
    }

    /// What each import has replaced, the latest first.
    async fn backups(engine: &Engine) -> Result<Vec<Backup>, Refusal> {
        Ok(engine.saver.backups.list())
    }

    /// Chooses one of those to import.
    async fn choose_backup(engine: &Engine, number: u64) -> Result<(), Refusal> {
        engine.saver.choose_backup(number)
    }

    /// What the export or backup that was chosen would make of the progress.
    async fn compare_progress(engine: &Engine) -> Result<Comparison, Refusal> {
        engine.saver.compare()
    }

    /// Backs up all progress, and replaces it with that which was chosen.
    async fn import_progress(engine: &Engine) -> Result<(), Refusal> {
        engine.saver.import()?;
        engine.announce_change();
        Ok(())
    }

    /// Backs up all progress, and adds to it that which was chosen.
    async fn merge_progress(engine: &Engine) -> Result<(), Refusal> {
        engine.saver.merge()?;
        engine.announce_change();
        Ok(())
    }

    /// Backs up all progress, and replaces it with a new player's.
    async fn start_afresh(engine: &Engine) -> Result<(), Refusal> {
        engine.saver.start_afresh()?;
        engine.announce_change();
        Ok(())
    }
);
