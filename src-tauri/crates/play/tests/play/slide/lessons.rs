//! Teach me, as a learner meets it.

use std::collections::{HashSet, VecDeque};

use play::Task;
use play::slide::task as task_at;
use puzzles::slide::{self, Goal, NamedGoal, Size, Slide, method};
use puzzles::{Move, Puzzle, Random};
use serde_json::{Value, json};

use crate::player::{Player, scramble};

/// Tile 1 is far from home, and the gap is far from it.
const FAR: &str = "0 2 3/4 5 6/8 7 1";
/// Tiles 2 and 3 are ready to turn into the top row.
const NEARLY_A_ROW: &str = "1 0 2/5 7 3/4 8 6";

fn learning(text: &str) -> Player {
    let mut player = Player::editing(text);
    player.start_own(false);
    player.press("teach");
    player
}

fn lesson(player: &Player) -> Value {
    player.view()["game"]["lesson"].take()
}

/// Returns the lesson after them.
fn tap(player: &mut Player, tiles: &[u8]) -> Value {
    for &tile in tiles {
        player.make(Move::Tile(tile));
    }
    lesson(player)
}

fn follow_arrow(player: &mut Player) -> Value {
    let arrow = player.press("hint")["game"]["lesson"]["arrow"].as_u64().unwrap();
    player.make(Move::Tile(arrow as u8))
}

fn follow_to_the_win(player: &mut Player) -> Value {
    loop {
        let game = follow_arrow(player);
        if !game["win"].is_null() {
            return game;
        }
    }
}

fn any_scramble(random: &mut Random) -> Slide {
    let size = Size::new(2 + random.below(4), 2 + random.below(4)).unwrap();
    let names = [NamedGoal::BlankLast, NamedGoal::BlankFirst, NamedGoal::Snake, NamedGoal::Spiral];
    slide::scramble(&Goal::named(names[random.below(names.len())], size), random)
}

/// First a board on which 8 must step aside and wait for 7, which never parks. Then many sizes and goals.
fn starts() -> impl Iterator<Item = Slide> {
    let tiles = [1, 2, 3, 4, 5, 6, 0, 8, 13, 12, 10, 9, 15, 14, 7, 11];
    let tangled = Slide::new(&tiles, Goal::blank_last(Size::FOUR)).unwrap();
    std::iter::once(tangled).chain((0..300).map(|seed| any_scramble(&mut Random::new(seed, 0))))
}

fn gap(board: &Slide) -> usize {
    board.tiles().iter().position(|&tile| tile == 0).unwrap()
}

/// Those beside the gap that have neither a ring nor a tick.
fn other_tiles(board: &Slide, task: &Task) -> Vec<u8> {
    let is_other = |tile: &u8| !task.minded.contains(tile) && !task.settled.contains(tile);
    board.moves().into_iter().filter(is_other).collect()
}

/// How many moves of other tiles it takes to empty a cell.
fn moves_to_empty(cell: u8, board: &Slide, task: &Task) -> Option<usize> {
    let mut seen = HashSet::from([gap(board)]);
    let mut queue = VecDeque::from([(board.clone(), 0)]);
    while let Some((now, count)) = queue.pop_front() {
        if gap(&now) == usize::from(cell) {
            return Some(count);
        }
        let next = other_tiles(&now, task).into_iter().map(|tile| now.after(&[tile]).unwrap());
        queue.extend(next.filter(|next| seen.insert(gap(next))).map(|next| (next, count + 1)));
    }
    None
}

/// What the cue asks for, by any direct way, and any step of a tile along its trail.
fn allowed_moves(board: &Slide, task: &Task) -> Vec<u8> {
    let mut allowed = vec![task.mover];
    if let Some(cell) = task.vacate {
        let left = moves_to_empty(cell, board, task).unwrap();
        allowed = other_tiles(board, task);
        allowed.retain(|&tile| moves_to_empty(cell, &board.after(&[tile]).unwrap(), task) == Some(left - 1));
    }
    let on_their_way = task.routes.iter().filter(|(_, cells)| usize::from(cells[1]) == gap(board));
    allowed.extend(on_their_way.map(|(tile, _)| tile));
    allowed
}

