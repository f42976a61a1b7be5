use puzzles::Random;
use puzzles::search::{Budget, Verdict};
use puzzles::water::{Finish, Water, campaign, solve};
use serde_json::json;

use crate::plain_search::{assert_solves, fewest_moves};
use crate::samples::{level, wander, water};

/// `homes` gives how many tubes each colour fills. Half of the deals leave gaps in every tube.
fn deal(homes: &[usize], capacity: usize, spare: usize, finish: Finish, random: &mut Random) -> Water {
    let mut layers: Vec<u32> =
        homes.iter().zip(0..).flat_map(|(homes, colour)| vec![colour; homes * capacity]).collect();
    random.shuffle(&mut layers);
    let mut tubes = vec![Vec::new(); layers.len() / capacity + spare];
    let used = tubes.len() - spare * random.below(2);
    for colour in layers {
        let open: Vec<_> = (0..used).filter(|&tube| tubes[tube].len() < capacity).collect();
        tubes[random.pick(&open).unwrap()].push(colour);
    }
    level(json!({"capacity": capacity, "tubes": tubes, "finish": finish}))
}

#[test]
fn bound_and_pruning_agree_with_breadth_first_search() {
    let families: [&[usize]; 7] = [&[1; 2], &[1; 3], &[1; 4], &[1; 5], &[2, 1], &[2, 1, 1], &[2, 2]];
    let (mut solvable, mut unsolvable) = (0, 0);
    for seed in 0..5000 {
        let random = &mut Random::new(seed, 0);
        let finish = if seed % 3 == 0 { Finish::Loose } else { Finish::Strict };
        let start = deal(families[random.below(7)], 2 + random.below(4), 1 + random.below(2), finish, random);
        let position = wander(start, random.below(3) * random.below(6), random);
        let outcome = solve(&position, &Budget::untimed());
        if let Some(fewest) = fewest_moves(&position) {
            assert!(
                outcome.is_optimal() && outcome.lower_bound == fewest,
                "{position:?} takes {fewest}: {outcome:?}"
            );
            assert_solves(&position, outcome.solution().unwrap());
            solvable += 1;
        } else {
            assert_eq!(outcome.verdict, Verdict::Unsolvable, "{position:?}");
            unsolvable += 1;
        }
    }
    assert!(solvable > 2000 && unsolvable > 500, "{solvable} solvable and {unsolvable} not");
}

#[test]
fn partial_pours_and_dead_ends() {
    let verdict = |tubes| solve(&water(tubes), &Budget::untimed()).verdict;
    assert!(matches!(verdict("ABB/AAB/BA"), Verdict::Solved(moves) if moves.len() == 4));
    assert_eq!(verdict("ABAB/BABA"), Verdict::Unsolvable);
    assert_eq!(verdict("BAA/BAA/BB"), Verdict::Unsolvable);
    assert_eq!(verdict("AAAA/"), Verdict::Solved(Vec::new()));
}

#[test]
fn a_search_at_its_limit_never_says_unsolvable() {
    for number in 190..200 {
        let level = campaign::level(number);
        for budget in
            [Budget::new(&|| 1.0), Budget::untimed().with_bytes(0), Budget::untimed().with_bytes(2000)]
        {
            let outcome = solve(&level.water, &budget);
            assert_ne!(outcome.verdict, Verdict::Unsolvable);
            assert!(outcome.lower_bound <= level.par.moves);
            assert!(!outcome.is_optimal() || outcome.lower_bound == level.par.moves);
        }
    }
    assert_eq!(solve(&campaign::level(190).water, &Budget::untimed().with_bytes(0)).verdict, Verdict::GaveUp);
}

#[test]
fn past_its_memory_a_search_returns_its_best_unproven() {
    let mut unproven = 0;
    for seed in 0..150 {
        let position = deal(&[1; 20], 6, 3, Finish::Strict, &mut Random::new(seed, 0));
        let outcome = solve(&position, &Budget::untimed().with_bytes(2_000_000));
        if let Some(moves) = outcome.solution() {
            assert_solves(&position, moves);
            unproven += usize::from(outcome.lower_bound < moves.len());
        }
    }
    assert!(unproven > 0);
}

#[test]
fn long_levels_are_proven_in_few_positions() {
    let (mut moves, mut states) = (0, 0);
    for seed in 0..60 {
        let position = deal(&[1; 14], 4, 2, Finish::Strict, &mut Random::new(seed, 0));
        let outcome = solve(&position, &Budget::untimed());
        assert!(outcome.is_proven());
        moves += outcome.solution().map_or(0, <[_]>::len);
        states += outcome.states;
    }
    assert_eq!(moves, 2349);
    // Rounds that don't begin nearest to the goal take 58,000.
    assert!(states < 50_000, "{states}");
}
