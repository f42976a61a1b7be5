//! Puzzles dealt ahead for every rating, so that thousands of runs can share them.

use std::collections::HashSet;

use puzzles::Random;
use puzzles::rating::{HIGHEST, LOWEST};

use crate::limits::milliseconds;

/// A run of puzzles is dealt at every so many points.
const SPACING: u16 = 100;
const PER_RATING: usize = 80;
/// Variety is counted among so many puzzles in a row.
const IN_A_ROW: usize = 30;

pub(super) struct Dealt<T> {
    pub table: T,
    pub par: usize,
    pub rating: u16,
    /// Its shape and its rules.
    pub look: String,
}

pub(super) struct Pool<T> {
    runs: Vec<Vec<Dealt<T>>>,
    times: Vec<f64>,
}

impl<T> Pool<T> {
    /// `deal` is given a rating and the puzzle before.
    pub(super) fn new(deal: impl Fn(u16, Option<&T>, &mut Random) -> Dealt<T>) -> Self {
        let mut pool = Self { runs: Vec::new(), times: Vec::new() };
        for rating in (LOWEST..=HIGHEST).step_by(SPACING.into()) {
            let random = &mut Random::new(rating.into(), 0);
            let mut run: Vec<Dealt<T>> = Vec::new();
            for _ in 0..PER_RATING {
                let time =
                    milliseconds(|| run.push(deal(rating, run.last().map(|last| &last.table), random)));
                pool.times.push(time);
            }
            pool.runs.push(run);
        }
        pool.times.sort_by(f64::total_cmp);
        pool
    }

    /// One of the puzzles dealt for the nearest rating, and a number that is its own.
    pub(super) fn draw(&self, rating: u16, random: &mut Random) -> (usize, &Dealt<T>) {
        let run = usize::from((rating - LOWEST + SPACING / 2) / SPACING);
        let place = random.below(PER_RATING);
        (run * PER_RATING + place, &self.runs[run][place])
    }

    pub(super) fn report(&self, name: &str) {
        let count = self.times.len();
        let (median, slowest) = (self.times[count / 2], self.times[count - 1]);
        println!("{name}: {count} deals, median {median:.0} ms, slowest {slowest:.0} ms");
        let looks =
            |puzzles: &[Dealt<T>]| puzzles.iter().map(|dealt| &dealt.look).collect::<HashSet<_>>().len();
        let least = self.runs.iter().flat_map(|run| run.windows(IN_A_ROW)).map(looks).min().unwrap_or(0);
        println!("  least variety among {IN_A_ROW} in a row: {least} shapes or sets of rules");
        let mean_par = |run: &Vec<Dealt<T>>| run.iter().map(|dealt| dealt.par).sum::<usize>() / PER_RATING;
        let pars: Vec<_> = self.runs.iter().step_by(4).map(mean_par).collect();
        println!("  mean par at every {} points from {LOWEST}: {pars:?}", 4 * SPACING);
    }
}
