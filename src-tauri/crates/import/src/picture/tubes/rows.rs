//! Games set their tubes out in evenly spaced rows.

use super::matcher::MOST_TUBES;
use super::place::Place;

/// In widths, the longest step from a tube to the next.
const LONGEST_STEP: f32 = 4.5;
/// Tubes are in one row if this share of the shorter lies beside the other. One may be lifted.
const SAME_ROW_OVERLAP: f32 = 0.45;

/// In widths. After a shorter step, the next tube's wall could be this one's.
const TOUCHING_STEP: f32 = 1.2;

/// From left to right.
pub(super) type Row = Vec<Place>;

/// From the top down.
pub(super) fn of(mut places: Vec<Place>, width: i32, height: i32) -> Vec<Row> {
    // The tubes with the most company go first, so that a lifted one can't join two rows into one.
    let all = places.clone();
    let company =
        |place: &Place| all.iter().filter(|other| (other.top - place.top).abs() < width / 4).count();
    places.sort_by_cached_key(|place| std::cmp::Reverse(company(place)));
    let mut rows: Vec<Row> = Vec::new();
    for place in places {
        let has_room = |row: &&mut Row| row.iter().all(|other| (other.left - place.left).abs() > width / 2);
        let beside = rows.iter_mut().filter(has_room).map(|row| (overlap(&row[0], &place, height), row));
        match beside.max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((overlap, row)) if overlap > SAME_ROW_OVERLAP => row.push(place),
            _ => rows.push(vec![place]),
        }
    }
    rows.sort_by_key(|row| row[0].top);
    for row in &mut rows {
        let model = row[0];
        for place in row.iter_mut() {
            place.astray = !are_level(place, &model, width, false);
        }
        row.sort_by_key(|place| place.left);
    }
    rows
}

/// The share of the shorter tube that lies beside the other.
fn overlap(a: &Place, b: &Place, height: i32) -> f32 {
    let shared = a.top.min(b.top) + height - a.mouth().max(b.mouth());
    shared as f32 / (height - a.shortfall.max(b.shortfall)) as f32
}

/// Whether a place is clear of every row, but next to one.
pub(super) fn could_start_row(place: &Place, places: &[Place], width: i32, height: i32) -> bool {
    let is_next_to = |other: &Place| {
        (place.top - other.top).abs() < 2 * height
            && ((place.left - other.left).abs() as f32) < LONGEST_STEP * width as f32
    };
    places.iter().all(|other| overlap(place, other, height) < 0.0) && places.iter().any(is_next_to)
}

/// Whether no two tubes are near enough to be part of a board.
pub(super) fn are_scattered(rows: &[Row], width: i32) -> bool {
    rows.iter().flat_map(|row| steps(row)).all(|step| step as f32 > LONGEST_STEP * width as f32)
}

pub(super) fn are_neighbours(a: &Place, b: &Place, width: i32, are_pegs: bool) -> bool {
    are_level(a, b, width, are_pegs) && ((a.left - b.left).abs() as f32) < LONGEST_STEP * width as f32
}

/// Whether two stand on one line. Tubes may also hang from one, or be centred on one.
fn are_level(a: &Place, b: &Place, width: i32, are_pegs: bool) -> bool {
    let floors = a.top - b.top;
    let mouths = a.mouth() - b.mouth();
    let is_level = |apart: i32| apart.abs() < width / 5;
    is_level(floors) || !are_pegs && (is_level(mouths) || is_level(floors.midpoint(mouths)))
}

/// Calls `add` with each row and its spacing. A row of one tube borrows the spacing of another.
pub(super) fn complete(rows: &mut [Row], mut add: impl FnMut(&mut Row, i32)) {
    let closest_spacing = rows.iter().filter_map(|row| spacing(row)).min();
    for row in rows {
        if let Some(spacing) = spacing(row).or(closest_spacing) {
            add(row, spacing);
        }
    }
}

/// Offers `find` each free slot one step from a tube, and returns what that added to the row.
pub(super) fn grow(
    row: &mut Row,
    step: i32,
    width: i32,
    find: impl Fn(Place, &[Place]) -> Option<Place>,
) -> Vec<Place> {
    let known = row.len();
    let mut index = 0;
    while index < row.len() && row.len() <= MOST_TUBES {
        let Place { left, top, .. } = row[index];
        for left in [left - step, left + step] {
            if row.iter().all(|other| (other.left - left).abs() >= width * 9 / 10) {
                row.extend(find(Place::at(left, top), row));
            }
        }
        index += 1;
    }
    let added = row[known..].to_vec();
    row.sort_by_key(|place| place.left);
    added
}

/// The usual step from one tube of a row to the next.
fn spacing(row: &[Place]) -> Option<i32> {
    let mut steps: Vec<i32> = steps(row).collect();
    steps.sort_unstable();
    let lower_median = steps.len().saturating_sub(1) / 2;
    steps.get(lower_median).copied()
}

fn steps(row: &[Place]) -> impl Iterator<Item = i32> {
    row.array_windows().map(|[place, next]| next.left - place.left)
}

/// Marks every second one of the places that touch, if all of those could be tubes and gaps by turns.
pub(super) fn mark_wedged(rows: &mut [Row], width: i32) {
    let touch =
        |place: &Place, next: &Place| ((next.left - place.left) as f32) < TOUCHING_STEP * width as f32;
    if rows.iter().flat_map(|row| row.chunk_by(touch)).any(|run| run.len().is_multiple_of(2)) {
        return;
    }
    for run in rows.iter_mut().flat_map(|row| row.chunk_by_mut(touch)) {
        run.iter_mut().skip(1).step_by(2).for_each(|place| place.wedged = true);
    }
}

/// A row is centred, or starts under the others. Anything else suggests a missed tube.
pub(super) fn doubt_ragged(rows: &mut [Row], tube_width: i32) {
    let Some(longest) = rows.iter().max_by_key(|row| row.len()).cloned() else { return };
    for row in rows {
        let is_regular = is_aligned(row, &longest, tube_width) && is_even(row, tube_width);
        if !is_regular && let Some(last) = row.last_mut() {
            last.unsure = true;
        }
    }
}

/// Whether two rows share their start or their centre, to within a third of a tube.
fn is_aligned(row: &[Place], other: &[Place], tube_width: i32) -> bool {
    let twice_centre = |row: &[Place]| row[0].left + row[row.len() - 1].left;
    let share_start = (row[0].left - other[0].left).abs() < tube_width / 3;
    let share_centre = (twice_centre(row) - twice_centre(other)).abs() < 2 * tube_width / 3;
    share_start || share_centre
}

/// Whether every step is the usual one, to within a quarter of a tube.
fn is_even(row: &[Place], tube_width: i32) -> bool {
    let expected = spacing(row).unwrap_or(0);
    steps(row).all(|step| (step - expected).abs() < tube_width / 4)
}
