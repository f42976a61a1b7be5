//! Texts that hold several puzzles. A text is cut up only if the pieces are puzzles, and never to leave
//! out a piece that looks like part of one.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};

use puzzles::slide::SlideFault;
use puzzles::water::WaterFault;
use puzzles::{Invalid, Puzzle};

use super::json;
use super::kinds::{self, read_own_json, read_section};
use super::number_lines::numbers_on;
use super::page::{Break, Item};
use super::remarks::is_prose;
use super::section::Section;
use super::statement::Statement;
use super::word_grid::{cells, number, without_label};
use crate::{ImportError, Note, Options, Reading};

/// The surest first.
const BREAKS: [Break; 4] = [Break::Heading, Break::Blank, Break::Dashes, Break::Line];
/// A row of so few words may be one tube, even if it would pass for a tiny board.
const LONGEST_LONE_ROW: usize = 4;
/// In cells. A larger piece of a puzzle is hardly ever sound by chance.
const LARGEST_SCRAP: usize = 12;
/// Statements are copied to each puzzle that they are about, so there is a limit to them.
const MAX_SHARED: usize = 32;
/// How deep in JSON puzzles are looked for.
const DEEPEST_JSON: usize = 3;
/// The most skipped lines that are reported.
const MAX_SKIPPED: usize = 8;

type Results = Vec<Result<Reading, ImportError>>;

/// Reads one puzzle, and refuses several.
///
/// ```
/// use import::{Options, text};
///
/// let letters = text::read(b"RBB/BRR/RB", Options::default())?;
/// let words = text::read(b"Level 1\nred blue blue\nblue red red\nred blue", Options::default())?;
/// assert_eq!(letters.draft.position()?, words.draft.position()?);
/// # Ok::<(), import::ImportError>(())
/// ```
pub fn read(bytes: &[u8], options: Options) -> Result<Reading, ImportError> {
    match <[_; 1]>::try_from(read_all(bytes, options)) {
        Ok([only]) => only,
        Err(several) => Err(ImportError::Several { count: several.len() }),
    }
}

/// Reads every puzzle in a text. There is always a result, if only to say why there is no puzzle.
pub fn read_all(bytes: &[u8], options: Options) -> Vec<Result<Reading, ImportError>> {
    match Section::of_bytes(bytes, options) {
        Ok(section) => read_cut(&section, &BREAKS),
        Err(error) => vec![Err(error)],
    }
}

/// Reads a section whole, or cut at the first of `breaks` that parts puzzles.
fn read_cut(section: &Section, breaks: &[Break]) -> Results {
    let can_share = section.items.iter().filter(|item| matches!(item, Item::Said(..))).count() <= MAX_SHARED;
    if let Some(json) = &section.json {
        return match (json::check_size(json), read_own_json(json)) {
            (Err(too_large), None) => vec![Err(too_large)],
            _ => read_json(section, if can_share { DEEPEST_JSON } else { 0 }),
        };
    }
    let is_uniform = can_share && is_uninterrupted(&section.items);
    if let Some(parts) = is_uniform.then(|| kinds::split(&section.lines())).flatten() {
        return parts.into_iter().map(|part| read_section(&section.with_part(part)?)).collect();
    }
    let whole = read_section(section);
    // Under the loose finish any few tubes are sound, so a gap between them proves nothing.
    let is_loose = section.items.iter().any(|item| matches!(item, Item::Said(Statement::Loose, _)));
    let mut fallback = None;
    for (index, &kind) in breaks.iter().enumerate() {
        let pieces = cut(&section.items, kind);
        if pieces.len() < 2 || (is_loose && matches!(kind, Break::Blank | Break::Dashes)) {
            continue;
        }
        // Each piece tries the weaker breaks itself, so at most one round goes that deep.
        let weaker = if fallback.is_none() { &breaks[index + 1..] } else { &[] };
        let Pieces { results, skips_numbers } = read_pieces(section, pieces, weaker);
        // A heading says that a puzzle follows, even one with unknown layers or a slip.
        let are_headed = kind == Break::Heading && results.iter().flatten().count() > 1;
        let is_one_level = are_scraps(&results, &whole);
        if are_headed || (are_several(&results) && !is_one_level) {
            return results;
        }
        let stand_apart = match &results[..] {
            [_] => {
                let is_in_prose = matches!(whole, Err(ImportError::NotAPuzzle)) && !skips_numbers;
                is_in_prose && kind != Break::Line && sound(&results) == 1
            }
            _ => are_apart(&results, kind, &whole),
        };
        fallback = fallback.or(stand_apart.then_some(results));
    }
    fallback.filter(|_| !is_possible(&whole)).unwrap_or_else(|| vec![whole])
}

