use super::belief::Belief;
use super::{HIGHEST, LOWEST, shown};

/// A new player's likeliest rating. With the two spreads, it puts the mean at `ORDINARY`.
const LIKELIEST: f64 = 700.0;
/// Below and above that, a rating is e times less likely for every so many points. The long upper
/// tail lets a few wins carry a strong player to the top.
const SPREAD_BELOW: f64 = 600.0;
const SPREAD_ABOVE: f64 = 1105.0;
/// No rating is exact, and a puzzle that is too hard costs more wins than one too easy gains. Counting
/// each puzzle as this much easier makes up for that.
const MARGIN: f64 = 40.0;

/// What one player's results at one game say of their rating.
///
/// ```
/// use puzzles::rating::{ORDINARY, Skill};
///
/// let mut skill = Skill::default();
/// assert_eq!(skill.rating(), ORDINARY);
/// skill.record(ORDINARY, true);
/// assert!(skill.rating() > ORDINARY);
/// ```
#[derive(Clone, Debug)]
pub struct Skill(Belief);

impl Default for Skill {
    fn default() -> Self {
        Self(Belief::new(|rating| {
            let spread = if rating < LIKELIEST { SPREAD_BELOW } else { SPREAD_ABOVE };
            (-(rating - LIKELIEST).abs() / spread).exp()
        }))
    }
}

impl Skill {
    /// `puzzle` is the rating of the puzzle played. One outside the range counts as the nearer end.
    pub fn record(&mut self, puzzle: u16, won: bool) {
        self.0.drift();
        self.0.learn_of_player(f64::from(puzzle.clamp(LOWEST, HIGHEST)) - MARGIN, won);
    }

    /// From [`LOWEST`] to [`HIGHEST`].
    pub fn rating(&self) -> u16 {
        shown(self.0.mean())
    }
}
