//! Hints, Solve, warnings and Rewind.

use std::collections::HashSet;

use play::{Advice, Outlook};
use puzzles::Move;
use puzzles::search::Budget;
use serde_json::json;

use crate::player::{Player, TABLES, daily, level, scramble};

const DEAD_END: &str = "BAA/BAA/BB";

#[test]
fn following_hints_wins_on_one_solution_and_never_circles() {
    // Where a move can lose, each hint also takes a look at the other moves.
    for (mode, looks_per_hint) in [(daily("water", Player::new().today), 1), (scramble(6, 5), 0)] {
        let mut player = Player::playing(mode);
        let (mut seen, mut searches) = (HashSet::new(), 0);
        while player.game().win.is_none() {
            assert!(seen.insert(player.position().clone()));
            player.press("hint");
            searches += player.think();
            let Some(Advice::Move { next, .. }) = player.game().advice else { panic!("no hint") };
            player.make(next);
            assert_eq!(player.game().advice, None);
        }
        assert_eq!((player.game().helped, searches), (true, 1 + looks_per_hint * seen.len()));
    }
}

#[test]
fn following_a_lesson_wins_with_no_search_and_never_circles() {
    for side in [3, 5] {
        let mut player = Player::playing(scramble(side, side));
        let mut seen = HashSet::new();
        while player.game().win.is_none() {
            assert!(seen.insert(player.position().clone()));
            player.press("teach");
            player.press("hint");
            assert_eq!(player.think(), 0);
            player.make(Move::Tile(player.game().lesson.unwrap().arrow.unwrap()));
        }
        assert!(player.game().helped);
    }
}

#[test]
fn a_hint_tells_a_dead_end_from_giving_up() {
    let mut lost = Player::with_tubes(DEAD_END, level(2));
    lost.press("hint");
    assert_eq!(lost.game().advice, Some(Advice::Thinking));
    lost.think();
    assert_eq!(lost.game().advice, Some(Advice::Lost));

    let mut starved = Player::with_tubes("ABAB/BABA//", level(2));
    starved.press("hint");
    let answer = starved.session.question().unwrap().answer(&TABLES, &Budget::untimed().with_bytes(0));
    starved.session.learn(answer, &starved.context());
    assert_eq!(starved.game().advice, Some(Advice::GaveUp));
}

#[test]
fn a_player_who_keeps_moving_is_asked_about_more_briefly_and_still_answered() {
    let mut player = Player::playing(scramble(3, 3));
    player.press("hint");
    let first = player.session.question().unwrap();
    player.make_any();
    assert!(player.session.question().unwrap().allowance < first.allowance);
    assert!(!player.session.learn(first.answer(&TABLES, &Budget::untimed()), &player.context()));
    player.think();
    let Some(Advice::Move { left, proven, .. }) = player.game().advice else { panic!("no hint") };
    assert_eq!((left as usize, proven), (player.solution().len(), true));
}

#[test]
fn solve_steps_both_ways_and_stops_at_a_move_by_hand() {
    let mut player = Player::with_tubes("ABAB/BABA//", level(2));
    player.press("solve");
    player.think();
    let first = player.press("step")["game"]["board"].take();
    player.press("step");
    assert_eq!(player.press("undo")["game"]["board"], first);
    assert_eq!((player.think(), player.game().solving), (0, true));
    assert_eq!(player.make_best()["solving"], false);
    assert_eq!(player.press("step")["game"]["moves"], 2);
}

#[test]
fn solve_at_a_dead_end_says_so_and_leaves_the_controls() {
    let mut player = Player::with_tubes(DEAD_END, level(2));
    player.press("solve");
    player.think();
    assert_eq!((player.game().advice, player.game().solving), (Some(Advice::Lost), false));
}

#[test]
fn the_coach_warns_early_only_if_asked_but_always_announces_being_stuck() {
    for early_warning in [true, false] {
        let mut player = Player::with_tubes("AABC/BBCA/CCAB/", level(2));
        player.configure(json!({"early_warning": early_warning}));
        player.pour(0, 3);
        player.think();
        assert_eq!(player.game().outlook, early_warning.then_some(Outlook::Winnable));
        assert!(!player.game().helped);
        let mut stuck = Player::with_tubes(DEAD_END, level(2));
        stuck.configure(json!({"early_warning": early_warning}));
        assert_eq!(stuck.game().outlook, Some(Outlook::Stuck));
    }
}

#[test]
fn rewind_finds_the_last_winnable_position_even_after_a_relaunch() {
    let mut player = Player::with_tubes("ABAD/ACDB/CDCD/CBAB/", level(2));
    player.pour(1, 4);
    let winnable = player.game();
    player.pour(2, 1);
    assert_eq!(player.pour(3, 4)["outlook"], "stuck");
    player.relaunch();
    player.open("water");
    player.press("rewind");
    player.think();
    let rewound = player.game();
    assert_eq!((rewound.board, rewound.moves), (winnable.board, winnable.moves));
    assert_eq!((rewound.helped, rewound.can.redo), (false, true));
}
