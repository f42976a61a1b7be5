//! Choosing among the boards that a picture may show.

use super::board::Board;

/// A reading of the same place is a rival unless it scores this much less: some fifty times less likely.
const CLEAR_LEAD: f32 = 4.0;
/// Beside a board with this many times its area, another is a preview or an icon.
const DWARFING: f32 = 2.0;
/// With more of its cells in doubt, a board is a guess.
const MOST_DOUBTFUL: f32 = 0.45;

/// `None` if there is no board, or no clear winner.
pub(super) fn among(mut boards: Vec<Board>) -> Option<Board> {
    boards.sort_by(|a, b| b.score.total_cmp(&a.score));
    let mut places: Vec<Vec<Board>> = Vec::new();
    for board in boards {
        match places.iter_mut().find(|readings| overlap(&readings[0], &board)) {
            Some(readings) => readings.push(board),
            None => places.push(vec![board]),
        }
    }

    let largest = places.iter().map(|readings| area(&readings[0])).fold(0.0, f32::max);
    places.retain(|readings| area(&readings[0]) * DWARFING > largest);
    // Beside a shuffled board, one in order is its goal.
    if places.iter().any(|readings| !readings[0].is_in_order()) {
        places.retain(|readings| !readings[0].is_in_order());
    }
    let [readings] = places.try_into().ok()?;
    best_reading(readings)
}

/// The first, in doubt wherever a rival differs.
fn best_reading(readings: Vec<Board>) -> Option<Board> {
    let mut readings = readings.into_iter();
    let mut best = readings.next()?;
    for rival in readings.take_while(|rival| rival.score > best.score - CLEAR_LEAD) {
        if (rival.tiling.width, rival.tiling.height) != (best.tiling.width, best.tiling.height) {
            return None;
        }
        for (cell, doubt) in best.doubts.iter_mut().enumerate() {
            *doubt |= rival.tiles[cell] != best.tiles[cell];
        }
    }
    let doubtful = best.doubts.iter().filter(|&&doubt| doubt).count();
    (doubtful as f32 <= MOST_DOUBTFUL * best.tiles.len() as f32).then_some(best)
}

fn overlap(a: &Board, b: &Board) -> bool {
    let (a, b) = (a.tiling.bounds(), b.tiling.bounds());
    a.contains(b.center()) || b.contains(a.center())
}

fn area(board: &Board) -> f32 {
    board.tiling.bounds().area()
}
