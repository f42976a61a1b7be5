//! The guide, and then the solution, followed in a simulated game until that is won.

use play::Guide;
use puzzles::Move;
use puzzles::search::Budget;
use puzzles::water::{Pour, Water, solve};
use serde_json::{Value, json};

use super::other_game::{CAPACITY, OtherGame, Sort};
use crate::player::Player;

const SORTS: [Sort; 3] = [Sort::PoursAlong, Sort::Stays, Sort::StaysUntilSeen];
/// Far more than any of these levels takes.
const MOST_SCREENS: usize = 200;

/// Someone who does in the other game what the app says, and answers it truly.
struct Follower {
    app: Player,
    game: OtherGame,
}

impl Follower {
    fn new(game: OtherGame) -> Self {
        let special: Vec<_> =
            game.curtain.iter().map(|(tube, _)| json!({"tube": tube + 1, "covered": true})).collect();
        let level = json!({"capacity": CAPACITY, "tubes": game.as_seen(), "special": special});
        Self { app: Player::editing(&level.to_string()), game }
    }

    fn made(&self) -> Vec<Move> {
        self.app.session.entry().other_game.made.clone()
    }

    fn start_over(&mut self) {
        assert_eq!(self.app.view()["editor"]["to_undo"], self.game.pours_made());
        self.game.undo_all();
        self.app.change(json!({"type": "made", "made": []}));
    }

    /// Returns whether the guide has more to say.
    fn take_step(&mut self) -> bool {
        let guide = self.app.session.entry().guide(&self.made(), &Budget::untimed()).unwrap();
        if guide.unsettled.is_some() {
            self.settle_last_pour(&guide);
        } else if guide.restart {
            self.start_over();
        } else if !guide.pours.is_empty() {
            self.pour(&guide);
        } else if let Some((tube, layer)) = guide.ask {
            self.name_layer(tube, layer, &guide.choices);
        } else if !guide.all_known {
            self.see_to_curtain();
        } else {
            return false;
        }
        true
    }

    fn pour(&mut self, guide: &Guide) {
        for &(pour, (_, layers)) in &guide.pours {
            assert!(self.game.pour(pour), "{pour:?} is refused in {:?}", self.game.tubes);
            let made = [self.made(), vec![Move::Pour(pour)]].concat();
            self.app.change(json!({"type": "made", "made": made, "moved": layers}));
        }
    }

    fn name_layer(&mut self, tube: usize, layer: usize, choices: &[u8]) {
        assert!(!self.game.is_covered(tube));
        // A layer that is gone went with the last pour.
        let poured = || self.game.tubes[usize::from(self.made().last().unwrap().pour().unwrap().to)].last();
        let colour = *self.game.tubes[tube].get(layer).or_else(poured).unwrap();
        assert!(choices.contains(&colour));
        self.app.change(json!({"type": "reveal", "tube": tube, "layer": layer, "colour": colour}));
    }

    fn settle_last_pour(&mut self, guide: &Guide) {
        let unsettled = guide.unsettled.unwrap();
        let (pour, moved) = (unsettled.pour, unsettled.moved);
        let source = usize::from(pour.from);
        let shown = guide.boards[0].tubes[source].layers.len();
        if self.game.tubes[source].len() < shown {
            self.app.change(json!({"type": "carried", "moved": moved, "was_unseen": unsettled.was_unseen}));
        } else if unsettled.stays {
            assert!(self.game.pour(pour));
            self.app.change(json!({"type": "repeated", "moved": moved}));
        } else {
            self.app.change(json!({"type": "stayed"}));
        }
    }

    fn see_to_curtain(&mut self) {
        let (tube, key) = self.game.curtain.expect("only a curtain stops the guide");
        let special = self.game.is_covered(tube).then(|| json!({"type": "locked", "colour": key}));
        self.app.change(json!({"type": "special", "tube": tube, "special": special}));
    }

    fn finish_guide(&mut self) {
        assert!((0..MOST_SCREENS).any(|_| !self.take_step()), "no end in {:?}", self.game.tubes);
    }

    fn turn_to(&mut self, page: usize) -> Value {
        self.app.act(json!({"type": "turn", "turn": {"type": "to", "page": page}}))["follow"].take()
    }

