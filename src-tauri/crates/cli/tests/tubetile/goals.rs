//! A sliding goal, from `generate` through `read` and `solve`.

use puzzles::Puzzle;
use puzzles::slide::Slide;
use serde_json::{Value, json};

use crate::common::tubetile;

fn answer(arguments: &str, input: &str) -> Value {
    tubetile(arguments, input).lines().remove(0)
}

#[test]
fn every_command_keeps_the_goal() {
    let spiral = [1, 2, 3, 0, 5, 4];
    let line = tubetile("generate slide 3x2 --goal spiral --seed 1", "").out;
    assert_eq!(tubetile("generate slide 3x2 --goal 1,2,3,0,5,4 --seed 1", "").out, line);
    assert_eq!(answer("read", &line)["goal"], json!(spiral));
    let start: Slide = serde_json::from_str(&line).unwrap();
    for algorithm in ["best", "bfs", "dfs"] {
        let moves = answer(&format!("solve --json --algorithm {algorithm}"), &line)["moves"].take();
        let moves: Vec<u8> = serde_json::from_value(moves).unwrap();
        assert_eq!(start.after(&moves).unwrap().tiles(), spiral, "{algorithm}");
    }
}

#[test]
fn a_malformed_goal_is_refused() {
    for goal in ["helix", "1,2,0"] {
        let output = tubetile(&format!("generate slide 2x2 --goal {goal}"), "");
        assert_eq!((output.status, output.out.len()), (2, 0));
        assert!(output.err.contains("\"goal\""));
    }
}

#[test]
fn an_unsolvable_board_is_told_the_goals_that_it_can_reach() {
    let answer = answer("solve --json", "2 8 3/1 6 4/7 0 5");
    assert_eq!(answer["status"], "unsolvable");
    assert!(answer["notes"][0].as_str().unwrap().contains("\"spiral\""));
}
