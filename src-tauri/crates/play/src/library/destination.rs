//! Which game a request leads to.

use puzzles::{Kind, Move};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::challenge::Challenge;
use super::dealing::PendingDeal;
use super::games::Library;
use super::progress::Progress;
use super::rounds::RoundOrder;
use crate::chapters::{chapter_of, is_finale};
use crate::contract::{CommonMode, Source};
use crate::editor::Entry;
use crate::game::{Game, Quiz, Rival, WinScore};
use crate::kinds::{self, Mode};
use crate::refusal::Refusal;
use crate::rewards::Reward;

/// Which game to put on the board.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    /// The game in progress, or else the one that comes next.
    Open { game: Kind },
    /// What follows the game on the board: the next level after a win, or another deal.
    Next,
    /// The game that a new deal has just replaced.
    Previous,
    /// The helped game on the board from its start, as a new and unaided one.
    Afresh,
    /// The level after the one on the board, which can be won later. It also leaves a run of mistakes.
    Skip,
    /// The mistakes that the review of the game on the board has found.
    Retry,
    /// A mode's game in progress, or else a new one.
    Resume { mode: Mode },
    /// A new deal of a random mode. For the others it is the same as `Resume`.
    Deal { mode: Mode },
    /// The puzzle in the editor, after the moves that were made to uncover it.
    Own { made: Vec<Move>, solve: bool },
    /// One of the games in progress. After a merge, a mode may have several.
    Kept { id: String },
    /// The puzzle of a link, by what follows its `#`.
    Challenge { code: String },
}

