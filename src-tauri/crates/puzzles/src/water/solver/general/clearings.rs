//! Balls in plain tubes, moved a whole top run at a time.
//!
//! Balls of one colour are alike, and moves of different colours commute until one uncovers a run
//! or empties a tube. So every other move can wait, and some shortest solution is a row of
//! *clearings*: each takes all of one top run, and shares it among tubes that have room for it.

use super::bound::Bound;
use super::level::{Level, Tubes};
use super::steps::{Step, Steps};
use crate::bits::ones;
use crate::water::rules::TubeSet;
use crate::water::stacks::{EMPTY, StackId};
use crate::water::{MAX_COLOURS, MAX_TUBES};

/// With room for any number of tubes.
type Position = [StackId; MAX_TUBES];

pub(super) struct Clearings<'a> {
    level: &'a Level<'a>,
    bound: Bound<'a>,
}

/// A clearing into the one-colour tube in which the bound expects its colour to end.
///
/// If the colour keeps such a tube from here on, no solution is shorter than one that begins with
/// this. If not, the balls in it must lie on other colours for a time, which wastes moves.
#[derive(Clone, Copy)]
struct Homing {
    from: usize,
    to: usize,
    /// The fewest moves that the second case wastes, or `None` if there is no room for it.
    waste_without: Option<u16>,
}

/// The tubes that show one colour.
#[derive(Clone, Copy, Default)]
struct Alike {
    all: TubeSet,
    /// Those that hold no other colour.
    plain: TubeSet,
    room: u16,
    homing: Option<Homing>,
}

/// The position that the clearings are made from.
#[derive(Clone, Copy)]
struct Parent<'a> {
    tubes: &'a Tubes,
    to_go: u16,
    /// At most one, since all are alike.
    empty_tube: TubeSet,
}

impl<'a> Clearings<'a> {
    /// `None` unless the level has balls in plain tubes, and each colour fits in one.
    pub(super) fn new(level: &'a Level<'a>) -> Option<Self> {
        let applies = level.is_one_at_a_time() && level.has_one_tube_colours_in_plain_tubes();
        applies.then(|| Self { level, bound: Bound::new(level) })
    }

    /// The empty tubes come last.
    fn by_top_colour(&self, tubes: &Tubes) -> [Alike; MAX_COLOURS + 1] {
        let mut colours = [Alike::default(); MAX_COLOURS + 1];
        for (index, &tube) in tubes.iter().enumerate() {
            let stack = self.level.stack(tube);
            let alike = &mut colours[usize::from(stack.top)];
            alike.all |= 1 << index;
            alike.plain |= TubeSet::from(stack.borders == 0) << index;
            alike.room += u16::from(stack.room);
        }
        colours
    }

    fn homing(&self, tubes: &Tubes, alike: &Alike) -> Option<Homing> {
        // Under the loose finish a colour may end in any number of tubes.
        if !self.level.is_strict() {
            return None;
        }
        let run = |tube: usize| u16::from(self.level.stack(tubes[tube]).run);
        let to = ones(alike.plain).max_by_key(|&tube| run(tube))?;
        let from = ones(alike.all & !(1 << to)).next()?;
        let (room, rival) = self.level.room_and_buried_bottom(tubes, self.level.stack(tubes[to]).top);
        // A longer bottom run would be the cheaper home.
        let lead = run(to).checked_sub(rival)?;
        let in_plain_tubes = ones(alike.plain).map(run).sum();
        Some(Homing { from, to, waste_without: (room >= in_plain_tubes).then_some(in_plain_tubes + lead) })
    }

    /// Visits every clearing of one colour. `slack` is the waste of passing over all the homings.
    fn visit_colour(&mut self, parent: Parent, alike: &Alike, slack: u16, visit: &mut impl FnMut(Step)) {
        let Self { level, bound } = self;
        let Parent { tubes, to_go, empty_tube } = parent;
        // A second one-colour tube is never needed, as the first has room for the whole colour.
        let spare = if alike.plain == 0 { empty_tube } else { 0 };
        let own_slack = alike.homing.and_then(|homing| homing.waste_without).unwrap_or(0);
        let mut others_to_go = None;
        for from in ones(alike.all) {
            let source = level.stack(tubes[from]);
            if spare == 0 && alike.room < u16::from(source.room + source.run) {
                continue;
            }
            let others_to_go =
                *others_to_go.get_or_insert_with(|| to_go - bound.of_colour(tubes, source.top));
            let moves = u16::from(source.run);
            for_each_clearing(level, tubes, from, (alike.all | spare) & !(1 << from), |child| {
                let child_to_go = others_to_go + bound.of_colour(child, source.top);
                let waste = moves + child_to_go - to_go;
                // The waste that is counted for this colour's homing may be this very clearing's.
                let slack = slack + waste.saturating_sub(own_slack);
                visit(Step { child, moves, to_go: child_to_go, slack });
            });
        }
    }

