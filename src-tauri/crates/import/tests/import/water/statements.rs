//! What a text says about its level in words or in numbers.

use import::{ImportError, Note};
use puzzles::water::{PourRule, Special};

use super::spelt::{LEVEL, all_read_as, draft};
use crate::common::{notes, read};

#[test]
fn the_tubes_decide_what_first_numbers_count() {
    let headers = [
        "5",
        "5 3",
        "3 5",
        "3 2",
        "3 2 3",
        "5\n3",
        "87",
        "12",
        "3",
        "2",
        "140\n5",
        "n = 5",
        "5 tubes, 2 empty",
        "colours: 3",
    ];
    all_read_as(LEVEL, &headers.map(|header| format!("{header}\nYPP\nOYO\nPOY")));
    all_read_as(LEVEL, &headers.map(|header| format!("{header}\n1 2 2\n3 1 3\n2 3 1")));
    all_read_as(
        LEVEL,
        &[
            "7\nYPP\nOYO\nPOY\n-\n-",
            "# 2 empty tubes\nYPP\nOYO\nPOY\n-\n-",
            "5;3;y,p,p;o,y,o;p,o,y;e,e,e;e,e,e;",
        ],
    );
    all_read_as(
        "3 ABB/CAC/BCA/",
        &["4\nYPP\nOYO\nPOY", "YPP\nOYO\nPOY\nand one empty tube", "YPP\nOYO\nPOY\n另有一个空管"],
    );
    assert!(notes("4\nYPP\nOYO\nPOY").contains(&Note::TubeCount { count: 4 }));
    assert!(notes("12\nYPP\nOYO\nPOY").contains(&Note::Skipped { text: "12".into() }));
}

#[test]
fn a_stated_order_is_obeyed() {
    let top_first = [
        "# first colour = top",
        "The leftmost letter is the top of the tube.",
        "order: top",
        "listed from the top",
        "the last one is at the bottom",
        "top -> bottom",
        "// top-to-bottom",
        "Level 4 (top down)",
        "第一个颜色在最上面",
        "从上往下",
        "bottom is on the right",
        "# von oben nach unten",
        "de haut en bas",
        "top first, not bottom first",
    ];
    all_read_as(LEVEL, &top_first.map(|order| format!("{order}\nPPY\nOYO\nYOP")));
    let bottom_first = [
        "# the last colour is on top",
        "left = bottom, right = top",
        "自下而上",
        "最后一个在顶部",
        "# not top first",
    ];
    all_read_as(LEVEL, &bottom_first.map(|order| format!("{order}\nYPP\nOYO\nPOY")));
    all_read_as(
        LEVEL,
        &[
            "PPY/OYO/YOP (top first)",
            "P (top) P Y\nO Y O\nY O P",
            "the first row is the bottom\nY,O,P,,\nP,Y,O,,\nP,O,Y,,",
            "| # | Top | Middle | Bottom |\n|---|---|---|---|\n| 1 | P | P | Y |\n| 2 | O | Y | O |\n| 3 | Y | O | P |",
            r#"{"topFirst": true, "tubes": ["PPY", "OYO", "YOP"]}"#,
            r#"{"order": "top_to_bottom", "tubes": [[2, 2, 1], [3, 1, 3], [1, 3, 2], [], []]}"#,
        ],
    );
    assert!(matches!(read(b"top first\nbottom first\nRB/BR"), Err(ImportError::Ambiguous { .. })));
}

#[test]
fn a_stated_rule_is_obeyed_or_reported() {
    let balls = [
        "one ball at a time",
        "# Only one piece per move",
        "Ball Sort, level 3",
        "mode: balls",
        "每次只能移动一个球",
    ];
    for rule in balls {
        assert_eq!(draft(&format!("{rule}\nYPP\nOYO\nPOY")).pour, PourRule::One, "{rule}");
    }
    assert_eq!(draft(r#"{"type": "ball_sort", "tubes": ["RB", "BR"]}"#).pour, PourRule::One);
    assert_eq!(draft("# not one ball a move\nRB\nBR").pour, PourRule::Run);
    all_read_as(
        "4 AB/BA/",
        &["each tube holds 4\nRB\nBR\n-", "# capacity = 4\nRB\nBR\n-", "每管4层\nRB\nBR\n-"],
    );
    assert_eq!(draft("capacities: 2 2 1\nRB\nBR").vessel(2).capacity, 1);
    let sized = draft("Tube 1 (capacity 2): R B\nTube 2: B R\nTube 3 (size 1):\nTube 4 (capacity 2):");
    assert_eq!(sized.all_vessels().iter().map(|vessel| vessel.capacity).collect::<Vec<_>>(), [2, 2, 1, 2]);
    assert!(matches!(read(b"capacity 2\ncapacity 3\nRB/BR"), Err(ImportError::Ambiguous { .. })));
    let locked = draft("red blue\nblue red\n-\n-\ntube 4 is locked until blue is done");
    assert_eq!(locked.vessel(3).special, Some(Special::Locked { colour: 1 }));
    let skipped = |text: &str| Note::Skipped { text: text.into() };
    assert!(notes("Tube 1: R B\nTube 2: B R\nTube 3 (locked):").contains(&skipped("Tube 3 (locked)")));
    assert!(notes(r#"{"rules": [7], "tubes": ["RB", "BR"]}"#).contains(&skipped("rules: [7]")));
    assert!(notes("# rule: no pouring on Sundays\nRB/BR").contains(&skipped("rule: no pouring on Sundays")));
    assert_eq!(
        notes(r#"{"order": "top", "capacity": 2, "tubes": [[0, 1], [1, 0]]}"#),
        [skipped(r#"order: "top""#)]
    );
}
