//! What is written, and what comes back from it.

use play::FileCause;
use play::save::{Entries, Opened, Record, Soundness};
use puzzles::{Puzzle, Random};
use serde_json::json;

use crate::player::{Player, daily, level, results, save_file, scramble};

#[test]
fn a_save_round_trips_with_its_whole_history() {
    for seed in 0..40 {
        let random = &mut Random::new(seed, 0);
        let mut player = Player::playing(scramble(3 + random.below(8), 3 + random.below(8)));
        let kind = if seed % 2 == 0 { "water" } else { "slide" };
        if kind == "water" {
            player.resume(daily(kind, player.today));
        }
        for _ in 0..30 {
            player.now += random.below(3000) as u64;
            let others = ["undo", "undo", "redo", "restart", "add_spare", "hint"];
            match (others.get(random.below(20)), random.pick(&player.position().moves())) {
                (None, Some(action)) => player.make_at_once(action),
                (other, _) => player.press(other.unwrap_or(&"undo")),
            };
        }
        let mut restored = player.relaunched();
        restored.open(kind);
        for action in [vec!["redo"; 30], vec!["undo"; 31]].concat() {
            let [ours, theirs] = [&mut player, &mut restored].map(|player| {
                let game = player.press(action)["game"].take();
                ["board", "moves", "ms", "helped", "can"].map(|part| game[part].clone())
            });
            assert_eq!(ours, theirs);
        }
    }
}

#[test]
fn no_cut_and_no_changed_byte_is_loaded_as_something_else() {
    let parse = |bytes: &[u8]| -> Entries { serde_json::from_slice(bytes).unwrap_or_default() };
    let bytes = include_bytes!("../../fixtures/save-1.json").trim_ascii();
    let describe = |record: &Record| format!("{record:?}");
    let originals: Vec<_> = Opened::new(parse(bytes)).into_records().iter().map(describe).collect();
    let cuts = (0..bytes.len()).map(|end| bytes[..end].to_vec());
    let changes = (0..bytes.len()).flat_map(|at| {
        [1, 2, 0x20].map(|flip| [&bytes[..at], &[bytes[at] ^ flip], &bytes[at + 1..]].concat())
    });
    for damaged in cuts.chain(changes) {
        let opened = Opened::<Record>::new(parse(&damaged));
        assert_eq!(opened.soundness, Soundness::Damaged, "{}", String::from_utf8_lossy(&damaged));
        assert!(opened.into_records().iter().all(|record| originals.contains(&describe(record))));
    }
}

#[test]
fn results_that_are_ahead_of_the_save_bring_its_progress_up_and_are_never_deleted() {
    let mut player = Player::new();
    let modes = [level(1), daily("water", player.today), scramble(3, 3)];
    for mode in &modes {
        player.resume(mode.clone());
        player.make_best();
    }
    let before_the_wins = save_file(&player.session.take_unsaved(player.now).unwrap());
    for mode in modes {
        player.resume(mode);
        player.win();
    }
    let results = results(&player.session.take_unsaved(player.now).unwrap()).unwrap();

    let mut player = Player::loading(before_the_wins, results);
    player.open("slide");
    player.go("next");
    player.go("previous");
    assert!(player.records(scramble(3, 3)).time.is_some());
    let home = player.view()["home"].take();
    assert_eq!((&home["level"], &home["water"]["streak"]), (&json!(2), &json!(1)));
}

#[test]
fn a_dismissed_failure_to_save_stays_away_until_saving_has_worked_again() {
    let mut player = Player::new();
    let notices_after = |player: &mut Player, failure: Option<FileCause>| {
        player.press("home");
        let unsaved = player.session.take_unsaved(0).unwrap();
        player.session.saved(&unsaved, failure);
        player.view()["notices"].as_array().unwrap().len()
    };
    assert_eq!(notices_after(&mut player, Some(FileCause::Full)), 1);
    player.press("dismiss_notices");
    assert_eq!(notices_after(&mut player, Some(FileCause::Full)), 0);
    assert_eq!(notices_after(&mut player, None), 0);
    assert_eq!(notices_after(&mut player, Some(FileCause::Full)), 1);
}
