//! Painting tubes in the editor.

use serde_json::{Value, json};

use crate::editor::checking;
use crate::player::Player;

fn tubes(editor: &Value) -> &Value {
    &editor["entry"]["draft"]["tubes"]
}

#[test]
fn each_change_to_tubes_is_one_step_of_undo() {
    let mut player = Player::editing("RB/BR");
    let steps = [
        (json!({"type": "paint", "tube": 2, "layer": 1, "colour": 4}), json!([[0, 1], [1, 0], [4], []])),
        (
            json!({"type": "paint", "tube": 0, "layer": 0, "colour": null}),
            json!([[null, 1], [1, 0], [4], []]),
        ),
        (json!({"type": "erase", "tube": 1, "layer": 5}), json!([[null, 1], [1], [4], []])),
        (json!({"type": "flip"}), json!([[1, null], [1], [4], []])),
        (json!({"type": "reveal", "tube": 0, "layer": 1, "colour": 3}), json!([[1, 3], [1], [4], []])),
        (json!({"type": "remove_tube"}), json!([[1, 3], [1], [4]])),
        (json!({"type": "remove_tube"}), json!([[1, 3], [1]])),
        (json!({"type": "add_tube"}), json!([[1, 3], [1], []])),
        (json!({"type": "clear"}), json!([[], [], []])),
    ];
    let mut entries = Vec::new();
    for (change, expected) in steps {
        entries.push(player.view()["editor"]["entry"].take());
        assert_eq!(tubes(&player.change(change)), &expected);
    }
    for entry in entries.into_iter().rev() {
        assert_eq!(player.change(json!({"type": "undo"}))["entry"], entry);
    }
    assert_eq!(player.change(json!({"type": "undo"}))["can"]["undo"], false);
}

#[test]
fn doubts_and_notes_follow_their_layers() {
    let mut player = Player::editing("-\nRRB\nBBR");
    let mut entry = player.view()["editor"]["entry"].take();
    entry["doubtful"] = json!([[1, 0], [2, 2]]);
    player.act(json!({"type": "edit", "entry": entry}));
    let flipped = player.change(json!({"type": "flip"}));
    assert_eq!(flipped["entry"]["doubtful"], json!([[1, 2], [2, 0]]));
    assert_eq!(flipped["entry"]["notes"][0]["code"], "top_first");
    assert_eq!(player.change(json!({"type": "remove_tube"}))["entry"]["doubtful"], json!([[0, 2], [1, 0]]));
    let painted = player.change(json!({"type": "paint", "tube": 0, "layer": 2, "colour": 0}));
    assert_eq!((&painted["entry"]["doubtful"], &painted["can"]["confirm"]), (&json!([[1, 0]]), &json!(true)));
    assert_eq!(player.change(json!({"type": "confirm"}))["entry"]["doubtful"], json!([]));
}

#[test]
fn doubts_are_accepted_one_by_one_and_sink_with_their_layers() {
    let mut player = checking("RRB\nBBR", json!({"doubtful": [[0, 0], [0, 2], [1, 2]]}));
    let accepted = player.change(json!({"type": "accept", "spot": [0, 0]}));
    assert_eq!(accepted["entry"]["doubtful"], json!([[0, 2], [1, 2]]));
    let erased = player.change(json!({"type": "erase", "tube": 0, "layer": 1}));
    assert_eq!(erased["entry"]["doubtful"], json!([[0, 1], [1, 2]]));
}

#[test]
fn notes_on_a_picture_last_only_while_they_are_true() {
    let notes = json!([{"code": "one_piece"}, {"code": "covered", "tubes": [2, 4]}]);
    let mut player = checking("balls\nRB/-/BR/??", json!({"notes": notes}));
    player.change(json!({"type": "pour_rule", "pour": "run"}));
    let fewer = player.change(json!({"type": "remove_tube"}));
    assert_eq!(fewer["entry"]["notes"], json!([{"code": "covered", "tubes": [3]}]));
    assert_eq!(player.change(json!({"type": "remove_tube"}))["entry"]["notes"], json!([]));
}

#[test]
fn under_the_loose_finish_any_count_of_a_colour_is_right() {
    let player = Player::editing("capacity 4\nloose\nRBR\nBR\n-");
    assert_eq!(player.view()["editor"]["counts"], json!([[0, 3, 3], [1, 2, 2]]));
}

#[test]
fn the_editor_counts_colours_and_survives_a_relaunch() {
    let mut player = Player::editing("capacity 4\nRBR/BRBB/").relaunched();
    let editor = player.press("edit")["editor"].take();
    assert_eq!(editor["counts"], json!([[0, 3, 4], [1, 4, 4]]));
    assert_eq!(json!([editor["problem"]["code"], editor["problem"]["layers"]]), json!(["uneven_colour", 3]));
    let start = json!({"type": "begin", "request": {"type": "own", "made": [], "solve": false}});
    assert!(player.try_to(start).is_err() && player.view()["editor"].is_object());
}
