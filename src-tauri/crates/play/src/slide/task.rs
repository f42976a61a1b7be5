//! A step of the row-by-row method, as things to say and to draw.

use puzzles::Puzzle;
use puzzles::slide::method::{self, Purpose, Step};
use puzzles::slide::{Direction, Slide};

use crate::contract::Task;

/// `None` for a board that is solved, or can't be.
pub fn task(board: &Slide) -> Option<Task> {
    let step = method::step(board)?;
    let next = *step.moves.first()?;
    let trip = step.moves.iter().position(|tile| step.minded.contains(tile))?;
    let mover = step.moves[trip];
    let vacate = if trip > 0 { cell_of(0, &board.after(&step.moves[..trip])?) } else { None };
    let cue = match step.purpose {
        Purpose::Circle => way_round(board, &step)?,
        _ if trip > 0 => "gap",
        _ => "push",
    };
    // The last three only go round, so they have no place to be sent to.
    let sent = if step.purpose == Purpose::Circle { &[] } else { step.minded.as_slice() };
    let routes = sent.iter().map(|&tile| (tile, route(tile, board, &step.moves)));
    Some(Task {
        part: part(board, &step),
        aim: aim(board, &step, mover)?,
        routes: routes.filter(|(_, cells)| cells.len() > 1).collect(),
        cue,
        mover,
        vacate,
        milestones: step.rows,
        next,
        moves_left: step.moves.len(),
        distance: step.distance.into(),
        pieces: step.tiles,
        minded: step.minded,
        settled: step.settled,
    })
}

fn part(board: &Slide, step: &Step) -> &'static str {
    match step.purpose {
        Purpose::Circle => "last_turn",
        Purpose::Place => "row",
        _ if step.rows + 2 < board.size().height() => "row_end",
        _ => "last_rows",
    }
}

/// Parking may take several legs, each of one tile, and only the last ends on the parking place.
fn aim(board: &Slide, step: &Step, mover: u8) -> Option<&'static str> {
    let is_first = step.tiles.first() == Some(&mover);
    let parking_place = board.goal().tiles().iter().position(|tile| Some(tile) == step.tiles.last())?;
    let parks = board.after(&step.moves)?.tiles()[parking_place] == mover;
    Some(match step.purpose {
        Purpose::Place => "place",
        Purpose::Turn => "turn",
        Purpose::Circle => "circle",
        Purpose::Clear if !is_first => "clear",
        Purpose::Park if is_first && parks => "park",
        Purpose::Park if step.minded.len() == 1 => "approach",
        Purpose::Clear | Purpose::Park if is_first => "shift",
        Purpose::Clear | Purpose::Park | Purpose::Fetch => "fetch",
    })
}

/// The way that the last three tiles go.
fn way_round(board: &Slide, step: &Step) -> Option<&'static str> {
    let next = *step.moves.first()?;
    // The gap's other neighbour in the square would go the other way round.
    let other = board.moves().into_iter().find(|tile| *tile != next && step.tiles.contains(tile))?;
    let ways = (board.direction_of(next)?, board.direction_of(other)?);
    let is_clockwise = matches!(
        ways,
        (Direction::Right, Direction::Up)
            | (Direction::Down, Direction::Right)
            | (Direction::Left, Direction::Down)
            | (Direction::Up, Direction::Left)
    );
    Some(if is_clockwise { "clockwise" } else { "anticlockwise" })
}

/// The cells that a tile stands on in turn.
fn route(tile: u8, board: &Slide, moves: &[u8]) -> Vec<u8> {
    let mut board = board.clone();
    let mut cells = Vec::from_iter(cell_of(tile, &board));
    for &moved in moves {
        board.play(moved);
        if moved == tile {
            cells.extend(cell_of(tile, &board));
        }
    }
    cells
}

fn cell_of(tile: u8, board: &Slide) -> Option<u8> {
    board.tiles().iter().position(|&other| other == tile).map(|cell| cell as u8)
}
