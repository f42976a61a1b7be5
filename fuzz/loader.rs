//! Any bytes load as a save, as finished games or as an export, and what loads can be played.
#![no_main]

use play::save::{Attachments, Entries, Opened};
use play::{Context, Session};
use puzzles::Kind;
use puzzles::search::Budget;
use serde_json::{Value, from_value, json};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Session::import(bytes);
    let mut entries: Entries = serde_json::from_slice(bytes).unwrap_or_default();
    // With true checksums, the fuzzer gets past them to the records.
    for (key, entry) in &mut entries {
        if let Some(entry) = entry.as_object_mut()
            && let Some(data) = entry.get("data")
        {
            entry.insert("crc".into(), crc32fast::hash(format!("{key}{data}").as_bytes()).into());
        }
    }
    if let Ok((session, _)) = Session::import(&serde_json::to_vec(&entries).unwrap()[..]) {
        play(session);
    }
    let finished = Opened::new(entries.clone()).into_records();
    play(Session::load(Opened::new(entries).into_records(), || finished));
});

fn play(mut session: Session) {
    let context = Context { now: 5000, today: 20_000, seed: 7, budget: Budget::new(&|| 1.0) };
    let act = |session: &mut Session, action: Value| {
        let _ = session.act(from_value(action).unwrap(), &context);
        session.view(&context);
        session.share();
    };
    let home = json!(session.view(&context).home);
    for &game in Kind::ALL {
        session.chapter(game, None);
        // Dealing a level is slow, and has tests of its own.
        let status = &home[json!(game).as_str().unwrap()];
        if status["unfinished"][0] != status["next"] {
            continue;
        }
        act(&mut session, json!({"type": "begin", "request": {"type": "open", "game": game}}));
        for action in ["redo", "undo", "tap_tile", "restart"] {
            act(&mut session, json!({"type": action, "tile": 1}));
        }
    }
    act(&mut session, json!({"type": "edit"}));
    let scramble = from_value(json!({"type": "scramble", "size": [3, 3]})).unwrap();
    if let Some(best) = session.records(scramble).moves {
        session.replay(&best.id);
    }
    let mut export = Vec::new();
    session.snapshot(context.now).export(&Attachments::new(), &mut export).unwrap();
    Session::import(&export[..]).expect("an export reads back");
}
