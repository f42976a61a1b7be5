//! How well and how fast the reference screenshots are read.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use image::DynamicImage;
use image::imageops::FilterType;
use import::{Options, Reading};
use puzzles::Draft;
use puzzles::water::{PourRule, WaterDraft};
use serde::Deserialize;

use crate::limits::{milliseconds, peak_memory};
use crate::race::TURNS;
use crate::reference::Reference;

/// The pictures of `more.jsonl` that the readers were not developed on.
const KEPT_ASIDE: [&str; 9] =
    ["more-03", "more-06", "more-09", "more-12", "more-15", "more-18", "more-21", "more-24", "more-25"];
/// The largest picture allowed, in a phone's proportions.
const LARGEST: (u32, u32) = (4300, 9300);

type Tubes = Vec<Vec<Option<u8>>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Water,
    Ball,
    Peg,
    Slide,
    None,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Label {
    file: String,
    /// Without one, the picture has tubes, and the label does not say by which rule.
    kind: Option<Kind>,
    capacity: usize,
    capacities: Option<Vec<usize>>,
    tubes: Tubes,
    width: usize,
    tiles: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Verdict {
    /// For a picture with no puzzle, that is a refusal.
    Exact,
    ExactWithDoubts,
    WrongWithDoubts,
    Refused,
    WrongAndCertain,
}

struct Trial {
    verdict: Verdict,
    best_ms: f64,
}

pub(crate) fn report(reference: &Reference) {
    let folder = reference.folder.join("screenshots");
    let first = labels(&folder.join("boards.jsonl"));
    let (kept_aside, developed_on): (Vec<_>, Vec<_>) = labels(&folder.join("more.jsonl"))
        .into_iter()
        .partition(|label| KEPT_ASIDE.iter().any(|name| label.file.starts_with(name)));
    let third = labels(&folder.join("third.jsonl"));
    let sets = [
        ("boards.jsonl", &first),
        ("more.jsonl, developed on", &developed_on),
        ("more.jsonl, kept aside", &kept_aside),
        ("third.jsonl", &third),
    ];
    let one_core = rayon::ThreadPoolBuilder::new().num_threads(1).build().expect("a thread");
    let mut by_kind: BTreeMap<Option<Kind>, Vec<Trial>> = BTreeMap::new();
    for (name, labels) in sets {
        let trials: Vec<_> = one_core.install(|| labels.iter().map(|label| trial(&folder, label)).collect());
        summarise(name, &trials);
        for (label, trial) in labels.iter().zip(trials) {
            if trial.verdict != Verdict::Exact {
                println!("  {}: {:?}", label.file, trial.verdict);
            }
            by_kind.entry(label.kind).or_default().push(trial);
        }
    }
    for (kind, trials) in by_kind {
        summarise(&kind.map_or("no kind stated".to_owned(), |kind| format!("kind {kind:?}")), &trials);
    }
    report_memory(&folder.join(&first[0].file));
}

fn labels(file: &Path) -> Vec<Label> {
    let text = std::fs::read_to_string(file).expect("the labels");
    text.lines().map(|line| serde_json::from_str(line).expect("a label")).collect()
}

fn trial(folder: &Path, label: &Label) -> Trial {
    let bytes = std::fs::read(folder.join(&label.file)).expect("a picture");
    let times = (0..TURNS).map(|_| milliseconds(|| drop(import::read(&bytes, Options::default()))));
    let best_ms = times.fold(f64::MAX, f64::min);
    Trial { verdict: judge(label, import::read(&bytes, Options::default()).ok()), best_ms }
}

fn summarise(name: &str, trials: &[Trial]) {
    let count = |verdict| trials.iter().filter(|trial| trial.verdict == verdict).count();
    let slowest = trials.iter().map(|trial| trial.best_ms).fold(0.0, f64::max);
    println!(
        "screenshots, {name}: {} of {} exact ({} of them with doubts), {} wrong and marked doubtful, \
         {} refused, {} wrong and certain; slowest {slowest:.0} ms on one core (limit 1000)",
        count(Verdict::Exact) + count(Verdict::ExactWithDoubts),
        trials.len(),
        count(Verdict::ExactWithDoubts),
        count(Verdict::WrongWithDoubts),
        count(Verdict::Refused),
        count(Verdict::WrongAndCertain),
    );
}

fn judge(label: &Label, reading: Option<Reading>) -> Verdict {
    let Some(reading) = reading else {
        return if label.kind == Some(Kind::None) { Verdict::Exact } else { Verdict::Refused };
    };
    let is_exact = match (&reading.draft, label.kind) {
        (Draft::Water(draft), None) => has_tubes(draft, label),
        (Draft::Water(draft), Some(Kind::Water)) => has_tubes(draft, label) && draft.pour == PourRule::Run,
        (Draft::Water(draft), Some(Kind::Ball | Kind::Peg)) => {
            has_tubes(draft, label) && draft.pour == PourRule::One
        }
        (Draft::Slide(draft), Some(Kind::Slide)) => {
            draft.size().width() == label.width && draft.tiles == label.tiles
        }
        _ => false,
    };
    match (is_exact, reading.doubtful.is_empty()) {
        (true, true) => Verdict::Exact,
        (true, false) => Verdict::ExactWithDoubts,
        (false, false) => Verdict::WrongWithDoubts,
        (false, true) => Verdict::WrongAndCertain,
    }
}

fn has_tubes(draft: &WaterDraft, label: &Label) -> bool {
    let capacities = label.capacities.clone().unwrap_or_else(|| vec![label.capacity; label.tubes.len()]);
    let sizes_agree = draft.all_vessels().iter().map(|vessel| vessel.capacity).eq(capacities);
    sizes_agree && pattern(&draft.tubes) == pattern(&label.tubes)
}

/// Each colour becomes the place of its first layer, so that numbering makes no difference.
fn pattern(tubes: &Tubes) -> Vec<Vec<Option<usize>>> {
    let first = |layer: &Option<u8>| layer.and(tubes.iter().flatten().position(|other| other == layer));
    tubes.iter().map(|tube| tube.iter().map(first).collect()).collect()
}

/// Enlarges a screenshot, and has `tubetile` read it.
fn report_memory(screenshot: &Path) {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let (width, height) = LARGEST;
    let large = image::open(screenshot).expect("a picture").resize_exact(width, height, FilterType::Nearest);
    let with_alpha = DynamicImage::from(large.to_rgba8());
    for (name, picture) in [("large.jpg", large), ("large.png", with_alpha)] {
        let file = folder.path().join(name);
        picture.save(&file).expect("a scratch file");
        if let Some(bytes) = peak_memory(Command::new(env!("CARGO_BIN_EXE_tubetile")).arg("read").arg(file)) {
            println!("screenshots, {name} of 40 megapixels: {} MB at most (limit 300)", bytes / 1_000_000);
        }
    }
}
