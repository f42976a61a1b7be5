use serde_json::json;

use crate::common::{error, read};

#[test]
fn an_impossible_puzzle_gets_its_cause() {
    let cases = [
        ("red red blue\nblue blue\n-", "colour red has 2 layers"),
        ("red blue blue\nblue rde red\n-", "colour rde has 1 layer,"),
        ("R-B\nBRR\nB", "tube 1 has air under liquid"),
        ("1 2 3\n4 4 6\n7 8 0", "tile 4 appears twice and 5 is missing"),
        ("1 2 3\n4 5\n7 8 0", "row 2 has 2 numbers"),
        ("1 2 3\n4 five 6\n7 8 0", "row 2 can't be read: \"five\""),
        ("1 2 3 4 5 0", "don't make a square"),
        ("RB/BR/\nsolution: 1-3 1-2", "fails at move 2"),
        (" \n# nothing\n", "empty"),
        ("[]", "empty"),
        ("[red,blue,empty] [blue,red,empty]", "whole tubes of 3"),
        ("[{}, {}]", "a line of its own"),
    ];
    for (text, cause) in cases {
        assert!(error(text).contains(cause), "{text}: {}", error(text));
    }
}

#[test]
fn an_error_of_any_sort_is_one_code_with_its_values() {
    let too_many_lines = "RB/BR\n".repeat(50_001);
    let cases = [
        ("good morning", json!({"code": "not_a_puzzle"})),
        (
            &too_many_lines,
            json!({"code": "out_of_range", "what": "lines", "min": 0, "max": 50_000, "found": 50_001}),
        ),
        (r#"{"name": "x"}"#, json!({"code": "json", "cause": {"type": "no_list"}})),
        (
            r#"{"capacity": 0, "tubes": [[]]}"#,
            json!({"code": "out_of_range", "what": "capacity", "min": 1, "max": 16, "found": 0}),
        ),
        ("3x3\n1 2 3\n4 0 5", json!({"code": "tile_count", "width": 3, "height": 3, "found": 6})),
    ];
    for (text, expected) in cases {
        assert_eq!(json!(read(text).unwrap_err()), expected);
    }
}
