//! Export and import of all progress. No step holds a whole file in memory.

use std::io::{self, Write};

use play::save::{Attachments, Snapshot};
use play::{Refusal, Session, Summary};

use super::incoming::{Incoming, not_read};
use super::saver::Saver;
use crate::live::lock;

impl Saver {
    pub(crate) fn export(&self, out: impl Write) -> io::Result<()> {
        self.snapshot().export(&self.attachments(), out)
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        self.archive.read_pages();
        self.live.with(|session, context| session.snapshot(context.now))
    }

    fn attachments(&self) -> Attachments {
        self.pictures.attachments(&self.live.with(|session, _| session.pictures()))
    }

    /// Begins to take an export. `receive_part` takes the rest of it.
    pub(crate) fn choose_export(&self, first_part: &[u8]) -> Result<(), Refusal> {
        let mut incoming = lock(&self.incoming);
        *incoming = None;
        *incoming = Some(Incoming::of_export(&*self.store, first_part)?);
        Ok(())
    }

    pub(crate) fn receive_part(&self, part: &[u8]) -> Result<(), Refusal> {
        lock(&self.incoming).as_mut().ok_or(Refusal::NotAnExport)?.append(part)
    }

    pub(crate) fn choose_backup(&self, number: u64) -> Result<(), Refusal> {
        let mut incoming = lock(&self.incoming);
        *incoming = None;
        *incoming = Some(Incoming::of_backup(self.backups.open(number).map_err(not_read)?));
        Ok(())
    }

    /// The progress now, and that which has been chosen.
    pub(crate) fn compare(&self) -> Result<[Summary; 2], Refusal> {
        let mut chosen = lock(&self.incoming);
        let file = chosen.as_mut().ok_or(Refusal::NotAnExport)?.rewound().map_err(not_read)?;
        let after = Session::survey_export(file)?.summary;
        self.archive.read_pages();
        Ok([self.live.with(|session, _| session.summary()), after])
    }

    /// Replaces all progress with that which has been chosen, once a backup has been read back.
    pub(crate) fn import(&self) -> Result<(), Refusal> {
        let mut chosen = lock(&self.incoming);
        let incoming = chosen.as_mut().ok_or(Refusal::NotAnExport)?;
        let (replacement, files) = Session::import(incoming.rewound().map_err(not_read)?)?;
        let _syncing = lock(&self.syncing);
        let mut profile = lock(&self.profile);
        if profile.has_untouchable_files() {
            return Err(Refusal::SaveUntouchable);
        }
        let backed_up = self.backups.add(&self.snapshot(), &self.attachments());
        let prepared = backed_up.and_then(|()| profile.begin_import(incoming, files));
        prepared.map_err(|error| Refusal::BackupNotWritten { detail: error.to_string() })?;
        *chosen = None;
        self.live.with(|session, _| session.replace_with(replacement));
        self.write(&mut profile);
        Ok(())
    }
}
