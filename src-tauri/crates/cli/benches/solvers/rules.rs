//! Sorting under the further rules, beside a plain A* that knows them.

use std::time::Duration;

use puzzles::search::{Tables, Verdict};
use puzzles::water::{PourRule, Special, Water};
use serde_json::Value;

use crate::reference::Reference;
use crate::replay::{DEFAULT_LIMIT, solve};
use crate::sets::Case;

const SET: &str = "water/rules";

pub(crate) fn report(reference: &Reference) {
    let text = std::fs::read_to_string(reference.folder.join(format!("{SET}.jsonl"))).expect("the test set");
    let has_answer = |line: &str| serde_json::from_str::<Value>(line).expect("JSON").get("optimal").is_some();
    let mut answered = Vec::new();
    let mut open = Vec::new();
    for (case, line) in reference.cases(SET).into_iter().zip(text.lines()) {
        if has_answer(line) { &mut answered } else { &mut open }.push(case);
    }
    race(&answered, reference);
    settle(&open);
}

fn race(cases: &[Case], reference: &Reference) {
    let mut ours = 0.0;
    for case in cases {
        let (outcome, took) = solve(&case.position, &Tables::default(), DEFAULT_LIMIT);
        assert!(outcome.is_optimal() || outcome.verdict == Verdict::Unsolvable);
        assert_eq!(outcome.solution().map(<[_]>::len), case.recorded, "{:?}", case.position);
        ours += took.as_secs_f64();
    }
    let lines = cases.iter().filter_map(|case| case.water()).map(line).collect();
    let theirs: f64 = reference.run("rules_baseline", &[], lines).iter().map(|answer| answer.seconds).sum();
    println!(
        "further rules: {} levels in {:.0} ms, baseline {:.0} ms, {:.0}x (target 5x), every length as recorded",
        cases.len(),
        ours * 1000.0,
        theirs * 1000.0,
        theirs / ours
    );
}

/// The levels that the baseline gave up on.
fn settle(cases: &[Case]) {
    let outcomes = |limit| cases.iter().map(move |case| solve(&case.position, &Tables::default(), limit));
    let answered =
        outcomes(Duration::from_secs(1)).filter(|(outcome, _)| outcome.verdict != Verdict::GaveUp).count();
    let proofs: Vec<_> = outcomes(DEFAULT_LIMIT)
        .filter(|(outcome, _)| outcome.is_optimal() || outcome.verdict == Verdict::Unsolvable)
        .collect();
    println!(
        "further rules, past the baseline: {answered} of {} answered in a second, {} proven ({} unsolvable), the slowest in {:.2} s",
        cases.len(),
        proofs.len(),
        proofs.iter().filter(|(outcome, _)| outcome.verdict == Verdict::Unsolvable).count(),
        proofs.iter().map(|(_, took)| took.as_secs_f64()).fold(0.0, f64::max)
    );
}

fn line(water: &Water) -> String {
    let letter = |colour: u8| char::from(b'A' + colour);
    let tube = |(index, layers): (u8, &[u8])| {
        let vessel = water.vessel(index);
        let special = match vessel.special {
            Some(Special::Fixed) => "f".to_owned(),
            Some(Special::Only { colour }) => format!("o{}", letter(colour)),
            Some(Special::Locked { colour }) => format!("l{}", letter(colour)),
            Some(Special::Covered) | None => String::new(),
        };
        format!("{}:{}:{special}", vessel.capacity, layers.iter().copied().map(letter).collect::<String>())
    };
    let rule = if water.pour_rule() == PourRule::One { "one" } else { "run" };
    format!("{rule} {}", (0..).zip(water.tubes()).map(tube).collect::<Vec<_>>().join("/"))
}
