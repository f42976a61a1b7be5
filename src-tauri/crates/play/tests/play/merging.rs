//! Two devices' progress as one.

use std::collections::BTreeSet;

use play::Session;
use puzzles::{Puzzle, Random};
use serde_json::{Value, json};

use crate::player::{Player, daily, level, scramble};

/// Each device draws its own ids.
fn device(number: u64) -> Player {
    let mut player = Player::newcomer();
    player.seed = number << 32;
    player
}

fn merge(player: &mut Player, export: &[u8]) {
    let (mut other, _) = Session::import(export).unwrap();
    let merged = player.session.merged(&mut other, player.now);
    player.session.replace_with(merged);
}

fn merged(one: &[u8], other: &[u8]) -> Player {
    let mut player = Player::importing(one);
    merge(&mut player, other);
    player
}

/// The data of an export's records whose keys start so.
fn records(export: &[u8], start: &str) -> Vec<Value> {
    let all: serde_json::Map<String, Value> = serde_json::from_slice(export).unwrap();
    all.into_iter()
        .filter(|(key, _)| key.starts_with(start))
        .map(|(_, mut record)| record["data"].take())
        .collect()
}

/// Each game with moves that is not won: its start and its log.
fn unfinished(export: &[u8]) -> BTreeSet<(String, String)> {
    let won: Vec<_> = wins(export).into_iter().map(|win| win["id"].clone()).collect();
    let games =
        records(export, "game-").into_iter().flat_map(|record| record["save"].as_object().cloned().unwrap());
    let is_going = |game: &Value| game["log"] != "" && !won.contains(&game["id"]);
    let facts = |game: Value| (game["start"].to_string(), game["log"].as_str().unwrap().to_owned());
    games.map(|(_, game)| game).filter(is_going).map(facts).collect()
}

fn wins(export: &[u8]) -> Vec<Value> {
    let results = records(export, "finished-").into_iter().map(|mut record| record["finished"].take());
    results.filter(|result| result["won"] == true).collect()
}

/// All that is progress, without what is a device's own choice.
fn progress(player: &mut Player) -> Value {
    player.press("home");
    let export = player.export();
    let summary = player.session.summary();
    let days = records(&export, "progress")[0]["save"]["progress"]["days"].take();
    let levels = [summary.bookmarks.water.level, summary.bookmarks.slide.ladder];
    let timed = [player.records(scramble(2, 2)), player.records(scramble(3, 2))];
    json!([
        records(&export, "finished-"),
        unfinished(&export),
        levels,
        summary.stars,
        summary.in_progress,
        days,
        timed
    ])
}

fn play_a_while(player: &mut Player, random: &mut Random) {
    for _ in 0..random.below(12) {
        player.today += u32::from(random.below(4) == 0);
        let reached = player.view()["home"]["level"].as_u64().unwrap() as usize;
        match random.below(7) {
            0 | 1 => drop(player.resume(level(1 + random.below(reached.min(4)) as u32))),
            2 => drop(player.resume(json!({"type": "ladder", "number": 1}))),
            3 => drop(player.begin(json!({"type": "deal", "mode": scramble(2, 2)}))),
            4 | 5 => drop(player.resume(scramble(2 + random.below(2), 2))),
            _ => drop(player.resume(daily("water", player.today))),
        }
        if random.below(8) == 0 {
            player.press("hint");
        }
        if random.below(5) < 3 && player.game().mode != crate::player::parsed(daily("water", player.today)) {
            player.press("restart");
            player.win_in(1 + random.below(9000) as u64);
        } else if let Some(action) = random.pick(&player.position().moves()) {
            player.make(action);
        }
    }
    player.press("home");
}

#[test]
fn merging_twice_or_in_the_other_order_gives_the_same_and_loses_nothing() {
    let mut doubled_wins = 0;
    for seed in 0..25 {
        let random = &mut Random::new(seed, 0);
        let mut devices = [device(1), device(2), device(3)];
        for _ in 0..5 {
            devices.iter_mut().for_each(|player| play_a_while(player, random));
            random.shuffle(&mut devices);
            let [one, other] = [devices[0].export(), devices[1].export()];
            let mut both = merged(&one, &other);
            let expected = progress(&mut both);
            assert_eq!(progress(&mut merged(&other, &one)), expected, "seed {seed}: the other order");
            let export = both.export();
            for again in [&one, &other, &export] {
                assert_eq!(progress(&mut merged(&export, again)), expected, "seed {seed}: twice");
            }

            let score = |win: &Value| json!([win["mode"], win["day"], win["moves"], win["ms"]]);
            let kept: Vec<_> = wins(&export).iter().map(score).collect();
            assert!([&one, &other].iter().flat_map(|side| wins(side)).all(|win| kept.contains(&score(&win))));
            let ids: BTreeSet<_> =
                [&one, &other].iter().flat_map(|side| wins(side)).map(|win| win["id"].to_string()).collect();
            doubled_wins += kept.len() - ids.len();
            merge(&mut devices[0], &other);
        }
    }
    assert!(doubled_wins > 0, "no game was won on two devices");
}

