//! The reasons for hints and dead ends, as the page gets them. `puzzles` checks that each is true.

use puzzles::{Puzzle, Random};
use serde_json::{Value, json};

use crate::player::{Player, level, numbered, parsed};

/// Tube 2 into 3 loses, and 3 into 2 wins.
const ONE_WAY: &str = "AABA/AB/BCB/CCC";

fn hint(player: &mut Player) -> Value {
    player.press("hint");
    player.think();
    player.view()["game"].take()
}

#[test]
fn a_hint_says_when_every_other_pour_loses_unless_layers_are_hidden() {
    let reason_in = |mode| hint(&mut Player::with_tubes(ONE_WAY, mode))["advice"]["reason"]["fact"].take();
    assert_eq!(reason_in(level(1)), json!({"type": "only_pour"}));
    assert_eq!(reason_in(numbered("mystery", 1)), json!({"type": "reveals", "tube": 2}));
}

#[test]
fn a_dead_end_names_the_move_that_lost_and_rewind_shows_it_again() {
    let mut player = Player::with_tubes("ABAD/ACDB/CDCD/CBAB/", level(1));
    player.configure(json!({"early_warning": false}));
    player.pour(1, 4);
    player.pour(2, 1);
    player.think();
    assert_eq!(player.game().blunder, None, "nothing is told before the dead end is");
    player.pour(3, 4);
    player.think();
    let blunder = player.game().blunder.unwrap();
    assert_eq!(
        (blunder.number, json!(blunder.contrast.played), blunder.is_ahead),
        (2, json!({"from": 2, "to": 1}), false)
    );

    player.press("rewind");
    player.think();
    assert!(player.game().blunder.unwrap().is_ahead);
    player.make(blunder.contrast.better);
    assert_eq!(player.game().blunder, None);
    assert!(player.win()["win"].is_object());
}

fn far_along(mode: Value) -> Player {
    let progress = json!({"progress": {"level": 200, "days": [], "learned": ["water"]}});
    let mut player = Player::loading(vec![parsed(progress)], Vec::new());
    player.resume(mode);
    player
}

#[test]
fn on_level_200_two_pours_between_the_same_tubes_are_told_apart() {
    let (wrong, right) = (json!({"from": 7, "to": 13}), json!({"from": 13, "to": 7}));
    let random = &mut Random::new(0, 0);
    let mut player = far_along(level(200));
    let is_the_case = |player: &Player| {
        player.moves_costing(None).contains(&parsed(wrong.clone()))
            && player.moves_costing(Some(0)).contains(&parsed(right.clone()))
    };
    while !is_the_case(&player) {
        let choices = [player.moves_costing(Some(0)), player.moves_costing(Some(1))].concat();
        player.make(random.pick(&choices).unwrap());
        if player.game().moves > 8 {
            player.press("restart");
        }
    }
    player.make(parsed(wrong.clone()));
    player.think();
    let game = player.view()["game"].take();
    assert_eq!((&game["blunder"]["played"], &game["blunder"]["better"]), (&wrong, &right));
    assert_eq!(game["blunder"]["flaw"]["fact"]["tube"], 13);
    assert_eq!(game["stars_in_reach"]["stars"], 0);
    assert_eq!(player.press("undo")["game"]["stars_in_reach"]["stars"], 3);
}

#[test]
fn what_would_have_won_does_win_under_every_rule() {
    let random = &mut Random::new(1, 0);
    let mut dead_ends = 0;
    for number in 13..=40 {
        let mut player = far_along(numbered("twist", number));
        while player.game().win.is_none() && player.moves_costing(None).is_empty() {
            player.make(random.pick(&player.moves_costing(Some(0))).unwrap());
        }
        if player.game().win.is_some() {
            continue;
        }
        let before = player.position().clone();
        player.make(random.pick(&player.moves_costing(None)).unwrap());
        hint(&mut player);
        let better = player.game().blunder.unwrap().contrast.better;
        player.press("undo");
        assert!(before.after(&[better]).is_some() && !player.moves_costing(None).contains(&better));
        dead_ends += 1;
    }
    assert!(dead_ends > 10, "{dead_ends}");
}
