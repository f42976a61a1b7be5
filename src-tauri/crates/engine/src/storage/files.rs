//! Steps on the store that several kinds of file share.

use std::collections::BTreeSet;
use std::io;

use crate::shell::Store;

pub(super) fn exists(store: &dyn Store, name: &str) -> bool {
    store.details(name).is_ok()
}

pub(super) fn write_bytes_whole(store: &dyn Store, name: &str, bytes: &[u8]) -> io::Result<()> {
    store.write_whole(name, &mut |out| out.write_all(bytes))
}

/// Removes what a killed app left half written. Call before anything is being written.
pub(super) fn remove_unfinished_files(store: &dyn Store) {
    for name in store.names().iter().filter(|name| name.starts_with(".tmp")) {
        let _ = store.remove(name);
    }
}

pub(super) fn is_absence(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::NotFound
}

pub(super) fn unless_absent(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if is_absence(&error) { Ok(()) } else { Err(error) })
}

/// Each N for which there is a file `STEM-N.json`, or a relative such as its previous version.
pub(super) fn numbered_files(store: &dyn Store, stem: &str) -> BTreeSet<u64> {
    let number = |name: String| {
        let (number, _) = name.strip_prefix(stem)?.strip_prefix('-')?.split_once('.')?;
        number.parse().ok()
    };
    store.names().into_iter().filter_map(number).collect()
}
