use std::io::Write;
use std::time::Duration;

use clap::Args;
use host::Deadline;
use puzzles::search::Budget;
use puzzles::water::quick::{self, Order, Rated, Rules};
use puzzles::water::twist::{self, Rule, Twist};
use puzzles::water::{self, Finish, Level, PourRule, Recipe, Water, WaterDraft, campaign};
use serde::Serialize;

use super::drawing;
use crate::batch::{Batch, Numbers, Run};
use crate::output::{Failure, language, write_puzzle};

const TIME_FOR_A_LEVEL: Duration = Duration::from_millis(2500);

#[derive(Args)]
pub(crate) struct Options {
    /// From 2 to 20
    #[arg(long, alias = "colours", value_name = "N")]
    colors: usize,
    /// Empty tubes, from 1 to 4
    #[arg(long, default_value_t = 2, value_name = "N")]
    spare: usize,
    /// Layers in a tube, from 2 to 8
    #[arg(long, default_value_t = 4, value_name = "N")]
    capacity: usize,
    /// The lowest par
    #[arg(long, value_name = "N")]
    min_moves: Option<usize>,
    /// The highest par
    #[arg(long, value_name = "N")]
    max_moves: Option<usize>,
    /// A tube of one colour need not be full at the end
    #[arg(long)]
    loose: bool,
    /// Ball Sort: a move carries one piece
    #[arg(long)]
    balls: bool,
    #[command(flatten)]
    batch: Batch,
}

#[derive(Serialize)]
struct LevelLine<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    #[serde(flatten)]
    water: &'a Water,
    par: usize,
    par_proven: bool,
    stuck_percent: u8,
    rating: f64,
}

#[derive(Serialize)]
struct TwistLine {
    id: String,
    #[serde(flatten)]
    water: Water,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    hidden: bool,
    par: usize,
    par_proven: bool,
    after: u32,
}

#[derive(Serialize)]
struct QuickLine {
    id: String,
    #[serde(flatten)]
    water: Water,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    hidden: bool,
    par: usize,
    par_proven: bool,
    rating: u16,
}

pub(crate) fn generate(options: &Options, out: &mut dyn Write) -> Result<(), Failure> {
    let recipe = Recipe {
        colours: options.colors,
        spare: options.spare,
        capacity: options.capacity,
        min_moves: options.min_moves,
        max_moves: options.max_moves,
        finish: if options.loose { Finish::Loose } else { Finish::Strict },
        pour: if options.balls { PourRule::One } else { PourRule::Run },
    };
    for mut random in options.batch.generators() {
        let level =
            Deadline::after(TIME_FOR_A_LEVEL).run(|budget| water::generate(&recipe, &mut random, &budget));
        write_level(out, None, &level.map_err(|unmet| Failure::Refused(unmet.to_string()))?)?;
    }
    Ok(())
}

pub(crate) fn levels(numbers: &Numbers, out: &mut dyn Write) -> Result<(), Failure> {
    for number in numbers.all() {
        write_level(out, Some(format!("level-{number}")), &campaign::level(number))?;
    }
    Ok(())
}

pub(crate) fn twists(numbers: &Numbers, out: &mut dyn Write) -> Result<(), Failure> {
    for number in numbers.all() {
        let outline = twist::outline(number);
        let Twist { water, par } = twist::level(number);
        let line = TwistLine {
            id: format!("twist-{number}"),
            water,
            hidden: outline.rules.contains(&Rule::Hidden),
            par: par.moves,
            par_proven: par.proven,
            after: outline.after,
        };
        write_tubes(out, &line, &line.water)?;
    }
    Ok(())
}

pub(crate) fn quick(run: &Run, out: &mut dyn Write) -> Result<(), Failure> {
    let mut order = Order { rating: run.rating, allowed: Rules::ALL, wanted: None, unlike: None };
    for (id, mut random) in run.puzzles() {
        let Rated { water, hidden, par, rating } = quick::deal(&order, &mut random, &Budget::untimed());
        let line = QuickLine { id, water, hidden, par: par.moves, par_proven: par.proven, rating };
        write_tubes(out, &line, &line.water)?;
        order.unlike = Some(line.water);
    }
    Ok(())
}

fn write_level(out: &mut dyn Write, id: Option<String>, level: &Level) -> std::io::Result<()> {
    let Level { water, par, difficulty } = level;
    let rating = f64::from(difficulty.rating) / 10.0;
    let line = LevelLine {
        id,
        water,
        par: par.moves,
        par_proven: par.proven,
        stuck_percent: difficulty.stuck,
        rating,
    };
    write_tubes(out, &line, water)
}

fn write_tubes(out: &mut dyn Write, line: &impl Serialize, water: &Water) -> std::io::Result<()> {
    write_puzzle(out, line, || drawing::tubes(&WaterDraft::of(water), None, language()))
}
