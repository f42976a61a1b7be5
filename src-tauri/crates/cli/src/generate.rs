use std::io::Write;
use std::time::Duration;

use clap::{Args, Subcommand};
use host::Deadline;
use puzzles::Random;
use puzzles::slide::{self, Size};
use puzzles::water::{self, Finish, Level, Recipe, Water, campaign};
use serde::Serialize;

use crate::{Failure, write_json};

const TIME_FOR_A_LEVEL: Duration = Duration::from_millis(2500);

#[derive(Subcommand)]
pub(crate) enum Kind {
    /// Solvable Water Sort levels, each with its par
    Water {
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
        #[command(flatten)]
        batch: Batch,
    },
    /// Uniformly scrambled, solvable sliding boards
    Slide {
        /// Width and height, each from 2 to 10
        #[arg(value_name = "WxH", value_parser = size)]
        size: Size,
        #[command(flatten)]
        batch: Batch,
    },
}

#[derive(Args)]
pub(crate) struct Batch {
    /// The same seed gives the same puzzles [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many to make
    #[arg(long, default_value_t = 1, value_name = "N")]
    count: u64,
}

#[derive(Args)]
pub(crate) struct Levels {
    /// The first level, counted from 1
    #[arg(value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    first: u32,
    /// How many to print
    #[arg(long, default_value_t = 1, value_name = "N")]
    count: usize,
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

fn size(text: &str) -> Result<Size, String> {
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
    let (width, height) = sides.ok_or("write the size as WxH, such as 4x4")?;
    Size::new(width, height).map_err(|invalid| invalid.to_string())
}

pub(crate) fn puzzles(kind: &Kind, out: &mut dyn Write) -> Result<(), Failure> {
    let (Kind::Water { batch, .. } | Kind::Slide { batch, .. }) = kind;
    let seed = batch.seed.unwrap_or_else(rand::random);
    for index in 0..batch.count {
        let random = &mut Random::new(seed, index);
        match *kind {
            Kind::Slide { size, .. } => write_json(out, &slide::scramble(size, random))?,
            Kind::Water { colors, spare, capacity, min_moves, max_moves, loose, .. } => {
                let finish = if loose { Finish::Loose } else { Finish::Strict };
                let recipe = Recipe { colours: colors, spare, capacity, min_moves, max_moves, finish };
                let level =
                    Deadline::after(TIME_FOR_A_LEVEL).run(|budget| water::generate(&recipe, random, &budget));
                write_level(out, None, &level.map_err(|unmet| Failure::Refused(unmet.to_string()))?)?;
            }
        }
    }
    Ok(())
}

pub(crate) fn levels(levels: &Levels, out: &mut dyn Write) -> Result<(), Failure> {
    for number in (levels.first..=u32::MAX).take(levels.count) {
        write_level(out, Some(format!("level-{number}")), &campaign::level(number))?;
    }
    Ok(())
}

fn write_level(out: &mut dyn Write, id: Option<String>, level: &Level) -> std::io::Result<()> {
    let Level { water, par, difficulty } = level;
    let rating = f64::from(difficulty.rating) / 10.0;
    write_json(
        out,
        &LevelLine {
            id,
            water,
            par: par.moves,
            par_proven: par.proven,
            stuck_percent: difficulty.stuck,
            rating,
        },
    )
}
