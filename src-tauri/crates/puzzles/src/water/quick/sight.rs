//! Water Sort as a rater sees it.

use crate::Puzzle;
use crate::rating::{MOVE_COST, Step, Viewpoint};
use crate::water::position::UNKNOWN;
use crate::water::{MAX_COLOURS, Pour, PourRule, Water};

/// What a run costs beside the moves that shift it. It makes joining two runs better than using a spare.
const RUN_COST: i32 = MOVE_COST * 3 / 4;
/// What a tube in use costs: room keeps a game alive.
const TUBE_COST: i32 = MOVE_COST / 2;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Sight {
    water: Water,
    /// How many layers at the bottom of each tube have yet to be seen. Empty if the game hides none.
    hidden: Vec<usize>,
}

impl Sight {
    pub(super) fn new(water: &Water, is_hidden: bool) -> Self {
        let under_the_top = water.tubes().map(|tube| tube.len().saturating_sub(1));
        Self { water: water.clone(), hidden: if is_hidden { under_the_top.collect() } else { Vec::new() } }
    }

    /// The legal pours, but for those that only change which of two like tubes is empty.
    fn pours(&self) -> impl Iterator<Item = Pour> {
        let water = &self.water;
        let tubes: Vec<_> = water.tubes().collect();
        let is_twin = |tube: u8, other: u8| water.vessel(tube) == water.vessel(other);
        let is_worth_a_look = move |&pour: &Pour| {
            let source = tubes[usize::from(pour.from)];
            let target = tubes[usize::from(pour.to)];
            if !target.is_empty() {
                return source.last() == target.last();
            }
            let is_repeat = (0..pour.to).any(|to| tubes[usize::from(to)].is_empty() && is_twin(to, pour.to));
            let moves_all = || is_twin(pour.from, pour.to) && water.amount(pour) == source.len();
            !is_repeat && !moves_all()
        };
        Pour::all(water.tubes().len()).filter(is_worth_a_look)
    }
}

impl Viewpoint for Sight {
    const WIDEST: f64 = 17.0;
    const BEGINNER_NOISE: f64 = 11.0;

    fn for_each_step(&self, mut visit: impl FnMut(Step, Self)) {
        let amounts = amounts(&self.water);
        let seen = (!self.hidden.is_empty()).then(|| self.water.masked(&self.hidden));
        for pour in self.pours() {
            let Some(water) = self.water.after(&[pour]) else { continue };
            let expected = seen.as_ref().and_then(|seen| seen.after(&[pour]));
            let cost = cost(expected.as_ref().unwrap_or(&water), &amounts);
            let solves = water.is_solved();
            let mut hidden = self.hidden.clone();
            if let Some(unseen) = hidden.get_mut(usize::from(pour.from)) {
                *unseen = water.tube(pour.from).len().saturating_sub(1).min(*unseen);
            }
            let reveals = hidden != self.hidden;
            // Sorting the tubes would part them from their counts of hidden layers.
            let water = if hidden.is_empty() { water.canonical() } else { water };
            visit(Step { cost, solves, reveals }, Self { water, hidden });
        }
    }
}

type ByColour = [usize; MAX_COLOURS + 1];

fn amounts(water: &Water) -> ByColour {
    let mut amounts = [0; MAX_COLOURS + 1];
    water.tubes().flatten().for_each(|&colour| amounts[usize::from(colour)] += 1);
    amounts
}

/// Every run must move, but for each colour's longest at the bottom of a tube that it could end in.
fn cost(water: &Water, amounts: &ByColour) -> i32 {
    let moves_for = |run: &[u8]| if water.pour_rule() == PourRule::One { run.len() } else { 1 };
    let mut at_home: ByColour = [0; MAX_COLOURS + 1];
    let mut cost = 0;
    for (tube, vessel) in water.tubes().zip(water.vessels()) {
        let runs = || tube.chunk_by(|&a, &b| a == b && a != UNKNOWN);
        let Some(bottom) = runs().next() else { continue };
        cost += TUBE_COST + runs().map(|run| RUN_COST + MOVE_COST * moves_for(run) as i32).sum::<i32>();
        let colour = usize::from(bottom[0]);
        let may_stay = vessel.takes(bottom[0]) || !vessel.gives();
        if may_stay && vessel.capacity <= amounts[colour] {
            at_home[colour] = at_home[colour].max(moves_for(bottom));
        }
    }
    cost - MOVE_COST * at_home.iter().sum::<usize>() as i32
}
