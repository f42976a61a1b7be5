//! The daily puzzle, on its day and after it.

use play::Refusal;
use puzzles::Kind;
use serde_json::{Value, json};

use crate::player::{Player, daily};

const MONDAY: u32 = 20_003;

fn player_on(today: u32) -> Player {
    let mut player = Player::new();
    player.today = today;
    player
}

fn day(player: &mut Player, day: u32) -> Value {
    json!(player.session.calendar(Kind::Water, day, 1, player.today))[0].take()
}

fn play(player: &mut Player, date: u32) -> Value {
    let mode = day(player, date)["mode"].take();
    player.resume(mode)
}

fn streak(player: &Player) -> Value {
    player.view()["home"]["water"]["streak"].take()
}

#[test]
fn a_missed_day_is_the_same_puzzle_and_mends_no_streak() {
    let board = play(&mut player_on(MONDAY + 1), MONDAY + 1)["board"].take();
    let mut player = player_on(MONDAY);
    for today in [MONDAY, MONDAY + 2] {
        player.today = today;
        play(&mut player, today);
        player.win();
    }
    assert_eq!(day(&mut player, MONDAY + 1)["state"], "waiting");
    assert_eq!(play(&mut player, MONDAY + 1)["board"], board);
    player.win();
    player.relaunch();
    let states = [0, 1, 2, 3].map(|days| day(&mut player, MONDAY + days)["state"].take());
    assert_eq!(states, ["won", "won_late", "won", "to_come"]);
    assert_eq!(streak(&player), 1);
}

#[test]
fn midnight_may_pass_during_a_daily_but_not_a_whole_day_more() {
    for (days_later, state, days_in_a_row) in [(1, "won", 1), (2, "won_late", 0)] {
        let mut player = player_on(MONDAY);
        play(&mut player, MONDAY);
        player.make_best();
        player.today += days_later;
        assert_eq!(day(&mut player, MONDAY)["state"], "begun");
        assert_eq!(play(&mut player, MONDAY)["moves"], 1);
        player.win();
        assert_eq!(day(&mut player, MONDAY)["state"], state);
        assert_eq!(streak(&player), days_in_a_row);
        assert_eq!(player.view()["home"]["water"]["daily_won"], false);
    }
}

#[test]
fn a_day_to_come_stays_shut() {
    let mut player = player_on(MONDAY);
    assert_eq!(day(&mut player, MONDAY + 1)["mode"], Value::Null);
    for day in [MONDAY, MONDAY + 1] {
        let request =
            json!({"type": "resume", "mode": {"type": "missed_daily", "game": "water", "day": day}});
        assert_eq!(player.try_to(json!({"type": "begin", "request": request})), Err(Refusal::NotToday));
    }
    assert_eq!(player.session.calendar(Kind::Water, u32::MAX - 2, u32::MAX, MONDAY).len(), 2);
}

#[test]
fn the_result_to_share_is_the_first_win() {
    let mut player = player_on(MONDAY);
    play(&mut player, MONDAY);
    player.press("hint");
    let moves = player.win()["moves"].take();
    play(&mut player, MONDAY);
    player.win();
    let result = day(&mut player, MONDAY)["result"].take();
    assert_eq!((&result["helped"], &result["moves"], &result["stars"]), (&json!(true), &moves, &json!(3)));
}

#[test]
fn a_streak_counts_days_in_a_row_however_the_date_jumps() {
    let mut player = Player::new();
    let mut win_on = |day| {
        player.today = day;
        player.resume(daily("water", day));
        player.win();
        streak(&player)
    };
    assert_eq!([100, 101, 101, 103, 102, 103].map(&mut win_on), [1, 2, 2, 1, 3, 4]);
    let mut streak_on = |day| {
        player.today = day;
        streak(&player)
    };
    assert_eq!([104, 105].map(&mut streak_on), [4, 0]);
    assert_eq!(player.try_mode(daily("slide", 200)), Err(Refusal::NotToday));
}
