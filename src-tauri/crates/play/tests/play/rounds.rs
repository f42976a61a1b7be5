//! Quick play, Streak and placement.

use puzzles::{Kind, Par};
use serde_json::{Value, json};

use crate::player::{Player, level, numbered, rounds};

const GAMES: [&str; 2] = ["water", "slide"];

/// In the first round of a mode, with a win behind them.
fn in_rounds(name: &str, game: &str) -> Player {
    let mut player = Player::newcomer();
    player.open(game);
    player.win();
    player.resume(rounds(name, game));
    player
}

fn rating(player: &Player, game: &str) -> u64 {
    player.view()["home"][game]["rating"].as_u64().unwrap()
}

fn round(player: &Player) -> Value {
    player.view()["game"]["round"].take()
}

/// Wins or gives up, and goes on to the next.
fn play_round(player: &mut Player, wins: bool) -> Value {
    let ended = if wins { player.win() } else { player.press("give_up")["game"].take() };
    player.go("next");
    ended
}

#[test]
fn wins_raise_the_rating_and_bring_harder_puzzles_and_losses_do_the_opposite() {
    for game in GAMES {
        let puzzle_after = |wins: bool| {
            let mut player = in_rounds("quick", game);
            for _ in 0..6 {
                assert!(player.game().par.is_none_or(|par| par.proven && par.moves <= 30));
                play_round(&mut player, wins);
            }
            (rating(&player, game), player.game().rating.unwrap())
        };
        let (winner, loser) = (puzzle_after(true), puzzle_after(false));
        assert!(loser.0 < 800 && 1600 < winner.0, "{game}: {loser:?} {winner:?}");
        assert!(loser.1 + 500 < winner.1, "{game}: {loser:?} {winner:?}");
    }
}

#[test]
fn undone_moves_count_and_a_round_ends_at_its_allowance() {
    let mut player = in_rounds("quick", "slide");
    let allowance = Par::allowance(player.game().par.unwrap().moves);
    for spent in 0..allowance {
        assert_eq!(round(&player)["spent"], json!([spent, allowance]));
        player.make_best();
        player.press("undo");
    }
    assert_eq!(round(&player)["end"], "out_of_moves");
    let after_the_loss = rating(&player, "slide");
    let won = player.win();
    assert_eq!((&won["win"]["stars"], &won["win"]["perfect"]), (&Value::Null, &json!(false)));
    assert_eq!(rating(&player, "slide"), after_the_loss);
}

#[test]
fn a_win_by_the_last_move_allowed_passes() {
    let mut player = in_rounds("quick", "slide");
    let par = player.game().par.unwrap().moves;
    for _ in par..Par::allowance(par) {
        player.make_best();
        player.press("undo");
    }
    assert_eq!(player.win()["round"]["end"], "passed");
}

#[test]
fn help_fails_a_round_but_the_settings_give_none() {
    for help in ["hint", "solve", "add_spare", "edit_position"] {
        let mut player = in_rounds("quick", "water");
        player.configure(json!({"early_warning": true, "par_watch": true}));
        player.make_best();
        player.think();
        assert_eq!((round(&player)["end"].take(), player.game().outlook), (Value::Null, None));
        player.press(help);
        assert!(rating(&player, "water") < 1200, "{help}");
    }
}

#[test]
fn a_dead_end_fails_a_round_at_once_and_is_explained() {
    let mut player = in_rounds("quick", "water");
    while player.moves_costing(None).is_empty() {
        if player.make_best()["win"].is_object() {
            player.go("next");
        }
    }
    let fatal = player.moves_costing(None)[0];
    player.make(fatal);
    player.think();
    assert_eq!(round(&player)["end"], "dead_end");
    assert_eq!(player.game().blunder.unwrap().contrast.played, fatal);
}

#[test]
fn an_open_round_is_never_dealt_away_and_outlives_a_relaunch() {
    for name in ["quick", "streak", "placement"] {
        let mut player = in_rounds(name, "water");
        let before = player.make_best();
        assert_eq!(player.go("next")["id"], before["id"]);
        assert_eq!(
            player.begin(json!({"type": "deal", "mode": rounds(name, "water")}))["game"]["id"],
            before["id"]
        );
        player.resume(level(1));
        player.relaunch();
        let resumed = player.resume(rounds(name, "water"));
        assert_eq!((&resumed["id"], &resumed["round"]), (&before["id"], &before["round"]));
    }
}

#[test]
fn a_puzzle_that_is_played_again_counts_for_nothing_and_is_not_in_the_way() {
    let mut player = in_rounds("quick", "slide");
    player.win();
    let before = rating(&player, "slide");
    player.press("restart");
    assert_eq!((player.win()["round"].take(), rating(&player, "slide")), (Value::Null, before));
    player.press("restart");
    assert_eq!(player.resume(rounds("quick", "slide"))["round"]["type"], "rated");
}

#[test]
fn the_journey_keeps_its_place_on_the_home_screen() {
    let mut player = Player::playing(level(1));
    player.make_best();
    player.go("skip");
    player.win();
    player.resume(rounds("quick", "water"));
    player.make_best();
    assert_eq!(player.press("home")["home"]["water"]["next"], level(3));
}

