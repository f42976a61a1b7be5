//! Trying a game's mistakes again, at once and days later.

use puzzles::{Kind, Move, Position};
use serde_json::{Value, json};

use crate::player::{Player, level, rounds};

/// Wins level 2 after two mistakes, of which the first is taken back. Returns their positions and moves.
fn win_with_mistakes(game: &str) -> (Player, Vec<(Position, Move)>) {
    let (mut player, costs) = match game {
        "water" => (Player::with_tubes("ABAD/ACDB/CDCD/CBAB//", level(1)), [1, 1]),
        _ => {
            let start = json!({"width": 3, "height": 3, "tiles": [4, 1, 3, 7, 0, 6, 5, 2, 8]});
            (Player::facing(json!({"type": "ladder", "number": 1}), start), [2, 2])
        }
    };
    let mut mistakes = Vec::new();
    for cost in costs {
        player.make_best();
        while player.moves_costing(Some(cost)).is_empty() {
            player.make_best();
        }
        let wrong = player.moves_costing(Some(cost))[0];
        mistakes.push((player.position().clone(), wrong));
        player.make(wrong);
        if mistakes.len() == 1 {
            player.press("undo");
        }
    }
    player.win();
    (player, mistakes)
}

fn in_drill(game: &str) -> (Player, Vec<(Position, Move)>) {
    let (mut player, mistakes) = win_with_mistakes(game);
    assert_eq!(player.review().mistakes, 2);
    player.go("retry");
    (player, mistakes)
}

#[test]
fn each_mistake_is_put_to_the_player_until_a_best_move_is_found() {
    for game in ["water", "slide"] {
        let (mut player, mistakes) = in_drill(game);
        for (index, (position, wrong)) in mistakes.into_iter().enumerate() {
            let refused = player.make(wrong);
            assert_eq!(player.position(), &position);
            assert_eq!(refused["quiz"]["place"], json!([index + 1, 2]));
            assert_eq!(refused["quiz"]["wrong_try"]["played"], json!(wrong));
            player.relaunch();
            player.act(json!({"type": "return_to", "screen": "board"}));
            let found = player.make_best();
            assert_eq!((&found["quiz"]["is_found"], &found["can"]["undo"]), (&json!(true), &json!(false)));
            player.go("next");
        }
        assert_eq!(player.view()["game"]["mode"]["number"], 2, "the journey goes on");
    }
}

#[test]
fn going_on_down_a_wrong_way_is_one_mistake() {
    let start = json!({"width": 3, "height": 3, "tiles": [1, 2, 3, 4, 5, 6, 7, 0, 8]});
    let mut player = Player::facing(json!({"type": "ladder", "number": 1}), start);
    for tile in [5, 2, 1] {
        player.make(Move::Tile(tile));
    }
    player.win();
    let review = player.review();
    let wasted: Vec<_> = review
        .moments
        .iter()
        .filter(|moment| moment.waste.is_some())
        .map(|moment| moment.takes_back)
        .collect();
    assert_eq!((wasted, review.mistakes), (vec![false, true, true], 1));
}

#[test]
fn any_equally_good_move_counts() {
    let (player, _) = in_drill("water");
    let best = player.moves_costing(Some(0));
    assert!(best.len() > 1);
    for action in best {
        assert_eq!(in_drill("water").0.make(action)["round"]["end"], "passed");
    }
}

#[test]
fn a_hint_shows_a_best_move_and_counts_as_a_miss() {
    let (mut player, _) = in_drill("slide");
    let advice = player.press("hint")["game"]["advice"].take();
    assert!(player.moves_costing(Some(0)).iter().any(|best| json!(best) == advice["next"]));
    assert_eq!(player.session.form(Kind::Slide).missed, 1);
}

#[test]
fn a_missed_one_returns_in_quick_play_three_days_later_until_it_is_found() {
    for game in ["water", "slide"] {
        let (mut player, mistakes) = in_drill(game);
        let (position, wrong) = &mistakes[0];
        player.make(*wrong);
        player.go("next");
        player.make_best();
        let next_quick_round = |player: &mut Player, days: u32| -> Value {
            player.press("give_up");
            player.today += days;
            player.relaunch();
            player.resume(rounds("quick", game))["round"]["type"].take()
        };
        assert_eq!(next_quick_round(&mut player, 2), "rated");
        assert_eq!(next_quick_round(&mut player, 1), "retry");
        assert_eq!(player.position(), position);
        player.make(*wrong);
        assert_eq!(next_quick_round(&mut player, 0), "rated");
        assert_eq!(next_quick_round(&mut player, 3), "retry");
        player.make_best();
        assert_eq!(next_quick_round(&mut player, 9), "rated");
        assert_ne!(next_quick_round(&mut player, 9), "retry");
    }
}

#[test]
fn leaving_the_mistakes_goes_on_with_the_journey() {
    let (mut player, _) = in_drill("water");
    assert_eq!(player.go("skip")["mode"], level(2));
}
