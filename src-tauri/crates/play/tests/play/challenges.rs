//! Puzzles that are sent as links, and played against their senders.

use puzzles::Kind;
use puzzles::link::Link;
use serde_json::{Value, json};

use crate::player::{Player, daily, level, numbered, scramble};
use crate::water::rules::EVERY_RULE;

fn code(sender: &Player) -> String {
    sender.session.link().unwrap().code().unwrap()
}

fn open(player: &mut Player, code: &str) -> Value {
    player.begin(json!({"type": "challenge", "code": code}))["game"].take()
}

fn winner(mode: Value, ms: u64) -> Player {
    let mut sender = Player::playing(mode);
    sender.win_in(ms);
    sender
}

fn unfinished(player: &Player, kind: &str) -> Vec<Value> {
    player.view()["home"][kind]["unfinished"]
        .as_array()
        .unwrap()
        .iter()
        .map(|game| game["id"].clone())
        .collect()
}

#[test]
fn the_receiver_gets_the_score_to_beat_and_after_a_win_the_moves_and_a_link_back() {
    let mut sender = winner(level(1), 9000);
    let mut friend = Player::newcomer();
    let game = open(&mut friend, &code(&sender));
    assert_eq!(game["rival"], json!({"helped": false, "moves": game["par"]["moves"], "ms": 9000}));
    friend.make_best();
    friend.relaunch();
    friend.open("water");
    assert_eq!(friend.session.watch_rival(0), None);
    assert_eq!(friend.win_in(5000)["win"]["placing"], "ahead");
    let steps = friend.session.watch_rival(0).unwrap();
    assert_eq!(
        [json!(steps[0].board), json!(steps.last().unwrap().moves)],
        [game["board"].clone(), game["par"]["moves"].clone()]
    );
    assert_eq!(friend.view()["home"]["level"], 1, "it is no level of the journey");
    let back = open(&mut sender, &code(&friend));
    assert_eq!(json!([back["rival"]["ms"], back["earlier_win"]]), json!([5000, [game["rival"], "behind"]]));
}

#[test]
fn watching_the_senders_moves_helps_every_later_try() {
    let mut friend = Player::new();
    open(&mut friend, &code(&winner(level(1), 9000)));
    friend.win_in(9500);
    assert_eq!(friend.press("restart")["game"]["helped"], false);
    assert!(friend.session.watch_rival(0).is_some());
    assert!(friend.game().helped && !friend.game().can.afresh);
    assert_eq!(friend.win_in(1)["win"]["placing"], "behind");
    assert_eq!(friend.press("restart")["game"]["helped"], true);
}

#[test]
fn a_challenge_is_tagged_with_its_rules() {
    let mut sender = Player::editing(EVERY_RULE);
    sender.start_own(false);
    let game = open(&mut Player::newcomer(), &code(&sender));
    assert_eq!(
        json!([game["tags"], game["is_newcomer"]]),
        json!([["balls", "sizes", "locked", "fixed", "only"], true])
    );
}

#[test]
fn help_counts_first_then_moves_then_time() {
    let code = code(&winner(level(1), 9000));
    let placing = |before: fn(&mut Player), ms| {
        let mut friend = Player::new();
        open(&mut friend, &code);
        before(&mut friend);
        friend.win_in(ms)["win"]["placing"].take()
    };
    assert_eq!([9001, 9000, 8999].map(|ms| placing(|_| {}, ms)), ["behind", "level", "ahead"]);
    assert_eq!(placing(|friend| drop(friend.press("hint")), 1), "behind");
    assert_eq!(placing(|friend| drop([friend.pour(0, 2), friend.pour(2, 3)]), 1), "behind");
}

#[test]
fn links_cost_no_game_in_progress_and_one_that_is_opened_again_goes_on() {
    let mut friend = Player::editing(EVERY_RULE);
    let mut games = vec![friend.start_own(false)["id"].take()];
    friend.make_any();
    games.push(friend.resume(level(1))["id"].take());
    friend.make_any();
    let codes = [code(&Player::playing(level(1))), code(&Player::playing(daily("water", 20_000))), {
        let mut sender = Player::editing(EVERY_RULE);
        sender.start_own(false);
        code(&sender)
    }];
    for code in &codes {
        games.push(open(&mut friend, code)["id"].take());
        friend.make_any();
    }
    games.reverse();
    assert_eq!(unfinished(&friend.relaunched(), "water"), games);
    let again = open(&mut friend, &code(&winner(level(1), 7000)));
    assert_eq!(json!([again["id"], again["moves"], again["rival"]["ms"]]), json!([games[2], 1, 7000]));
}

#[test]
fn hidden_layers_stay_hidden_and_give_no_par() {
    let sender = Player::playing(numbered("mystery", 1));
    let game = open(&mut Player::new(), &code(&sender));
    assert_eq!(game["board"], sender.view()["game"]["board"]);
    assert_eq!(json!([game["par"], game["can"]["copy"]]), json!([null, false]));
    assert_eq!(game["tags"], json!(["hidden"]));
}

#[test]
fn a_link_has_the_last_line_with_its_spare_and_counts_a_pushed_row_as_the_sender_did() {
    let mut sender = Player::playing(level(1));
    sender.make_any();
    sender.press("restart");
    sender.press("add_spare");
    sender.pour(0, 4);
    let won = sender.win();
    let rival = open(&mut Player::new(), &code(&sender))["rival"].take();
    assert_eq!(rival, json!({"helped": true, "moves": won["moves"], "ms": won["ms"]}));

    let mut sender =
        Player::facing(scramble(3, 2), json!({"width": 3, "height": 2, "tiles": [0, 1, 2, 4, 5, 3]}));
    for tile in [2, 3] {
        sender.act(json!({"type": "tap_tile", "tile": tile}));
    }
    assert_eq!(open(&mut Player::new(), &code(&sender))["rival"]["moves"], 3);
}

#[test]
fn a_link_to_todays_daily_counts_as_the_daily_and_a_days_first_win_keeps_its_link() {
    let mut sender = winner(daily("water", 20_000), 9000);
    let first = code(&sender);
    sender.press("restart");
    sender.win_in(1000);
    sender.relaunch();
    let kept = sender.session.daily_link(Kind::Water, 20_000).unwrap().ok().unwrap();
    assert_eq!(kept, Link::read(&first).unwrap());
    assert!(sender.session.daily_link(Kind::Water, 20_001).is_none());

    let mut friend = Player::new();
    assert_eq!(open(&mut friend, &first)["mode"], daily("water", 20_000));
    assert_eq!(friend.win()["win"]["placing"], "behind");
    assert_eq!(friend.view()["home"]["water"]["streak"], 1);
    friend.today += 1;
    assert_eq!(open(&mut friend, &first)["mode"]["type"], "challenge");
}

#[test]
fn a_bad_link_is_refused_and_leaves_the_board_alone() {
    let mut player = Player::playing(level(1));
    let before = player.view()["game"].take();
    let unsolvable = Link::of_puzzle(crate::player::position("2 1\n3 0")).code().unwrap();
    for (code, cause) in
        [(&code(&player)[..12], "link_cut_short"), ("é", "link_altered"), (&unsolvable, "parity")]
    {
        let refusal = player.try_to(json!({"type": "begin", "request": {"type": "challenge", "code": code}}));
        assert_eq!(json!(refusal.unwrap_err())["code"], cause);
    }
    assert_eq!(player.view()["game"], before);
}
