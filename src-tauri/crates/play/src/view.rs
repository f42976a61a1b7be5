//! What the page is told. `ui/js/rust.d.ts` is generated from these types.

use puzzles::slide::{Direction, Size};
use puzzles::water::{Difficulty, Par, Recipe};
use puzzles::{Move, Paint, Position};
use serde::Serialize;
use ts_rs::TS;

use crate::editor::EditorView;
use crate::{Mode, Settings};

#[derive(Clone, Debug, Serialize, TS)]
pub struct View {
    /// Rises with every change, so that the page can drop a view that arrives late.
    pub serial: u64,
    pub settings: Settings,
    pub home: Home,
    /// With neither of these, the home screen shows.
    pub game: Option<GameView>,
    pub editor: Option<EditorView>,
    pub notices: Vec<Notice>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Home {
    pub water: Shelf,
    pub slide: Shelf,
    pub level: u32,
    pub mystery: u32,
    pub recipe: Recipe,
    pub size: Size,
    pub today: u32,
}

/// The state of one of the two games.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Shelf {
    /// What opening the game leads to.
    pub next: Mode,
    /// Games in progress, the latest first.
    pub unfinished: Vec<Mode>,
    pub daily_won: bool,
    pub streak: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct GameView {
    pub id: String,
    /// Rises whenever the position changes.
    pub revision: u64,
    pub mode: Mode,
    pub board: Board,
    /// The names and looks of the colours of a puzzle that the player brought.
    pub paints: Vec<Paint>,
    pub columns: Option<u8>,
    pub moves: u32,
    pub par: Option<Par>,
    pub difficulty: Option<Difficulty>,
    pub ms: u64,
    pub clock_running: bool,
    pub paused: bool,
    pub helped: bool,
    pub can: Enabled,
    /// The tube in the player's hand.
    pub selected: Option<u8>,
    /// The tube or tile that the last action failed to move.
    pub refused: Option<u8>,
    /// A move to point at, in the first game of its kind.
    pub pointer: Option<Move>,
    pub advice: Option<Advice>,
    pub solving: bool,
    pub outlook: Option<Outlook>,
    pub win: Option<Win>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "game", rename_all = "snake_case")]
pub enum Board {
    Water {
        capacity: usize,
        tubes: Vec<Tube>,
    },
    Slide {
        size: Size,
        tiles: Vec<u8>,
        /// The tiles that can move each way, the one next to the blank first.
        lanes: Vec<(Direction, Vec<u8>)>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Tube {
    /// Colours, bottom first. `None` is hidden.
    pub layers: Vec<Option<u8>>,
    pub complete: bool,
}

impl Board {
    /// `hidden` tells how many bottom layers of each tube to leave out.
    pub(crate) fn new(position: &Position, hidden: impl Fn(usize) -> usize) -> Self {
        match position {
            Position::Water(water) => {
                let tube = |(index, tube): (usize, &[u8])| Tube {
                    layers: tube
                        .iter()
                        .enumerate()
                        .map(|(layer, &colour)| (layer >= hidden(index)).then_some(colour))
                        .collect(),
                    complete: water.is_complete(index as u8),
                };
                Self::Water {
                    capacity: water.capacity(),
                    tubes: water.tubes().enumerate().map(tube).collect(),
                }
            }
            Position::Slide(slide) => Self::Slide {
                size: slide.size(),
                tiles: slide.tiles().to_vec(),
                lanes: Direction::ALL
                    .map(|direction| (direction, slide.tiles_towards(direction).collect()))
                    .into(),
            },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Enabled {
    pub undo: bool,
    pub redo: bool,
    pub restart: bool,
    pub help: bool,
    pub extra_tube: bool,
    /// Whether `Request::Previous` has a game to bring back.
    pub previous: bool,
    /// Whether there is another deal of this mode.
    pub deal: bool,
    /// Whether the position may be copied, edited or opened in the lab.
    pub copy: bool,
}

/// The coach's reply to a hint or to Solve.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Advice {
    Thinking,
    /// `liquid` is a pour's colour and how many layers move, unless that would show a hidden one.
    Move {
        next: Move,
        liquid: Option<(u8, usize)>,
        left: u32,
        proven: bool,
    },
    Lesson {
        next: u8,
        tiles: Vec<u8>,
    },
    Lost,
    GaveUp,
}

/// How a water level stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Outlook {
    /// The coach is still looking.
    Pending,
    Winnable,
    ParInReach,
    ParMissed,
    Lost,
    /// No useful move is left.
    Stuck,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Win {
    pub stars: Option<u8>,
    /// Unaided, in the proven fewest moves.
    pub perfect: bool,
    pub tiles_per_second: Option<f64>,
    /// The best unhelped results in this mode, this game included.
    pub best_moves: Option<u64>,
    pub best_ms: Option<u64>,
    /// Whether this game beat an earlier best.
    pub new_best_moves: bool,
    pub new_best_time: bool,
}

/// Something about the save that the player must be told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Notice {
    /// A damaged file was set aside, and what it lacked was taken from the previous save.
    Recovered,
    /// A damaged file was set aside, and the previous save did not have all that it lacked.
    Damaged,
    /// The save is from a newer version, so nothing is written.
    Newer,
    /// The save could not be opened, so nothing is written.
    Unreadable {
        detail: String,
    },
    CannotSave {
        detail: String,
    },
}
