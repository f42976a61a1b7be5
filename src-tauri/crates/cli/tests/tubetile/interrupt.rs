use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use puzzles::slide::{Goal, Size, scramble};
use puzzles::{Position, Puzzle, Random};
use serde_json::Value;
use signal_hook::consts::SIGINT;

#[test]
fn ctrl_c_prints_the_best_so_far_and_starts_no_more() {
    let hard = scramble(&Goal::blank_last(Size::new(10, 10).unwrap()), &mut Random::new(1, 0));
    let hard_line = serde_json::to_string(&Position::Slide(hard.clone())).unwrap() + "\n";
    let mut child = Command::new(env!("CARGO_BIN_EXE_tubetile"))
        .args(["solve", "--json", "--threads", "2", "--time-limit", "600"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let input =
        r#"{"width": 2, "height": 2, "tiles": [1, 2, 0, 3]}"#.to_owned() + "\n" + &hard_line.repeat(5);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut answers = lines.map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());

    // The first answer shows that the searches have begun.
    assert_eq!(answers.next().unwrap()["optimal"], true);
    assert!(
        Command::new("sh").arg("-c").arg(format!("kill -INT {}", child.id())).status().unwrap().success()
    );

    let cut_short: Vec<_> = answers.collect();
    assert!((1..=2).contains(&cut_short.len()), "{} answers", cut_short.len());
    for answer in cut_short {
        let moves: Vec<u8> = serde_json::from_value(answer["moves"].clone()).unwrap();
        assert!(hard.after(&moves).unwrap().is_solved());
        assert_eq!(answer["optimal"], false);
    }
    assert_eq!(child.wait().unwrap().signal(), Some(SIGINT));
}
