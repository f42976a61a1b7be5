//! A player's rating.

use puzzles::rating::{HIGHEST, LOWEST, ORDINARY, Skill};
use puzzles::{Par, Random};

/// Plays puzzles of the current rating, for a player who wins 78% of those rated `strength`.
fn play(skill: &mut Skill, strength: u16, puzzles: usize, random: &mut Random) -> usize {
    let mut play_one = || {
        let odds = 78.0 / 22.0 * ((f64::from(strength) - f64::from(skill.rating())) / 300.0).exp();
        let won = (random.below(1000) as f64) < 1000.0 * odds / (1.0 + odds);
        skill.record(skill.rating(), won);
        won
    };
    (0..puzzles).filter(|_| play_one()).count()
}

#[test]
fn the_allowance_is_a_quarter_over_par_and_two_moves_at_least() {
    assert_eq!([0, 5, 11, 12, 30, usize::MAX].map(Par::allowance), [2, 7, 13, 15, 37, usize::MAX]);
}

#[test]
fn a_new_player_of_any_strength_settles_within_15_puzzles() {
    let random = &mut Random::new(0, 0);
    for strength in (LOWEST..=HIGHEST).step_by(400) {
        let run = |_| {
            let mut skill = Skill::default();
            play(&mut skill, strength, 15, random);
            play(&mut skill, strength, 5, random)
        };
        let wins_in_1000: usize = (0..200).map(run).sum();
        assert!((700..=850).contains(&wins_in_1000), "{strength}: {wins_in_1000}");
    }
}

#[test]
fn a_rating_follows_a_player_who_changes_after_thousands_of_results() {
    let random = &mut Random::new(1, 0);
    for (before, after) in [(600, 2200), (4000, 1000)] {
        let mut skill = Skill::default();
        play(&mut skill, before, 3000, random);
        play(&mut skill, after, 60, random);
        assert!(skill.rating().abs_diff(after) < 400, "{} for {after}", skill.rating());
    }
}

#[test]
fn a_rating_starts_ordinary_and_stays_in_range_whatever_is_recorded() {
    assert_eq!(Skill::default().rating(), ORDINARY);
    for (puzzle, won, end) in [(u16::MAX, true, HIGHEST), (0, false, LOWEST)] {
        let mut skill = Skill::default();
        (0..2000).for_each(|_| skill.record(puzzle, won));
        assert_eq!(skill.rating(), end);
    }
}
