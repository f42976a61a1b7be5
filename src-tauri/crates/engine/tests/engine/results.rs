//! The pages in which results are kept.

use engine::Chore;
use serde_json::json;

use super::app::{App, old_results, scramble};
use super::store::Folder;

#[test]
fn a_win_writes_no_more_after_a_long_history_than_after_a_short_one() {
    let bytes_for_a_win = |history: u64| {
        let first = App::launch(&old_results(history));
        first.settle();
        let app = first.relaunched();
        app.win(&scramble(2));
        app.write();
        assert_eq!(app.relaunched().wins() as u64, history + 1);
        app.store.state().bytes_written
    };
    assert!(bytes_for_a_win(256 * 12 + 10) < bytes_for_a_win(20));
}

#[test]
fn the_page_is_sent_a_view_once_the_results_are_read() {
    let app = App::launch(&old_results(300));
    let inbox = app.watch();
    app.shell.run(Chore::Read);
    assert_eq!(inbox.take().len(), 1);
}

#[test]
fn a_damaged_page_of_results_is_mended_and_set_aside() {
    let folder = old_results(300);
    let tidy_launch = || {
        let app = App::launch(&folder);
        let notices = app.settle();
        (app.wins(), notices)
    };
    tidy_launch();
    folder.put("finished-0.json", "{");
    assert_eq!(tidy_launch(), (300, json!([{"code": "recovered"}])));
    assert_eq!(tidy_launch(), (300, json!([])));
    assert_eq!(folder.text("finished-0.damaged-1.json").unwrap(), "{");
}

#[test]
fn the_first_releases_files_open_whole_and_stay_whole() {
    let folder = Folder::with(&[
        ("save.json", include_str!("../../../play/tests/fixtures/save-1.json")),
        ("finished.json", include_str!("../../../play/tests/fixtures/finished-1.json")),
    ]);
    let look = || {
        let app = App::launch(&folder);
        let view = app.act(json!({"type": "home"}));
        app.engine.save_now();
        (view["home"].clone(), view["settings"].clone(), view["notices"].clone(), app.wins())
    };
    let first = look();
    assert_eq!((&first.0["level"], &first.2, first.3), (&json!(2), &json!([]), 2));
    assert_eq!(look(), first);
}

#[test]
fn a_page_with_both_copies_damaged_is_set_aside_and_told_of_once() {
    // The second is the last full page, and the third the only one that is left.
    for (damaged, history) in [("finished-0", 600), ("finished-1", 600), ("finished-0", 256)] {
        let folder = old_results(history);
        App::launch(&folder).settle();
        for ending in ["json", "previous.json"] {
            folder.put(&format!("{damaged}.{ending}"), "{");
        }
        let notices = App::launch(&folder).settle();
        assert!(notices.as_array().unwrap().contains(&json!({"code": "damaged"})));
        for number in [1, 2] {
            assert_eq!(folder.text(&format!("{damaged}.damaged-{number}.json")).unwrap(), "{");
        }
        assert_eq!(App::launch(&folder).settle(), json!([]));
    }
}

#[test]
fn results_whose_files_are_gone_are_told_of_once() {
    let cases = [
        ("finished-0", 255, true),
        ("finished-1", 256, true),
        ("finished", 89, true),
        ("finished-0", 255, false),
    ];
    for (deleted, count, was_counted) in cases {
        let folder = old_results(600);
        let app = App::launch(&folder);
        app.act(json!({"type": "home"}));
        app.settle();
        let delete_both = |stem: &str| {
            folder.delete(&format!("{stem}.json")).unwrap();
            folder.delete(&format!("{stem}.previous.json")).unwrap();
        };
        // The saves of the first two releases don't count the results.
        if !was_counted {
            delete_both("save");
        }
        delete_both(deleted);
        assert_eq!(App::launch(&folder).settle(), json!([{"code": "results_missing", "count": count}]));
        assert_eq!(App::launch(&folder).settle(), json!([]));
    }
}

#[test]
fn replays_that_expire_leave_the_store() {
    let app = App::new();
    app.act(json!({"type": "use_speed", "on": true}));
    let replays_on_first_page_after = |wins: usize| {
        (0..wins).for_each(|_| app.win(&scramble(2)));
        app.settle();
        let names = ["finished-0.json", "finished-0.previous.json"];
        names.map(|name| app.folder.text(name).unwrap().matches("\"replay\"").count())
    };
    assert_eq!(replays_on_first_page_after(300), [255; 2]);
    let [current, previous] = replays_on_first_page_after(1000);
    assert!(current == previous && (1..20).contains(&current), "{current} and {previous} replays");
    assert_eq!(app.relaunched().wins(), 1300);
}
