//! Chapters, twists, the ladder, and what they earn.

use play::Refusal;
use puzzles::Kind;
use puzzles::search::Budget;
use puzzles::slide::ladder;
use puzzles::water::twist;
use serde_json::{Value, json};

use crate::player::{Player, level, numbered, parsed};

/// A player whose save says that these levels are open, with results as version 1 of the save has them.
fn veteran(reached: Value, three_star_levels: u32) -> Player {
    let mut progress = json!({"days": [], "learned": ["water", "slide"]});
    progress.as_object_mut().unwrap().extend(reached.as_object().unwrap().clone());
    let result = |number: u32| {
        json!({
            "id": number + 1_000_000, "number": number, "mode": level(number), "day": 1, "won": true, "moves": 9,
            "ms": 1, "par": 9, "helped": false, "restarted": false, "seen": false,
        })
    };
    let results = (1..=three_star_levels).map(|number| parsed(result(number))).collect();
    let mut player = Player::loading(vec![parsed(json!({"progress": progress}))], results);
    player.session.load_results();
    player
}

fn chapter(player: &mut Player, number: Option<u32>) -> Value {
    json!(player.session.chapter(Kind::Water, number))
}

fn choose(player: &mut Player, key: &str, value: &str) -> Result<(), Refusal> {
    player.try_settings(json!({key: value}))
}

fn home_board(player: &Player, kind: Kind) -> Option<play::HomeBoard> {
    let deal = |pending| play::HomeBoard::deal(pending, 0, &Budget::untimed());
    player.session.home_board(kind).map_or_else(deal, Some)
}

#[test]
fn a_new_player_gets_no_verdicts_and_starts_on_the_ladder() {
    let mut player = Player::newcomer();
    assert_eq!(player.view()["look"]["world"], "dusk");
    player.open("water");
    player.make_best();
    player.think();
    assert_eq!(player.view()["game"]["outlook"], Value::Null);

    let game = player.open("slide");
    assert_eq!((&game["mode"], &game["par"]["moves"]), (&numbered("ladder", 1), &json!(3)));
    assert_eq!(player.win()["win"]["stars"], 3);
    assert_eq!(player.go("next")["mode"], numbered("ladder", 2));
    assert_eq!(player.view()["home"]["slide"]["stars"], 3);
}

#[test]
fn a_skipped_level_waits_and_can_be_won_later() {
    let mut player = Player::newcomer();
    assert_eq!(player.open("water")["can"]["skip"], true);
    player.make_best();
    assert_eq!(player.go("skip")["mode"], level(2));
    player.relaunch();
    assert_eq!(player.open("water")["mode"], level(2));
    assert_eq!(player.stop(&level(1))["state"], "waiting");

    let skipped = player.resume(level(1));
    assert_eq!((&skipped["moves"], &skipped["can"]["skip"]), (&json!(1), &json!(false)));
    assert_eq!(player.go("skip")["mode"], level(1));
    player.win();
    assert_eq!(player.stop(&level(1))["state"], "won");
    assert_eq!(player.view()["home"]["level"], 2);
}

#[test]
fn next_passes_won_levels_after_catching_up_but_not_after_a_replay() {
    let mut player = veteran(json!({"level": 9}), 8);
    player.resume(numbered("twist", 1));
    player.win();
    assert_eq!(player.go("next")["mode"], level(9));
    player.resume(level(2));
    player.win();
    assert_eq!(player.go("next")["mode"], level(3));
}

#[test]
fn only_an_unhelped_win_of_the_finale_jumps_ahead() {
    let mut player = Player::newcomer();
    for locked in [19, 21, 40] {
        assert_eq!(player.try_mode(level(locked)), Err(Refusal::Locked { reached: 1 }));
    }
    assert_eq!(player.try_mode(numbered("mystery", 20)), Err(Refusal::Locked { reached: 1 }));
    assert_eq!(player.stop(&level(20))["state"], "jump");

    assert_eq!(player.resume(level(20))["journey"]["is_jump"], true);
    player.press("hint");
    let helped = player.win()["win"].take();
    assert_eq!((&helped["grand"], &helped["chapter"]), (&json!(false), &Value::Null));
    player.relaunch();
    player.session.load_results();
    assert_eq!(player.open("water")["mode"], level(1));

    player.resume(level(20));
    let unaided = player.win()["win"].take();
    assert_eq!((&unaided["grand"], &unaided["chapter"]), (&json!(true), &json!(2)));
    assert_eq!(player.go("next")["mode"], level(21));
    assert_eq!(player.view()["look"]["world"], "laboratory");
    assert_eq!(player.stop(&level(7))["state"], "waiting");
}

#[test]
fn a_finale_that_was_won_early_with_help_is_not_asked_for_again() {
    let mut player = veteran(json!({"level": 18}), 0);
    player.resume(level(20));
    player.press("hint");
    player.win();
    for number in [18, 19] {
        player.resume(level(number));
        player.win();
    }
    assert_eq!(player.view()["home"]["level"], 21);
}

