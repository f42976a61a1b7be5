//! How well and how fast the reference screenshots are read.

use std::time::Instant;

use puzzles::Draft;
use serde::Deserialize;

use crate::TURNS;
use crate::reference::Reference;

type Tubes = Vec<Vec<Option<u8>>>;

#[derive(Deserialize)]
struct Label {
    file: String,
    capacity: usize,
    tubes: Tubes,
}

/// Each colour becomes the place of its first layer, so that numbering makes no difference.
fn pattern(tubes: &Tubes) -> Vec<Vec<Option<usize>>> {
    let first = |layer: &Option<u8>| layer.and(tubes.iter().flatten().position(|other| other == layer));
    tubes.iter().map(|tube| tube.iter().map(first).collect()).collect()
}

pub(crate) fn report(reference: &Reference) {
    let read = |name: &str| std::fs::read(reference.folder.join("screenshots").join(name)).expect("a file");
    let (mut right, mut doubted, mut silently_wrong, mut times) = (0, 0, 0, Vec::new());
    for label in serde_json::Deserializer::from_slice(&read("boards.jsonl")).into_iter::<Label>() {
        let label = label.expect("a label");
        let bytes = read(&label.file);
        let time = |_| {
            let began = Instant::now();
            let _ = host::import::read(&bytes, false);
            began.elapsed().as_millis()
        };
        times.extend((0..TURNS).map(time).min());
        let Ok(imported) = host::import::read(&bytes, false) else { continue };
        let is_right = matches!(&imported.reading.draft, Draft::Water(water)
            if water.capacity == label.capacity && pattern(&water.tubes) == pattern(&label.tubes));
        right += usize::from(is_right);
        doubted += usize::from(!imported.doubtful.is_empty());
        silently_wrong += usize::from(!is_right && imported.doubtful.is_empty());
    }
    times.sort_unstable();
    println!(
        "screenshots: {right} of {} right, {doubted} with doubts, {silently_wrong} wrong without; median {} ms, slowest {} ms (limit 500)",
        times.len(),
        times[times.len() / 2],
        times[times.len() - 1]
    );
}
