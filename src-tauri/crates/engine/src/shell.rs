//! What a shell gives the engine: a clock, a store and a way to run work.

use std::io::{self, Read, Seek, Write};
use std::time::Duration;

use play::save::Entries;
use puzzles::search::TableFile;

use crate::job::{Job, JobResult};

/// Where the engine runs.
pub struct Surroundings {
    /// The user's, such as `zh-CN`. It helps to tell the encoding of a text.
    pub locale: Option<String>,
    /// What comes before the `#` of the links that it makes.
    pub link_address: String,
}

/// Something to call later. It may wait for the [`Store`].
pub type Callback = Box<dyn FnOnce() + Send>;

/// Time and chance.
pub trait Clock: Send + Sync {
    /// Milliseconds since any moment. It never goes back.
    fn now(&self) -> u64;

    /// The local date, in days since 1970-01-01.
    fn today(&self) -> u32;

    /// A new random number.
    fn seed(&self) -> u64;

    /// Returns at once, and calls `callback` after `delay`.
    fn after(&self, delay: Duration, callback: Callback);
}

/// Runs slow work. Each method returns before its work begins. A shell with threads gives each piece
/// its own, and one without runs them in turn.
pub trait Scheduler: Send + Sync {
    /// Calls `callback`, which reads or writes the save.
    fn chore(&self, chore: Chore, callback: Callback);

    /// Runs a job for its [allowance](Job::allowance), hands the result to `done`, and goes on likewise
    /// with any rest of it.
    ///
    /// It returns a way to stop the job, which must not wait and may be used after the job has ended.
    /// The `done` of a stopped job may be dropped, or called later.
    fn job(&self, job: Job, done: Done) -> Callback;

    /// Loads or builds slow tables for later jobs, which make do without them meanwhile.
    fn prepare_tables(&self, file: &'static TableFile);
}

/// Takes what a job has found. It may wait for the [`Store`].
pub type Done = Box<dyn FnMut(JobResult) + Send>;

/// Work on the save, the most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chore {
    /// Writes the newest state, so that it outlives a kill.
    Write,
    /// Makes what has been written outlive a power cut.
    Sync,
    /// Reads the older results, once after a launch.
    Read,
}

/// Named blobs, such as the files of one folder. `docs/saves.md` lists them.
///
/// Where there is no blob of a name, the error is [`io::ErrorKind::NotFound`]. Any other error
/// means that there may be one.
pub trait Store: Send + Sync {
    fn names(&self) -> Vec<String>;

    fn details(&self, name: &str) -> io::Result<Details>;

    /// For reading. It goes on showing the same bytes if the name is given to another blob.
    fn open(&self, name: &str) -> io::Result<Box<dyn Blob>>;

    /// Writes a blob so that it appears whole or not at all, and waits until it would outlive a power cut.
    /// A kill meanwhile may leave a blob whose name begins with `.tmp`, which the engine removes.
    fn write_whole(&self, name: &str, fill: Fill) -> io::Result<()>;

    /// Writes a blob as quickly as can be. A kill meanwhile, or a power cut, may leave only a part.
    fn overwrite(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Replaces any blob called `to`, in one step.
    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    fn remove(&self, name: &str) -> io::Result<()>;

    /// Room for a long file, which is gone once it is dropped or the app ends.
    fn scratch(&self) -> io::Result<Box<dyn Blob>> {
        Ok(Box::new(io::Cursor::new(Vec::new())))
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open(name)?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Reads a blob that holds a JSON object.
    fn read_entries(&self, name: &str) -> io::Result<Entries> {
        Ok(serde_json::from_slice(&self.read(name)?)?)
    }

    /// [Overwrites](Self::overwrite) a blob with a JSON object.
    fn write_entries(&self, name: &str, entries: Entries) -> io::Result<()> {
        self.overwrite(name, &serde_json::to_vec(&entries)?)
    }
}

pub struct Details {
    pub bytes: u64,
    /// The time since 1970.
    pub written_at: Duration,
}

pub trait Blob: Read + Write + Seek + Send {}

impl<T: Read + Write + Seek + Send> Blob for T {}

/// Writes the contents of a blob.
pub type Fill<'a> = &'a mut dyn FnMut(&mut dyn Write) -> io::Result<()>;
