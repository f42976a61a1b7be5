//! Misspelt rules.

use crate::common::read_all;

/// Each word of three letters or more, with a letter dropped, doubled, changed or swapped with the next.
fn misspellings(line: &str) -> Vec<String> {
    let mut lines = Vec::new();
    let mut start = 0;
    for word in line.split(|letter: char| !letter.is_ascii_alphabetic()) {
        for at in (start..start + word.len()).filter(|_| word.len() > 2) {
            let (before, letter, after) = (&line[..at], &line[at..=at], &line[at + 1..]);
            lines.extend(["", &letter.repeat(2), "z"].map(|typed| format!("{before}{typed}{after}")));
            let has_next = at + 1 < start + word.len();
            lines.extend(has_next.then(|| format!("{before}{}{letter}{}", &after[..1], &after[1..])));
        }
        start += word.len() + 1;
    }
    lines
}

#[test]
fn a_misspelt_rule_is_obeyed_or_refused() {
    let level = "red blue blue\nblue red red";
    let with_spares = "red blue blue\nblue red red\n-\n-";
    let board = "4 1 3\n0 2 5\n7 8 6";
    let cases = [
        (
            level,
            "top first|# top first|# the first colour is on top|balls|one ball at a time|Ball Sort|loose",
        ),
        (level, "one empty tube|3 empty tubes|3 tubes|empty|capacities: 3 3 1"),
        ("loose\nred blue\nblue red\n-", "capacity 3|each tube holds 3"),
        (
            with_spares,
            "tube 3 is fixed|tube 3 is covered|tube 3 only takes blue|tube 4 is locked until red is done",
        ),
        (
            board,
            "goal: spiral|goal: blank first|Goal: 1 2 3/4 0 5/6 7 8|# target: snake|the goal is a spiral",
        ),
    ];
    let positions = |text: String| -> Vec<_> {
        read_all(text).iter().flatten().flat_map(|read| read.draft.position()).collect()
    };
    let mut misread = Vec::new();
    for (puzzle, rules) in cases {
        for rule in rules.split('|') {
            let meant = positions(format!("{puzzle}\n{rule}"));
            assert!(meant.len() == 1 && meant != positions(puzzle.to_owned()), "{rule}");
            for typed in misspellings(rule) {
                let read = positions(format!("{puzzle}\n{typed}"));
                misread.extend((!read.is_empty() && read != meant).then_some(typed));
            }
        }
    }
    assert!(misread.is_empty(), "{misread:#?}");
}
