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
        for (case, best) in cases.iter().zip(&mut ours) {
            let (outcome, took) = solve(&case.position, tables, PROOF_LIMIT);
            assert!(
                outcome.is_optimal() || outcome.verdict == Verdict::Unsolvable,
                "no proof for {:?}",
                case.position
            );
            if reference.is_some() {
                assert_eq!(outcome.solution().map(<[_]>::len), case.recorded, "{:?}", case.position);
            }
            *best = best.min(took.as_secs_f64());
        }
        for (took, best) in reference.iter().flat_map(|reference| reference.time(cases)).zip(&mut theirs) {
            *best = best.min(took);
        }
    }
    let (ours, theirs): (f64, f64) = (ours.iter().sum(), theirs.iter().sum());
    print!("{name}: {} puzzles in {:.1} ms", cases.len(), ours * 1000.0);
    if reference.is_some() {
        print!(
            ", baseline {:.0} ms, {:.1}x (target {target}x), every length as recorded",
            theirs * 1000.0,
            theirs / ours
        );
    }
    println!();
}