    fn solve(&mut self) -> Value {
        self.app.solve_to_follow(&self.made())["follow"].take()
    }

    /// Returns whether the solution repeated a pour.
    fn win(&mut self) -> bool {
        let follow = self.solve();
        let pages: Vec<(usize, usize)> = serde_json::from_value(follow["solution"]["pages"].clone()).unwrap();
        let steps = follow["solution"]["steps"].as_array().unwrap();
        // A game that keeps layers in sight may be ahead of a repeat, and refuses it.
        let may_be_ahead = self.game.sort == Sort::StaysUntilSeen;
        for (page, (start, end)) in pages.into_iter().enumerate() {
            let board = self.turn_to(page)["board"]["tubes"].take();
            let heights =
                board.as_array().unwrap().iter().map(|tube| tube["layers"].as_array().unwrap().len());
            assert!(may_be_ahead || heights.eq(self.game.tubes.iter().map(Vec::len)));
            for index in start..end {
                let action = &steps[index]["action"];
                let is_repeat = index > 0 && *action == steps[index - 1]["action"];
                let has_moved = self.game.pour(serde_json::from_value(action.clone()).unwrap());
                assert!(
                    has_moved || may_be_ahead && is_repeat,
                    "{action} is refused in {:?}",
                    self.game.tubes
                );
            }
        }
        assert!(self.game.is_won(), "{:?}", self.game.tubes);
        follow["has_repeats"] == true
    }
}

fn can_be_won(game: &OtherGame) -> bool {
    let lock = |(tube, key): &(usize, u8)| json!({"tube": tube + 1, "locked_by": key});
    let special: Vec<_> = game.curtain.iter().map(lock).collect();
    let level = json!({"capacity": CAPACITY, "tubes": game.tubes, "special": special});
    let water: Water = serde_json::from_value(level).unwrap();
    let has_sorted_tube = (0..game.tubes.len() as u8).any(|tube| water.is_complete(tube));
    !has_sorted_tube && solve(&water, &Budget::untimed()).solution().is_some()
}

/// BRRR, GYBB, YGRY and BYGG.
fn with_three_reds(sort: Sort) -> Follower {
    let tubes = vec![vec![1, 0, 0, 0], vec![3, 2, 1, 1], vec![2, 3, 0, 2], vec![1, 2, 3, 3]];
    Follower::new(OtherGame::new(sort, tubes))
}

#[test]
fn after_starting_over_the_solution_repeats_a_pour_only_where_layers_stay_behind() {
    for (sort, repeats) in [(Sort::Stays, true), (Sort::PoursAlong, false)] {
        let mut follower = with_three_reds(sort);
        follower.finish_guide();
        assert_eq!(follower.game.pours_made() > follower.made().len(), repeats);
        follower.start_over();
        follower.app.relaunch();
        assert_eq!(follower.win(), repeats);
    }
}

#[test]
fn the_count_to_undo_has_the_steps_that_were_followed_after_the_guide() {
    let mut follower = with_three_reds(Sort::Stays);
    follower.finish_guide();
    let solution = follower.solve()["solution"].take();
    let done = follower.turn_to(1)["solution"]["done"].as_u64().unwrap() as usize;
    for step in &solution["steps"].as_array().unwrap()[..done] {
        assert!(follower.game.pour(serde_json::from_value(step["action"].clone()).unwrap()));
    }
    let editor = follower.app.act(json!({"type": "edit", "entry": null}))["editor"].take();
    assert!(done > 0);
    assert_eq!(editor["to_undo"], follower.game.pours_made());
}

#[test]
fn a_game_of_each_sort_is_won_wherever_the_player_starts_over() {
    for sort in SORTS {
        let games = (0..60).map(|seed| (seed as usize, OtherGame::dealt(sort, seed)));
        let mut with_repeats = 0;
        for (seed, game) in games.filter(|(_, game)| can_be_won(game)) {
            let mut follower = Follower::new(game);
            if seed % 2 == 1 {
                (0..seed % 15).for_each(|_| _ = follower.take_step());
                follower.start_over();
            }
            follower.finish_guide();
            if seed % 3 == 0 {
                follower.start_over();
                follower.finish_guide();
            }
            assert_eq!(follower.app.view()["editor"]["to_undo"], follower.game.pours_made());
            with_repeats += usize::from(follower.win());
        }
        assert_eq!(with_repeats > 0, sort != Sort::PoursAlong, "{sort:?}");
    }
}

