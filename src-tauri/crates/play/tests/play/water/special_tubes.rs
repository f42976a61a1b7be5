//! What the editor makes of covered tubes, and of rules that can't be meant.

use puzzles::search::{Budget, Tables};
use puzzles::water::Pour;
use serde_json::{Value, json};

use crate::player::Player;

fn editing(tubes: Value, special: Value) -> Player {
    Player::editing(&json!({"capacity": 2, "tubes": tubes, "special": special}).to_string())
}

/// Also checks that Play and Solve agree with it.
fn problem(tubes: Value, special: Value) -> Value {
    let mut player = editing(tubes, special);
    let mut editor = player.view()["editor"].take();
    assert_eq!(editor["can"]["start"], editor["problem"].is_null());
    if !editor["problem"].is_null() {
        let play = json!({"type": "begin", "request": {"type": "own", "made": [], "solve": false}});
        assert_eq!(json!(player.try_to(play).unwrap_err()), editor["problem"]);
    }
    editor["problem"].take()
}

fn lock(tube: usize, colour: u8) -> Value {
    json!({"tube": tube, "locked_by": colour})
}

fn four_colours() -> Value {
    json!([[0, 1], [1, 0], [2, 3], [3, 2], [], []])
}

#[test]
fn a_lock_that_can_never_open_is_named() {
    assert_eq!(problem(four_colours(), json!([lock(3, 2)])), json!({"code": "key_locked_in", "tube": 3}));
    let with_unknowns = json!([[null, 1], [null, 0], [2, 3], [3, 2], []]);
    assert_eq!(problem(with_unknowns, json!([lock(3, 3)]))["code"], "key_locked_in");
    // The last lock only waits for the circle, and is no part of it.
    let circle = json!([lock(1, 2), lock(3, 0), lock(5, 1)]);
    assert_eq!(problem(four_colours(), circle), json!({"code": "locks_in_circle", "tubes": [1, 3]}));
}

#[test]
fn a_rule_for_a_colour_that_is_not_there_is_named() {
    for rule in [lock(5, 7), json!({"tube": 5, "only": 7})] {
        let absent = json!({"code": "absent_colour", "tube": 5});
        assert_eq!(problem(four_colours(), json!([rule])), absent);
        let all_spoken_for = json!([[null, 1], [null, 0], [2, 3], [3, 2], []]);
        assert_eq!(problem(all_spoken_for, json!([rule])), absent);
        let with_room_for_it = json!([[null, 1], [null, 0], [null, 0], [null, 1], []]);
        assert_eq!(problem(with_room_for_it, json!([rule])), Value::Null);
    }
}

#[test]
fn colours_that_can_never_leave_their_tube_are_named() {
    let fixed = json!([{"tube": 2, "fixed": true}]);
    assert_eq!(problem(four_colours(), fixed), json!({"code": "mixed_fixed_tube", "tube": 2}));
    let covered = json!([{"tube": 2, "covered": true}]);
    assert_eq!(problem(four_colours(), covered), json!({"code": "covered_tube", "tube": 2}));
}

#[test]
fn locks_that_open_in_turn_are_no_problem() {
    assert_eq!(problem(four_colours(), json!([lock(3, 0), lock(5, 2)])), Value::Null);
    let full_of_its_key = json!([[0, 0], [0, 1], [1, 0], []]);
    assert_eq!(problem(full_of_its_key, json!([lock(1, 0)])), Value::Null);
}

#[test]
fn a_covered_tube_takes_nothing_until_it_is_opened_and_the_others_keep_their_numbers() {
    let mut player = editing(json!([[], [0, 1], [1, 0], []]), json!([{"tube": 1, "covered": true}]));
    let found = player.session.entry().solve(&[], &Tables::default(), &Budget::untimed()).unwrap();
    let pours: Vec<Pour> = serde_json::from_value(json!(found.unwrap())["moves"].take()).unwrap();
    assert!(pours[0].to == 3 && pours.iter().all(|pour| pour.to != 0), "{pours:?}");

    let into_it = json!({"type": "pour", "pour": {"from": 1, "to": 0}});
    player.start_own(false);
    assert_eq!(player.act(into_it.clone())["game"]["refused"], 0);
    player.make_best();
    player.relaunch();
    assert_eq!(player.open("water")["board"]["tubes"][0]["special"]["type"], "covered");

    player.press("edit");
    player.change(json!({"type": "special", "tube": 0, "special": null}));
    player.start_own(false);
    assert_eq!(player.act(into_it)["game"]["moves"], 1);
}

#[test]
fn a_tube_that_opened_after_some_pours_is_covered_again_on_the_first_board() {
    let rule_after_going_back = |made: Value| {
        let tubes = json!([[null, 0], [null, null], [null, 1], [], []]);
        let mut player = editing(tubes, json!([{"tube": 2, "covered": true}]));
        player.change(json!({"type": "made", "made": made}));
        let opened = player.change(json!({"type": "special", "tube": 1, "special": null}));
        assert_eq!((&opened["entry"]["made"], &opened["entry"]["draft"]["vessels"]), (&made, &json!([])));
        player.change(json!({"type": "made", "made": [{"from": 0, "to": 3}]}));
        player.change(json!({"type": "made", "made": []}))["entry"]["draft"]["vessels"][1]["special"].clone()
    };
    assert_eq!(rule_after_going_back(json!([{"from": 0, "to": 3}])), json!({"type": "covered"}));
    assert_eq!(rule_after_going_back(json!([])), Value::Null);
}