/// Whether pieces that are not all sound are puzzles even so, rather than the parts of one with a slip.
fn are_apart(results: &Results, kind: Break, whole: &Result<Reading, ImportError>) -> bool {
    let has_stray =
        results.iter().any(|result| matches!(result, Err(ImportError::NotAPuzzle | ImportError::Empty)));
    // Any tubes that happen to hold all of their colours would pass for a level.
    let may_be_one = results.iter().flatten().any(|Reading { notes, .. }| has_guessed_capacity(notes))
        && !whole.as_ref().is_err_and(is_past_a_limit);
    let is_marked = match kind {
        Break::Heading => true,
        Break::Line => !has_stray,
        Break::Blank | Break::Dashes => !has_stray && !may_be_one,
    };
    let is_solved = |Reading { draft, .. }: &Reading| draft.position().is_ok_and(|start| start.is_solved());
    let are_possible = !results.is_empty() && results.iter().all(is_possible);
    (is_marked && sound(results) > 0)
        || (are_possible && (is_marked || !results.iter().flatten().any(is_solved)))
}

fn is_past_a_limit(error: &ImportError) -> bool {
    matches!(
        error,
        ImportError::TooLong
            | ImportError::OutOfRange(_)
            | ImportError::Invalid(
                Invalid::Water(WaterFault::OutOfRange(_)) | Invalid::Slide(SlideFault::OutOfRange(_))
            )
    )
}

/// JSON is looked into only where it is no puzzle by its form, or plainly a list of them.
fn read_json(section: &Section, depth: usize) -> Results {
    let whole = read_section(section);
    let outer = section.json.as_ref().filter(|json| depth > 0 && read_own_json(json).is_none());
    let read_child = |child| read_json(&section.with_json(child), depth - 1);
    let results: Results = outer.into_iter().flat_map(json::children).flat_map(read_child).collect();
    let is_no_puzzle = |result: &Result<_, _>| {
        matches!(
            result,
            Err(ImportError::Invalid(Invalid::Json { .. })
                | ImportError::NotAPuzzle
                | ImportError::Empty
                | ImportError::TooLong)
        )
    };
    let is_wrapper = is_no_puzzle(&whole) && !results.iter().all(is_no_puzzle);
    if is_wrapper || are_several(&results) { results } else { vec![whole] }
}

struct Pieces {
    results: Results,
    /// A line of counts stood apart, and was left out.
    skips_numbers: bool,
}

/// Titles and remarks become notes on the next puzzle. Any other piece that is no puzzle is an error.
fn read_pieces(whole: &Section, pieces: Vec<Vec<Item>>, breaks: &[Break]) -> Pieces {
    let mut results = Vec::new();
    let mut skips_numbers = false;
    let mut skipped = Vec::new();
    for piece in pieces {
        let section = whole.with_items(piece);
        let lines = section.lines();
        let read =
            if is_lone_row(&lines) { vec![Err(ImportError::NotAPuzzle)] } else { read_cut(&section, breaks) };
        let is_numbers = |line: &String| numbers_on(line).is_some_and(|numbers| numbers.len() <= 2);
        let is_no_puzzle = matches!(read[..], [Err(ImportError::NotAPuzzle | ImportError::Empty)]);
        if is_no_puzzle && lines.iter().all(|line| is_numbers(line) || is_prose(line)) {
            skips_numbers |= lines.iter().any(is_numbers);
            skipped.extend(lines.iter().map(|line| Note::skipped(line)));
            skipped.truncate(MAX_SKIPPED);
            continue;
        }
        for mut result in read {
            if let Ok(Reading { notes, .. }) = &mut result {
                notes.splice(..0, skipped.drain(..));
            }
            results.push(result);
        }
    }
    if let Some(Reading { notes, .. }) = results.iter_mut().flatten().last() {
        notes.extend(skipped);
    }
    Pieces { results, skips_numbers }
}

fn is_lone_row(lines: &[String]) -> bool {
    let [line] = lines else { return false };
    let words = cells(without_label(line), None);
    let has_tile = words.iter().any(|word| word.len() <= 2 && number(word).is_some());
    let repeats =
        words.iter().collect::<HashSet<_>>().len() * 3 <= words.len() * 2 && !line.contains([';', '|']);
    ((has_tile && words.len() <= LONGEST_LONE_ROW) || (repeats && words.iter().all(|word| word.len() > 2)))
        && !line.contains('/')
        && line.matches(['[', '(', '{']).count() < 2
}

/// Whether nothing is known to be wrong with it, though some of it may be unknown.
fn is_possible(result: &Result<Reading, ImportError>) -> bool {
    result.as_ref().is_ok_and(|Reading { draft, .. }| draft.check().is_ok())
}

/// How many are puzzles beyond doubt. A few finished tubes are not.
fn sound(results: &Results) -> usize {
    let is_sound = |Reading { draft, .. }: &&Reading| draft.position().is_ok_and(|start| !start.is_solved());
    results.iter().flatten().filter(is_sound).count()
}

fn are_several(results: &Results) -> bool {
    let sound = sound(results);
    sound > 1 && sound * 2 > results.len()
}

