use puzzles::water::{Finish, Pour, Water, WaterDraft, campaign};
use puzzles::{Puzzle, Random};

use crate::samples::{wander, water};

#[test]
fn a_pour_moves_as_much_of_the_top_run_as_fits() {
    let pour = |tubes, from, to| water(tubes).after(&[Pour { from, to }]);
    assert_eq!(pour("ABB/AAB/BA", 0, 1), Some(water("AB/AABB/BA")));
    assert_eq!(pour("ABBB/AAAB/", 0, 2), Some(water("A/AAAB/BBB")));
    for (from, to) in [(0, 0), (2, 0), (0, 1), (0, 3), (9, 2)] {
        assert_eq!(pour("ABBB/AAAB/", from, to), None, "{from} to {to}");
    }
    assert_eq!(pour("ABB/AAB/BA", 0, 2), None);
}

#[test]
fn a_pour_conserves_liquid() {
    let liquid = |water: &Water| {
        let mut layers: Vec<u8> = water.tubes().flatten().copied().collect();
        layers.sort_unstable();
        layers
    };
    let random = &mut Random::new(1, 0);
    for number in 1..60 {
        let start = campaign::level(number).water;
        for steps in 0..20 {
            assert_eq!(liquid(&wander(start.clone(), steps, random)), liquid(&start));
        }
    }
}

#[test]
fn only_the_loose_finish_accepts_part_filled_tubes() {
    let strict = water("AA/AA/BBBB");
    let loose = WaterDraft { finish: Finish::Loose, ..WaterDraft::of(&strict) }.position().unwrap();
    assert!(!strict.is_solved() && loose.is_solved());
    assert!(water("AAAA/AAAA//BBBB").is_solved());
}

#[test]
fn pouring_to_and_fro_is_being_stuck() {
    assert!(water("ABAB/BABA").moves().is_empty() && water("ABAB/BABA").is_stuck());
    assert!(!water("BAA/BAA/BB").moves().is_empty() && water("BAA/BAA/BB").is_stuck());
    assert!(!water("ABB/AAB/BA").is_stuck());
    assert!(!water("AAAA/BBBB/").is_stuck());
}
