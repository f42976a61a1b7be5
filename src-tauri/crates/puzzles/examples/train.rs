//! Trains the sliding solver's networks: `cargo run --release -p puzzles --example train [NAME...]`.
//!
//! It deals its own boards from a fixed seed, so a second run changes nothing.

use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{env, fs, io, process};

use puzzles::slide::{Size, train};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/slide/solver/learned/networks");

struct Course {
    name: &'static str,
    /// The network that it begins from.
    first: Option<&'static str>,
    /// A network sees a board and its mirror image alike, so one of each will do.
    sizes: &'static [(usize, usize)],
    steps: usize,
}

const NARROW: Course = Course {
    name: "narrow",
    first: None,
    sizes: &[(2, 10), (3, 8), (3, 10), (4, 7), (4, 9)],
    steps: 120_000,
};
const SMALL: Course = Course { name: "small", first: None, sizes: &[(5, 5)], steps: 120_000 };
const LARGE: Course = Course { name: "large", first: None, sizes: &[(7, 7)], steps: 240_000 };
/// From nothing, a network never learns to finish boards as large as these.
const HUGE: Course = Course {
    name: "huge",
    first: Some(LARGE.name),
    sizes: &[(10, 10), (10, 10), (9, 9), (6, 10)],
    steps: 35_000,
};

fn main() -> io::Result<()> {
    let names: Vec<_> = env::args().skip(1).collect();
    let known = [NARROW, SMALL, LARGE, HUGE].map(|course| course.name);
    if let Some(unknown) = names.iter().find(|name| !known.contains(&name.as_str())) {
        eprintln!("no network is called {unknown}: the names are {}", known.join(", "));
        process::exit(2);
    }
    let is_wanted = |course: &&Course| names.is_empty() || names.iter().any(|name| name == course.name);
    let run = |courses: [Course; 2]| courses.iter().filter(is_wanted).try_for_each(Course::run);
    let (larger, smaller) = rayon::join(|| run([LARGE, HUGE]), || run([SMALL, NARROW]));
    larger.and(smaller)
}

impl Course {
    fn run(&self) -> io::Result<()> {
        let began = Instant::now();
        let first = self.first.map(file).map(fs::read).transpose()?;
        let size = |&(width, height)| Size::new(width, height).expect("a valid size");
        let sizes: Vec<_> = self.sizes.iter().map(size).collect();
        fs::write(file(self.name), train(first.as_deref(), &sizes, self.steps))?;
        println!("{}: {:.0} s", self.name, began.elapsed().as_secs_f64());
        Ok(())
    }
}

fn file(name: &str) -> PathBuf {
    Path::new(FOLDER).join(name).with_extension("bin")
}
