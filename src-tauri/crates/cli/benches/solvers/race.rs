//! Times our proofs and a baseline's, turn about.

use std::time::Duration;

use puzzles::search::{Tables, Verdict};

use crate::reference::Reference;
use crate::replay::solve;
use crate::sets::Case;

/// Each side's time is its best of this many turns, taken alternately, which cancels most noise.
pub(crate) const TURNS: usize = 5;
const PROOF_LIMIT: Duration = Duration::from_secs(60);

pub(crate) fn race(name: &str, cases: &[Case], reference: Option<&Reference>, tables: &Tables, target: f64) {
    let (mut ours, mut theirs) = (vec![f64::MAX; cases.len()], vec![f64::MAX; cases.len()]);
    for _ in 0..TURNS {
        let mut lengths = Vec::new();
        for (Case { position, recorded }, best) in cases.iter().zip(&mut ours) {
            let (outcome, took) = solve(position, tables, PROOF_LIMIT);
            assert!(
                outcome.is_optimal() || outcome.verdict == Verdict::Unsolvable,
                "no proof for {position:?}"
            );
            let length = outcome.solution().map(<[_]>::len);
            assert!(recorded.is_none() || length == *recorded, "{position:?}");
            lengths.push(length);
            *best = best.min(took.as_secs_f64());
        }
        for (case, answer) in reference.iter().flat_map(|reference| reference.solve(cases)).enumerate() {
            assert_eq!(lengths[case], answer.moves, "{:?}", cases[case].position);
            theirs[case] = theirs[case].min(answer.seconds);
        }
    }
    let (ours, theirs): (f64, f64) = (ours.iter().sum(), theirs.iter().sum());
    print!("{name}: {} puzzles in {:.1} ms", cases.len(), ours * 1000.0);
    if reference.is_some() {
        print!(
            ", baseline {:.0} ms, {:.1}x (target {target}x), every length the same",
            theirs * 1000.0,
            theirs / ours
        );
    }
    println!();
}
