//! What is believed of a rating: a weight for each point of a grid, under the Rasch model.

/// The grid runs past both ends of the range, or a mean could never reach them.
const FIRST_POINT: f64 = -400.0;
const SPACING: f64 = 40.0;
const POINTS: usize = 111;

/// The odds that a player wins a puzzle of their own rating.
const ODDS_WHEN_MATCHED: f64 = 78.0 / 22.0;
/// A lead of so many points multiplies the odds by e. The raters' own figure is lower, but their
/// ranking of puzzles fits other players less sharply than it fits them.
const POINTS_PER_LOGIT: f64 = 300.0;

/// The share of each weight that passes to each neighbour between games: a drift of 25 points.
const DRIFT: f64 = 0.2;
/// The chance that the player has changed altogether. It keeps every point within reach.
const FRESH_START: f64 = 0.001;

/// The weights add up to 1.
#[derive(Clone, Debug)]
pub(super) struct Belief([f64; POINTS]);

impl Belief {
    pub(super) fn new(weight_at: impl Fn(f64) -> f64) -> Self {
        let mut belief = Self(std::array::from_fn(|point| weight_at(rating_at(point))));
        belief.normalise();
        belief
    }

    pub(super) fn mean(&self) -> f64 {
        self.0.iter().enumerate().map(|(point, weight)| weight * rating_at(point)).sum()
    }

    /// Of a player, who has met a puzzle of a known rating.
    pub(super) fn learn_of_player(&mut self, puzzle: f64, won: bool) {
        self.learn(FIRST_POINT - puzzle, SPACING, won);
    }

    /// Of a puzzle, which a player of a known rating has met.
    pub(super) fn learn_of_puzzle(&mut self, player: f64, won: bool) {
        self.learn(player - FIRST_POINT, -SPACING, won);
    }

    /// Bayes' rule. The player's lead is `first_lead` at the first point, and `rise` more at each next.
    fn learn(&mut self, first_lead: f64, rise: f64, won: bool) {
        let mut odds = ODDS_WHEN_MATCHED * (first_lead / POINTS_PER_LOGIT).exp();
        let growth = (rise / POINTS_PER_LOGIT).exp();
        for weight in &mut self.0 {
            *weight *= if won { odds } else { 1.0 } / (1.0 + odds);
            odds *= growth;
        }
        self.normalise();
    }

    /// Allows for the rating to have changed a little.
    pub(super) fn drift(&mut self) {
        let before = self.0;
        for (point, weight) in self.0.iter_mut().enumerate() {
            let neighbours = before[point.saturating_sub(1)] + before[(point + 1).min(POINTS - 1)];
            let drifted = *weight * (1.0 - 2.0 * DRIFT) + neighbours * DRIFT;
            *weight = drifted * (1.0 - FRESH_START) + FRESH_START / POINTS as f64;
        }
    }

    fn normalise(&mut self) {
        let scale = self.0.iter().sum::<f64>().recip();
        self.0.iter_mut().for_each(|weight| *weight *= scale);
    }
}

fn rating_at(point: usize) -> f64 {
    FIRST_POINT + SPACING * point as f64
}
