//! The search for a puzzle of a rating: deals into one layout after another, and keeps the nearest.

use super::layout::Layout;
use super::rules::Rules;
use super::sight::Sight;
use crate::rating::{self, HIGHEST, LOWEST, ORDINARY, Trial};
use crate::search::Budget;
use crate::water::twist::{self, Rule};
use crate::water::{Water, solve};
use crate::{Par, Puzzle, Random};

/// A rating this near is as good as the raters can tell.
const NEAR_ENOUGH: f64 = 120.0;
/// The par aimed at, at the lowest rating and at the highest.
const PARS: (f64, f64) = (7.0, 27.5);
/// A layout may aim at a par that is higher by less than this, so that short puzzles vary in shape.
const PAR_SPREAD: usize = 4;
/// A deal is too short if its par is under this share of the aim.
const SHORTEST_SHARE: f64 = 0.7;

/// A layout is given up after so many deals, or so much work.
const DEALS_PER_TRY: usize = 150;
const WORK_PER_TRY: usize = 10_000;
/// After each rating, later layouts aim easier or harder by this share of the miss.
const CORRECTION: f64 = 0.1;

/// The unit of work is a step that the raters work out, or about a microsecond. A solve costs this,
/// and one for each of its states.
const SOLVE_WORK: usize = 25;
/// A proof that needs more memory is not worth the wait.
const PROOF_BYTES: usize = 400_000;
/// For this share of the work, a deal is turned down unless each of its rules changes its par.
/// After that, swaps of the best so far take turns with new layouts.
const CHOOSY_SHARE: f64 = 0.3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rated {
    /// With every layer in its true colour.
    pub water: Water,
    /// Whether the game is to hide the lower layers.
    pub hidden: bool,
    pub par: Par,
    pub rating: u16,
}

/// What is asked of a puzzle.
pub(super) struct Brief<'a> {
    pub rating: f64,
    pub rules: Rules,
    pub longest_par: usize,
    pub unlike: Option<&'a Water>,
    /// Ends a search for a rating that few deals have.
    pub most_work: usize,
}

pub(super) struct Dealer<'a> {
    brief: Brief<'a>,
    budget: &'a Budget<'a>,
    /// The rating for which layouts are chosen.
    aim: f64,
    work: usize,
    best: Option<Rated>,
    /// How far the best is from the rating asked for.
    miss: f64,
}

impl<'a> Dealer<'a> {
    pub(super) fn new(brief: Brief<'a>, budget: &'a Budget<'a>) -> Self {
        Self { aim: brief.rating, brief, budget, work: 0, best: None, miss: f64::INFINITY }
    }

    pub(super) fn deal(mut self, random: &mut Random) -> Rated {
        loop {
            self.try_layout(random);
            if self.has_spent(CHOOSY_SHARE) {
                self.try_swaps(random);
            }
            if self.is_done()
                && let Some(rated) = self.best
            {
                return rated;
            }
        }
    }

    fn has_spent(&self, share: f64) -> bool {
        self.work as f64 > self.brief.most_work as f64 * share || self.budget.is_over()
    }

    fn is_late(&self) -> bool {
        self.has_spent(1.0)
    }

    fn is_done(&self) -> bool {
        self.best.is_some() && (self.miss <= NEAR_ENOUGH || self.is_late())
    }

    fn try_layout(&mut self, random: &mut Random) {
        // With no time left and nothing to show, a small and roomy layout is the surest.
        let is_late = self.is_late();
        let eased = |rating: f64| if is_late { rating.min(ORDINARY.into()) } else { rating };
        let par = rating::between(eased(self.aim.midpoint(self.brief.rating)), PARS);
        let par = (par + random.below(PAR_SPREAD) as f64).min(PARS.1);
        let tightness = rating::between(eased(self.aim), (0.0, 1.0));
        let layout = Layout::choose(self.brief.rules, par, tightness, random);
        self.try_deals(par, || layout.deal(random));
    }

    /// Very hard deals are rare, but one swap away from a hard one they are not.
    fn try_swaps(&mut self, random: &mut Random) {
        let Some(Rated { water, par, .. }) = self.best.clone() else { return };
        let par = rating::between(self.brief.rating, PARS).min(par.moves as f64);
        self.try_deals(par, || twist::with_swap(&water, random));
    }

    /// `par` is the length that they are meant to have.
    fn try_deals(&mut self, par: f64, mut deal: impl FnMut() -> Option<Water>) {
        let most_work = self.work + WORK_PER_TRY;
        for _ in 0..DEALS_PER_TRY {
            let Some(water) = deal().filter(|water| !water.has_complete_tube()) else { continue };
            if self.work > most_work || self.is_done() || self.looks_like_the_last(&water) {
                return;
            }
            let Some(moves) = self.par_of(&water) else { continue };
            if moves as f64 >= par * SHORTEST_SHARE && self.is_worth_rating(&water, moves) {
                self.rate(water, moves);
            }
        }
    }

    /// Two puzzles look alike if they have as many tubes, of the same height.
    fn looks_like_the_last(&self, water: &Water) -> bool {
        let outline = |water: &Water| (water.tubes().len(), water.capacity());
        self.brief.unlike.is_some_and(|last| outline(last) == outline(water))
    }

    /// `None` unless the par is proven, and short enough.
    fn par_of(&mut self, water: &Water) -> Option<usize> {
        self.work += SOLVE_WORK;
        if water.lower_bound() > self.brief.longest_par {
            return None;
        }
        let outcome = solve(water, &Budget::untimed().with_bytes(PROOF_BYTES));
        self.work += outcome.states as usize;
        (outcome.is_optimal() && outcome.lower_bound <= self.brief.longest_par).then_some(outcome.lower_bound)
    }

    fn is_worth_rating(&mut self, water: &Water, par: usize) -> bool {
        let is_choosy = !self.has_spent(CHOOSY_SHARE);
        // Hidden layers can't change a par.
        let mut rules = self.brief.rules.iter().filter(|&rule| rule != Rule::Hidden);
        let mut matters =
            |rule| twist::without(&[rule], water).iter().all(|other| self.par_of(other) != Some(par));
        !is_choosy || rules.all(&mut matters)
    }

    fn rate(&mut self, water: Water, moves: usize) {
        let hidden = self.brief.rules.contains(Rule::Hidden);
        let mut trial = Trial::new(Sight::new(&water, hidden), moves);
        let nearer = trial.finish_if_near(self.brief.rating, self.miss, self.budget);
        let excess = trial.excess(self.brief.rating);
        self.work += trial.work();
        self.aim = (self.aim - excess * CORRECTION).clamp(LOWEST.into(), HIGHEST.into());
        if let Some(miss) = nearer {
            self.miss = miss;
            let par = Par { moves, proven: true };
            self.best = Some(Rated { water, hidden, par, rating: trial.rating() });
        }
    }
}