#[test]
fn next_walks_through_a_twist_which_can_be_skipped_or_left_for_later() {
    let at_the_twist = || {
        let mut player = Player::playing(level(1));
        for _ in 0..3 {
            player.win();
            player.go("next");
        }
        assert_eq!(player.press("home")["home"]["water"]["next"], numbered("twist", 1));
        player.open("water");
        player
    };
    let mut winner = at_the_twist();
    winner.win();
    assert_eq!(winner.go("next")["mode"], level(4));
    winner.resume(level(3));
    winner.win();
    assert_eq!(winner.go("next")["mode"], level(4), "one that is won is passed by");

    let mut skipper = at_the_twist();
    assert_eq!(skipper.go("skip")["mode"], level(4));
    assert_eq!(skipper.stop(&numbered("twist", 1))["state"], "waiting");
}

#[test]
fn home_leads_to_the_twist_that_a_win_has_opened() {
    let mut player = veteran(json!({"level": 3}), 0);
    player.open("water");
    player.win();
    assert_eq!(player.press("home")["home"]["water"]["next"], numbered("twist", 1));
}

#[test]
fn a_twist_opens_after_its_level_and_teaches_until_it_is_won() {
    let after = twist::outline(1).after;
    let first = numbered("twist", 1);
    let mut player = veteran(json!({"level": after}), 0);
    assert_eq!(player.try_mode(first.clone()), Err(Refusal::Locked { reached: after }));
    player.open("water");
    assert_eq!(player.win()["win"]["twist"], json!(["balls"]));
    assert_eq!(player.try_mode(numbered("twist", 0)), Err(Refusal::Locked { reached: after + 1 }));

    let game = player.resume(first.clone());
    assert_eq!(game["tags"], json!([game["teaches"]]));
    for _ in 0..game["par"]["moves"].as_u64().unwrap() {
        player.think();
        let pointer = player.view()["game"]["pointer"].take();
        player.act(json!({"type": "pour", "pour": pointer}));
    }
    assert_eq!(player.view()["game"]["win"]["stars"], 3);
    assert_eq!(player.go("next")["mode"], level(after + 1));

    player.resume(first);
    player.think();
    assert_eq!(player.view()["game"]["pointer"], Value::Null);
    player.resume(level(after));
    assert_eq!(player.win()["win"]["twist"], json!([]));
}

#[test]
fn a_twist_with_hidden_layers_hides_them() {
    let number = (1..).find(|&number| twist::outline(number).rules.contains(&twist::Rule::Hidden)).unwrap();
    let mut player = veteran(json!({"level": 500}), 0);
    let game = player.resume(numbered("twist", number));
    assert_eq!(game["can"]["copy"], false);
    let tubes = game["board"]["tubes"].as_array().unwrap();
    assert!(tubes.iter().any(|tube| tube["layers"][0].is_null() && tube["layers"] != json!([])));
}

#[test]
fn the_win_that_brings_a_chapter_to_its_stars_earns_the_reward_once() {
    let mut player = veteran(json!({"level": 14}), 13);
    assert_eq!(choose(&mut player, "stopper", "gem"), Err(Refusal::NotEarned));
    player.open("water");
    player.press("hint");
    assert_eq!(player.win()["win"]["rewards"], json!([]));

    player.resume(level(14));
    assert_eq!(player.win()["win"]["rewards"], json!([{"type": "stopper", "name": "gem"}]));
    player.go("next");
    assert_eq!(player.win()["win"]["rewards"], json!([]));
    assert_eq!(choose(&mut player, "stopper", "gem"), Ok(()));
    assert_eq!(player.view()["settings"]["stopper"], "gem");
}

#[test]
fn an_old_save_has_the_rewards_that_its_stars_have_earned() {
    let mut player = veteran(json!({"level": 51}), 50);
    assert_eq!(player.view()["home"]["water"]["stars"], 150);
    assert_eq!(player.view()["look"]["world"], "beach");
    assert_eq!(choose(&mut player, "world", "beach"), Err(Refusal::NotEarned));
    for world in ["laboratory", "plain", "dusk"] {
        assert_eq!(choose(&mut player, "world", world), Ok(()));
        assert_eq!(player.view()["look"]["world"], world);
    }
}

#[test]
fn each_chapter_up_to_25_earns_a_look_that_no_level_has_shown() {
    let mut player = veteran(json!({"level": 501}), 500);
    let mut seen = Vec::new();
    for number in 1..=25 {
        let first = chapter(&mut player, Some(number))["rewards"][0].clone();
        let (kind, name) = (first["type"].as_str().unwrap(), first["name"].as_str().unwrap());
        assert!(kind != "world" && !seen.contains(&first), "chapter {number}");
        assert_eq!(choose(&mut Player::new(), kind, name), Err(Refusal::NotEarned));
        assert_eq!(choose(&mut player, kind, name), Ok(()));
        seen.push(first);
    }
    assert_eq!(choose(&mut player, "material", "jelly"), Err(Refusal::NotEarned), "the ladder earns that");
}

