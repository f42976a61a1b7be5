//! The folder of baselines and test sets, which is not part of the project.

use std::path::PathBuf;
use std::process::Command;

use puzzles::Position;
use serde_json::Value;
use tempfile::TempDir;

use crate::sets::Case;

pub(crate) struct Reference {
    pub folder: PathBuf,
    scratch: TempDir,
}

/// What a baseline reports for one puzzle.
pub(crate) struct Answer {
    /// `None` if it found no solution.
    pub moves: Option<usize>,
    pub seconds: f64,
}

impl Reference {
    pub(crate) fn find() -> Option<Self> {
        let folder = PathBuf::from(std::env::var_os("REFERENCE")?);
        folder
            .join("baseline")
            .is_dir()
            .then(|| Self { folder, scratch: TempDir::new().expect("a scratch folder") })
    }

    pub(crate) fn cases(&self, set: &str) -> Vec<Case> {
        let text = std::fs::read_to_string(self.folder.join(format!("{set}.jsonl"))).expect("the test set");
        let case = |line| {
            let json: Value = serde_json::from_str(line).expect("JSON");
            let recorded =
                json["optimal"].as_u64().or(json["deepcubea"].as_u64()).map(|moves| moves as usize);
            Case { position: serde_json::from_value(json).expect("a puzzle"), recorded }
        };
        text.lines().map(case).collect()
    }

    pub(crate) fn solve(&self, cases: &[Case]) -> Vec<Answer> {
        let name = if cases[0].water().is_some() { "water_baseline" } else { "fifteen_baseline" };
        self.run(name, &["astar"], cases.iter().map(|case| line(&case.position)).collect())
    }

    /// Runs a baseline, with a puzzle on each line of its input.
    pub(crate) fn run(&self, name: &str, arguments: &[&str], lines: Vec<String>) -> Vec<Answer> {
        let program = self.scratch.path().join(name);
        let input = self.scratch.path().join("input");
        if !program.exists() {
            let source = self.folder.join(format!("baseline/{name}.rs"));
            let built = Command::new("rustc")
                .args(["-O", "--edition", "2021", "-o"])
                .arg(&program)
                .arg(source)
                .status();
            assert!(built.expect("rustc").success());
        }
        std::fs::write(&input, lines.join("\n") + "\n").expect("the input");
        let output = Command::new(program)
            .args(arguments)
            .stdin(std::fs::File::open(input).expect("the input"))
            .output();
        let output = String::from_utf8(output.expect("the baseline").stdout).expect("text");
        let answer = |line: &str| {
            let mut words = line.split(' ');
            Some(Answer { moves: words.next()?.parse().ok(), seconds: words.nth(1)?.parse().ok()? })
        };
        let answers: Vec<_> = output.lines().filter_map(answer).collect();
        assert_eq!(answers.len(), lines.len());
        answers
    }
}

fn line(position: &Position) -> String {
    match position {
        Position::Water(water) => {
            let tubes: Vec<String> = water
                .tubes()
                .map(|tube| tube.iter().map(|colour| char::from(b'A' + colour)).collect())
                .collect();
            format!("{} {}", water.capacity(), tubes.join("/"))
        }
        Position::Slide(slide) => slide.tiles().iter().map(|tile| format!("{tile} ")).collect(),
    }
}
