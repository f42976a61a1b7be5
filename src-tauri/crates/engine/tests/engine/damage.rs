//! A save that is cut short, changed or locked.

use serde_json::{Value, json};

use super::app::App;
use super::store::{Folder, TestStore};

/// Its four records are two games, the progress and the settings.
const SAVE: &str = include_str!("../../../play/tests/fixtures/save-1.json");

/// How many of those records the app has. Without one, a new player's stands in.
fn records_in(app: &App) -> usize {
    let view = app.view();
    let export = String::from_utf8(app.export()).unwrap();
    let has_settings = view["settings"]["symbols"] == true;
    let has_progress = view["home"]["level"] == 2;
    let has_games = ["\"game-7e\"", "\"game-86\""].map(|key| export.contains(key));
    has_games.into_iter().chain([has_settings, has_progress]).filter(|&has| has).count()
}

/// Launches on these files and saves twice. Returns the number of records, the notices and the
/// contents of every file afterwards.
fn launch(files: &[(&str, &str)]) -> (usize, Value, Vec<String>) {
    let app = App::launch(&Folder::with(files));
    let records = records_in(&app);
    let notices = app.settle();
    for _ in 0..2 {
        app.act(json!({"type": "home"}));
        app.settle();
    }
    (records, notices, app.folder.names().iter().map(|name| app.folder.text(name).unwrap()).collect())
}

#[test]
fn a_crash_at_any_step_of_a_write_leaves_the_old_save_or_the_new() {
    let mut outcomes = Vec::new();
    for steps in 0.. {
        let app = App::launch(&Folder::with(&[("save.json", SAVE)]));
        let mut settings = app.act(json!({"type": "home"}))["settings"].take();
        app.settle();
        settings["symbols"] = json!(false);
        app.act(json!({"type": "configure", "settings": settings}));
        app.store.state().steps_left = Some(steps);
        app.engine.save_now();
        let reopened = app.relaunched();
        assert_eq!(reopened.view()["notices"], json!([]), "after {steps} steps");
        outcomes.push(records_in(&reopened));
        if app.store.state().failures == 0 {
            break;
        }
    }
    // The new save has other settings.
    assert_eq!(outcomes, [4, 4, 4, 3, 3]);
}

#[test]
fn a_save_left_under_its_temporary_name_is_used_only_if_it_is_whole() {
    let half = &SAVE[..200];
    let (records, notices, _) = launch(&[("save.previous.json", half), ("save.new.json", SAVE)]);
    assert_eq!((records, notices), (4, json!([])));
    let (records, notices, _) = launch(&[("save.new.json", half)]);
    assert_eq!((records, notices), (0, json!([])));
}

#[test]
fn damaged_files_are_set_aside_and_never_overwritten() {
    let one_bad_record = SAVE.replace("\"symbols\":true", "\"symbols\":false");
    let cases = [
        ("", SAVE, 4, "recovered"),
        (&one_bad_record, SAVE, 4, "recovered"),
        (&one_bad_record, "{", 3, "damaged"),
        ("[]", "{", 0, "damaged"),
    ];
    for (current, previous, expected, code) in cases {
        let (records, notices, files) = launch(&[
            ("save.json", current),
            ("save.previous.json", previous),
            ("save.damaged-1.json", "old"),
        ]);
        assert_eq!((records, notices), (expected, json!([{"code": code}])));
        assert!(
            [current, previous, "old"].iter().all(|&text| text == SAVE || files.contains(&text.to_owned()))
        );
    }
}

#[test]
fn a_save_cut_or_changed_at_any_byte_is_set_aside_whole() {
    let save = SAVE.trim_end();
    for at in 0..save.len() {
        let changed =
            [&save[..at], &char::from(save.as_bytes()[at] ^ 1).to_string(), &save[at + 1..]].concat();
        for damaged in [&save[..at], &changed] {
            let (records, notices, files) = launch(&[("save.json", damaged), ("save.previous.json", SAVE)]);
            assert_eq!((records, notices), (4, json!([{"code": "recovered"}])), "{damaged}");
            assert!(files.iter().any(|file| file == damaged));
        }
    }
}

#[test]
fn a_save_that_cannot_be_opened_is_left_alone() {
    let folder = Folder::with(&[("save.json", SAVE)]);
    let store = TestStore::new(&folder);
    store.state().locked = Some("save.json");
    let app = App::launch_on(store, &folder);
    app.act(json!({"type": "home"}));
    assert_eq!(app.settle()[0]["code"], "unreadable");
    assert_eq!(folder.names(), ["save.json"]);
    assert_eq!(folder.text("save.json").unwrap(), SAVE);
}
