//! A long text is read, or refused by the name of the limit that it passes.

use import::MAX_BYTES;

use crate::common::{error, read_all};

fn sound_puzzles(text: &str) -> usize {
    read_all(text).iter().flatten().filter(|read| read.draft.position().is_ok()).count()
}

#[test]
fn thousands_of_puzzles_are_read() {
    assert_eq!(sound_puzzles(&"1 2/0 3\n".repeat(5001)), 5001);
    let headed: Vec<_> = (1..=1000).map(|level| format!("Level {level}\nRBBG\nGRGB\nBGRR\n-\n-")).collect();
    assert_eq!(sound_puzzles(&headed.join("\n")), 1000);
}

#[test]
fn each_limit_is_named_by_its_own_error() {
    let cases = [
        ("RB/BR\n".repeat(MAX_BYTES / 6 + 1), "the limit is 1 MB"),
        ("RB/BR\n".repeat(50_001), "lines must be from 0 to 50000, not 50001"),
        ("RB BR ".repeat(5000), "too long for one puzzle"),
        (format!("[{}[]]", "[],".repeat(50_000)), "lists and objects in JSON must be from 0 to 50000"),
        (format!("1 2/0 3\nsolution: {}L", "LR".repeat(50_000)), "moves must be from 0 to 100000"),
    ];
    for (text, cause) in cases {
        let error = error(&text);
        assert!(error.contains(cause) && error.contains("MB") == (text.len() > MAX_BYTES), "{error}");
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    assert!(error(&"R".repeat(MAX_BYTES + 1)).contains("1 MB"));
    assert!(error(&"RB BR ".repeat(100_000)).contains("too long"));
    assert!(error(&format!("{}\n", "RB".repeat(2000)).repeat(200)).contains("too long"));
    assert!(error(&format!("[{}1]", "1,".repeat(400_000))).contains("too long"));
    assert!(error(&"\u{fdfa}".repeat(300_000)).contains("too long"));
    assert!(error(&"RRBB\n".repeat(33)).contains("tubes must be from 1 to 32"));
    assert!(error(&format!("{0}/{0}", "RB".repeat(17))).contains("capacity must be from 1 to 16"));
    let colours: Vec<_> = ('a'..='u').map(|letter| format!("{letter}{letter}")).collect();
    assert!(error(&colours.join("/")).contains("colours must be from 0 to 20"));
    let tiles: Vec<_> = (0..121).map(|tile| tile.to_string()).collect();
    assert!(error(&tiles.join(" ")).contains("width must be from 2 to 10"));
}
