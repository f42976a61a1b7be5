//! What the shared screens expect of every puzzle in the app.

use puzzles::{Kind, Move, Position, Puzzle};
use serde_json::json;

use crate::player::{Player, parsed, position};

#[test]
fn each_opens_is_won_and_goes_on_to_its_second_level() {
    for &kind in Kind::ALL {
        let mut player = Player::newcomer();
        let first = player.begin(json!({"type": "open", "game": kind}))["game"].take();
        assert!(!player.win()["win"].is_null());
        player.relaunch();
        let second = player.begin(json!({"type": "open", "game": kind}))["game"].take();
        assert_ne!(second["board"], first["board"], "{kind:?}");
        assert_eq!((player.position().kind(), &second["mode"]["number"]), (kind, &json!(2)));
    }
}

#[test]
fn each_has_a_daily_whose_position_and_moves_pass_for_no_other_puzzles() {
    for &kind in Kind::ALL {
        let player = Player::playing(json!({"type": "daily", "game": kind, "day": Player::new().today}));
        let start = player.position();
        assert_eq!(&parsed::<Position>(json!(start)), start);
        assert_eq!(&position(&import::text::write(&start.to_draft(&[]), &[])), start);
        for action in start.moves() {
            assert_eq!(parsed::<Move>(json!(action)), action);
            assert_eq!(Move::from_log_word(&action.log_word()), Some(action));
        }
    }
}
