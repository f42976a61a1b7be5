//! Quick play, Streak and placement.

use puzzles::{Kind, Par};
use serde_json::{Value, json};

use crate::player::{Player, level, numbered, parsed, rounds};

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
fn a_beginner_s_first_puzzles_rise_gently_whatever_the_rating_does() {
    let mut player = in_rounds("quick", "slide");
    let ratings: Vec<_> = (0..3).map(|_| play_round(&mut player, true)["rating"].as_u64().unwrap()).collect();
    assert!(ratings[0] < 700 && ratings[1] < 1000 && rating(&player, "slide") > 1400, "{ratings:?}");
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
fn help_fails_a_round_after_a_warning_but_the_settings_give_none() {
    for help in ["hint", "solve", "add_spare", "edit_position"] {
        let mut player = in_rounds("quick", "water");
        player.configure(json!({"early_warning": true, "par_watch": true}));
        player.make_best();
        player.think();
        assert_eq!((round(&player)["end"].take(), player.game().outlook), (Value::Null, None));
        if help != "edit_position" {
            assert_eq!(player.press(help)["game"]["round"]["warns_of_help"], true);
            assert!(!player.game().helped && player.game().advice.is_none());
        }
        player.press(help);
        assert!(rating(&player, "water") < 1200, "{help}");
    }
}

#[test]
fn a_losing_pour_ends_a_streak_at_once_but_in_quick_play_may_be_noticed_and_undone() {
    let after_a_losing_pour = |name: &str, round: Value| {
        let start =
            json!({"capacity": 4, "tubes": [[0, 1, 0, 3], [0, 2, 3, 1], [2, 3, 2, 3], [2, 1, 0, 1], []]});
        let game = json!({"id": 7, "opened": 0, "mode": rounds(name, "water"), "start": start, "seen": false, "log": "", "played": 0, "round": round, "rating": 1200, "par": {"moves": 13, "proven": true}});
        let mut player = Player::loading(vec![parsed(json!({"game": game}))], Vec::new());
        player.resume(rounds(name, "water"));
        player.pour(1, 4);
        player.pour(2, 1);
        player.think();
        player
    };
    let streak = after_a_losing_pour("streak", json!({"type": "streak", "number": 1}));
    assert_eq!((round(&streak)["end"].take(), streak.game().blunder.unwrap().number), (json!("dead_end"), 2));

    let mut quick = after_a_losing_pour("quick", json!({"type": "rated"}));
    quick.press("rewind");
    quick.think();
    assert_eq!(
        (round(&quick)["end"].take(), quick.game().outlook, quick.game().moves),
        (Value::Null, None, 2)
    );
    assert_eq!(quick.pour(3, 4)["round"]["end"], "dead_end");
    quick.think();
    assert_eq!(quick.game().blunder.unwrap().number, 2);
}

#[test]
fn an_open_round_is_never_dealt_away_and_outlives_a_relaunch() {
    for name in ["quick", "streak", "placement"] {
        let mut player = in_rounds(name, "water");
        let untouched = player.game().id;
        player.resume(json!({"type": "lesson", "tactic": "direction"}));
        assert_eq!(player.resume(rounds(name, "water"))["id"], untouched);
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
fn rated_puzzles_count_towards_a_placement() {
    let mut player = in_rounds("quick", "slide");
    for _ in 0..6 {
        play_round(&mut player, true);
    }
    assert_eq!(player.resume(rounds("placement", "slide"))["round"]["number"], 5);
    assert!(player.win()["round"]["placed_at"].as_u64().unwrap() > 20);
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
    assert_eq!(form.ratings.last().unwrap().round, 8);
    assert_eq!(laptop.session.merged(&mut phone.session, 0).form(Kind::Slide), form);
    assert_eq!(merged.merged(&mut laptop.session, 0).form(Kind::Slide), form);
}
