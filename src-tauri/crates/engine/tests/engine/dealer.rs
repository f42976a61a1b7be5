//! Dealing a new game, which is the one action that waits for a job.

use std::task::Poll;

use engine::{CallError, Payload, Reply};
use play::Refusal;
use serde_json::{Value, json};

use super::app::{App, Call, json_of, level, resume, scramble};

fn cancelled() -> Poll<Result<Reply, CallError>> {
    Poll::Ready(Err(CallError::Refused(Refusal::Cancelled.into())))
}

fn begin<'a>(app: &'a App, mode: &Value) -> Call<'a> {
    let mut call = app.begin_call("act", Payload::Json(json!({"action": resume(mode)}), None));
    assert!(call.poll().is_pending());
    call
}

fn mode_dealt(mut call: Call) -> Value {
    let Poll::Ready(answer) = call.poll() else { panic!("it is still dealing") };
    json_of(answer)["game"]["mode"].take()
}

#[test]
fn play_goes_on_during_a_deal() {
    let app = App::new();
    app.resume(&scramble(4));
    let first_move = app.solution().remove(0);
    let dealing = begin(&app, &level(1));
    let job = app.shell.take_only_job();
    assert_eq!(app.act(first_move)["game"]["moves"], 1);
    job.run();
    assert_eq!(mode_dealt(dealing), level(1));
}

#[test]
fn a_cancelled_deal_is_stopped_and_changes_nothing_even_if_it_ends() {
    let app = App::new();
    let mut dealing = begin(&app, &level(1));
    let job = app.shell.take_only_job();
    app.ask("cancel_begin", json!({}));
    assert!(job.is_stopped());
    job.run();
    assert_eq!(dealing.poll(), cancelled());
    assert_eq!(app.view()["game"], Value::Null);
}

#[test]
fn a_deal_whose_job_the_shell_drops_is_answered() {
    let app = App::new();
    let mut dealing = begin(&app, &level(1));
    drop(app.shell.take_only_job());
    assert_eq!(dealing.poll(), cancelled());
}

#[test]
fn a_newer_deal_cancels_the_older_and_no_earlier_cancel_touches_it() {
    let app = App::new();
    app.ask("cancel_begin", json!({}));
    let mut older = begin(&app, &level(1));
    let newer = begin(&app, &scramble(3));
    for job in app.shell.take_jobs().into_iter().rev() {
        job.run();
    }
    assert_eq!(mode_dealt(newer), scramble(3));
    assert_eq!(older.poll(), cancelled());
    assert_eq!(app.view()["game"]["mode"], scramble(3));
}

#[test]
fn the_next_round_is_dealt_during_the_one_before_and_waits_for_no_job() {
    let app = App::new();
    let first = app.resume(&json!({"type": "quick", "game": "slide"}))["game"].take();
    let if_won_and_if_lost = app.shell.take_jobs();
    assert_eq!(if_won_and_if_lost.len(), 2);
    if_won_and_if_lost.into_iter().for_each(|job| job.run());
    app.act(json!({"type": "give_up"}));
    let next = json!({"action": {"type": "begin", "request": {"type": "next"}}});
    let Poll::Ready(answer) = app.begin_call("act", Payload::Json(next, None)).poll() else {
        panic!("it waits")
    };
    assert_ne!(json_of(answer)["game"]["id"], first["id"]);
}

#[test]
fn leaving_the_board_stops_the_dealing_ahead() {
    let app = App::new();
    app.resume(&json!({"type": "streak", "game": "slide"}));
    let jobs = app.shell.take_jobs();
    app.act(json!({"type": "home"}));
    assert!(!jobs.is_empty() && jobs.iter().all(|job| job.is_stopped()));
}
