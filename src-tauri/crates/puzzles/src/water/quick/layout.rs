//! Chooses a puzzle's tubes, and deals into them.

use super::rules::Rules;
use crate::Random;
use crate::water::twist::{self, Rule, Shape, Tube};
use crate::water::{PourRule, Water};

/// As many as a phone shows at a good size.
const MOST_TUBES: usize = 12;
const FEWEST_COLOURS: usize = 3;
/// A fixed tube is started from two plain full ones, beside those that other rules take.
const PLAIN_BESIDE_FIXED: usize = 2;

/// The heights of tubes, by how often.
const HEIGHTS: [usize; 9] = [3, 3, 4, 4, 4, 5, 5, 6, 7];
/// A colour takes about so many pours for each layer, less `POURS_SAVED`. Balls take a little longer.
const POURS_PER_LAYER: f64 = 0.85;
const MOVES_PER_BALL: f64 = 1.0;
const POURS_SAVED: f64 = 0.35;
/// Tubes are too deep if the fewest colours would take this many times the par aimed at.
const MOST_OVERSHOOT: f64 = 1.5;

/// The room that there is to pour into.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Room {
    ThreeSpares,
    TwoSpares,
    /// Two spares, of which one starts with layers from the tops of other tubes.
    PartFilled,
    /// Both do, so that no tube is empty.
    Scattered,
    OneSpare,
}

/// From the roomiest to the tightest, by how often.
const ROOMS: [Room; 10] = {
    use Room::{OneSpare, PartFilled, Scattered, ThreeSpares, TwoSpares};
    [
        ThreeSpares,
        TwoSpares,
        TwoSpares,
        PartFilled,
        TwoSpares,
        OneSpare,
        PartFilled,
        Scattered,
        OneSpare,
        Scattered,
    ]
};
/// A room is drawn from so many neighbours in that list.
const ROOMS_IN_REACH: usize = 8;

pub(super) struct Layout {
    shape: Shape,
    room: Room,
}

impl Layout {
    /// `par` is the length to aim at, and `tightness` runs from 0 to 1.
    pub(super) fn choose(rules: Rules, par: f64, tightness: f64, random: &mut Random) -> Self {
        let has = |rule| rules.contains(rule);
        let per_layer = if has(Rule::Balls) { MOVES_PER_BALL } else { POURS_PER_LAYER };
        let per_colour = |height: usize| per_layer * height as f64 - POURS_SAVED;
        let fewest = fewest_colours(rules);
        let mut heights = HEIGHTS.to_vec();
        heights.retain(|&height| per_colour(height) * fewest as f64 <= par * MOST_OVERSHOOT);
        let height = random.pick(&heights).unwrap_or(HEIGHTS[0]);

        let roomiest = (tightness * (ROOMS.len() - ROOMS_IN_REACH) as f64).round() as usize;
        let room = ROOMS[roomiest + random.below(ROOMS_IN_REACH)];
        let spares = match room {
            Room::ThreeSpares => 3,
            // A lone spare that never gives would leave nowhere to pour.
            Room::OneSpare if !has(Rule::Fixed) => 1,
            Room::TwoSpares | Room::PartFilled | Room::Scattered | Room::OneSpare => 2,
        };
        let colours = (par / per_colour(height)) as usize + random.below(2);
        let colours = colours.clamp(fewest, MOST_TUBES - spares);

        let tube = Tube { capacity: height, rule: None };
        let pour = if has(Rule::Balls) { PourRule::One } else { PourRule::Run };
        let mut shape = Shape { pour, filled: vec![tube; colours], spare: vec![tube; spares] };
        if has(Rule::Sizes) {
            vary_sizes(&mut shape, height, random);
        }
        for rule in [Rule::Fixed, Rule::Only, Rule::Locked].into_iter().filter(|&rule| has(rule)) {
            add_special(&mut shape, rule, random);
        }
        Self { shape, room }
    }

    /// The deal may be unsolvable. `None` if a special tube has no colour to name.
    pub(super) fn deal(&self, random: &mut Random) -> Option<Water> {
        // A finished tube may have opened a lock, which taking its top layer would not shut again.
        let water = twist::deal(&self.shape, random).filter(|water| !water.has_complete_tube())?;
        let part_filled = match self.room {
            Room::PartFilled => 1,
            Room::Scattered => 2,
            Room::ThreeSpares | Room::TwoSpares | Room::OneSpare => 0,
        };
        Some(self.part_fill(&water, part_filled, random))
    }

    /// Moves layers from the tops of plain tubes into so many plain spares.
    fn part_fill(&self, water: &Water, spares: usize, random: &mut Random) -> Water {
        let mut tubes: Vec<_> = water.tubes().map(<[u8]>::to_vec).collect();
        let plain = (0..tubes.len()).filter(|&place| water.vessel(place as u8).special.is_none());
        let (filled, empty): (Vec<_>, Vec<_>) = plain.partition(|&place| place < self.shape.filled.len());
        for &spare in empty.iter().take(spares) {
            for _ in 0..=random.below(water.vessel(spare as u8).capacity - 1) {
                let source = random.pick(&filled).filter(|&source| tubes[source].len() > 1);
                let layer = source.and_then(|source| tubes[source].pop());
                tubes[spare].extend(layer);
            }
        }
        Water::new(water.finish(), water.pour_rule(), water.vessels().collect(), tubes)
    }
}

/// Each special tube names a colour of its own, and a lock's key must lie outside it.
fn fewest_colours(rules: Rules) -> usize {
    let in_filled_tubes = rules.iter().filter(|rule| matches!(rule, Rule::Locked | Rule::Only)).count();
    FEWEST_COLOURS.max(PLAIN_BESIDE_FIXED + in_filled_tubes)
}

/// Makes a spare short, a tube tall, or the tubes of three heights.
fn vary_sizes(shape: &mut Shape, height: usize, random: &mut Random) {
    match random.below(3) {
        0 if shape.spare.len() > 1 => shape.spare[0].capacity = height - 1 - random.below(height / 2),
        1 => shape.filled[0].capacity = height + 1 + random.below(2),
        _ => {
            let steps = [height, height - 1, height + 1].into_iter().cycle();
            shape.filled.iter_mut().zip(steps).for_each(|(tube, step)| tube.capacity = step);
            shape.filled.sort_by_key(|tube| tube.capacity);
        }
    }
    // A short spare still has to hold a layer beside one that it may start with.
    shape.spare[0].capacity = shape.spare[0].capacity.max(2);
}

/// Gives a rule to the last spare if that leaves a plain one, or else to a filled tube.
fn add_special(shape: &mut Shape, rule: Rule, random: &mut Random) {
    let plain_spares = shape.spare.iter().filter(|tube| tube.rule.is_none()).count();
    if plain_spares > 1 && (rule == Rule::Fixed || random.below(2) == 0) {
        shape.spare[plain_spares - 1].rule = Some(rule);
        return;
    }
    let mut plain: Vec<_> = (0..shape.filled.len()).collect();
    plain.retain(|&place| shape.filled[place].rule.is_none());
    if let Some(place) = random.pick(&plain) {
        shape.filled[place].rule = Some(rule);
    }
}
