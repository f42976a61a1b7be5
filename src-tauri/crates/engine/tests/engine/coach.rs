//! The coach's searches.

use engine::Chore;
use serde_json::json;

use super::app::{App, level, scramble};

fn asking_for_a_hint() -> App {
    let app = App::new();
    app.resume(&scramble(4));
    assert_eq!(app.act(json!({"type": "hint"}))["game"]["advice"]["type"], "thinking");
    app
}

#[test]
fn a_hint_is_answered_by_a_job_and_its_view_is_sent_and_saved() {
    let app = asking_for_a_hint();
    app.settle();
    let inbox = app.watch();
    app.shell.take_only_job().run();
    assert_eq!(inbox.take()[0]["game"]["advice"]["type"], "move");
    assert!(app.shell.take_jobs().is_empty());
    assert_eq!(app.shell.run(Chore::Write), 1);
}

#[test]
fn the_same_question_is_not_asked_twice() {
    let app = asking_for_a_hint();
    app.act(json!({"type": "dismiss_notices"}));
    assert!(!app.shell.take_only_job().is_stopped());
}

#[test]
fn a_newer_question_stops_the_older_and_its_late_answer_is_dropped() {
    let app = asking_for_a_hint();
    let older = app.shell.take_only_job();
    app.act(app.solution().remove(0));
    app.act(json!({"type": "hint"}));
    let newer = app.shell.take_jobs().pop().unwrap();
    assert!(older.is_stopped() && !newer.is_stopped());

    let inbox = app.watch();
    older.run();
    assert!(inbox.take().is_empty() && !newer.is_stopped());
    newer.run();
    assert_eq!(inbox.take()[0]["game"]["advice"]["type"], "move");
}

#[test]
fn leaving_the_board_stops_the_search() {
    let app = asking_for_a_hint();
    app.act(json!({"type": "home"}));
    assert!(app.shell.take_only_job().is_stopped());
}

#[test]
fn slow_tables_are_asked_for_once_and_only_by_a_board_that_needs_them() {
    let app = App::new();
    app.resume(&level(1));
    assert!(app.shell.state().tables_asked_for.is_empty());
    app.resume(&json!({"type": "scramble", "size": [4, 4]}));
    app.act(json!({"type": "hint"}));
    assert_eq!(app.shell.state().tables_asked_for.len(), 1);
}

#[test]
fn a_won_game_is_appraised_unasked_and_that_is_saved() {
    let app = App::new();
    app.win(&level(1));
    app.write();
    app.shell.take_jobs().into_iter().for_each(|job| job.run());
    app.write();
    assert_eq!(app.relaunched().ask("form", json!({"game": "water"}))["best_percent"], 100);
}
