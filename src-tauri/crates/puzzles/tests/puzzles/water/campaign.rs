//! The numbered levels and the dailies.

use puzzles::Puzzle;
use puzzles::water::campaign;
use serde_json::json;

use crate::plain_search::fewest_moves;

#[test]
fn levels_grow_from_2_colours_to_14_and_par_is_the_fewest_pours() {
    for (number, colours) in [(1, 2), (2, 3), (5, 4), (11, 5), (181, 14), (9999, 14), (u32::MAX, 14)] {
        let level = campaign::level(number);
        assert_eq!(level.water.tubes().filter(|tube| tube.len() == 4).count(), colours);
        assert_eq!(level.water.tubes().len(), colours + 2);
        assert!(level.par.proven && !level.water.is_solved());
        if colours <= 5 {
            assert_eq!(fewest_moves(&level.water), Some(level.par.moves));
        }
    }
}

/// Released levels never change. If this fails, the change to the code is wrong, not the number.
#[test]
fn the_campaign_and_the_daily_puzzles_are_pinned() {
    let facts = |level: puzzles::water::Level| json!([level.water, level.par.moves, level.difficulty.stuck]);
    let checksum = |items: Vec<serde_json::Value>| crc32fast::hash(json!(items).to_string().as_bytes());
    let numbers = || (1..=200).chain([500, 501, 10_000]);
    let days = || 20_800..20_830;
    let sums = [
        checksum(numbers().map(campaign::level).map(facts).collect()),
        checksum(numbers().step_by(5).map(campaign::mystery).map(facts).collect()),
        checksum(days().map(campaign::daily).map(facts).collect()),
    ];
    assert_eq!(sums, [758_863_284, 2_862_242_522, 3_213_242_022]);
}

/// Spearman's correlation of the values with their order. Ties share their mean rank.
fn climb(values: &[usize]) -> f64 {
    let middle = (values.len() as f64 - 1.0) / 2.0;
    let count = |keep: &dyn Fn(usize) -> bool| values.iter().filter(|&&other| keep(other)).count() as f64;
    let rank = |value| count(&|other| other < value) + (count(&|other| other == value) - 1.0) / 2.0 - middle;
    let pairs: Vec<_> =
        values.iter().zip(0..).map(|(&value, at)| (rank(value), f64::from(at) - middle)).collect();
    let sum = |term: fn(&(f64, f64)) -> f64| pairs.iter().map(term).sum::<f64>();
    sum(|(a, b)| a * b) / (sum(|(a, _)| a * a) * sum(|(_, b)| b * b)).sqrt()
}

#[test]
fn the_campaign_climbs_in_par_and_in_dead_ends() {
    let levels: Vec<_> = (1..=200).map(campaign::level).collect();
    let par = climb(&levels.iter().map(|level| level.par.moves).collect::<Vec<_>>());
    let stuck = climb(&levels.iter().map(|level| level.difficulty.stuck.into()).collect::<Vec<_>>());
    println!("rank correlation with the level: par {par:.3}, stuck {stuck:.3}");
    assert!(par >= 0.9 && stuck >= 0.8);
    assert!(levels[119].difficulty.rating < levels[118].difficulty.rating, "level 120 is a breather");
}
