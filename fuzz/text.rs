//! Any bytes are read or refused, and what is read can be written and read again.
#![no_main]

use puzzles::notation::{read, write};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for top_first in [false, true] {
        let Ok(reading) = read(bytes, top_first) else { continue };
        let text = write(&reading.draft, &reading.solution);
        if let Ok(position) = reading.draft.position() {
            let again = read(text.as_bytes(), false).unwrap_or_else(|error| panic!("{text:?}: {error}"));
            assert_eq!(
                (again.draft.position(), again.solution),
                (Ok(position), reading.solution),
                "{text:?}"
            );
        }
    }
});
