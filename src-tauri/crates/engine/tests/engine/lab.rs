//! The lab's searches, which run and report a slice at a time.

use puzzles::search::Budget;
use serde_json::json;

use super::app::{App, Inbox, scramble};

fn start_lab(app: &App) -> Inbox {
    app.resume(&scramble(3));
    let draft = app.ask("take_position", json!({}));
    let limits = json!({"nodes": 5000, "depth": 100, "merge": true});
    let inbox = Inbox::default();
    app.call("lab", inbox.payload(json!({"draft": draft, "limits": limits}))).unwrap();
    inbox
}

fn run_one_step(app: &App) {
    let rest = app.shell.take_only_job().run_within(Budget::new(&|| 1.0));
    app.shell.state().jobs.extend(rest.filter(|job| !job.is_stopped()));
}

#[test]
fn each_slice_sends_reports_and_leads_to_the_next_until_the_searches_end() {
    let app = App::new();
    let inbox = start_lab(&app);
    run_one_step(&app);
    run_one_step(&app);
    let expanded: Vec<_> = inbox.take().iter().map(|reports| reports[0]["expanded"].clone()).collect();
    assert_eq!(expanded, [1, 2]);
    assert!(app.shell.take_only_job().run_within(Budget::untimed()).is_none());
    assert_eq!(inbox.take()[0][0]["ending"], "solved");
}

#[test]
fn a_cancelled_lab_sends_nothing_more() {
    let app = App::new();
    let inbox = start_lab(&app);
    app.ask("cancel_lab", json!({}));
    assert!(app.shell.state().jobs[0].is_stopped());
    run_one_step(&app);
    assert!(inbox.take().is_empty() && app.shell.take_jobs().is_empty());
}

#[test]
fn a_newer_lab_takes_the_place_of_the_older() {
    let app = App::new();
    let (older, newer) = (start_lab(&app), start_lab(&app));
    for job in app.shell.take_jobs() {
        job.run();
    }
    assert_eq!((older.take().len(), newer.take().len()), (0, 1));
}

#[test]
fn the_lab_stops_when_the_page_has_gone() {
    let app = App::new();
    drop(start_lab(&app));
    run_one_step(&app);
    assert!(app.shell.take_jobs().is_empty());
}
