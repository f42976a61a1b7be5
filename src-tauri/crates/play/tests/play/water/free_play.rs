//! Easy, Medium or Hard, with any rules.

use serde_json::{Value, json};

use crate::player::Player;

fn free(hardness: &str, rules: &[&str]) -> Value {
    json!({"type": "free", "choice": {"hardness": hardness, "rules": rules}})
}

#[test]
fn a_game_has_the_rules_chosen_and_the_choice_is_remembered() {
    let mode = free("easy", &["balls", "locked", "hidden"]);
    let mut player = Player::playing(mode.clone());
    let tubes = player.view()["game"]["board"]["tubes"].take();
    let has = |is_it: fn(&Value) -> bool| tubes.as_array().unwrap().iter().any(is_it);
    assert!(has(|tube| tube["balls"] == true) && has(|tube| tube["special"]["type"] == "locked"));
    assert!(has(|tube| tube["layers"].get(0) == Some(&Value::Null)));
    let first = player.win();
    let next = player.go("next");
    assert!(next["mode"] == mode && next["id"] != first["id"]);
    player.relaunch();
    assert_eq!(player.view()["home"]["free"], mode["choice"]);
}

#[test]
fn each_step_is_rated_higher() {
    let ratings = ["easy", "medium", "hard"]
        .map(|hardness| Player::playing(free(hardness, &[])).game().rating.unwrap());
    assert!(ratings[0] < ratings[1] && ratings[1] < ratings[2], "{ratings:?}");
}