#[test]
fn levels_stars_and_streaks_add_up_and_the_settings_stay() {
    let (mut phone, mut laptop) = (device(1), device(2));
    phone.configure(json!({"theme": "dark"}));
    laptop.configure(json!({"theme": "light"}));
    laptop.today += 1;
    for player in [&mut phone, &mut laptop] {
        player.resume(daily("water", player.today));
        player.win();
    }
    phone.resume(level(1));
    phone.make_any();
    phone.resume(json!({"type": "ladder", "number": 1}));
    phone.win();
    for number in 1..=2 {
        laptop.resume(level(number));
        laptop.win();
    }
    let comparison = phone.session.compare(&mut laptop.session, 0);
    assert_eq!([comparison.now, comparison.replaced, comparison.merged].map(|side| side.stars), [3, 6, 9]);
    merge(&mut phone, &laptop.export());
    phone.today += 1;
    let view = phone.relaunched().view();
    let home = &view["home"];
    assert_eq!(json!([home["level"], home["ladder"], home["water"]["streak"]]), json!([3, 2, 2]));
    assert_eq!(home["water"]["next"], level(3));
    assert_eq!(view["settings"]["theme"], "dark");
    assert_eq!(phone.session.summary(), comparison.merged);
}

#[test]
fn two_games_of_one_level_both_stay_whatever_is_done_in_either() {
    let (mut phone, mut laptop) = (device(1), device(2));
    for (player, spare) in [(&mut phone, 2), (&mut laptop, 3)] {
        player.resume(level(1));
        player.pour(0, spare);
        player.press("home");
    }
    let own = phone.view()["home"]["water"]["unfinished"][0]["id"].take();
    merge(&mut phone, &laptop.export());
    assert_eq!(phone.open("water")["id"], own);
    phone.make_best();
    let theirs = phone.view()["home"]["water"]["unfinished"][1]["id"].take();
    phone.begin(json!({"type": "kept", "id": theirs}));
    phone.win();
    phone.press("restart");
    phone.make_any();
    assert_eq!(phone.begin(json!({"type": "kept", "id": own}))["game"]["moves"], 2);
}

#[test]
fn a_game_that_both_devices_have_goes_on_from_the_further_or_becomes_two() {
    let mut phone = device(1);
    phone.resume(level(1));
    phone.pour(0, 2);
    let mut laptop = device(2);
    merge(&mut laptop, &phone.export());
    laptop.open("water");
    laptop.pour(1, 3);
    assert_eq!(unfinished(&merged(&phone.export(), &laptop.export()).export()), unfinished(&laptop.export()));
    phone.pour(2, 3);
    let both = &unfinished(&phone.export()) | &unfinished(&laptop.export());
    assert_eq!((both.len(), unfinished(&merged(&phone.export(), &laptop.export()).export())), (2, both));
    laptop.win();
    assert_eq!(merged(&phone.export(), &laptop.export()).session.summary().in_progress, 0);
}

#[test]
fn a_best_average_outlasts_other_attempts_coming_among_its_own() {
    let (mut phone, mut laptop) = (device(1), device(2));
    let solve = |player: &mut Player, day: u32, ms| {
        player.today = 20_000 + day;
        player.begin(json!({"type": "deal", "mode": scramble(3, 2)}));
        player.win_in(ms);
    };
    for day in [0, 0, 0, 2, 2] {
        solve(&mut phone, day, 1000);
        solve(&mut laptop, 1, 9000);
    }
    let mut both = merged(&laptop.export(), &phone.export());
    let records = both.relaunched().records(scramble(3, 2));
    assert_eq!(
        records.history.iter().flatten().map(|ms| ms / 1000).collect::<Vec<_>>(),
        [1, 1, 1, 9, 9, 9, 9, 9, 1, 1]
    );
    assert_eq!(records.averages[0].best, Some(1000));
}

#[test]
fn starting_afresh_keeps_the_settings_alone() {
    let mut player = device(1);
    player.configure(json!({"theme": "dark"}));
    player.resume(level(1));
    player.win();
    let fresh = player.session.afresh();
    player.session.replace_with(fresh);
    assert_eq!(player.view()["settings"]["theme"], "dark");
    assert_eq!(player.session.summary(), Player::newcomer().session.summary());
}