#[test]
fn chapters_still_earn_the_worlds_stoppers_and_trophies_that_they_were_released_with() {
    let mut player = veteran(json!({"level": 521}), 520);
    let mut last_reward = |number| {
        let map = chapter(&mut player, Some(number));
        let last = map["rewards"].as_array().unwrap().last().unwrap();
        last.get("name").unwrap_or(&last["type"]).as_str().unwrap().to_owned()
    };
    let released = "gem laboratory beach teahouse aurora garden acorn shell star crown";
    assert_eq!((1..=10).map(&mut last_reward).collect::<Vec<_>>().join(" "), released);
    assert!((11..=26).all(|number| last_reward(number) == "trophy"));
}

#[test]
fn the_map_opens_at_the_level_reached_however_far_that_is() {
    let mut player = veteran(json!({"level": 10_000}), 9_999);
    assert_eq!(player.view()["home"]["water"]["trophies"], 490);
    let map = chapter(&mut player, None);
    assert_eq!((&map["number"], &map["chapters"]), (&json!(500), &json!(501)));
    let current = map["stops"].as_array().unwrap().iter().find(|stop| stop["state"] == "current").unwrap();
    assert_eq!(current["mode"], level(10_000));
    for beyond in [0, 502, u32::MAX] {
        assert_eq!(chapter(&mut player, Some(beyond)), Value::Null);
    }
    assert!(veteran(json!({"level": u32::MAX}), 0).session.chapter(Kind::Water, None).is_some());
}

#[test]
fn the_ladder_brings_pictures_and_ends_in_scrambles() {
    let pictured = (1..).find(|&number| ladder::outline(number).unwrap().pictured).unwrap();
    let mut player = veteran(json!({"ladder": ladder::LEVELS, "on_ladder": true}), 0);
    player.resume(numbered("ladder", pictured));
    assert_eq!(player.view()["look"]["picture"], "dunes");
    player.make_best();
    assert_eq!(json!(home_board(&player, Kind::Slide))["picture"], "dunes");
    player.resume(numbered("ladder", 1));
    assert_eq!(player.view()["look"]["picture"], "none");
    assert_eq!(player.resume(numbered("ladder", ladder::LEVELS))["can"]["skip"], false);

    let mut player = veteran(json!({"ladder": ladder::LEVELS + 1, "on_ladder": true}), 0);
    assert!(player.try_mode(numbered("ladder", ladder::LEVELS + 1)).is_err());
    player.resume(numbered("ladder", 1));
    player.win();
    assert_eq!(player.open("slide")["mode"]["type"], "scramble");
    assert_eq!(json!(player.session.chapter(Kind::Slide, None))["number"], ladder::LEVELS / 20);
}

#[test]
fn home_shows_the_board_that_opening_a_game_leads_to() {
    let mut player = Player::newcomer();
    for step in [Player::make_best, Player::win, Player::make_best] {
        let shown = json!(home_board(&player, Kind::Water));
        assert_eq!(shown["board"], player.open("water")["board"]);
        step(&mut player);
        player.press("home");
    }
}

#[test]
fn a_chapter_is_complete_only_once_every_level_of_it_is_won() {
    let mut jumper = Player::newcomer();
    jumper.resume(level(20));
    let jump = jumper.win()["win"].take();
    assert_eq!((&jump["chapter"], &jump["completes_chapter"]), (&json!(2), &json!(false)));

    let mut skipper = veteran(json!({"level": 20}), 18);
    let completes = [20, 19, 19].map(|number| {
        skipper.resume(level(number));
        skipper.win()["win"]["completes_chapter"].take()
    });
    assert_eq!(completes, [false, true, false]);
}

#[test]
fn a_helped_win_says_so_if_it_left_the_next_chapter_shut() {
    let kept_shut = |reached: u32| {
        let mut player = veteran(json!({"level": reached}), 0);
        player.resume(level(20));
        player.press("hint");
        player.win()["win"]["chapter_kept_shut"].take()
    };
    assert_eq!([kept_shut(5), kept_shut(20), kept_shut(30)], [json!(2), Value::Null, Value::Null]);
}

#[test]
fn the_top_of_the_ladder_promises_no_next_chapter() {
    let mut player = veteran(json!({"ladder": ladder::LEVELS - 5, "on_ladder": true}), 0);
    let place = player.resume(numbered("ladder", ladder::LEVELS))["journey"].take();
    assert_eq!((&place["is_finale"], &place["is_jump"]), (&json!(true), &json!(false)));
}
