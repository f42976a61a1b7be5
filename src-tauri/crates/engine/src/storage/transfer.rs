//! Export, import and merging of all progress. No step holds a whole file in memory.

use std::io::{self, Write};

use play::save::{Attachments, Snapshot};
use play::{Comparison, Refusal, Session};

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

    pub(crate) fn compare(&self) -> Result<Comparison, Refusal> {
        let mut chosen = lock(&self.incoming);
        let file = chosen.as_mut().ok_or(Refusal::NotAnExport)?.rewound().map_err(not_read)?;
        let mut other = Session::preview_export(file)?;
        self.archive.read_pages();
        Ok(self.live.with(|session, context| session.compare(&mut other, context.now)))
    }

    /// Replaces all progress with that which has been chosen.
    pub(crate) fn import(&self) -> Result<(), Refusal> {
        let mut chosen = lock(&self.incoming);
        let incoming = chosen.as_mut().ok_or(Refusal::NotAnExport)?;
        let (replacement, files) = Session::import(incoming.rewound().map_err(not_read)?)?;
        self.replace(incoming, files, |_, _| replacement)?;
        *chosen = None;
        Ok(())
    }

    /// Adds the progress that has been chosen to that which there is.
    pub(crate) fn merge(&self) -> Result<(), Refusal> {
        let mut chosen = lock(&self.incoming);
        let file = chosen.as_mut().ok_or(Refusal::NotAnExport)?.rewound().map_err(not_read)?;
        let (mut other, _) = Session::import(file)?;
        self.replace_by_own(|session, now| session.merged(&mut other, now))?;
        *chosen = None;
        Ok(())
    }

    pub(crate) fn start_afresh(&self) -> Result<(), Refusal> {
        self.replace_by_own(|session, _| session.afresh())
    }

    /// Imports progress that is made from the present one. It is made once for the file that a launch after
    /// a crash would import, and again at the last moment, in case a move has been made meanwhile.
    fn replace_by_own(&self, mut make: impl FnMut(&mut Session, u64) -> Session) -> Result<(), Refusal> {
        self.archive.read_pages();
        let made = self.live.with(|session, context| make(session, context.now).snapshot(context.now));
        let mut incoming = Incoming::of_snapshot(&*self.store, made).map_err(not_backed_up)?;
        self.replace(&mut incoming, Attachments::new(), make)
    }

    /// Nothing is replaced until a backup has been read back, and `incoming` is safe in the store.
    fn replace(
        &self,
        incoming: &mut Incoming,
        files: Attachments,
        replacement: impl FnOnce(&mut Session, u64) -> Session,
    ) -> Result<(), Refusal> {
        let _syncing = lock(&self.syncing);
        let mut profile = lock(&self.profile);
        if profile.has_untouchable_files() {
            return Err(Refusal::SaveUntouchable);
        }
        self.backups.add(&self.snapshot(), &self.attachments()).map_err(not_backed_up)?;
        profile.begin_import(incoming, files).map_err(not_backed_up)?;
        self.live.with(|session, context| {
            let replacement = replacement(session, context.now);
            session.replace_with(replacement);
        });
        self.write(&mut profile);
        Ok(())
    }
}

fn not_backed_up(error: io::Error) -> Refusal {
    Refusal::BackupNotWritten { cause: error.into() }
}
