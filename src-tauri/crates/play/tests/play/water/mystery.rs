//! Levels with hidden layers.

use serde_json::{Value, json};

use crate::player::{Player, numbered};

fn mystery() -> Value {
    numbered("mystery", 1)
}

#[test]
fn it_hides_what_was_never_on_top_and_undo_hides_nothing_again() {
    let mut player = Player::with_tubes("ABAA/BABB//", mystery());
    let first_tube = |player: &Player| player.view()["game"]["board"]["tubes"][0]["layers"].take();
    assert_eq!(first_tube(&player), json!([null, null, null, 0]));
    player.pour(0, 2);
    assert_eq!(first_tube(&player), json!([null, 1]));
    assert_eq!((player.game().outlook, player.game().par, player.think()), (None, None, 0));
    player.press("undo");
    player.relaunch();
    player.open("water");
    assert_eq!(first_tube(&player), json!([null, 1, 0, 0]));
}

#[test]
fn it_can_be_neither_copied_nor_edited() {
    let mut player = Player::playing(mystery());
    assert_eq!((player.session.share(), player.session.take_position(&player.context())), (None, None));
}

#[test]
fn it_is_stuck_only_by_what_can_be_seen() {
    // The two look alike, but only in the first does a layer of red lie hidden under the red.
    let outlooks = [[1, 1, 0, 0], [1, 0, 1, 0]].map(|first| {
        let tubes = json!([first, [1, 1, 0], [0, 2, 2, 2], [2, 3, 3, 3], [3, 4, 4, 4], [4, 5, 5, 5]]);
        Player::facing(mystery(), json!({"capacity": 4, "tubes": tubes, "finish": "loose"})).game().outlook
    });
    assert_eq!(outlooks[0], outlooks[1]);
}
