//! The files that hold a session, and the order in which they are written.

use std::io;
use std::sync::Arc;

use play::Session;
use play::save::{Attachments, Unsaved, first_records};

use super::archive::Archive;
use super::clock_file;
use super::files::remove_unfinished_files;
use super::incoming::{Incoming, Origin};
use super::pictures::Pictures;
use super::save_file::{Checkpoint, SaveFile};
use crate::shell::Store;

pub(super) struct Profile {
    store: Arc<dyn Store>,
    games: SaveFile,
    editor: SaveFile,
    pub archive: Arc<Archive>,
    pub pictures: Arc<Pictures>,
    importing: Option<Importing>,
}

/// An import takes many writes. A copy of its file lasts until the last of them, so that a launch
/// after a crash can do them again.
struct Importing {
    origin: Origin,
    files: Attachments,
}

impl Profile {
    pub(super) fn open(store: Arc<dyn Store>) -> (Self, Session) {
        let (archive, latest_results) = Archive::open(store.clone());
        let mut profile = Self {
            games: SaveFile::new(store.clone(), "save.json".to_owned()),
            editor: SaveFile::new(store.clone(), "editor.json".to_owned()),
            store: store.clone(),
            archive: Arc::new(archive),
            pictures: Arc::new(Pictures::new(store.clone())),
            importing: None,
        };
        let (game_records, game_notice) = profile.games.load();
        let (editor_records, editor_notice) = profile.editor.load();
        let archive = profile.archive.clone();
        // A saved record takes the place of the first one.
        let records = first_records().into_iter().chain(game_records).chain(editor_records);
        let mut session = Session::load(records, move || archive.take_games());
        session.catch_up(&latest_results, clock_file::read(&*store));

        let notices: Vec<_> = game_notice.into_iter().chain(editor_notice).collect();
        if notices.is_empty() {
            profile.pictures.remove_screenshots_but(&session.pictures());
        }
        if !profile.is_untouchable() {
            remove_unfinished_files(&*store);
        }
        for notice in notices.into_iter().chain(profile.archive.take_notices()) {
            session.notify(notice);
        }
        for origin in Origin::ALL {
            if let Ok(Ok((incoming, files))) = store.open(origin.file_name()).map(Session::import) {
                session.replace_with(incoming);
                profile.importing = Some(Importing { origin, files });
            }
        }
        (profile, session)
    }

    /// The save is newer or unreadable, so nothing at all may be written.
    pub(super) fn is_untouchable(&self) -> bool {
        self.games.is_untouchable()
    }

    pub(super) fn has_untouchable_files(&self) -> bool {
        self.is_untouchable() || self.editor.is_untouchable() || self.archive.has_untouchable_files()
    }

    /// The next `write` must be of the session that `incoming` holds.
    pub(super) fn begin_import(&mut self, incoming: &mut Incoming, files: Attachments) -> io::Result<()> {
        let origin = incoming.origin;
        self.store
            .write_whole(origin.file_name(), &mut |out| io::copy(incoming.rewound()?, out).map(drop))?;
        // An earlier import that never finished must not be done again over this one.
        if let Some(earlier) = self.importing.as_ref().filter(|earlier| earlier.origin != origin) {
            self.store.remove(earlier.origin.file_name())?;
        }
        self.importing = Some(Importing { origin, files });
        Ok(())
    }

    /// Waits for no sync, except in an import. The results go first, as progress follows from them.
    pub(super) fn write(&mut self, unsaved: &Unsaved) -> io::Result<()> {
        if self.is_untouchable() {
            return Ok(());
        }
        if let Some(Importing { origin, files }) = &self.importing {
            if *origin == Origin::Backup {
                self.pictures.remove_photo()?;
            }
            self.pictures.take_attachments(files)?;
        }
        match unsaved.results() {
            Some(log) if self.importing.is_some() => self.archive.replace(log)?,
            Some(log) => self.archive.write(log)?,
            None => {}
        }
        if let Some(entries) = unsaved.editor_file() {
            self.editor.write(entries)?;
        }
        self.games.write(unsaved.games_file())?;
        self.finish_import()
    }

    fn finish_import(&mut self) -> io::Result<()> {
        let Some(Importing { origin, .. }) = self.importing else { return Ok(()) };
        self.archive.sync()?;
        self.take_checkpoints().into_iter().try_for_each(Checkpoint::make)?;
        self.store.remove(origin.file_name())?;
        self.importing = None;
        Ok(())
    }

    pub(super) fn take_checkpoints(&mut self) -> Vec<Checkpoint> {
        [&mut self.editor, &mut self.games].into_iter().filter_map(SaveFile::take_checkpoint).collect()
    }
}