#[test]
fn each_rule_is_introduced_once_before_any_puzzle_has_it() {
    let mut player = in_rounds("quick", "water");
    let mut introduced: Vec<Value> = Vec::new();
    let mut is_due = false;
    for index in 0..32 {
        let game = player.view()["game"].take();
        let tags = game["tags"].as_array().unwrap();
        let is_introduction = game["round"]["type"] == "introduction";
        if is_introduction {
            player.think();
            assert!(!introduced.contains(&game["round"]["tag"]) && player.game().pointer.is_some());
            introduced.push(game["round"]["tag"].clone());
        }
        assert!(tags.iter().all(|tag| introduced.contains(tag)), "{tags:?}");
        assert!(!is_due || tags.contains(introduced.last().unwrap()));
        is_due = is_introduction;
        play_round(&mut player, index % 5 != 3);
    }
    assert_eq!(introduced.len(), 6);
}

#[test]
fn a_rule_that_a_twist_has_shown_is_not_introduced_again() {
    let mut player = Player::playing(level(1));
    for _ in 0..4 {
        play_round(&mut player, true);
    }
    player.resume(rounds("quick", "water"));
    for _ in 0..3 {
        play_round(&mut player, true);
    }
    assert_eq!(round(&player)["tag"], "locked");
}

#[test]
fn the_round_that_is_dealt_ahead_is_the_one_that_is_then_asked_for() {
    for name in ["quick", "streak"] {
        let mut player = in_rounds(name, "water");
        for wins in [true, false, true, true, false, true] {
            let ahead = player.session.rounds_ahead(player.today);
            drop(if wins { player.win() } else { player.press("give_up") });
            let pending = player.session.pending_deal(&play::Request::Next, player.today).unwrap().unwrap();
            assert!(ahead.contains(pending.as_round().unwrap()));
            player.go("next");
        }
    }
}

#[test]
fn a_streak_allows_no_undo_and_no_help_until_it_is_lost() {
    for game in GAMES {
        let mut player = in_rounds("streak", game);
        let before = player.make_best();
        for action in ["undo", "restart", "hint", "solve", "teach", "rewind", "add_spare", "edit_position"] {
            let after = player.press(action)["game"].take();
            assert_eq!(after, before, "{action}");
        }
        assert!(player.session.share().is_none());
        player.press("give_up");
        assert_eq!(player.press("undo")["game"]["moves"], 0);
    }
}

#[test]
fn a_streak_gets_harder_ends_at_a_loss_and_leaves_the_rating_alone() {
    for game in GAMES {
        let mut player = in_rounds("streak", game);
        let ratings: Vec<_> =
            (0..10).map(|_| play_round(&mut player, true)["rating"].as_u64().unwrap()).collect();
        assert!(ratings[0] + 700 < ratings[9], "{ratings:?}");
        assert_eq!(play_round(&mut player, false)["round"]["number"], 11);
        assert_eq!(round(&player)["number"], 1);
        let status = player.view()["home"][game].take();
        assert_eq!((&status["best_streak"], &status["rating"]), (&json!(10), &Value::Null));
    }
}

#[test]
fn five_puzzles_place_a_player_and_leave_the_earlier_levels_open() {
    for (game, series) in [("water", "level"), ("slide", "ladder")] {
        let placed_at = |wins: usize| {
            let mut player = Player::newcomer();
            assert_eq!(player.view()["home"][game]["can_be_placed"], true);
            player.resume(rounds("placement", game));
            let ends: Vec<_> = (0..5).map(|index| play_round(&mut player, index < wins)).collect();
            let number = ends[4]["round"]["placed_at"].as_u64().unwrap() as u32;
            assert_eq!(player.view()["game"]["mode"], numbered(series, number));
            assert_eq!(player.view()["home"][game]["can_be_placed"], false);
            assert_eq!(player.try_mode(numbered(series, (number / 2).max(1))), Ok(()));
            number
        };
        let levels = [0, 3, 5].map(placed_at);
        assert!(
            levels[0] == 1 && levels[0] < levels[1] && levels[1] <= levels[2] && levels[2] > 100,
            "{levels:?}"
        );
    }
}

#[test]
fn the_rating_follows_from_the_results_through_a_relaunch_and_a_merge() {
    let mut phone = in_rounds("quick", "slide");
    let mut laptop = Player::newcomer();
    laptop.seed = 5000;
    laptop.today += 1;
    laptop.resume(rounds("quick", "slide"));
    for wins in [true, true, false, true] {
        play_round(&mut phone, wins);
        play_round(&mut laptop, !wins);
    }
    let own = phone.session.form(Kind::Slide);
    phone.relaunch();
    assert_eq!(phone.session.form(Kind::Slide), own);

    let mut merged = phone.session.merged(&mut laptop.session, 0);
    let form = merged.form(Kind::Slide);
    assert_eq!((form.ratings.len(), &form.ratings[..4]), (8, &own.ratings[..]));
    assert_eq!(laptop.session.merged(&mut phone.session, 0).form(Kind::Slide), form);
    assert_eq!(merged.merged(&mut laptop.session, 0).form(Kind::Slide), form);
}
