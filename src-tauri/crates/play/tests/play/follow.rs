//! A solution that is copied into another game, a page at a time.

use puzzles::Move;
use puzzles::water::Pour;
use serde_json::{Value, json};

use crate::player::{Player, parsed};

const LEVEL: &str = "RBGY/OYPR/GPBO/YROB/PGRO/BPYG//";

fn turn(player: &mut Player, turn: Value) -> Value {
    player.act(json!({"type": "turn", "turn": turn}))
}

fn turn_to(player: &mut Player, page: usize) -> Value {
    turn(player, json!({"type": "to", "page": page}))
}

/// The sizes of the pages for a solution of so many moves.
fn page_sizes(moves: usize) -> Vec<u64> {
    // The first tile goes to and fro, and the win comes last.
    let to_and_fro = [1].repeat(moves - 1);
    let start = if moves % 2 == 1 { "1 2/0 3" } else { "0 2/1 3" };
    let mut player = Player::editing(start);
    let mut entry = player.view()["editor"]["entry"].take();
    entry["solution"] = json!([to_and_fro, vec![3]].concat());
    player.act(json!({"type": "edit", "entry": entry}));
    let pages = player.solve_to_follow(&[])["follow"]["solution"]["pages"].take();
    let pages: Vec<(u64, u64)> = serde_json::from_value(pages).unwrap();
    pages.into_iter().map(|(start, end)| end - start).collect()
}

#[test]
fn a_solution_has_the_fewest_pages_of_three_to_five_moves() {
    assert_eq!(page_sizes(2), [2]);
    assert_eq!(page_sizes(41), [5, 5, 5, 5, 5, 5, 5, 3, 3]);
    for moves in 3..=22 {
        let sizes = page_sizes(moves);
        assert_eq!((sizes.len(), sizes.iter().sum()), (moves.div_ceil(5), moves as u64));
        assert!(sizes.iter().all(|size| (3..=5).contains(size)), "{sizes:?}");
    }
}

#[test]
fn each_page_shows_the_board_that_the_pages_before_it_lead_to() {
    let mut other_game = Player::editing(LEVEL);
    let mut board = other_game.start_own(false)["board"].take();
    let mut player = Player::editing(LEVEL);
    let solution = player.solve_to_follow(&[])["follow"]["solution"].take();
    assert_eq!(solution["steps"].as_array().unwrap().len(), other_game.solution().len());
    let pages: Vec<(usize, usize)> = serde_json::from_value(solution["pages"].clone()).unwrap();
    for (page, (start, end)) in pages.into_iter().enumerate() {
        assert_eq!(turn_to(&mut player, page)["follow"]["board"], board);
        for step in start..end {
            let action = serde_json::from_value(solution["steps"][step]["action"].clone()).unwrap();
            board = other_game.make(action)["board"].take();
        }
    }
    assert!(!other_game.view()["game"]["win"].is_null());
    let end = turn_to(&mut player, usize::MAX);
    assert_eq!(end["follow"]["board"], board);
    assert!(end["home"]["following"].is_null());
}

#[test]
fn the_place_outlasts_home_another_puzzle_a_relaunch_and_solving_again() {
    let mut player = Player::editing(LEVEL);
    player.solve_to_follow(&[]);
    let left = turn_to(&mut player, 2)["follow"].take();
    assert!(player.press("home")["follow"].is_null());
    player.paste("RB/BR");
    player.relaunch();
    assert_eq!(player.view()["home"]["following"][0], 10);
    assert_eq!(turn(&mut player, json!({"type": "resume"}))["follow"], left);
    player.paste(LEVEL);
    assert_eq!(player.solve_to_follow(&[])["follow"], left);

    let stopped = turn(&mut player, json!({"type": "stop"}));
    assert!(stopped["follow"].is_null() && stopped["home"]["following"].is_null());
    player.relaunch();
    assert!(turn_to(&mut player, 1)["follow"].is_null());
}

const SECOND_LEVEL: &str = "RBGY/GYRB/BRYG/YGBR//";

/// Leaves the first level at its third page, and the second at its second. Returns those pages.
fn follow_two_levels(player: &mut Player) -> [Value; 2] {
    [(LEVEL, 2), (SECOND_LEVEL, 1)].map(|(level, page)| {
        player.paste(level);
        player.solve_to_follow(&[]);
        turn_to(player, page)["follow"].take()
    })
}

#[test]
fn going_back_to_the_last_puzzle_brings_back_the_place_in_its_solution() {
    let mut player = Player::new();
    let [first, _] = follow_two_levels(&mut player);
    player.relaunch();
    player.change(json!({"type": "undo"}));
    assert_eq!(turn(&mut player, json!({"type": "resume"}))["follow"], first);
    assert_eq!(player.solve_to_follow(&[])["follow"], first);
}

#[test]
fn each_puzzle_that_is_solved_again_opens_at_its_own_place() {
    let mut player = Player::new();
    let [first, second] = follow_two_levels(&mut player);
    for (level, place) in [(LEVEL, &first), (SECOND_LEVEL, &second), (LEVEL, &first)] {
        player.relaunch();
        player.paste(level);
        assert_eq!(player.solve_to_follow(&[])["follow"], *place);
    }
    turn(&mut player, json!({"type": "stop"}));
    assert_eq!(player.solve_to_follow(&[])["follow"]["page"], 0);
}

#[test]
fn it_begins_after_the_moves_made_in_the_other_game() {
    let view = Player::editing("RB/BR//").solve_to_follow(&[Move::Pour(Pour { from: 0, to: 2 })]);
    assert_eq!(view["follow"]["board"]["tubes"][2]["layers"], json!([1]));
    assert_eq!(view["home"]["following"], json!([0, 2]));
}

#[test]
fn the_editor_says_that_there_is_no_solution_until_the_puzzle_changes() {
    let mut player = Player::editing(r#"{"capacity": 2, "tubes": [[0, 1], [1, 0]]}"#);
    assert_eq!(player.solve_to_follow(&[])["editor"]["unsolved"], "lost");
    assert!(player.change(json!({"type": "add_tube"}))["unsolved"].is_null());
    assert_eq!(player.solve_to_follow(&[])["home"]["following"], json!([0, 3]));
}

#[test]
fn a_saved_line_that_does_not_win_is_dropped() {
    let offer = |moves: Value| {
        let start = json!({"width": 2, "height": 2, "tiles": [1, 2, 0, 3]});
        let saved = json!({"start": start, "moves": moves, "done": 0, "paints": [], "rows": []});
        let player = Player::loading(vec![parsed(json!({"following": saved}))], Vec::new());
        player.view()["home"]["following"].take()
    };
    assert_eq!(offer(json!([3])), json!([0, 1]));
    assert!(offer(json!([1])).is_null() && offer(json!([99])).is_null());
}
