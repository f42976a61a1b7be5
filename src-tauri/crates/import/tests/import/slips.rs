//! Makes typing mistakes, and checks what is read from them.
//!
//! A mistake gets an error. It gives another puzzle only if the text, read in the form that it
//! was typed in, is that puzzle.

use std::collections::BTreeSet;

use puzzles::{Draft, Position, Random};

use crate::common::read_all;

pub(crate) type Rows = Vec<Vec<String>>;
pub(crate) type Form = fn(&Rows) -> String;

/// For each form, and each way to write the pieces.
pub(crate) const SLIPS: usize = 24;

pub(crate) const LETTERS: &str = "R B G Y T U Q";
pub(crate) const NAMES: &str = "red blue green yellow pink orange lime";
/// One piece or one line is dropped, doubled or misspelt.
pub(crate) fn slip(rows: &Rows, pieces: &[String], random: &mut Random) -> Rows {
    let mut rows = rows.clone();
    let line = random.below(rows.len());
    let row = &mut rows[line];
    let at = random.below(row.len().max(1));
    match random.below(if row.is_empty() { 2 } else { 6 }) {
        0 => drop(rows.remove(line)),
        1 => rows.insert(line, rows[line].clone()),
        2 => drop(row.remove(at)),
        3 => row.insert(at, row[at].clone()),
        4 => row[at] = pieces[random.below(pieces.len())].clone(),
        _ => row[at] = misspelt(&row[at], random),
    }
    rows
}

fn misspelt(piece: &str, random: &mut Random) -> String {
    let mut letters: Vec<_> = piece.chars().collect();
    let at = random.below(letters.len());
    match random.below(3) {
        0 if letters.len() > 2 => drop(letters.remove(at)),
        1 if letters.len() > 2 => letters.insert(at, letters[at]),
        _ if piece.is_ascii() => letters[at] = if piece.contains(char::is_lowercase) { 'z' } else { 'Z' },
        _ => letters[at] = '🍎',
    }
    letters.into_iter().collect()
}

pub(crate) fn words(text: &str) -> Vec<String> {
    text.split(' ').map(str::to_owned).collect()
}

pub(crate) fn joined(rows: &Rows, between_rows: &str, row: impl Fn(&[String]) -> String) -> String {
    rows.iter().map(|pieces| row(pieces)).collect::<Vec<_>>().join(between_rows)
}

pub(crate) fn lines(rows: &Rows, between: &str) -> String {
    joined(rows, "\n", |row| if row.is_empty() { "-".into() } else { row.join(between) })
}

pub(crate) fn json(rows: &Rows) -> String {
    let cell =
        |piece: &String| piece.parse::<u8>().map_or(format!("\"{piece}\""), |number| number.to_string());
    let row = |row: &[String]| format!("[{}]", row.iter().map(cell).collect::<Vec<_>>().join(", "));
    format!("[{}]", joined(rows, ", ", row))
}

/// A level by its capacity and its tubes, or a board by its width and its tiles. Colours are numbered
/// as they come.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Puzzle {
    Level(usize, Vec<Vec<usize>>),
    Board(usize, Vec<usize>),
}

pub(crate) fn level<T: PartialEq>(capacity: usize, tubes: &[Vec<T>]) -> Puzzle {
    let layers: Vec<_> = tubes.iter().flatten().collect();
    let colour = |layer| layers.iter().position(|&other| other == layer).unwrap();
    Puzzle::Level(capacity, tubes.iter().map(|tube| tube.iter().map(colour).collect()).collect())
}

/// Every sound puzzle that is read from a text.
fn puzzles_in(text: &str) -> Vec<Puzzle> {
    let puzzle = |draft: Draft| match draft.position().ok()? {
        Position::Water(water) => {
            Some(level(water.capacity(), &water.tubes().map(<[u8]>::to_vec).collect::<Vec<_>>()))
        }
        Position::Slide(slide) => {
            Some(Puzzle::Board(slide.size().width(), slide.tiles().iter().map(|&tile| tile.into()).collect()))
        }
    };
    read_all(text).into_iter().flatten().filter_map(|read| puzzle(read.draft)).collect()
}