    /// Its balls go where the bound expects, so none of its moves is wasted.
    fn visit_homing(&self, parent: Parent, homing: Homing, slack: u16, visit: &mut impl FnMut(Step)) {
        let moves = self.level.stack(parent.tubes[homing.from]).run.into();
        for_each_clearing(self.level, parent.tubes, homing.from, 1 << homing.to, |child| {
            visit(Step { child, moves, to_go: parent.to_go - moves, slack });
        });
    }
}

impl Steps for Clearings<'_> {
    fn for_each(&mut self, tubes: &Tubes, to_go: u16, mut visit: impl FnMut(Step)) {
        let [mut colours @ .., empty] = self.by_top_colour(tubes);
        let parent = Parent { tubes, to_go, empty_tube: empty.all & empty.all.wrapping_neg() };
        let mut slack = 0;
        for alike in &mut colours {
            alike.homing = self.homing(tubes, alike);
            let Some(homing) = alike.homing else { continue };
            let Some(waste) = homing.waste_without else {
                return self.visit_homing(parent, homing, 0, &mut visit);
            };
            slack += waste;
        }
        for alike in &colours {
            self.visit_colour(parent, alike, slack, &mut visit);
        }
        // Each homing passes over only those of the colours before it.
        for homing in colours.iter().rev().filter_map(|alike| alike.homing) {
            slack -= homing.waste_without.unwrap_or(0);
            self.visit_homing(parent, homing, slack, &mut visit);
        }
    }
}

/// Visits the position after each way to share a tube's top run among some others.
fn for_each_clearing(
    level: &Level,
    tubes: &Tubes,
    from: usize,
    targets: TubeSet,
    mut visit: impl FnMut(&mut Tubes),
) {
    let mut position = [EMPTY; MAX_TUBES];
    position[..tubes.len()].copy_from_slice(tubes);
    let balls = level.stack(tubes[from]).run;
    share(level, position, from, balls, targets, &mut |mut child| visit(&mut child[..tubes.len()]));
}

fn share(
    level: &Level,
    mut tubes: Position,
    from: usize,
    balls: u8,
    targets: TubeSet,
    visit: &mut impl FnMut(Position),
) {
    let Some(to) = ones(targets).next() else { return };
    let others = targets & !(1 << to);
    for balls_left in (1..=balls).rev() {
        share(level, tubes, from, balls_left, others, visit);
        if level.stack(tubes[to]).room == 0 {
            return;
        }
        level.move_ball(&mut tubes, from, to);
    }
    visit(tubes);
}

#[cfg(test)]
mod tests {
    use super::super::exact::Exact;
    use super::*;
    use crate::search::Budget;
    use crate::water::PourRule;
    use crate::water::solver::phases::{Progress, Proof};
    use crate::water::solver::samples::deal;
    use crate::{Puzzle, Random};

    fn search(level: &Level, steps: impl Steps) -> Progress {
        Exact::new(level, steps, usize::MAX).run(&Budget::untimed(), usize::MAX, usize::MAX)
    }

    #[test]
    fn clearings_find_solutions_as_short_as_single_balls_do() {
        let (mut solved, mut unsolvable) = (0, 0);
        for seed in 0..1500 {
            let random = &mut Random::new(seed, 0);
            let water = deal(2 + random.below(4), false, PourRule::One, random);
            let level = Level::new(&water);
            match (search(&level, Clearings::new(&level).unwrap()), search(&level, Bound::new(&level))) {
                (Progress::Solved(pours), Progress::Solved(shortest)) => {
                    assert_eq!(pours.len(), shortest.len(), "{water:?}");
                    assert!(water.after(&pours).unwrap().is_solved());
                    solved += 1;
                }
                verdicts => {
                    assert_eq!(verdicts, (Progress::Exhausted, Progress::Exhausted), "{water:?}");
                    unsolvable += 1;
                }
            }
        }
        assert!(solved > 800 && unsolvable > 100, "{solved} solved and {unsolvable} not");
    }

    #[test]
    fn a_colour_that_fills_two_tubes_has_no_clearings() {
        let water = deal(3, true, PourRule::One, &mut Random::new(1, 0));
        assert!(Clearings::new(&Level::new(&water)).is_none());
    }
}
