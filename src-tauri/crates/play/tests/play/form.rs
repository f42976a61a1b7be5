//! The share of best moves, the commonest mistake, and the lesson for it.

use puzzles::Kind;
use serde_json::{Value, json};

use crate::player::{Player, level};

/// Tube 2 into 3 loses, and 3 into 2 wins in six.
const ONE_WAY: &str = "AABA/AB/BCB/CCC";

fn after_pouring_the_wrong_way(times: usize) -> Player {
    let mut player = Player::with_tubes(ONE_WAY, level(1));
    for _ in 0..times {
        player.pour(1, 2);
        player.press("undo");
    }
    player.win();
    player.appraise();
    player
}

fn form(player: &mut Player) -> Value {
    json!(player.session.form(Kind::Water))
}

#[test]
fn moves_that_were_taken_back_count_and_the_figures_are_saved() {
    let mut player = after_pouring_the_wrong_way(2);
    player.relaunch();
    let form = form(&mut player);
    assert_eq!((&form["best_percent"], &form["habit"]), (&json!(75), &json!(["direction", 2])));
    let suggested: Vec<_> =
        form["lessons"].as_array().unwrap().iter().filter(|offer| offer["is_suggested"] == true).collect();
    assert_eq!(json!(suggested)[0]["mode"]["tactic"], "direction");
    assert_eq!(player.session.form(Kind::Slide).best_percent, None);
}

#[test]
fn moves_after_help_count_for_nothing() {
    let mut player = Player::with_tubes(ONE_WAY, level(1));
    player.pour(1, 2);
    player.press("undo");
    player.make_best();
    player.press("hint");
    player.win();
    player.appraise();
    assert_eq!(form(&mut player)["best_percent"], 50);
}

#[test]
fn the_coach_suggests_the_lesson_for_a_habit_until_it_is_done() {
    assert_eq!(after_pouring_the_wrong_way(2).go("next")["suggestion"], Value::Null);
    let mut player = after_pouring_the_wrong_way(3);
    let lesson = player.go("next")["suggestion"].take();
    assert_eq!(lesson, json!({"type": "lesson", "tactic": "direction"}));
    player.resume(lesson);
    player.win();
    assert_eq!(player.resume(level(2))["suggestion"], Value::Null);
}

#[test]
fn a_merge_keeps_an_appraisal_that_only_one_side_has() {
    let mut player = Player::with_tubes(ONE_WAY, level(1));
    player.win();
    let mut earlier_copy = Player::importing(&player.export());
    player.appraise();
    assert_eq!(earlier_copy.session.merged(&mut player.session, 0).form(Kind::Water).best_percent, Some(100));
    assert_eq!(player.session.merged(&mut earlier_copy.session, 0).form(Kind::Water).best_percent, Some(100));
}
