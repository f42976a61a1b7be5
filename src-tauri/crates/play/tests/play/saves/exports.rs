//! Exports: what they carry, and reading one however long it is and however it was saved.

use std::io::{self, Read};

use play::save::check_export_opening;
use play::{Refusal, Session};

use crate::player::{Player, scramble};

const EXPORTS: [&str; 2] =
    [include_str!("../../fixtures/export-1.json"), include_str!("../../fixtures/export-2.json")];

#[test]
fn an_export_of_over_100_megabytes_is_read() {
    let (opening, rest) = EXPORTS[1].as_bytes().split_at(1);
    let long = opening.chain(io::repeat(b' ').take(100_000_001)).chain(rest);
    assert_eq!(Session::survey_export(long), Session::survey_export(EXPORTS[1].as_bytes()));
}

#[test]
fn an_export_that_a_text_editor_saved_again_reads_the_same() {
    for export in EXPORTS {
        let expected = Session::survey_export(export.as_bytes()).unwrap();
        let indented = format!("{:#}", serde_json::from_str::<serde_json::Value>(export).unwrap());
        let marked = format!("\u{feff}{}", indented.replace('\n', "\r\n"));
        let little_endian = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big_endian = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for saved in [marked.into_bytes(), little_endian, big_endian] {
            assert_eq!(Session::survey_export(&saved[..]), Ok(expected));
        }
    }
}

#[test]
fn another_kind_of_file_is_refused_by_its_opening_and_an_export_never_is() {
    for other in [&b"\x89PNG"[..], b"RB/BR/", b"[1, 2", br#"{"locations": [{"latitude": 1"#] {
        assert_eq!(check_export_opening(other), Err(Refusal::NotAnExport));
    }
    let export = EXPORTS[1].as_bytes();
    for end in 0..=export.len() {
        assert_eq!(check_export_opening(&export[..end]), Ok(()), "cut at {end}");
    }
}

#[test]
fn an_export_that_lacks_a_record_is_damaged() {
    let whole: serde_json::Map<_, _> = serde_json::from_str(EXPORTS[1]).unwrap();
    for key in whole.keys() {
        let mut lacking = whole.clone();
        lacking.remove(key);
        let bytes = serde_json::to_vec(&lacking).unwrap();
        assert_eq!(Session::survey_export(&bytes[..]), Err(Refusal::DamagedExport), "{key}");
    }
}

#[test]
fn an_export_carries_everything_and_replaces_everything() {
    let mut player = Player::playing(scramble(3, 3));
    player.win();
    player.open("water");
    player.win();
    player.go("next");
    let playing = player.make_best();

    let mut other = Player::playing(scramble(2, 2));
    other.win();
    let serial = other.view()["serial"].as_u64();
    other.session.replace_with(Session::import(&player.export()[..]).unwrap().0);
    assert!(other.view()["serial"].as_u64() > serial);
    other.relaunch();
    assert_eq!(other.session.summary(), player.session.summary());
    assert_eq!(other.records(scramble(3, 3)), player.records(scramble(3, 3)));
    assert_eq!(other.open("water")["board"], playing["board"]);
}