/// What the home screen says of one of the puzzles.
#[derive(Clone, Debug, Serialize, TS)]
pub struct KindStatus {
    /// What opening it leads to.
    pub next: Mode,
    /// Games in progress, the latest first.
    pub unfinished: Vec<Unfinished>,
    pub daily_won: bool,
    pub streak: usize,
    /// Won unaided on its journey.
    pub stars: u32,
    pub trophies: usize,
    /// `None` until a round has been rated.
    pub rating: Option<u16>,
    /// The most puzzles won in a row in Streak.
    pub best_streak: u32,
    /// Whether a few puzzles could still place the player further on.
    pub can_be_placed: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Unfinished {
    pub id: String,
    pub mode: Mode,
    pub moves: u32,
    pub rival: Option<WinScore>,
}

pub(crate) enum Destination {
    New(PendingDeal),
    /// The game in progress at this index.
    Kept(usize),
    /// The same, for the editor's puzzle.
    Entered {
        index: usize,
        solve: bool,
    },
    /// The same, for a link's puzzle.
    Challenged {
        index: usize,
        rival: Option<Rival>,
    },
    /// The game that the one on the board replaced.
    Replaced,
    /// The puzzle on the board, as a new game.
    Afresh,
    Nowhere,
}

pub(crate) fn status(library: &Library, kind: Kind, today: u32) -> KindStatus {
    let latest_first = library.games().iter().rev();
    let unfinished = latest_first.filter(|game| game.kind() == kind && game.is_in_progress());
    let describe = |game: &Game| Unfinished {
        id: game.info.id.to_string(),
        mode: game.info.mode,
        moves: game.history.moves(),
        rival: game.info.rival.as_ref().map(|rival| rival.score),
    };
    let stars = library.achievements.stars();
    let training = library.achievements.training(kind);
    let chapter = chapter_of(library.progress().reached(Mode::on_journey(kind, 1)));
    KindStatus {
        next: opening_mode(library, kind),
        unfinished: unfinished.map(describe).collect(),
        daily_won: library.progress().won_day(kind, today),
        streak: library.progress().streak(kind, today),
        stars: stars.total(kind),
        trophies: stars.rewards(kind).filter(|&reward| reward == Reward::Trophy).count(),
        rating: (training.rated_rounds > 0).then(|| training.rating()),
        best_streak: training.best_streak,
        can_be_placed: chapter == 1 && training.placed_at.is_none(),
    }
}

/// `on_board` is the game being played, if any, and `mistakes` are its own.
pub(crate) fn destination(
    library: &Library,
    request: &Request,
    on_board: Option<&Game>,
    mistakes: &[Quiz],
    entry: &Entry,
    today: u32,
) -> Result<Destination, Refusal> {
    match (request, on_board) {
        (&Request::Open { game }, _) => resume(library, opening_mode(library, game), today),
        (&Request::Resume { mode }, _) => resume(library, mode, today),
        (&Request::Deal { mode }, _) => deal(library, mode, today),
        (Request::Next, Some(game)) => match next_mistake(game) {
            Some(order) => Ok(Destination::New(order.into())),
            None => deal(library, mode_after(library, game), today),
        },
        (Request::Retry, Some(game)) => {
            let order = RoundOrder::of_drill(game, mistakes, 1, mode_after(library, game));
            Ok(order.map_or(Destination::Nowhere, |order| Destination::New(order.into())))
        }
        (Request::Previous, Some(_)) => Ok(Destination::Replaced),
        (Request::Skip, Some(game)) => match &game.info.drill {
            Some(drill) => resume(library, drill.then, today),
            None => Ok(skip(library, game)),
        },
        (Request::Afresh, Some(game)) if game.can_start_afresh() => Ok(Destination::Afresh),
        (Request::Next | Request::Previous | Request::Skip | Request::Afresh | Request::Retry, _) => {
            Ok(Destination::Nowhere)
        }
        (&Request::Own { ref made, solve }, _) => Ok(match find_entered(library, entry, made) {
            Some(index) => Destination::Entered { index, solve },
            None => Destination::New(PendingDeal::of_entry(entry.clone(), made.clone(), solve)),
        }),
        (Request::Kept { id }, _) => {
            let is_wanted = |game: &Game| id.parse() == Ok(game.info.id) && !game.is_decided();
            Ok(library.games().iter().position(is_wanted).map_or(Destination::Nowhere, Destination::Kept))
        }
        (Request::Challenge { code }, _) => Ok(challenge(library, Challenge::read(code)?, today)),
    }
}

/// The latest game of a kind while there is play left in it, and else what follows it.
pub(super) fn opening_mode(library: &Library, kind: Kind) -> Mode {
    let is_main = |game: &&Game| game.kind() == kind && !game.info.mode.traits().is_aside;
    let Some(game) = library.games().iter().rfind(is_main) else {
        return Mode::bookmarked(kind, &library.progress().bookmarks);
    };
    let mode = game.info.mode;
    let reached = library.progress().reached(mode);
    let is_detour = match mode.source() {
        Source::Numbered(number) => number < reached || (number > reached && is_finale(mode)),
        Source::Twist { after } => after.saturating_add(1) < reached,
        Source::Daily(_)
        | Source::Missed(_)
        | Source::Random
        | Source::Own
        | Source::Rounds
        | Source::Lesson => false,
    };
    if is_detour && !game.history.is_in_progress() {
        return level_up_to(library.progress(), mode, reached);
    }
    mode_after(library, game)
}

fn mode_after(library: &Library, game: &Game) -> Mode {
    let mode = game.info.mode;
    let progress = library.progress();
    let stars = library.achievements.stars();
    let training = library.achievements.training(mode.kind());
    let bookmarked = Mode::bookmarked(mode.kind(), &progress.bookmarks);
    if let Some(drill) = &game.info.drill {
        return drill.then;
    }
    if let Some(twist) = mode
        .twist_after()
        .filter(|&twist| game.history.is_won() && progress.is_open(twist) && !stars.of(twist).is_won())
    {
        return twist;
    }
    match mode.source() {
        Source::Rounds
            if matches!(mode, Mode::Common(CommonMode::Placement { .. })) && training.placed_at.is_some() =>
        {
            level_up_to(progress, Mode::on_journey(mode.kind(), 1), u32::MAX)
        }
        _ if !game.history.is_won() => mode,
        Source::Random | Source::Rounds => mode,
        Source::Lesson => {
            let is_new = |lesson: &Mode| !training.lessons.contains(lesson);
            kinds::lessons(mode.kind()).into_iter().find(is_new).unwrap_or(bookmarked)
        }
        Source::Numbered(number) | Source::Twist { after: number } => {
            // Someone who replays goes through the levels in turn, and someone who catches up does not.
            let is_catching_up = stars.is_first_win(mode, game.info.id);
            let is_done = |&later: &u32| is_catching_up && stars.of(mode.with_number(later)).is_won();
            let next = (number.saturating_add(1)..u32::MAX).find(|later| !is_done(later));
            level_up_to(progress, mode, next.unwrap_or(u32::MAX))
        }
        Source::Daily(_) | Source::Missed(_) | Source::Own => bookmarked,
    }
}

fn next_mistake(game: &Game) -> Option<RoundOrder> {
    let drill = game.info.drill.as_ref()?;
    RoundOrder::of_drill(game, &drill.rest, drill.number + 1, drill.then)
}

/// The level of a series that comes closest to `number` and is open. Past its end is the puzzle's bookmarked mode.
fn level_up_to(progress: &Progress, series: Mode, number: u32) -> Mode {
    let number = number.min(progress.reached(series));
    if number > series.traits().last_number {
        return Mode::bookmarked(series.kind(), &progress.bookmarks);
    }
    series.with_number(number)
}

fn skip(library: &Library, game: &Game) -> Destination {
    let Some(mode) = library.progress().after_skipping(game.info.mode) else { return Destination::Nowhere };
    find_kept(library, mode).map_or(Destination::New(PendingDeal::of_mode(mode, false)), Destination::Kept)
}

pub(super) fn find_kept(library: &Library, mode: Mode) -> Option<usize> {
    library.games().iter().rposition(|game| game.info.mode == mode && !game.is_decided())
}

/// A game in progress of the editor's puzzle, whose line begins with the moves made elsewhere.
fn find_entered(library: &Library, entry: &Entry, made: &[Move]) -> Option<usize> {
    let start = entry.playable().ok()?;
    library.games().iter().rposition(|game| {
        matches!(game.info.mode, Mode::Common(CommonMode::Own { .. }))
            && game.history.is_in_progress()
            && *game.history.start() == start
            && game.history.moves_of_line().starts_with(made)
    })
}

/// A link never takes a game's place. One to today's daily puzzle is played as that, so that it counts.
fn challenge(library: &Library, challenge: Challenge, today: u32) -> Destination {
    let game = challenge.kind();
    let daily = Mode::Common(CommonMode::Daily { game, day: today });
    let is_that_puzzle = |kept: &Game| {
        [challenge.mode, daily].contains(&kept.info.mode)
            && !kept.history.is_won()
            && *kept.history.start() == challenge.start
    };
    match library.games().iter().rposition(is_that_puzzle) {
        Some(index) => Destination::Challenged { index, rival: challenge.rival },
        None => {
            let has_won_daily = library.progress().won_day(game, today);
            Destination::New(PendingDeal::of_challenge(challenge, daily, has_won_daily))
        }
    }
}

fn resume(library: &Library, mode: Mode, today: u32) -> Result<Destination, Refusal> {
    match find_kept(library, mode) {
        Some(index) => Ok(Destination::Kept(index)),
        None => order(library, mode, today).map(Destination::New),
    }
}

fn deal(library: &Library, mode: Mode, today: u32) -> Result<Destination, Refusal> {
    // A round is never dealt away, but a game that repeats one may be.
    let has_open_round =
        library.games().iter().any(|game| game.info.mode == mode && game.open_round().is_some());
    if mode.source().is_endless() && !has_open_round {
        order(library, mode, today).map(Destination::New)
    } else {
        resume(library, mode, today)
    }
}

/// Refuses a mode that is not open to the player.
fn order(library: &Library, mode: Mode, today: u32) -> Result<PendingDeal, Refusal> {
    let progress = library.progress();
    match mode.source() {
        _ if !progress.is_open(mode) => Err(Refusal::Locked { reached: progress.reached(mode) }),
        Source::Missed(day) if day >= today => Err(Refusal::NotToday),
        // Others have had time to talk about it, so it counts as seen and sets no time.
        Source::Missed(_) => Ok(PendingDeal::of_mode(mode, true)),
        Source::Daily(day) if day != today => Err(Refusal::NotToday),
        Source::Daily(day) => Ok(PendingDeal::of_mode(mode, progress.won_day(mode.kind(), day))),
        Source::Rounds => Ok(match RoundOrder::next(library, mode, today) {
            Some(round) => round.into(),
            None => {
                PendingDeal::of_mode(level_up_to(progress, Mode::on_journey(mode.kind(), 1), u32::MAX), false)
            }
        }),
        Source::Numbered(_) | Source::Twist { .. } | Source::Random | Source::Own | Source::Lesson => {
            Ok(PendingDeal::of_mode(mode, false))
        }
    }
}
