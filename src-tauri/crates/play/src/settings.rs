use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::kinds::PuzzleSettings;
use crate::rewards::Outfit;

/// How many times its usual speed Solve plays at, for each `solve_speed`.
pub(crate) const SOLVE_SPEEDS: [f32; 4] = [0.5, 1.0, 2.0, 8.0];
/// What `text_size` may be.
pub(crate) const TEXT_SIZES: [u16; 4] = [100, 125, 150, 200];
/// No `KeyboardEvent.code` is longer, nor any language's tag.
const LONGEST_NAME: usize = 32;
const SYSTEM_LANGUAGE: &str = "system";

pub(crate) const DEFAULT_KEYS: [(Shortcut, &str); 11] = [
    (Shortcut::Up, "ArrowUp"),
    (Shortcut::Left, "ArrowLeft"),
    (Shortcut::Down, "ArrowDown"),
    (Shortcut::Right, "ArrowRight"),
    (Shortcut::Undo, "KeyZ"),
    (Shortcut::Redo, "KeyY"),
    (Shortcut::Restart, "KeyR"),
    (Shortcut::Hint, "KeyH"),
    (Shortcut::Solve, "KeyS"),
    (Shortcut::New, "KeyN"),
    (Shortcut::Pause, "KeyP"),
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    pub contrast: ContrastChoice,
    /// In percent of the usual size. With none, it is the system's.
    pub text_size: Option<u16>,
    #[serde(flatten)]
    pub outfit: Outfit,
    /// The tag of a catalogue in `ui/locales`, or `system`.
    pub language: String,
    pub sound: bool,
    pub haptics: bool,
    pub animation: bool,
    /// How fast Solve plays, from 1 to 4.
    pub solve_speed: u8,
    /// Says that a level is lost before the moves run out.
    pub early_warning: bool,
    /// Says whether par is still in reach, which counts as help.
    pub par_watch: bool,
    pub milliseconds: bool,
    /// Keys that differ from the defaults, named as `KeyboardEvent.code` names them, but by the letter typed.
    pub keys: BTreeMap<Shortcut, String>,
    #[serde(flatten)]
    pub puzzles: PuzzleSettings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            contrast: ContrastChoice::System,
            text_size: None,
            outfit: Outfit::default(),
            language: SYSTEM_LANGUAGE.into(),
            sound: true,
            haptics: true,
            animation: true,
            solve_speed: 2,
            early_warning: true,
            par_watch: false,
            milliseconds: false,
            keys: BTreeMap::new(),
            puzzles: PuzzleSettings::default(),
        }
    }
}

impl Settings {
    /// They differ from the defaults, which stand for what a save leaves out.
    pub(crate) fn of_newcomer() -> Self {
        // A verdict on every move would let trial and undo replace thinking.
        Self { early_warning: false, ..Self::default() }
    }

    pub(crate) fn within_limits(mut self) -> Self {
        self.solve_speed = self.solve_speed.clamp(1, SOLVE_SPEEDS.len() as u8);
        self.text_size.take_if(|size| !TEXT_SIZES.contains(size));
        self.keys.retain(|_, code| code.len() <= LONGEST_NAME);
        if self.language.len() > LONGEST_NAME {
            self.language = SYSTEM_LANGUAGE.into();
        }
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ContrastChoice {
    System,
    Normal,
    High,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Shortcut {
    Up,
    Left,
    Down,
    Right,
    Undo,
    Redo,
    Restart,
    Hint,
    Solve,
    New,
    Pause,
}
