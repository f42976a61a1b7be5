//! Positions for tests. The tests of `import` use this file too.

use puzzles::slide::{Goal, Size, Slide};
use puzzles::water::Water;
use puzzles::{Puzzle, Random};
use serde_json::{Value, json};

/// Tubes such as `ABB/AAB/BA`, bottom first, at capacity 4.
pub(crate) fn water(tubes: &str) -> Water {
    let colours = |tube: &str| tube.bytes().map(|letter| letter - b'A').collect();
    let tubes: Vec<Vec<u8>> = tubes.split('/').map(colours).collect();
    level(json!({"capacity": 4, "tubes": tubes}))
}

/// Rows such as `1 2/3 0`.
pub(crate) fn slide(rows: &str) -> Slide {
    let tiles: Vec<u32> = rows.split([' ', '/']).map(|tile| tile.parse().unwrap()).collect();
    let height = rows.split('/').count();
    Slide::new(&tiles, Goal::blank_last(Size::new(tiles.len() / height, height).unwrap())).unwrap()
}

/// The position after up to `steps` random moves.
pub(crate) fn wander<P: Puzzle>(mut position: P, steps: usize, random: &mut Random) -> P {
    for _ in 0..steps {
        let Some(action) = random.pick(&position.moves()) else { break };
        position.play(action);
    }
    position
}

pub(crate) fn level(json: Value) -> Water {
    serde_json::from_value(json).unwrap()
}

/// The bit after those of the rules, which gives a colour two tubes to fill.
pub(crate) const TWO_HOMES: u64 = 64;

/// The bits of `rules` ask for balls, odd sizes, a lock, a fixed tube, a one-colour tube and the loose finish.
fn any_level(rules: u64, random: &mut Random) -> Water {
    let has = |rule: u64| rules >> rule & 1 == 1;
    let colours = 2 + random.below(2);
    let tubes = colours + 1 + random.below(2);
    let usual = 2 + random.below(2);
    let capacities: Vec<_> = (0..tubes).map(|_| if has(1) { 1 + random.below(4) } else { usual }).collect();
    let mut layers: Vec<_> = (0..colours)
        .flat_map(|home| vec![home % (colours - usize::from(rules >= TWO_HOMES)); capacities[home]])
        .collect();
    random.shuffle(&mut layers);
    let mut contents = vec![Vec::new(); tubes];
    for colour in layers {
        let open: Vec<_> = (0..tubes).filter(|&tube| contents[tube].len() < capacities[tube]).collect();
        let tube = if random.below(4) > 0 { open[0] } else { random.pick(&open).unwrap() };
        contents[tube].push(colour);
    }
    let mut places: Vec<_> = (1..=tubes).collect();
    places.rotate_right(random.below(2));
    places[..tubes - 1].rotate_left(random.below(tubes - 1));
    let special = [
        (3, json!({"tube": places[tubes - 1], "fixed": true})),
        (4, json!({"tube": places[tubes - 2], "only": random.below(colours)})),
        (2, json!({"tube": places[0], "locked_by": random.below(colours)})),
    ];
    level(json!({
        "capacities": capacities,
        "tubes": contents,
        "pour": if has(0) { "one" } else { "run" },
        "finish": if has(5) { "loose" } else { "strict" },
        "special": special.into_iter().filter(|(rule, _)| has(*rule)).map(|(_, tube)| tube).collect::<Vec<_>>(),
    }))
}

/// So many small levels under each combination of rules, with the bits of that combination.
pub(crate) fn levels(each: u64) -> impl Iterator<Item = (u64, Water)> {
    (0..2 * TWO_HOMES).flat_map(move |rules| {
        (0..each).map(move |seed| (rules, any_level(rules, &mut Random::new(rules, seed))))
    })
}