#[derive(Default)]
pub(crate) struct Misread(Vec<String>);

impl Misread {
    pub(crate) fn expect(&mut self, text: &str, puzzles: &[Puzzle]) {
        let read = puzzles_in(text);
        self.0.extend((read != puzzles).then(|| format!("without a slip:\n{text}\n{read:?}")));
    }

    pub(crate) fn allow(&mut self, text: &str, allowed: &[Option<Puzzle>]) {
        let other = puzzles_in(text).into_iter().find(|read| !allowed.contains(&Some(read.clone())));
        self.0.extend(other.map(|other| format!("{text}\n{other:?}")));
    }

    #[track_caller]
    pub(crate) fn assert_none(self) {
        assert!(self.0.is_empty(), "{} were misread:\n\n{}", self.0.len(), self.0.join("\n\n"));
    }
}

/// Full tubes, of which one is often finished, and perhaps the empty ones.
pub(crate) fn deal(colours: &[String], capacity: usize, spares: usize, random: &mut Random) -> Rows {
    let colours = &colours[..3 + random.below(4)];
    let (finished, mixed) = colours.split_at(random.below(2));
    let mut layers: Vec<_> = mixed.iter().flat_map(|colour| vec![colour.clone(); capacity]).collect();
    while layers.chunks(capacity).any(|tube| tube.iter().all(|layer| *layer == tube[0])) {
        random.shuffle(&mut layers);
    }
    let mut tubes: Rows = layers.chunks(capacity).map(<[String]>::to_vec).collect();
    for colour in finished {
        tubes.insert(random.below(2) * tubes.len(), vec![colour.clone(); capacity]);
    }
    tubes.extend(vec![Vec::new(); spares]);
    tubes
}

/// The level that tubes are by the manual: of the smallest capacity that every colour fills, and with
/// two more if all are full.
pub(crate) fn tubes_as_typed(tubes: &Rows) -> Option<Puzzle> {
    let layers = tubes.concat();
    let count = |colour| layers.iter().filter(|&layer| layer == colour).count();
    let fills = |capacity: &usize| layers.iter().all(|colour| count(colour).is_multiple_of(*capacity));
    let capacity = (tubes.iter().map(Vec::len).max()?..=16).find(fills)?;
    let spares = if tubes.iter().all(|tube| tube.len() == capacity) { 2 } else { 0 };
    Some(level(capacity, &[tubes.clone(), vec![Vec::new(); spares]].concat()))
}

/// The board that rows are by the manual, where the highest number may be the gap.
pub(crate) fn board_as_typed(rows: &Rows, tiles: &[String]) -> Option<Puzzle> {
    let width = rows[0].len();
    let cells = width * rows.len();
    let tile = |piece: &String| {
        Some(tiles[..tiles.len().min(cells + 1)].iter().position(|tile| tile == piece)? % cells)
    };
    let board: Vec<_> = rows.iter().flatten().map(tile).collect::<Option<_>>()?;
    let is_sound = rows.iter().all(|row| row.len() == width) && BTreeSet::from_iter(&board).len() == cells;
    is_sound.then_some(Puzzle::Board(width, board))
}

pub(crate) fn scramble(tiles: &[String], width: usize, height: usize, random: &mut Random) -> Rows {
    let mut tiles = tiles[..width * height].to_vec();
    random.shuffle(&mut tiles);
    // The last row is often in place, and then the others are a board by themselves.
    if random.below(2) == 0 {
        tiles.sort_by_key(|tile| tile.parse::<usize>().is_ok_and(|tile| tile >= width * (height - 1)));
    }
    tiles.chunks(width).map(<[String]>::to_vec).collect()
}

pub(crate) fn numbers() -> Vec<String> {
    (0..=25).map(|tile| tile.to_string()).collect()
}
