//! The progress that the player has chosen to import. It may be long, so it waits in a file.

use std::io;

use play::Refusal;
use play::save::{Attachments, Snapshot, check_export_opening};

use crate::shell::{Blob, Store};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    Export,
    /// All is put back as it was, so a backup with no photo takes the present one away.
    Backup,
}

impl Origin {
    pub(super) const ALL: [Self; 2] = [Self::Export, Self::Backup];

    /// The name of its copy, while it is being imported.
    pub(super) fn file_name(self) -> &'static str {
        match self {
            Self::Export => "import.json",
            Self::Backup => "restore.json",
        }
    }
}

pub(super) struct Incoming {
    file: Box<dyn Blob>,
    pub origin: Origin,
}

impl Incoming {
    pub(super) fn of_export(store: &dyn Store, first_part: &[u8]) -> Result<Self, Refusal> {
        check_export_opening(first_part)?;
        let mut incoming = Self { file: store.scratch().map_err(not_read)?, origin: Origin::Export };
        incoming.append(first_part)?;
        Ok(incoming)
    }

    pub(super) fn of_snapshot(store: &dyn Store, snapshot: Snapshot) -> io::Result<Self> {
        let mut file = store.scratch()?;
        snapshot.export(&Attachments::new(), &mut file)?;
        Ok(Self { file, origin: Origin::Export })
    }

    pub(super) fn of_backup(file: Box<dyn Blob>) -> Self {
        Self { file, origin: Origin::Backup }
    }

    pub(super) fn append(&mut self, part: &[u8]) -> Result<(), Refusal> {
        self.file.write_all(part).map_err(not_read)
    }

    pub(super) fn rewound(&mut self) -> io::Result<&mut dyn Blob> {
        self.file.rewind()?;
        Ok(&mut *self.file)
    }
}

pub(super) fn not_read(error: io::Error) -> Refusal {
    Refusal::FileNotRead { cause: error.into() }
}
