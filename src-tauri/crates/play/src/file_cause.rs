use std::io::{self, ErrorKind};

use serde::Serialize;
use ts_rs::TS;

/// Why a file could not be read or written. The system's own words would be in its language, or in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FileCause {
    Full,
    Denied,
    Missing,
    /// A folder in a file's place, or a file in a folder's.
    Misplaced,
    System {
        number: i32,
    },
    Unknown,
}

impl From<&io::Error> for FileCause {
    fn from(error: &io::Error) -> Self {
        if let Some(wrapped) = error.get_ref().and_then(|inner| inner.downcast_ref::<io::Error>()) {
            return wrapped.into();
        }
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => Self::Full,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::Denied,
            ErrorKind::NotFound => Self::Missing,
            ErrorKind::IsADirectory | ErrorKind::NotADirectory | ErrorKind::AlreadyExists => Self::Misplaced,
            _ => error.raw_os_error().map_or(Self::Unknown, |number| Self::System { number }),
        }
    }
}

impl From<io::Error> for FileCause {
    fn from(error: io::Error) -> Self {
        Self::from(&error)
    }
}

#[test]
fn the_cause_is_that_of_the_innermost_error() {
    let wrapped = io::Error::other(io::Error::from(ErrorKind::StorageFull));
    let errors = [wrapped, io::Error::from_raw_os_error(9_999), io::Error::other("killed")];
    let causes = [FileCause::Full, FileCause::System { number: 9_999 }, FileCause::Unknown];
    assert_eq!(errors.map(FileCause::from), causes);
}
