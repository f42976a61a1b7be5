//! The solvers beside plain baselines, in one run on one thread. `scripts/bench` runs it.
//!
//! Arguments name the parts to run: `water`, `balls`, `rules`, `fifteen`, `hardest`, `large`,
//! `long`, `scores`, `goals`, `pushes`, `limits`, `journey`, `quick`, `screenshots`.
//! With `REFERENCE` set to a folder of baselines and test sets, it prints ratios; without, our
//! figures alone.

mod fifteen;
mod goals;
mod journey;
mod lengths;
mod limits;
mod pushes;
mod quick;
mod race;
mod reference;
mod replay;
mod rules;
mod screenshots;
mod sets;
mod water;

use puzzles::search::Tables;
use reference::Reference;

fn main() {
    let parts: Vec<_> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let wanted = |part: &str| parts.is_empty() || parts.iter().any(|wanted| wanted == part);
    let reference = Reference::find();
    let reference = reference.as_ref();
    let tables = Tables::default();
    for file in puzzles::TABLE_FILES {
        fifteen::prepare(file, &tables);
    }

    if wanted("water") {
        water::report(reference, &tables);
    }
    if wanted("balls") {
        water::balls(&tables);
    }
    if let Some(reference) = reference.filter(|_| wanted("rules")) {
        rules::report(reference);
    }
    if wanted("fifteen") {
        fifteen::ordinary(reference, &tables);
    }
    if wanted("hardest") {
        fifteen::hardest(reference, &tables);
    }
    if wanted("large") {
        lengths::large(reference, &tables);
    }
    if wanted("long") {
        lengths::long(reference, &tables);
    }
    if wanted("scores") {
        lengths::scores(&tables);
    }
    if wanted("goals") {
        goals::report(reference, &tables);
    }
    if wanted("pushes") {
        pushes::report(&tables);
    }
    if let Some(reference) = reference.filter(|_| wanted("screenshots")) {
        screenshots::report(reference);
    }
    if wanted("journey") {
        journey::report();
    }
    if wanted("quick") {
        quick::report();
    }
    if wanted("limits") {
        limits::report(&tables);
    }
}
