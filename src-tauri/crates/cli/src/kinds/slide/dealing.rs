use std::io::Write;

use clap::Args;
use puzzles::search::Budget;
use puzzles::slide::quick::{self, Rated};
use puzzles::slide::{self, Size, Slide, SlideDraft, ladder};
use serde::Serialize;

use super::drawing;
use crate::batch::{Batch, Numbers, Run};
use crate::output::{Failure, write_puzzle};

#[derive(Args)]
pub(crate) struct Options {
    /// Width and height, each from 2 to 10
    #[arg(value_name = "WxH", value_parser = size)]
    size: Size,
    /// usual, blank_first, spiral, snake, or the tiles in reading order, such as 1,2,3,8,0,4,7,6,5
    #[arg(long, default_value = "usual", value_name = "NAME|LIST")]
    goal: String,
    #[command(flatten)]
    batch: Batch,
}

#[derive(Serialize)]
struct LadderLine {
    id: String,
    #[serde(flatten)]
    slide: Slide,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    picture: bool,
    par: usize,
    par_proven: bool,
}

#[derive(Serialize)]
struct QuickLine {
    id: String,
    #[serde(flatten)]
    slide: Slide,
    par: usize,
    par_proven: bool,
    rating: u16,
}

fn size(text: &str) -> Result<Size, String> {
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
    let (width, height) = sides.ok_or("write the size as WxH, such as 4x4")?;
    Size::new(width, height).map_err(|invalid| invalid.to_string())
}

pub(crate) fn generate(options: &Options, out: &mut dyn Write) -> Result<(), Failure> {
    let goal = import::text::read_goal(&options.goal, options.size);
    let goal = goal.map_err(|invalid| Failure::Refused(invalid.to_string()))?;
    for mut random in options.batch.generators() {
        let board = slide::scramble(&goal, &mut random);
        write_board(out, &board, &board)?;
    }
    Ok(())
}

/// A count that runs past the last level stops there.
pub(crate) fn ladder(numbers: &Numbers, out: &mut dyn Write) -> Result<(), Failure> {
    if numbers.first > ladder::LEVELS {
        let message = format!("there is no level {}: the ladder ends at {}", numbers.first, ladder::LEVELS);
        return Err(Failure::Refused(message));
    }
    for line in numbers.all().map_while(ladder_line) {
        write_board(out, &line, &line.slide)?;
    }
    Ok(())
}

pub(crate) fn quick(run: &Run, out: &mut dyn Write) -> Result<(), Failure> {
    let mut last = None;
    for (id, mut random) in run.puzzles() {
        let Rated { slide, par, rating } =
            quick::deal(run.rating, last.as_ref(), &mut random, &Budget::untimed());
        let line = QuickLine { id, slide, par: par.moves, par_proven: par.proven, rating };
        write_board(out, &line, &line.slide)?;
        last = Some(line.slide);
    }
    Ok(())
}

fn write_board(out: &mut dyn Write, line: &impl Serialize, board: &Slide) -> std::io::Result<()> {
    write_puzzle(out, line, || drawing::board(&SlideDraft::of(board), None))
}

fn ladder_line(number: u32) -> Option<LadderLine> {
    let ladder::Level { slide, par } = ladder::level(number)?;
    let picture = ladder::outline(number)?.pictured;
    Some(LadderLine {
        id: format!("ladder-{number}"),
        slide,
        picture,
        par: par.moves,
        par_proven: par.proven,
    })
}
