//! Which round comes next.

use puzzles::search::Budget;
use puzzles::{Position, Random, rating};
use serde::{Deserialize, Serialize};

use super::games::Library;
use crate::contract::{CommonMode, Deal};
use crate::game::{Drill, Game, Quiz, Round};
use crate::kinds::{self, Mode, Paint, Tag, Wish};
use crate::records::{Finished, PLACEMENT_ROUNDS, Training};

/// So many rated puzzles come before each new rule.
const ROUNDS_BETWEEN_RULES: u32 = 3;

/// A puzzle that may go either way tells more than one that is usually won.
const PLACEMENT_LEAD: u16 = 200;
/// Every streak climbs by this from the lowest rating, so that any two can be compared.
const STREAK_STEP: u16 = 120;

/// A round that is yet to be dealt. Any deal of an equal order would do as well.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundOrder {
    mode: Mode,
    contents: Contents,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Contents {
    Puzzle(Round, Wish),
    Introduction(Tag),
    Mistake(Quiz),
    /// It looks as the game did in which it was made.
    Drill {
        quiz: Quiz,
        drill: Drill,
        paints: Vec<Paint>,
        columns: Option<u8>,
    },
}

impl RoundOrder {
    /// `None` if the mode has no more.
    pub(super) fn next(library: &Library, mode: Mode, today: u32) -> Option<Self> {
        let training = library.achievements.training(mode.kind());
        Situation::new(library, training, mode, today).order(mode)
    }

    /// What follows an open round if it is passed, and if it is failed. Any other game has one at most.
    pub(crate) fn after(library: &Library, game: &Game, today: u32) -> Vec<Self> {
        let mode = game.info.mode;
        if game.open_round().is_none() {
            return Self::next(library, mode, today).into_iter().collect();
        }
        let if_it_is = |won: bool| {
            let mut training = library.achievements.training(mode.kind()).clone();
            training.add(&Finished::foreseen(game, won, today));
            Situation::new(library, &training, mode, today).order(mode)
        };
        [true, false].into_iter().filter_map(if_it_is).collect()
    }

    /// The first of some mistakes, after the game on the board. `None` if there are none.
    pub(super) fn of_drill(game: &Game, quizzes: &[Quiz], number: usize, then: Mode) -> Option<Self> {
        let (first, rest) = quizzes.split_first()?;
        let mode = Mode::Common(CommonMode::Retry { game: game.kind() });
        let drill = Drill { number, rest: rest.to_vec(), then };
        let (paints, columns) = (game.info.paints.clone(), game.info.columns);
        Some(Self { mode, contents: Contents::Drill { quiz: first.clone(), drill, paints, columns } })
    }

    pub(super) fn deal(self, seed: u64, budget: &Budget) -> Option<Game> {
        let Self { mode, contents } = self;
        let as_round = |round, deal| {
            let mut game = Game::new(seed, mode, deal);
            game.info.round = Some(round);
            game
        };
        let as_retry = |quiz: Quiz| {
            let mut game = as_round(Round::Retry, Deal::without_par(quiz.start.clone()));
            game.info.quiz = Some(Box::new(quiz));
            game
        };
        Some(match contents {
            Contents::Puzzle(round, wish) => {
                as_round(round, kinds::deal_for(mode.kind(), wish, &mut Random::new(seed, 0), budget))
            }
            Contents::Introduction(tag) => as_round(Round::Introduction { tag }, kinds::introduction(tag)?),
            Contents::Mistake(quiz) => as_retry(quiz),
            Contents::Drill { quiz, drill, paints, columns } => {
                let mut game = as_retry(quiz);
                game.info.drill = Some(Box::new(drill));
                game.info.paints = paints;
                game.info.columns = columns;
                game
            }
        })
    }
}

/// All that the choice of a round depends on.
struct Situation<'a> {
    training: &'a Training,
    is_beginner: bool,
    before: Option<&'a Position>,
    today: u32,
}

impl<'a> Situation<'a> {
    fn new(library: &'a Library, training: &'a Training, mode: Mode, today: u32) -> Self {
        let last = library.games().iter().rfind(|game| game.info.mode == mode);
        let before = last.map(|game| game.history.start());
        Self { training, is_beginner: library.is_beginner(mode.kind()), before, today }
    }

    fn order(&self, mode: Mode) -> Option<RoundOrder> {
        let contents = match mode {
            Mode::Common(CommonMode::Quick { game }) => self.quick(&kinds::taught_tags(game)),
            Mode::Common(CommonMode::Streak { .. }) => self.streak(),
            Mode::Common(CommonMode::Placement { .. }) => self.placement()?,
            _ => return None,
        };
        Some(RoundOrder { mode, contents })
    }

    fn wish(&self, rating: u16) -> Wish {
        let rating = rating.min(rating::HIGHEST);
        Wish { rating, allowed: self.training.known.clone(), wanted: None, unlike: self.before.cloned() }
    }

    fn quick(&self, rules: &[Tag]) -> Contents {
        let Self { training, is_beginner, today, .. } = *self;
        let limit = if is_beginner { rating::warm_up_limit(training.rated_rounds) } else { rating::HIGHEST };
        let wish = self.wish(training.rating().min(limit));
        let mistake = training.due_mistake(today).filter(|_| training.last_quick != Some(Round::Retry));
        let is_rule_due = training.rated_since_introduction >= ROUNDS_BETWEEN_RULES;
        let new_rule = rules.iter().find(|rule| is_rule_due && !training.known.contains(rule));
        match (training.last_quick, mistake, new_rule) {
            (Some(Round::Introduction { tag }), ..) => {
                Contents::Puzzle(Round::Rated, Wish { wanted: Some(tag), ..wish })
            }
            (_, Some(quiz), _) => Contents::Mistake(quiz.clone()),
            (_, _, Some(&rule)) => Contents::Introduction(rule),
            _ => Contents::Puzzle(Round::Rated, wish),
        }
    }

    fn streak(&self) -> Contents {
        let won = self.training.streak;
        let climb = STREAK_STEP.saturating_mul(won.try_into().unwrap_or(u16::MAX));
        let round = Round::Streak { number: won.saturating_add(1) };
        Contents::Puzzle(round, self.wish(rating::LOWEST.saturating_add(climb)))
    }

    /// Any rated round counts towards it, but the last has to be its own.
    fn placement(&self) -> Option<Contents> {
        let done = self.training.rated_rounds.min(PLACEMENT_ROUNDS - 1);
        let wish = Wish { allowed: Vec::new(), ..self.wish(self.training.rating() + PLACEMENT_LEAD) };
        self.training
            .placed_at
            .is_none()
            .then_some(Contents::Puzzle(Round::Placement { number: done + 1 }, wish))
    }
}
