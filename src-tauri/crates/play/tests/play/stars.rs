//! The stars that a win earns. Only help that the player got costs stars, and the mark of it can be left behind.

use puzzles::Move;
use puzzles::water::Pour;
use serde_json::{Value, json};

use crate::player::{Player, daily, level, numbered, parsed};

fn first(series: &str) -> Value {
    numbered(series, 1)
}

#[test]
fn par_watch_is_help_only_where_it_speaks() {
    let mut player = Player::newcomer();
    player.configure(json!({"par_watch": true}));
    let is_helped = [first("ladder"), daily("slide", player.today), first("level")].map(|mode| {
        player.resume(mode);
        player.make_any()["helped"].take()
    });
    assert_eq!(is_helped, [false, false, true]);
}

/// A save of version 2 with a ladder level of par 2, and its result if it has been won.
fn released_save(log: &str, is_won: bool) -> Player {
    let game = json!({"game": {
        "id": 7, "opened": 0, "mode": first("ladder"), "par": {"moves": 2, "proven": true}, "seen": false,
        "start": {"width": 3, "height": 3, "tiles": [1, 2, 3, 4, 5, 6, 0, 7, 8]}, "log": log, "played": 0,
    }});
    let result = json!({
        "id": 7, "number": 1, "mode": first("ladder"), "day": 1, "won": true, "moves": 2, "ms": 900, "par": 2,
        "helped": true, "restarted": false, "seen": false,
    });
    let mut player = Player::loading(vec![parsed(game)], Vec::from_iter(is_won.then(|| parsed(result))));
    player.session.load_results();
    player
}

#[test]
fn stars_that_par_watch_took_on_the_ladder_come_back_where_the_log_shows_it() {
    let stars = |player: &Player| player.view()["home"]["slide"]["stars"].take();
    let mut wronged = released_save("0t7 0h 900t8", true);
    assert_eq!(stars(&wronged), 3);
    wronged.resume(json!({"type": "ladder", "number": 2}));
    wronged.relaunch();
    wronged.session.load_results();
    assert_eq!(stars(&wronged), 3);

    for hinted in ["0h 0t7 900t8", "0t7 400h 500t8"] {
        assert_eq!(stars(&released_save(hinted, true)), 0, "{hinted}");
    }
    let half_played = released_save("0t7 0h", false).resume(first("ladder"));
    assert_eq!((&half_played["moves"], &half_played["helped"]), (&json!(1), &json!(false)));
}

#[test]
fn a_helped_level_can_be_started_afresh_for_its_stars_and_that_can_be_taken_back() {
    let mut player = Player::newcomer();
    let start = player.open("water");
    assert_eq!((&start["can"]["afresh"], &player.go("afresh")["id"]), (&json!(false), &start["id"]));
    player.press("hint");
    let helped = player.make_best();

    let fresh = player.go("afresh");
    assert_eq!((&fresh["board"], &fresh["helped"]), (&start["board"], &json!(false)));
    assert_eq!(player.go("previous")["board"], helped["board"]);
    player.go("afresh");
    player.relaunch();
    player.open("water");
    assert_eq!(player.win()["win"]["perfect"], true);
    assert_eq!(player.view()["home"]["water"]["stars"], 3);
}

#[test]
fn rewind_costs_no_stars_however_far_it_goes() {
    let pours = [(1, 4), (2, 1), (3, 4)];
    for made in [2, 3] {
        let mut player = Player::editing("ABAD/ACDB/CDCD/CBAB/");
        player.start_own(false);
        for (from, to) in &pours[..made] {
            player.pour(*from, *to);
        }
        player.press("rewind");
        player.think();
        let game = player.view()["game"].take();
        assert_eq!((&game["moves"], &game["helped"]), (&json!(1), &json!(false)));
    }
}

#[test]
fn unaided_stars_stand_beside_more_that_were_won_with_help() {
    let mut player = Player::new();
    player.resume(level(1));
    player.press("hint");
    player.win();
    player.press("restart");
    let Move::Pour(Pour { to, .. }) = player.solution()[0] else { panic!("not a pour") };
    player.make_best();
    player.make(Move::Pour(Pour { from: to, to: 5 - to }));
    assert_eq!(player.win()["win"]["stars"], 2);
    assert_eq!(player.stop(&level(1))["stars"], json!({"unaided": 2, "helped": 3}));
}

#[test]
fn stars_fall_with_wasted_moves_and_the_best_is_kept() {
    let mut player = Player::new();
    for (wasted, stars, best) in [(3, 1, 1), (0, 3, 3), (2, 2, 3)] {
        player.resume(level(1));
        let Move::Pour(Pour { from, to }) = player.solution()[0] else { panic!("not a pour") };
        player.pour(from, to);
        for turn in 0..wasted {
            player.pour(2 + (to + turn) % 2, 2 + (to + turn + 1) % 2);
        }
        assert_eq!(player.win()["win"]["stars"], stars);
        assert_eq!(player.stop(&level(1))["stars"]["unaided"], best);
    }
}

#[test]
fn taking_the_position_is_help_even_before_a_move_and_is_not_forgotten() {
    for mode in [level(1), first("ladder")] {
        let mut player = Player::playing(mode.clone());
        assert!(player.session.take_position(&player.context()).is_some() && player.game().helped);
        player.resume(first("mystery"));
        assert_eq!(player.resume(mode)["helped"], true);
    }
}

#[test]
fn stars_in_reach_fall_with_the_count_of_moves() {
    let mut player = Player::newcomer();
    player.open("slide");
    let mut seen = Vec::new();
    let tile = player.solution()[0];
    for _ in 0..6 {
        seen.push(player.view()["game"]["stars_in_reach"]["stars"].as_u64().unwrap());
        player.make(tile);
    }
    assert_eq!(seen, [3, 3, 3, 2, 2, 1]);
}
