//! A goal in JSON.

use import::ImportError;
use import::text::write;
use puzzles::json::JsonFault;
use puzzles::search::{Budget, Tables};
use puzzles::slide::{Goal, NamedGoal, Size, Slide, scramble};
use puzzles::{Position, Random};
use serde_json::json;

use crate::common::read;

fn board(text: &str) -> Result<Slide, ImportError> {
    match read(text)?.draft.position()? {
        Position::Slide(board) => Ok(board),
        Position::Water(_) => panic!("read as tubes: {text}"),
    }
}

#[test]
fn a_goal_is_read_in_every_form_of_json() {
    let expected = Slide::new(&[2, 8, 3, 1, 6, 4, 7, 0, 5], Goal::named(NamedGoal::Spiral, Size::THREE));
    for text in [
        r#"{"width": 3, "height": 3, "tiles": [2, 8, 3, 1, 6, 4, 7, 0, 5], "goal": [1, 2, 3, 8, 0, 4, 7, 6, 5]}"#,
        r#"{"width": 3, "height": 3, "tiles": [2, 8, 3, 1, 6, 4, 7, 0, 5], "goal": "spiral"}"#,
        r#"{"tiles": [[2, 8, 3], [1, 6, 4], [7, 0, 5]], "goal": [[1, 2, 3], [8, 0, 4], [7, 6, 5]]}"#,
        r#"{"board": [[2, 8, 3], [1, 6, 4], [7, "_", 5]], "Goal": [1, 2, 3, 8, "_", 4, 7, 6, 5]}"#,
        r#"{"tiles": [2, 8, 3, 1, 6, 4, 7, 9, 5], "goal": [1, 2, 3, 8, 9, 4, 7, 6, 5]}"#,
        r#"{"tiles": [2, 8, 3, 1, 6, 4, 7, 0, 5], "goal": "1 2 3/8 0 4/7 6 5"}"#,
    ] {
        assert_eq!(board(text), Ok(expected.clone().unwrap()), "{text}");
    }
}

#[test]
fn a_malformed_goal_is_refused_by_name() {
    let goals = json!([
        [], [1, 2, 0], [1, 1, 2, 0], [1, 2, 3, 4], [1, 2, 3, 256], [1, 2, -3, 0], [1, 2, 3.5, 0],
        [1, 2, 3, null], [[1, 2, 3], [0]], [[1, 2], 3, 0], "", "helix", 7, true, {"name": "spiral"}
    ]);
    for goal in goals.as_array().unwrap() {
        let own = json!({"width": 2, "height": 2, "tiles": [1, 2, 0, 3], "goal": goal});
        assert!(serde_json::from_value::<Position>(own.clone()).is_err(), "{own}");
        for json in [own, json!({"tiles": [[1, 2], [0, 3]], "goal": goal})] {
            let refusal = board(&json.to_string());
            assert!(
                matches!(&refusal, Err(ImportError::Json(JsonFault::BadKey { key, .. })) if key == "goal"),
                "{json}"
            );
        }
    }
}

#[test]
fn only_an_unusual_goal_is_written_and_it_reads_back() {
    for goal in [json!(null), json!("usual"), json!([1, 2, 3, 0])] {
        let usual = board(&json!({"tiles": [1, 2, 0, 3], "goal": goal}).to_string()).unwrap();
        assert_eq!(json!(usual), json!({"width": 2, "height": 2, "tiles": [1, 2, 0, 3]}));
        assert_eq!(write(&Position::Slide(usual).to_draft(&[]), &[]), "1 2/0 3");
    }
    let random = &mut Random::new(7, 0);
    for blank in 0..6 {
        let mut tiles = vec![1, 2, 3, 4, 5];
        random.shuffle(&mut tiles);
        tiles.insert(blank, 0);
        let goal = Goal::new(Size::new(3, 2).unwrap(), &tiles).unwrap();
        let start = Position::Slide(scramble(&goal, random));
        assert_eq!(serde_json::from_value::<Position>(json!(start)).unwrap(), start);
        let outcome = start.solve(&Tables::default(), &Budget::untimed());
        let moves = outcome.solution().unwrap();
        let again = read(write(&start.to_draft(&[]), moves)).unwrap();
        assert_eq!((again.draft.position().unwrap(), &again.solution[..]), (start, moves));
    }
}
