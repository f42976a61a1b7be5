//! Trains the sliding solver's networks: `cargo run --release -p puzzles --example train [NAME...]`.
//!
//! It deals its own boards from fixed seeds, so a second run changes nothing.

use std::path::Path;
use std::sync::OnceLock;
use std::{env, fs, io, process, thread};

use puzzles::slide::{Size, Stage, train};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/slide/solver/learned/networks");

/// Tiny beams teach most for their time.
const ROUGH: Stage =
    Stage { steps: 0, width: 4, depth: 8, highest_rate: 0.003, common_weight: 0.05, residual_weight: 0.9 };
/// A wide beam makes light of a local tangle that a tiny one fears, so later stages learn from wider ones.
const FINE: Stage =
    Stage { steps: 0, width: 16, depth: 16, highest_rate: 0.001, common_weight: 0.15, residual_weight: 0.75 };
const FINEST: Stage = Stage { width: 32, depth: 22, highest_rate: 0.0006, ..FINE };

// A network sees a board and its mirror image alike, so one of each size will do.
const NARROW_SIZES: &[(usize, usize)] = &[(2, 10), (3, 8), (3, 10), (4, 7), (4, 9)];
static NARROW_ROUGH: Course = Course::new(None, NARROW_SIZES, ROUGH, 70_000);
static NARROW: Course = Course::new(Some(&NARROW_ROUGH), NARROW_SIZES, FINE, 25_000);

static SMALL_ROUGH: Course = Course::new(None, &[(5, 5)], ROUGH, 60_000);
static SMALL: Course = Course::new(Some(&SMALL_ROUGH), &[(5, 5)], FINE, 25_000);

static LARGE_ROUGH: Course = Course::new(None, &[(7, 7)], ROUGH, 120_000);
static LARGE_FINE: Course = Course::new(Some(&LARGE_ROUGH), &[(7, 7)], FINE, 30_000);
static LARGE: Course = Course::new(Some(&LARGE_FINE), &[(7, 7)], FINEST, 18_000);

static MEDIUM_FINE: Course = Course::new(Some(&LARGE_FINE), &[(6, 6)], FINE, 25_000);
static MEDIUM: Course = Course::new(Some(&MEDIUM_FINE), &[(6, 6)], FINEST, 16_000);

/// From nothing, a network may never learn to finish boards as large as these.
static HUGE_ROUGH: Course = Course::new(
    Some(&LARGE_ROUGH),
    &[(10, 10), (10, 10), (9, 9), (6, 10)],
    Stage { width: 6, depth: 10, highest_rate: 0.0015, ..FINE },
    50_000,
);
static HUGE: Course = Course::new(
    Some(&HUGE_ROUGH),
    &[(10, 10), (10, 10), (9, 9), (10, 10), (6, 10)],
    Stage { depth: 20, highest_rate: 0.0008, ..FINE },
    30_000,
);

static NETWORKS: [(&str, &Course); 5] =
    [("narrow", &NARROW), ("small", &SMALL), ("medium", &MEDIUM), ("large", &LARGE), ("huge", &HUGE)];

struct Course {
    /// The one whose network it begins from.
    first: Option<&'static Course>,
    sizes: &'static [(usize, usize)],
    stage: Stage,
    file: OnceLock<Vec<u8>>,
}

fn main() -> io::Result<()> {
    let names: Vec<_> = env::args().skip(1).collect();
    let known = NETWORKS.map(|(name, _)| name);
    if let Some(unknown) = names.iter().find(|name| !known.contains(&name.as_str())) {
        eprintln!("no network is called {unknown}: the names are {}", known.join(", "));
        process::exit(2);
    }
    let is_wanted = |name: &str| names.is_empty() || names.iter().any(|wanted| wanted == name);
    thread::scope(|scope| {
        let wanted = NETWORKS.into_iter().filter(|(name, _)| is_wanted(name));
        let threads: Vec<_> = wanted.map(|(name, course)| scope.spawn(move || write(name, course))).collect();
        threads.into_iter().try_for_each(|thread| thread.join().expect("a finished course"))
    })
}

fn write(name: &str, course: &Course) -> io::Result<()> {
    fs::write(Path::new(FOLDER).join(name).with_extension("bin"), course.file())?;
    println!("{name} is written");
    Ok(())
}

impl Course {
    const fn new(
        first: Option<&'static Self>,
        sizes: &'static [(usize, usize)],
        stage: Stage,
        steps: usize,
    ) -> Self {
        Self { first, sizes, stage: Stage { steps, ..stage }, file: OnceLock::new() }
    }

    fn file(&self) -> &[u8] {
        self.file.get_or_init(|| {
            let size = |&(width, height)| Size::new(width, height).expect("a valid size");
            let sizes: Vec<_> = self.sizes.iter().map(size).collect();
            train(self.first.map(Self::file), &sizes, self.stage)
        })
    }
}