#[test]
fn every_move_of_the_method_gets_nearer_and_every_small_step_is_small() {
    let mut aims = HashSet::new();
    for seed in 0..400 {
        let mut board = any_scramble(&mut Random::new(seed, 0));
        let mut last = vec![usize::MAX];
        while !board.is_solved() {
            let task = task_at(&board).unwrap_or_else(|| panic!("no task for {board:?}"));
            assert!(task.distance < last, "{board:?}");
            let moves = method::step(&board).unwrap().moves;
            let trip = moves.iter().position(|&tile| tile == task.mover).unwrap();
            assert!(trip <= board.size().width() + board.size().height() + 2, "{board:?}");
            assert_eq!(task.vacate.is_some(), trip > 0);
            assert!(task.vacate.is_none_or(|cell| board.tiles()[usize::from(cell)] != 0), "{board:?}");
            let end = board.after(&moves).unwrap();
            for (tile, cells) in &task.routes {
                assert_eq!(end.tiles()[usize::from(cells[cells.len() - 1])], *tile);
            }
            assert_eq!(task.routes.is_empty(), task.aim == "circle", "{board:?}");
            assert!(!task.settled.contains(&task.next));
            board.play(task.next).unwrap();
            aims.insert(task.aim);
            last = task.distance;
        }
    }
    let all = ["place", "approach", "shift", "clear", "park", "fetch", "turn", "circle"];
    assert_eq!(aims, HashSet::from(all));
}

#[test]
fn a_learner_who_makes_any_move_that_the_words_allow_always_finishes() {
    for (seed, mut board) in (0..).zip(starts()) {
        let random = &mut Random::new(seed, 1);
        let mut seen = HashSet::new();
        while let Some(task) = task_at(&board) {
            assert!(seen.insert(board.tiles().to_vec()), "back at {board:?}");
            let allowed = allowed_moves(&board, &task);
            // So the choices that this learner passes by can't circle either.
            for &tile in &allowed {
                let next = task_at(&board.after(&[tile]).unwrap());
                assert!(next.is_none_or(|next| next.distance < task.distance), "{tile} on {board:?}");
            }
            board.play(allowed[random.below(allowed.len())]).unwrap();
        }
        assert!(board.is_solved(), "{board:?}");
    }
}

#[test]
fn a_learner_who_wanders_among_the_other_tiles_finishes_too() {
    for (seed, mut board) in (0..).zip(starts().take(60)) {
        let random = &mut Random::new(seed, 2);
        for _ in 0..5000 {
            let Some(task) = task_at(&board) else { break };
            let wanders = task.vacate.is_some() && random.below(2) == 0;
            let choices = if wanders { other_tiles(&board, &task) } else { allowed_moves(&board, &task) };
            board.play(choices[random.below(choices.len())]).unwrap();
        }
        assert!(board.is_solved(), "{board:?}");
    }
}

#[test]
fn a_tile_goes_to_its_star() {
    for start in starts() {
        let mut board = start.clone();
        let mut due = HashSet::new();
        while let Some(task) = task_at(&board) {
            due.extend(task.routes.iter().map(|(tile, cells)| (*tile, cells[cells.len() - 1])));
            board.play(task.next).unwrap();
            due.retain(|&(tile, star)| board.tiles()[usize::from(star)] != tile);
        }
        assert!(due.is_empty(), "{due:?} from {start:?}");
    }
}

