//! Which game a request leads to, and that no request loses a game in progress.

use play::{Refusal, Request};
use puzzles::Kind;
use puzzles::search::Budget;
use serde_json::json;

use crate::player::{Player, daily, level, scramble};

#[test]
fn a_replaced_game_comes_back_after_more_deals_home_other_games_and_a_relaunch() {
    let detours: [fn(&mut Player); 5] = [
        |player| drop(player.go("next")),
        |player| drop(player.press("home")),
        |player| drop(player.press("hint")),
        Player::relaunch,
        |player| {
            player.open("water");
            player.make_best();
        },
    ];
    for (index, detour) in detours.into_iter().enumerate() {
        let mut player = Player::new();
        player.open("slide");
        let left = player.make_best();
        player.go("next");
        detour(&mut player);
        assert_eq!(player.open("slide")["can"]["previous"], true, "detour {index}");
        let back = player.go("previous");
        assert_eq!((&back["id"], &back["board"]), (&left["id"], &left["board"]));
        assert!(player.records(scramble(3, 3)).history.is_empty());
    }
}

#[test]
fn a_replaced_game_is_in_progress_again_once_its_replacement_is_let_go() {
    let mut player = Player::editing("RBB/BRR/");
    player.start_own(false);
    let left = player.make_best();
    player.paste("RB/BR/");
    player.start_own(false);
    player.resume(level(1));
    assert_eq!(
        player.view()["home"]["water"]["unfinished"],
        json!([{"id": left["id"], "mode": left["mode"], "moves": 1, "rival": null}])
    );
    assert_eq!(player.resume(left["mode"].clone())["board"], left["board"]);
}

#[test]
fn a_skipped_level_keeps_its_moves_however_many_games_follow() {
    let mut player = Player::new();
    player.open("water");
    let skipped = player.make_best();
    for _ in 0..30 {
        player.go("skip");
        player.make_best();
        player.today += 1;
        player.resume(daily("slide", player.today));
        player.make_any();
        player.open("water");
    }
    player.relaunch();
    assert_eq!(player.session.summary().in_progress, 61);
    assert_eq!(player.resume(level(1))["board"], skipped["board"]);
}

#[test]
fn a_deal_that_was_only_studied_with_hints_comes_back_after_new() {
    let recipe = Player::new().view()["home"]["recipe"].take();
    for mode in [json!({"type": "custom", "recipe": recipe}), json!({"type": "scramble", "size": [3, 3]})] {
        let mut player = Player::new();
        let studied = player.resume(mode);
        player.press("hint");
        player.go("next");
        player.relaunch();
        assert_eq!(player.open(studied["board"]["game"].as_str().unwrap())["can"]["previous"], true);
        // With no move made, it was no attempt.
        assert!(player.records(scramble(3, 3)).history.is_empty());
        assert_eq!(player.go("previous")["board"], studied["board"]);
    }
}

#[test]
fn solve_continues_a_half_followed_solution() {
    let mut player = Player::editing("RBRB/BRBR//");
    player.start_own(true);
    player.press("step");
    let half = player.press("step")["game"].take();
    player.relaunch();
    let again = player.start_own(true);
    assert_eq!((&again["id"], &again["moves"], &again["solving"]), (&half["id"], &json!(2), &json!(true)));
}

#[test]
fn home_offers_the_furthest_level_after_a_replay() {
    let mut player = Player::new();
    for number in [1, 2, 3, 2] {
        player.resume(level(number));
        player.win();
    }
    assert_eq!(player.view()["home"]["water"]["next"], level(4));
    assert_eq!(player.go("next")["mode"], level(3));
    assert_eq!(player.view()["home"]["water"]["next"], level(4));
    assert_eq!(player.make_best()["mode"], player.view()["home"]["water"]["next"]);
}

#[test]
fn play_goes_on_while_a_deal_is_pending_and_is_kept_when_it_lands() {
    let mut player = Player::new();
    let level = Request::Open { game: Kind::Water };
    let pending = player.session.pending_deal(&level, player.today).unwrap().unwrap();
    player.begin(json!({"type": "open", "game": "slide"}));
    player.act(json!({"type": "arrow", "direction": "left"}));
    let moved = player.act(json!({"type": "arrow", "direction": "right"}));

    player.session.start(pending.deal(7, &Budget::untimed()).unwrap(), &player.context());
    assert_eq!(player.view()["game"]["mode"], json!({"type": "level", "number": 1}));
    assert!(player.session.pending_deal(&level, player.today).unwrap().is_none());
    assert_eq!(
        player.begin(json!({"type": "open", "game": "slide"}))["game"]["board"],
        moved["game"]["board"]
    );
}

#[test]
fn a_win_is_kept_at_once_and_winning_twice_unlocks_nothing_more() {
    let mut player = Player::new();
    assert_eq!(player.try_mode(level(2)), Err(Refusal::Locked { reached: 1 }));
    player.open("water");
    player.win_in(1000);
    player.relaunch();
    assert_eq!(player.open("water")["mode"], level(2));
    player.resume(level(1));
    let again = player.win_in(2000)["win"].take();
    assert_eq!(json!([again["new_best_moves"], again["best_ms"]]), json!([false, 1000]));
    assert_eq!(player.view()["home"]["level"], 2);
}

#[test]
fn a_game_in_progress_waits_while_another_is_played() {
    let mut player = Player::playing(scramble(4, 4));
    let left = player.make_any();
    player.resume(scramble(3, 3));
    player.go("next");
    player.relaunch();
    let back = player.resume(scramble(4, 4));
    assert_eq!((&back["board"], &back["moves"]), (&left["board"], &json!(1)));
}

#[test]
fn a_month_of_unfinished_dailies_does_not_push_out_the_level_in_progress() {
    let mut player = Player::playing(level(1));
    let left = player.make_best();
    for _ in 0..30 {
        player.today += 1;
        player.resume(daily("slide", player.today));
        player.make_any();
    }
    assert_eq!(player.open("water")["board"], left["board"]);
}

#[test]
fn a_scramble_replaced_by_a_slip_comes_back_until_the_next_is_moved_in() {
    let mut player = Player::playing(scramble(3, 3));
    let first = player.make_best();
    assert_eq!(player.go("next")["can"]["previous"], true);
    assert_eq!(player.go("previous")["board"], first["board"]);
    assert_eq!((player.game().moves, player.game().can.previous), (1, false));
    player.win_in(500);
    assert_eq!(player.records(scramble(3, 3)).history, [Some(500)]);

    player.go("next");
    player.make_best();
    player.go("next");
    let moved = player.make_best();
    assert_eq!(player.go("previous")["board"], moved["board"]);
}
