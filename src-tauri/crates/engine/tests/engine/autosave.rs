//! When the save is written, and what the player is told if it is not.

use engine::Chore;
use serde_json::{Value, json};

use super::app::{App, Inbox, level, old_results, scramble};
use super::store::Folder;

/// A game with one move made, whose clock is running. Returns the rest of its solution.
fn mid_game() -> (App, Vec<Value>) {
    let app = App::new();
    app.resume(&scramble(4));
    let mut solution = app.solution();
    app.act(solution.remove(0));
    app.settle();
    (app, solution)
}

fn saved_game(app: &App) -> Value {
    app.relaunched().resume(&scramble(4))["game"].take()
}

fn notices_sent(inbox: &Inbox) -> Value {
    inbox.take().iter().map(|view| view["notices"].clone()).collect()
}

#[test]
fn moves_wait_for_no_write_and_one_write_takes_them_all() {
    let (app, solution) = mid_game();
    let written = app.store.state().bytes_written;
    for action in &solution[..3] {
        app.act(action.clone());
    }
    assert_eq!(app.store.state().bytes_written, written);
    assert_eq!(app.shell.run(Chore::Write), 1);
    assert_eq!(saved_game(&app)["moves"], 4);
}

#[test]
fn a_move_and_a_win_wait_for_no_sync() {
    let app = App::launch(&old_results(255));
    app.win(&scramble(3));
    assert!(app.write());
    assert_eq!(app.store.state().syncs, 0);
    assert_eq!(app.relaunched().wins(), 256);
}

#[test]
fn a_power_cut_that_empties_the_unsynced_files_goes_back_to_the_last_sync() {
    let app = App::new();
    app.win(&level(1));
    app.settle();
    app.win(&level(2));
    app.write();
    for name in ["save.json", "finished.json", "editor.json"] {
        app.folder.put(name, "");
    }
    let view = app.relaunched().view();
    assert_eq!((&view["home"]["level"], &view["notices"]), (&json!(2), &json!([{"code": "recovered"}])));
}

#[test]
fn the_clock_outlives_a_kill_with_no_write_of_the_save() {
    let (app, _) = mid_game();
    let (save, syncs) = (app.folder.text("save.json"), app.store.state().syncs);
    for seconds in 1..=3 {
        app.shell.pass(1000);
        app.settle();
        assert_eq!(saved_game(&app)["ms"], seconds * 1000);
    }
    assert_eq!((app.folder.text("save.json"), app.store.state().syncs), (save, syncs));
}

#[test]
fn with_the_clock_stopped_nothing_is_left_to_wake_the_device() {
    let (app, _) = mid_game();
    app.engine.pause();
    app.settle();
    app.shell.pass(1000);
    app.settle();
    app.shell.pass(60_000);
    let state = app.shell.state();
    assert_eq!((state.timers.len(), state.chores.len()), (0, 0));
}

#[test]
fn a_failed_write_is_told_of_once_and_tried_every_two_seconds_until_it_works() {
    let (app, solution) = mid_game();
    let inbox = app.watch();
    app.store.state().steps_left = Some(0);
    app.act(solution[0].clone());
    for _ in 0..3 {
        assert!(!app.write());
        app.shell.pass(1999);
        assert_eq!(app.shell.run(Chore::Write), 0);
        app.shell.pass(1);
    }
    assert_eq!(notices_sent(&inbox), json!([[{"code": "cannot_save", "cause": {"type": "unknown"}}]]));
    app.store.state().steps_left = None;
    assert!(app.write());
    assert_eq!(notices_sent(&inbox), json!([[]]));
    assert_eq!(saved_game(&app)["moves"], 2);
}

#[test]
fn a_stalled_write_or_sync_is_told_of_until_it_ends() {
    for (stalled, patience) in [(Chore::Write, 5000), (Chore::Sync, 30_000)] {
        let app = App::new();
        app.settle();
        let inbox = app.watch();
        app.act(json!({"type": "home"}));
        if stalled == Chore::Sync {
            app.write();
            app.shell.pass(1000);
            app.write();
            app.shell.pass(patience - 1001);
        } else {
            app.shell.pass(patience - 1);
        }
        assert_eq!(notices_sent(&inbox), json!([]));
        app.shell.pass(1);
        assert_eq!(notices_sent(&inbox), json!([[{"code": "saving_stalled"}]]));
        app.shell.pass(3 * patience);
        app.shell.run(stalled);
        assert_eq!(notices_sent(&inbox), json!([[]]));
    }
}

#[test]
fn saving_now_waits_for_no_chore_and_outlives_a_power_cut() {
    let (app, solution) = mid_game();
    app.act(solution[0].clone());
    app.engine.save_now();
    app.folder.put("save.json", "");
    assert_eq!(saved_game(&app)["moves"], 2);
}

#[test]
fn a_pause_stops_the_clock_and_the_page_can_be_shown_it() {
    let (app, _) = mid_game();
    let inbox = app.watch();
    app.shell.pass(700);
    app.engine.pause();
    app.shell.pass(700);
    app.engine.resend_view();
    let games: Vec<_> =
        inbox.take().iter().map(|view| json!([view["game"]["paused"], view["game"]["ms"]])).collect();
    assert_eq!(games, [json!([true, 700])]);
}

#[test]
fn what_a_killed_write_left_is_removed_at_the_next_launch() {
    let app = App::launch(&Folder::with(&[(".tmpAb12Cd", "half a backup")]));
    assert_eq!(app.folder.text(".tmpAb12Cd"), None);
}