#[test]
fn a_lesson_says_where_to_go_and_shows_no_arrow_until_asked() {
    let mut player = learning(FAR);
    let first = lesson(&player);
    assert_eq!((&first["task"]["aim"], &first["task"]["cue"]), (&json!("place"), &json!("gap")));
    let route = first["task"]["routes"][0][1].as_array().unwrap();
    assert_eq!((route.first(), route.last()), (Some(&json!(8)), Some(&json!(0))));
    assert_eq!(first["arrow"], Value::Null);

    let mut shown = player.press("hint")["game"]["lesson"].take();
    let mut followed = Vec::new();
    while let Some(arrow) = shown["arrow"].as_u64() {
        followed.push(arrow);
        shown = tap(&mut player, &[arrow as u8]);
    }
    assert_eq!((followed.len(), followed.last()), (4, Some(&1)), "arrows last until the tile has moved");
}

#[test]
fn three_wrong_moves_bring_arrows_and_an_equally_good_move_is_not_wrong() {
    for good in [2, 4] {
        let mut player = learning(FAR);
        // Each second tap takes the good one back.
        assert_eq!(tap(&mut player, &[good; 5])["arrow"], Value::Null);
        assert_ne!(tap(&mut player, &[good])["arrow"], Value::Null);
    }
}

#[test]
fn undo_is_not_a_wrong_move() {
    let mut player = learning(FAR);
    for _ in 0..4 {
        tap(&mut player, &[2]);
        player.press("undo");
    }
    assert_eq!(lesson(&player)["arrow"], Value::Null);
}

#[test]
fn a_finished_row_is_praised_once_and_a_broken_one_is_mended() {
    let mut player = learning(NEARLY_A_ROW);
    assert_eq!(tap(&mut player, &[2])["remark"], Value::Null);
    let done = tap(&mut player, &[3]);
    assert_eq!((&done["remark"], &done["task"]["settled"]), (&json!("milestone"), &json!([1, 2, 3])));

    let mut broken = tap(&mut player, &[3, 1]);
    let mut way_back = Vec::new();
    while broken["remark"] == "broken" {
        way_back.push(broken["arrow"].as_u64().unwrap() as u8);
        broken = tap(&mut player, &way_back[way_back.len() - 1..]);
    }
    assert_eq!(way_back, [1, 2, 3]);
    assert_eq!((&broken["remark"], &broken["arrow"]), (&json!("mended"), &Value::Null));

    tap(&mut player, &[3]);
    assert_eq!(player.press("undo")["game"]["lesson"]["remark"], "mended");
    assert_eq!(player.press("restart")["game"]["lesson"]["remark"], Value::Null);
}

#[test]
fn the_last_turn_says_which_way_round() {
    assert_eq!(lesson(&learning("0 1/3 2"))["task"]["cue"], "anticlockwise");
    assert_eq!(lesson(&learning("0 2/1 3"))["task"]["cue"], "clockwise");
}

#[test]
fn a_lesson_survives_home_and_a_relaunch_until_it_is_stopped() {
    let mut player = Player::new();
    player.resume(json!({"type": "scramble", "size": [4, 4]}));
    let task = player.press("teach")["game"]["lesson"]["task"].take();
    player.press("home");
    assert_eq!(player.open("slide")["lesson"]["task"], task);
    let task = follow_arrow(&mut player)["lesson"]["task"].take();
    player.relaunch();
    assert_eq!(player.open("slide")["lesson"]["task"], task);

    player.press("stop_help");
    player.relaunch();
    assert_eq!(player.open("slide")["lesson"], Value::Null);
    assert_eq!(player.win()["win"]["lesson"], false);
}

#[test]
fn a_finished_lesson_is_celebrated_and_sets_no_record() {
    let mut player = Player::new();
    player.resume(json!({"type": "scramble", "size": [3, 3]}));
    player.press("teach");
    let game = follow_to_the_win(&mut player);
    let win = &game["win"];
    assert_eq!(json!([win["lesson"], win["grand"], game["helped"]]), json!([true, true, true]));
    assert_eq!(json!([win["best_ms"], win["perfect"]]), json!([null, false]));
    assert_eq!(player.records(scramble(3, 3)).moves, None);

    let again = player.press("restart")["game"].take();
    assert_eq!(json!([again["lesson"], again["helped"]]), json!([null, false]));
}
