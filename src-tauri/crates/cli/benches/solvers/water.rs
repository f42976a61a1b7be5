//! The proofs of Water Sort and Ball Sort in plain tubes.

use std::time::Duration;

use host::Deadline;
use puzzles::search::Tables;
use puzzles::water::{PourRule, Recipe, generate};
use puzzles::{Position, Random};

use crate::race::race;
use crate::reference::Reference;
use crate::replay::{DEFAULT_LIMIT, solve};
use crate::sets;

/// As `tubetile generate` has it.
const TIME_FOR_A_LEVEL: Duration = Duration::from_millis(2500);
const BALL_DEALS: usize = 100;

pub(crate) fn report(reference: Option<&Reference>, tables: &Tables) {
    race("water, fresh deals with two spare tubes", &sets::fresh_water(2), reference, tables, 30.0);
    race("water, fresh deals with three spare tubes", &sets::fresh_water(3), reference, tables, 30.0);
    if let Some((two, three)) = reference.map(sets::hard_water) {
        race("water, hard deals with two spare tubes", &two, reference, tables, 30.0);
        race("water, hard deals with three spare tubes", &three, reference, tables, 30.0);
    }
    race("water, levels", &sets::levels(reference), reference, tables, 10.0);
}

pub(crate) fn balls(tables: &Tables) {
    println!(
        "balls, 16 to 20 colours, two spare tubes: {} of {BALL_DEALS} pars proven (target 99)",
        proven_pars(2, tables)
    );
    println!("the same with three: {} of {BALL_DEALS}", proven_pars(3, tables));
}

/// Each proven par is found again, and its solution replayed.
fn proven_pars(spare: usize, tables: &Tables) -> usize {
    let is_proven = |&seed: &usize| {
        let recipe = Recipe { colours: 16 + seed % 5, spare, pour: PourRule::One, ..Recipe::default() };
        let random = &mut Random::new(seed as u64, 0);
        let level = Deadline::after(TIME_FOR_A_LEVEL)
            .run(|budget| generate(&recipe, random, &budget))
            .expect("a level");
        if level.par.proven {
            let (outcome, _) = solve(&Position::Water(level.water), tables, DEFAULT_LIMIT);
            assert_eq!(outcome.solution().map(<[_]>::len), Some(level.par.moves));
        }
        level.par.proven
    };
    (0..BALL_DEALS).filter(is_proven).count()
}
