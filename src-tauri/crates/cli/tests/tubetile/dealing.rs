//! `generate`, `level`, `twist` and `ladder`, and their way through `solve`.

use puzzles::slide::ladder::LEVELS;
use serde_json::{Value, json};

use crate::common::tubetile;

fn lines(arguments: &str, input: &str) -> Vec<Value> {
    let output = tubetile(arguments, input);
    assert!(output.status == 0, "{output:?}");
    output.lines()
}

#[test]
fn solve_takes_the_levels_and_proves_their_par() {
    for (command, count) in [("twist", 40), ("ladder", 15)] {
        let arguments = format!("{command} 1 --count {count}");
        let levels = lines(&arguments, "");
        let answers = lines("solve --json", &tubetile(&arguments, "").out);
        assert_eq!((levels.len(), answers.len()), (count, count));
        for ((level, answer), number) in levels.iter().zip(&answers).zip(1..) {
            assert_eq!(answer["id"], format!("{command}-{number}"));
            assert_eq!(level["par"], answer["moves"].as_array().unwrap().len());
            assert!(level["par_proven"] == true && answer["optimal"] == true);
        }
    }
}

#[test]
fn a_twist_says_where_it_stands_and_whether_its_layers_are_hidden() {
    let twists = lines("twist 4 --count 2", "");
    assert_eq!((&twists[0]["after"], twists[0].get("hidden")), (&json!(12), None));
    assert_eq!((&twists[1]["after"], &twists[1]["hidden"]), (&json!(15), &json!(true)));
    assert_eq!(twists[1]["tubes"][0], json!([0, 2, 1]));
    assert_eq!(lines("twist 4294967295 --count 2", "").len(), 1);
}

#[test]
fn a_ladder_level_says_whether_it_is_a_picture() {
    let levels = lines("ladder 5 --count 2", "");
    assert_eq!((levels[0].get("picture"), &levels[1]["picture"]), (None, &json!(true)));
}

#[test]
fn a_count_stops_at_the_end_of_the_ladder_and_a_level_that_does_not_exist_is_refused() {
    assert_eq!(lines(&format!("ladder {LEVELS} --count 5"), "").len(), 1);
    let beyond = format!("ladder {}", LEVELS + 1);
    for arguments in [&beyond, "ladder 0", "twist 0"] {
        let output = tubetile(arguments, "");
        assert_eq!((output.status, output.out.len()), (2, 0), "{arguments}");
    }
    let message = tubetile(&beyond, "").err;
    assert!(message.contains(&format!("the ladder ends at {LEVELS}")), "{message}");
}

#[test]
fn generated_puzzles_repeat_by_seed_and_solve_in_par() {
    for arguments in
        ["generate water --colors 5 --capacity 3 --min-moves 8 --seed 4 --count 3", "level 40 --count 3"]
    {
        let made = tubetile(arguments, "");
        assert_eq!((made.lines().len(), &made.out), (3, &tubetile(arguments, "").out));
        for (level, answer) in made.lines().iter().zip(tubetile("solve --json", &made.out).lines()) {
            assert_eq!(level["par"], answer["moves"].as_array().unwrap().len());
        }
    }
    let boards = tubetile("generate slide 3x2 --seed 1 --count 20", "").out;
    assert_eq!(
        tubetile("solve --json", boards).lines().iter().filter(|line| line["optimal"] == true).count(),
        20
    );
}

#[test]
fn quick_puzzles_repeat_by_seed_and_solve_in_par() {
    for kind in ["water", "slide"] {
        let arguments = format!("quick {kind} --rating 900 --seed 3 --count 20");
        let made = tubetile(&arguments, "");
        assert_eq!((made.lines().len(), &made.out), (20, &tubetile(&arguments, "").out));
        assert_eq!(made.lines().iter().any(|puzzle| puzzle["hidden"] == true), kind == "water");
        for (puzzle, answer) in made.lines().iter().zip(lines("solve --json", &made.out)) {
            assert_eq!(puzzle["id"], answer["id"]);
            assert_eq!(puzzle["par"], answer["moves"].as_array().unwrap().len());
            assert!(puzzle["par_proven"] == true && puzzle["rating"].is_u64());
        }
    }
}

#[test]
fn a_rating_outside_the_range_is_refused() {
    for rating in ["399", "2801", "-5", "70000", "high"] {
        let output = tubetile(&format!("quick water --rating {rating}"), "");
        assert_eq!((output.status, output.out.len()), (2, 0), "{rating}");
        assert!(output.err.contains("from 400 to 2800"), "{}", output.err);
    }
}
