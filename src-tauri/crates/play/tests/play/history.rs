//! Moves, undo, restart and the clock of one game.

use puzzles::{Puzzle, Random};
use serde_json::json;

use crate::player::{Player, daily, level, scramble};

#[test]
fn undo_inverts_any_move_and_lowers_the_count() {
    let random = &mut Random::new(1, 0);
    for mode in [daily("water", Player::new().today), scramble(5, 3)] {
        let mut player = Player::playing(mode);
        for _ in 0..300 {
            let Some(action) = random.pick(&player.position().moves()) else { break };
            let before = player.game();
            player.make(action);
            let after = player.game();
            assert_eq!(after.moves, before.moves + 1);
            player.press("undo");
            assert_eq!((player.game().board, player.game().moves), (before.board, before.moves));
            if random.below(8) == 0 {
                player.press("redo");
                assert_eq!(player.game().board, after.board);
            }
        }
    }
}

#[test]
fn the_clock_runs_from_the_first_move_and_only_on_screen() {
    let mut player = Player::with_tubes("ABAB/BABA//", level(1));
    let wait = |player: &mut Player| player.now += 1000;
    wait(&mut player);
    assert_eq!(player.pour(0, 2)["ms"], 0);
    wait(&mut player);
    player.act(json!({"type": "show", "visible": false}));
    wait(&mut player);
    assert_eq!(player.act(json!({"type": "show", "visible": true}))["game"]["ms"], 1000);
    wait(&mut player);
    player.press("home");
    wait(&mut player);
    player.relaunch();
    assert_eq!(player.open("water")["ms"], 2000);
    assert_eq!(player.win_in(500)["ms"], 2500);
    wait(&mut player);
    assert_eq!((player.game().ms, player.game().clock_running), (2500, false));
}

#[test]
fn restart_resets_the_clock_and_undo_brings_it_back() {
    let mut player = Player::with_tubes("ABAB/BABA//", level(1));
    player.pour(0, 2);
    player.now += 5000;
    player.press("restart");
    player.now += 700;
    assert_eq!((player.game().ms, player.game().moves), (0, 0));
    player.pour(1, 2);
    player.now += 300;
    assert_eq!(player.press("undo")["game"]["ms"], 300);
    player.press("undo");
    assert_eq!((player.game().ms, player.game().moves), (5300, 1));
    assert_eq!(player.press("redo")["game"]["ms"], 0);
    assert_eq!(player.press("redo")["game"]["ms"], 0);
}

#[test]
fn nothing_counts_after_the_win() {
    let mut player = Player::with_tubes("AAA/BBBB/A", level(1));
    let won = player.pour(2, 0);
    player.now += 1000;
    assert_eq!(player.pour(0, 2), won);
    for action in ["undo", "redo", "hint", "solve", "add_spare"] {
        assert_eq!(player.press(action)["game"], won, "{action}");
    }
    assert_eq!(player.act(json!({"type": "tap_tube", "tube": 0}))["game"], won);
}
