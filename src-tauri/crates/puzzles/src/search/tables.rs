use std::any::Any;
use std::io::{self, Read, Write};
use std::sync::{Arc, Mutex, PoisonError};

/// The solvers' lookup tables, which outlive a search. Each puzzle keeps its own types in it.
#[derive(Default)]
pub struct Tables(Mutex<Vec<Arc<dyn Any + Send + Sync>>>);

impl Tables {
    /// The one value of a type, which begins as its default.
    pub fn get<T: Any + Default + Send + Sync>(&self) -> Arc<T> {
        let mut values = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = values.iter().find_map(|value| value.clone().downcast().ok()) {
            return known;
        }
        let new = Arc::new(T::default());
        values.push(new.clone());
        new
    }
}

/// Tables that take seconds to build, so the caller keeps them in a file. It may load or build
/// them at any time and on any thread.
pub struct TableFile {
    pub file_name: &'static str,
    /// What they are for, as in "the 4x4 tables".
    pub title: &'static str,
    /// Whether they are in memory already, or others that serve as well.
    pub is_held: fn(&Tables) -> bool,
    /// Returns false if the file is damaged or from another version.
    pub load: fn(&Tables, &mut dyn Read) -> bool,
    /// Builds them, once, and writes them. They are in use even if writing fails.
    pub build: fn(&Tables, &mut dyn Write) -> io::Result<()>,
}
