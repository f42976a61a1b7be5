//! Export, import, backups and the copy for a phone's own backup.

use engine::{Payload, restore_cloud_copy};
use serde_json::{Value, json};

use super::app::{App, level, old_results, refusal_of, scramble};
use super::pictures::{PHOTO, photo};
use super::store::{Folder, TestStore};

fn backup_numbers(app: &App) -> Vec<Value> {
    app.ask("backups", json!({})).as_array().unwrap().iter().map(|backup| backup["number"].clone()).collect()
}

fn empty_export() -> Vec<u8> {
    App::new().export()
}

#[test]
fn every_backup_is_offered_with_its_summary() {
    let app = App::new();
    app.win(&level(1));
    for _ in 0..2 {
        app.import(&empty_export()).unwrap();
    }
    let backups = app.ask("backups", json!({}));
    let facts = |index: usize| json!([backups[index]["number"], backups[index]["summary"]["level"]]);
    assert_eq!([facts(0), facts(1)], [json!([2, 1]), json!([1, 2])]);
    app.restore(1);
    assert_eq!(app.wins(), 1);
}

#[test]
fn both_sides_are_shown_first_and_the_page_is_sent_the_imported_view() {
    let friend = App::new();
    friend.win(&level(1));
    let app = App::new();
    let inbox = app.watch();
    app.send("choose_export", &friend.export()).unwrap();
    let sides = app.ask("compare_progress", json!({}));
    assert_eq!(["now", "merged", "replaced"].map(|side| &sides[side]["level"]), [1, 2, 2]);
    assert!(inbox.take().is_empty());
    app.ask("import_progress", json!({}));
    assert_eq!(inbox.take()[0]["home"]["level"], 2);
}

#[test]
fn an_import_killed_at_any_step_leaves_all_of_the_old_progress_or_all_of_the_new() {
    let friend = App::new();
    friend.win(&level(1));
    let export = friend.export();
    let mut outcomes = Vec::new();
    for steps in 0.. {
        let app = App::launch(&old_results(260));
        app.settle();
        app.store.state().steps_left = Some(steps);
        let _ = app.import(&export);
        app.relaunched().write();
        let reopened = app.relaunched();
        outcomes.push((reopened.wins(), reopened.view()["home"]["level"].take()));
        if !app.store.is_dead() {
            break;
        }
    }
    assert!(outcomes.len() > 10);
    outcomes.dedup();
    assert_eq!(outcomes, [(260, json!(1)), (1, json!(2))]);
}

#[test]
fn a_long_history_is_imported_exactly_and_never_written_as_one_file() {
    let export = App::launch(&old_results(256 * 10)).export();
    let app = App::new();
    app.import(&export).unwrap();
    assert!(app.store.state().bytes_written < export.len());
    assert!(app.relaunched().export() == export);
}

#[test]
fn nothing_is_replaced_if_the_backup_does_not_read_back() {
    let app = App::new();
    app.win(&scramble(2));
    app.settle();
    app.store.state().is_lying = true;
    let answer = app.import(&empty_export());
    assert_eq!(refusal_of(answer), "backup_not_written");
    assert_eq!((app.wins(), app.relaunched().wins()), (1, 1));
}

#[test]
fn an_old_backup_goes_only_when_a_later_one_has_all_its_results() {
    let app = App::new();
    app.win(&scramble(2));
    app.import(&empty_export()).unwrap();
    for _ in 0..8 {
        app.win(&scramble(2));
        app.import(&app.export()).unwrap();
    }
    assert_eq!(backup_numbers(&app), [9, 8, 7, 6, 5, 1]);
}

#[test]
fn a_backup_of_an_earlier_release_is_read_once_to_be_listed() {
    let export = include_str!("../../../play/tests/fixtures/export-2.json");
    let app = App::launch(&Folder::with(&[("backup-1.json", export)]));
    assert_eq!(backup_numbers(&app), [1]);
    // Only reading it would show this, as choosing it does.
    app.folder.put("backup-1.json", " ".repeat(export.len()));
    assert_eq!(backup_numbers(&app), [1]);
    app.ask("choose_backup", json!({"number": 1}));
    let compared = app.call("compare_progress", Payload::Json(json!({}), None));
    assert_eq!(refusal_of(compared), "not_an_export");
}

#[test]
fn restoring_a_backup_takes_the_imported_photo_away_but_an_export_without_one_does_not() {
    let friend = App::new();
    friend.send("set_photo", PHOTO).unwrap();
    let app = App::new();
    app.import(&friend.export()).unwrap();
    app.import(&empty_export()).unwrap();
    assert_eq!(photo(&app), PHOTO);
    app.restore(1);
    assert!(photo(&app).is_empty());
}

#[test]
fn the_cloud_copy_brings_the_progress_and_no_picture_to_a_new_phone_alone() {
    let cloud = TestStore::new(&Folder::default());
    let old_phone = App::new();
    old_phone.send("set_photo", PHOTO).unwrap();
    old_phone.win(&scramble(2));
    old_phone.engine.refresh_cloud_copy(&cloud).unwrap();

    let new_phone = Folder::default();
    let launch = || {
        restore_cloud_copy(&TestStore::new(&new_phone), &cloud).unwrap();
        let app = App::launch(&new_phone);
        app.shell.state().last_seed = old_phone.shell.state().last_seed;
        assert_eq!(app.settle(), json!([]));
        app
    };
    let app = launch();
    assert_eq!((app.wins(), photo(&app)), (1, Vec::new()));
    app.win(&scramble(2));
    app.settle();
    assert_eq!(launch().wins(), 2);
}

#[test]
fn a_merge_killed_at_any_step_leaves_the_old_progress_or_all_of_both() {
    let friend = App::new();
    friend.win(&level(1));
    let export = friend.export();
    let mut outcomes = Vec::new();
    for steps in 0.. {
        let app = App::launch(&old_results(260));
        app.settle();
        app.send("choose_export", &export).unwrap();
        app.store.state().steps_left = Some(steps);
        let _ = app.call("merge_progress", Payload::Json(json!({}), None));
        app.relaunched().write();
        let reopened = app.relaunched();
        assert_eq!(reopened.settle(), json!([]));
        outcomes.push((reopened.wins(), reopened.view()["home"]["level"].take()));
        if !app.store.is_dead() {
            break;
        }
    }
    assert!(outcomes.len() > 10);
    outcomes.dedup();
    assert_eq!(outcomes, [(260, json!(1)), (261, json!(2))]);
}

#[test]
fn merges_keep_the_photo_and_leave_no_more_than_five_backups() {
    let (app, friend) = (App::new(), App::launch(&old_results(3)));
    friend.shell.state().last_seed = 5000;
    app.send("set_photo", PHOTO).unwrap();
    for _ in 0..7 {
        app.win(&scramble(2));
        friend.win(&scramble(2));
        app.send("choose_export", &friend.export()).unwrap();
        app.ask("merge_progress", json!({}));
    }
    assert_eq!((app.wins(), photo(&app)), (17, PHOTO.to_vec()));
    assert_eq!(backup_numbers(&app), [7, 6, 5, 4, 3]);
}

#[test]
fn starting_afresh_can_be_taken_back() {
    let app = App::new();
    app.win(&level(1));
    app.ask("start_afresh", json!({}));
    assert_eq!(app.relaunched().wins(), 0);
    app.restore(1);
    assert_eq!(app.wins(), 1);
}