/// The halves of a small level can be sound by chance, each with a capacity to suit it.
fn are_scraps(results: &Results, whole: &Result<Reading, ImportError>) -> bool {
    let is_scrap = |Reading { draft, notes, .. }: &Reading| {
        let is_tiny = draft.position().is_ok_and(|start| start.cells() <= LARGEST_SCRAP);
        is_tiny && has_guessed_capacity(notes)
    };
    let skips_nothing =
        |Reading { notes, .. }: &Reading| !notes.iter().any(|note| matches!(note, Note::Skipped { .. }));
    is_possible(whole) && whole.as_ref().is_ok_and(skips_nothing) && results.iter().flatten().all(is_scrap)
}

fn has_guessed_capacity(notes: &[Note]) -> bool {
    notes.iter().any(|note| matches!(note, Note::Capacity { .. }))
}

/// Whether nothing is stated between the lines, so that all of them are under the same statements.
fn is_uninterrupted(items: &[Item]) -> bool {
    let is_line = |item: &Item| matches!(item, Item::Line(_));
    let (first, last) = (items.iter().position(is_line), items.iter().rposition(is_line));
    first
        .zip(last)
        .is_some_and(|(first, last)| !items[first..last].iter().any(|item| matches!(item, Item::Said(..))))
}

/// The items of each piece. Every piece has a line, and the statements that are about it.
fn cut(items: &[Item], kind: Break) -> Vec<Vec<Item>> {
    let mut pieces: Vec<Vec<Item>> = Vec::new();
    // What has come since the last line.
    let mut waiting = Vec::new();
    let is_cut = |item: &Item| matches!(item, Item::Break(other) if *other == kind);
    for (index, item) in items.iter().enumerate() {
        let is_the_break = kind == Break::Dashes && index > 0 && is_cut(&items[index - 1]) && is_dashes(item);
        if !matches!(item, Item::Line(_)) || is_the_break {
            waiting.extend((!is_the_break).then(|| item.clone()));
            continue;
        }
        let begins = if kind == Break::Line { Some(0) } else { waiting.iter().position(is_cut) };
        match (pieces.last_mut(), begins) {
            (Some(piece), None) => piece.append(&mut waiting),
            (Some(piece), Some(at)) => {
                let next = hand_back(piece, waiting.split_off(at));
                piece.append(&mut waiting);
                pieces.push(next);
            }
            (None, _) => pieces.push(std::mem::take(&mut waiting)),
        }
        if let Some(piece) = pieces.last_mut() {
            piece.push(item.clone());
        }
    }
    if let Some(piece) = pieces.last_mut() {
        piece.append(&mut waiting);
    }
    share_statements(items, &mut pieces);
    pieces
}

fn is_dashes(item: &Item) -> bool {
    matches!(item, Item::Line(line) if line.trim().chars().all(|mark| mark == '-'))
}

/// A goal, a solution or a count of spares comes after its puzzle, unless that has its own already.
fn hand_back(previous: &mut Vec<Item>, between: Vec<Item>) -> Vec<Item> {
    let mut next = Vec::new();
    let mut is_past_heading = false;
    let mut stated: HashSet<_> = previous.iter().filter_map(kind_stated).collect();
    for item in between {
        is_past_heading |= matches!(item, Item::Break(Break::Heading));
        let follows = matches!(
            &item,
            Item::Said(Statement::Goal(_) | Statement::Solution(_) | Statement::Spares(_), _)
        );
        if follows && !is_past_heading && kind_stated(&item).is_some_and(|kind| stated.insert(kind)) {
            previous.push(item);
        } else {
            next.push(item);
        }
    }
    next
}

/// What is stated just once, above every puzzle or below them all, is about them all.
fn share_statements(items: &[Item], pieces: &mut [Vec<Item>]) {
    let is_outside = |item: &&Item| !matches!(item, Item::Line(_));
    let is_general = |item: &&Item| {
        matches!(item, Item::Said(Statement::Goal(_) | Statement::TopFirst(_) | Statement::Balls(_), _))
    };
    let below = items.iter().rev().take_while(is_outside).filter(is_general);
    let above = items.iter().take_while(is_outside).filter(|item| matches!(item, Item::Said(..)));
    for item in above.chain(below).take(MAX_SHARED) {
        let is_shared = matches!(item, Item::Said(statement, _) if !matches!(statement, Statement::Solution(_) | Statement::Unclear));
        if is_shared && count_alike(items, item) == 1 {
            for piece in pieces.iter_mut().filter(|piece| count_alike(piece, item) == 0) {
                piece.insert(0, item.clone());
            }
        }
    }
}

/// How many items state the same kind of thing as this one.
fn count_alike(items: &[Item], item: &Item) -> usize {
    items.iter().filter(|other| kind_stated(other) == kind_stated(item)).count()
}

fn kind_stated(item: &Item) -> Option<Discriminant<Statement>> {
    if let Item::Said(statement, _) = item { Some(discriminant(statement)) } else { None }
}
