use crate::common::tubetile;

fn link_of(dealing: &str) -> (serde_json::Value, String) {
    let dealt = tubetile(dealing, "");
    (dealt.lines().remove(0), tubetile("link", &dealt.out).out.trim().to_owned())
}

#[test]
fn a_link_is_read_and_solved_alone_or_in_a_sentence() {
    let (level, link) = link_of("level 30");
    assert_eq!(link.matches('#').count(), 1);
    let sentence = format!("Level 30 in 20 moves, 1:23!\nCan you beat it? {link}. Good luck");
    for run in [tubetile(&format!("read {link}"), ""), tubetile("read", &sentence)] {
        assert_eq!(run.lines()[0]["tubes"], level["tubes"]);
    }
    assert_eq!(
        tubetile("solve --json", &sentence).lines()[0]["moves"].as_array().unwrap().len(),
        level["par"]
    );
}

#[test]
fn each_puzzle_gets_a_line_and_one_that_cannot_be_played_is_named() {
    let boards = ["[1,2,0,3]", "[2,1,3,0]", "[1,0,3,2]"];
    let run = tubetile(
        "link",
        boards.map(|tiles| format!(r#"{{"width":2,"height":2,"tiles":{tiles}}}"#)).join("\n"),
    );
    assert_eq!((run.status, run.out.lines().count()), (2, 2));
    assert!(run.err.starts_with("tubetile: puzzle 2: "), "{}", run.err);
    assert_eq!(tubetile("read", &run.out).lines()[1]["tiles"], serde_json::json!([1, 0, 3, 2]));
}

#[test]
fn a_link_that_is_cut_short_is_refused_as_that_and_not_as_a_missing_file() {
    let (_, link) = link_of("level 30");
    let run = tubetile(&format!("read {}", &link[..link.len() - 4]), "");
    assert_eq!(run.status, 2);
    assert!(run.lines()[0]["error"].as_str().unwrap().starts_with("the link is cut short"));
}
