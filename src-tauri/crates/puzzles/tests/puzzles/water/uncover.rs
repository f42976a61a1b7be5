use puzzles::Puzzle;
use puzzles::search::Budget;
use puzzles::water::uncover::{Next, guide};
use puzzles::water::{WaterDraft, campaign, solve};

use crate::samples::{TWO_HOMES, levels};

/// Tubes of three such as `?RB/RR`, bottom first, where `?` is unknown.
fn draft(text: &str) -> WaterDraft {
    let colour = |letter: char| "RBG".find(letter).map(|colour| colour as u8);
    let tubes = text.split('/').map(|tube| tube.chars().map(colour).collect()).collect();
    WaterDraft { tubes, ..WaterDraft::empty(0, 3) }
}

#[test]
fn the_last_unknowns_are_filled_in_only_when_the_counts_decide_them() {
    assert_eq!(draft("?RB/?RR/GGG/").deduced().tubes, draft("BRB/BRR/GGG/").tubes);
    assert_eq!(draft("?RB/?BR/").deduced().unknowns(), 2);
    assert!(draft("?RB/RRR/BB").check().is_err());
}

#[test]
fn following_the_guide_uncovers_a_level_and_leaves_it_solvable() {
    let budget = Budget::untimed();
    for number in (3..200).step_by(13) {
        let truth = campaign::level(number).water;
        let mut known = WaterDraft::of(&truth);
        known.tubes.iter_mut().flat_map(|tube| tube.iter_mut().take(3)).for_each(|layer| *layer = None);
        let mut made = Vec::new();
        loop {
            let guidance = guide(&known, &made, &budget).unwrap();
            made.truncate(if guidance.restart { 0 } else { made.len() });
            made.extend(guidance.pours);
            match guidance.then {
                Next::Ask { tube, layer } => {
                    assert_eq!(known.tubes[tube][layer].replace(truth.tube(tube as u8)[layer]), None);
                }
                Next::Solve => break,
                Next::Stuck => panic!("stuck in level {number}"),
            }
        }
        assert_eq!(known.position().as_ref(), Ok(&truth));
        assert!(solve(&truth.after(&made).unwrap(), &budget).solution().is_some(), "level {number}");
    }
}

#[test]
fn following_the_guide_under_any_rules_names_only_true_colours() {
    let mut finished = 0;
    // The guide takes a whole tube of unknown layers for a new colour, so each has one home here.
    let one_home_each = levels(10).filter(|&(rules, _)| rules < TWO_HOMES);
    for (_, truth) in one_home_each.filter(|(_, water)| solve(water, &Budget::untimed()).solution().is_some())
    {
        let mut known = WaterDraft::of(&truth);
        for tube in known.tubes.iter_mut().filter(|tube| tube.len() > 1) {
            tube[0] = None;
        }
        // A colour that has not been seen may be given any number.
        if (0..3).any(|colour| {
            known.counts()[colour] == 0 && truth.tubes().flatten().any(|&layer| usize::from(layer) == colour)
        }) {
            continue;
        }
        let mut made = Vec::new();
        loop {
            let guidance = guide(&known, &made, &Budget::untimed()).unwrap();
            made.truncate(if guidance.restart { 0 } else { made.len() });
            made.extend(guidance.pours);
            match guidance.then {
                Next::Ask { tube, layer } => known.tubes[tube][layer] = Some(truth.tube(tube as u8)[layer]),
                Next::Solve => {
                    assert_eq!(known.position().as_ref(), Ok(&truth));
                    assert!(solve(&truth.after(&made).unwrap(), &Budget::untimed()).solution().is_some());
                    finished += 1;
                    break;
                }
                Next::Stuck => break,
            }
        }
    }
    assert!(finished > 200, "{finished}");
}
