//! `solve`, on JSON lines.

use serde_json::{Value, json};

use crate::common::tubetile;

const PUZZLES: &str = r#"{"id": "a", "capacity": 2, "tubes": [[0, 1], [1, 0], []], "note": "ignored"}
{"id": 2, "width": 3, "height": 3, "tiles": [1, 2, 3, 4, 5, 6, 0, 7, 8]}
{"capacity": 2, "tubes": [[0, 1], [1, 0], []], "finish": "loose"}
{"width": 2, "height": 2, "tiles": [2, 1, 3, 0]}
"#;

#[test]
fn solve_answers_each_line_in_order() {
    let run = tubetile("solve --json", PUZZLES);
    let lines = run.lines();
    assert_eq!((run.status, lines.len()), (0, 4));
    let facts = |line: &Value| json!([line["id"], line["status"], line["optimal"], line["lower_bound"]]);
    assert_eq!(facts(&lines[0]), json!(["a", "solved", true, 3]));
    assert_eq!(facts(&lines[1]), json!([2, "solved", true, 2]));
    assert_eq!(facts(&lines[2]), json!([null, "solved", true, 2]));
    assert_eq!(lines[0]["moves"][0][1], 3);
    assert_eq!(lines[1]["moves"], json!([7, 8]));
    assert_eq!(lines[3]["status"], "unsolvable");
    assert!(lines.iter().all(|line| line["states"].is_u64() && line["seconds"].is_f64()));
}

#[test]
fn solve_speaks_to_people_without_json() {
    let out = tubetile("solve", PUZZLES).out;
    assert!(
        out.contains("a: solved in 3 moves, the shortest possible")
            && out.contains("-> 3 (1 layer)")
            && out.contains("L2")
    );
}

#[test]
fn an_invalid_line_is_named_and_costs_the_others_nothing() {
    let run = tubetile(
        "solve - --json",
        format!("{{\"id\": \"x\", \"capacity\": 1, \"tubes\": [[0, 0]]}}\n{{oops\n{PUZZLES}"),
    );
    let lines = run.lines();
    assert_eq!((run.status, lines.len()), (2, 6));
    assert_eq!(
        json!([lines[0]["id"], lines[0]["status"], lines[1]["status"], lines[2]["status"]]),
        json!(["x", "invalid", "invalid", "solved"])
    );
    assert!(lines[0]["error"].as_str().unwrap().contains("tube 1"));
}

#[test]
fn only_a_title_is_skipped_before_a_batch() {
    let run = tubetile("solve --json", format!("My levels\n\"capacity\": 2, \"tubes\": [[0]]}}\n{PUZZLES}"));
    assert_eq!((run.status, run.lines().len()), (2, 5));
    let solved = tubetile("read", "{\"width\": 2, \"height\": 2, \"tiles\": [1, 2, 0, 3]}\nsolution: L");
    assert_eq!((solved.status, solved.lines().len()), (0, 1));
}

#[test]
fn the_plain_searches_answer_as_the_best_one_does() {
    for algorithm in ["bfs", "dfs"] {
        let lines = tubetile(&format!("solve --json --algorithm {algorithm}"), PUZZLES).lines();
        let statuses: Vec<_> = lines.iter().map(|line| &line["status"]).collect();
        assert_eq!(statuses, ["solved", "solved", "solved", "unsolvable"]);
        assert!(algorithm == "dfs" || lines[1]["moves"] == json!([7, 8]));
    }
    // Every tile is far from home, so no solution fits in the depth limit.
    let reversed: Vec<_> = (0..25).rev().map(|tile| tile.to_string()).collect();
    assert_eq!(tubetile("solve --json --algorithm dfs", reversed.join(" ")).lines()[0]["status"], "limit");
}
