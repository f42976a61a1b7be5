//! A won game measured against the solver.

use puzzles::Puzzle;
use serde_json::json;

use crate::player::{Player, scramble};

#[test]
fn a_review_marks_exactly_the_wasted_moves() {
    let mut player = Player::playing(scramble(3, 3));
    assert!(player.session.line_to_review().is_none());
    let start = player.position().clone();
    let fewest = player.solution().len() as u32;
    let forth = player.solution()[0];
    player.make(forth);
    player.make(forth);
    player.win();
    let review = player.review();
    let wasted: Vec<_> = review
        .moments
        .iter()
        .filter_map(|moment| Some((moment.moves, moment.waste.as_ref()?.cost)))
        .collect();
    assert_eq!((review.exact, review.moments[0].to_go, wasted), (true, Some(fewest), vec![(1, Some(2))]));
    let better = review.moments[1].waste.as_ref().unwrap().contrast.better;
    assert!(start.after(&[forth, better]).is_some_and(|end| end != start));
}

#[test]
fn a_review_measures_a_line_with_an_extra_tube_against_the_level_with_that_tube() {
    let mut helped_by_the_tube = 0;
    for seed in 0..60 {
        let mut player = Player::new();
        let recipe = json!({"colours": 5 + seed % 3, "spare": 1, "capacity": 4, "finish": "strict"});
        (0..seed).for_each(|_| drop(player.press("home")));
        let par = player.resume(json!({"type": "custom", "recipe": recipe}))["par"]["moves"].take();
        assert_eq!(player.press("add_spare")["game"]["spares"], 1);
        let moves = player.win()["moves"].take();
        let review = json!(player.review());
        assert_eq!((&review["moments"][0]["to_go"], &review["spare"]), (&moves, &json!(true)));
        helped_by_the_tube += usize::from(moves != par);
    }
    assert!(helped_by_the_tube > 0);
}