#[test]
fn layers_that_only_the_counts_name_are_tried_before_a_solution_relies_on_them() {
    for sort in SORTS {
        // The player enters every layer but two reds, which lie under a third.
        let game = OtherGame::new(sort, vec![vec![1, 0, 0, 0], vec![0, 1, 1, 1]]);
        let level = json!({"capacity": CAPACITY, "tubes": [[1, null, null, 0], [0, 1, 1, 1], [], []]});
        let mut follower = Follower { app: Player::editing(&level.to_string()), game: game.with_in_sight(1) };
        assert_eq!(follower.app.view()["editor"]["guided"], true);
        follower.finish_guide();
        assert_eq!(follower.app.session.entry().other_game.hidden_stay, Some(sort != Sort::PoursAlong));
        follower.win();
    }
}

#[test]
fn a_curtained_tube_is_left_alone_until_the_player_says_what_opens_it() {
    let mut won = 0;
    for (seed, sort) in (0..90).zip(SORTS.into_iter().cycle()) {
        let mut game = OtherGame::dealt(sort, seed);
        let Some(key) = (0..5).find(|key| !game.tubes[1].contains(key) && game.tubes.concat().contains(key))
        else {
            continue;
        };
        game.curtain = Some((1, key));
        if !can_be_won(&game) {
            continue;
        }
        let mut follower = Follower::new(game);
        follower.finish_guide();
        if seed % 2 == 0 {
            follower.start_over();
            follower.finish_guide();
        }
        follower.win();
        won += 1;
    }
    assert!(won > 30, "{won}");
}

#[test]
fn named_layers_stay_hidden_ones_when_the_tubes_are_edited() {
    let mut follower = with_three_reds(Sort::Stays);
    follower.finish_guide();
    follower.game.undo_all();
    for change in ["add_tube", "flip", "remove_tube", "flip"] {
        follower.app.change(json!({"type": change}));
    }
    assert!(follower.made().is_empty() && follower.win());
}

#[test]
fn the_guides_pours_are_forgotten_when_the_tubes_change() {
    let changes = [
        json!({"type": "flip"}),
        json!({"type": "paint", "tube": 1, "layer": 3, "colour": 0}),
        json!({"type": "erase", "tube": 1, "layer": 3}),
        json!({"type": "remove_tube"}),
        json!({"type": "capacity", "capacity": 5}),
    ];
    for change in changes {
        let mut player = Player::editing("???R/???B/??RG/???Y//");
        player.change(json!({"type": "made", "made": [{"from": 0, "to": 4}]}));
        let named = player.change(json!({"type": "reveal", "tube": 0, "layer": 2, "colour": 1}));
        assert_ne!(named["entry"]["made"], json!([]));
        let entry = player.change(change)["entry"].take();
        assert_eq!(entry["made"], json!([]));
        assert!(entry["notes"].as_array().unwrap().contains(&json!({"code": "probes_forgotten"})));
    }
}

#[test]
fn the_guide_asks_whether_a_hidden_layer_of_the_poured_colour_stayed() {
    let made = [Move::Pour(Pour { from: 0, to: 4 })];
    let unsettled = |player: &Player| {
        let pour = player.session.entry().guide(&made, &Budget::untimed()).unwrap().unsettled?;
        Some((Move::Pour(pour.pour), pour.colour, pour.moved))
    };
    for (colour, expected) in [(1, None), (0, Some((made[0], 0, 2)))] {
        let mut player = Player::editing("???R/???B/??RG/???Y//");
        player.change(json!({"type": "made", "made": made, "moved": 1}));
        player.change(json!({"type": "reveal", "tube": 0, "layer": 2, "colour": colour}));
        assert_eq!(unsettled(&player), expected);
        player.change(json!({"type": "made", "made": made, "moved": 2}));
        assert_eq!(unsettled(&player), None);
    }
}
