//! A typing mistake in a board gives an error, and no other board.

use puzzles::Random;

use crate::slips::{
    Form, Misread, Rows, SLIPS, board_as_typed, joined, json, lines, numbers, scramble, slip, words,
};

/// The gap may be typed as spaces, which at the end of a row can't be seen.
fn with_gap(rows: &Rows, tiles: &[String]) -> Rows {
    let width = rows.iter().map(Vec::len).max().unwrap();
    let mut rows = rows.clone();
    rows.iter_mut().for_each(|row| row.resize(width, tiles[0].clone()));
    rows
}

#[test]
fn a_slip_in_rows_of_tiles_gives_no_other_board() {
    let forms: [Form; 9] = [
        |rows| lines(rows, " "),
        |rows| lines(rows, ","),
        |rows| lines(rows, "\t"),
        |rows| joined(rows, "/", |row| row.join(" ")),
        |rows| format!("Easy one\n{}\ngood luck to you", lines(rows, " ")),
        |rows| format!("int start[][] = {};", json(rows).replace('[', "{").replace(']', "}")),
        |rows| joined(rows, "\n+----+----+\n", |row| format!("| {} |", row.join(" | "))),
        json,
        |rows| format!("{{\"tiles\": {}}}", json(rows)),
    ];
    let (random, mut misread, tiles) = (&mut Random::new(4, 0), Misread::default(), numbers());
    for form in forms {
        for _ in 0..3 * SLIPS {
            let rows = scramble(&tiles, 2 + random.below(3), 3 + random.below(3), random);
            let meant = board_as_typed(&rows, &tiles);
            misread.expect(&form(&rows), meant.as_slice());
            let typed = slip(&rows, &tiles, random);
            // A lone number above a board, or below it, may be a level's.
            let without_number: Rows = typed.iter().filter(|row| row.len() > 1).cloned().collect();
            let as_typed =
                [&typed, &without_number, &with_gap(&typed, &tiles)].map(|rows| board_as_typed(rows, &tiles));
            misread.allow(&form(&typed), &[&[meant], &as_typed[..]].concat());
        }
    }
    misread.assert_none();
}

#[test]
fn a_slip_in_a_board_of_a_stated_size_gives_no_other_board() {
    let forms: [fn(&Rows, usize, usize) -> String; 6] = [
        |rows, width, height| format!("{width}x{height}\n{}", lines(rows, ",")),
        |rows, width, height| format!("{height} {width}\n{}", lines(rows, ",")),
        |rows, width, height| format!("{width}x{height}:{}", rows.concat().join(",")),
        |rows, width, height| format!("width: {width}\nheight: {height}\n{}", lines(rows, ",")),
        |rows, width, height| {
            format!("{{\"width\": {width}, \"height\": {height}, \"tiles\": {}}}", json(rows))
        },
        |rows, width, height| {
            format!("{{\"width\": {width}, \"height\": {height}, \"tiles\": [{}]}}", rows.concat().join(","))
        },
    ];
    let (random, mut misread, tiles) = (&mut Random::new(5, 0), Misread::default(), numbers());
    for form in forms {
        for _ in 0..2 * SLIPS {
            let (width, height) = (2 + random.below(3), 3 + random.below(3));
            let rows = scramble(&tiles, width, height, random);
            let meant = board_as_typed(&rows, &tiles);
            misread.expect(&form(&rows, width, height), meant.as_slice());
            let typed = slip(&rows, &tiles, random);
            // Two numbers above a board that is two wide may be its first row.
            let taller = [&[words(&format!("{height} {width}"))], &typed[..]].concat();
            misread.allow(&form(&typed, width, height), &[meant, board_as_typed(&taller, &tiles)]);
        }
    }
    misread.assert_none();
}

#[test]
fn a_slip_in_a_square_board_gives_no_other_board() {
    let characters = |all: &str| all.chars().map(String::from).collect::<Vec<_>>();
    let (hexadecimal, letters) = (characters("0123456789abcdef"), characters(".ABCDEFGHIJKLMNO"));
    let forms: [(&[String], Form); 8] = [
        (&numbers(), |rows| rows.concat().join(" ")),
        (&numbers(), |rows| format!("start = ({})", rows.concat().join(", "))),
        (&numbers(), |rows| format!("4\n{}", lines(rows, ","))),
        (&numbers(), |rows| format!("n = 4\n{}", lines(rows, ","))),
        (&hexadecimal, |rows| rows.concat().concat()),
        (&hexadecimal, |rows| format!("4x4\n{}", lines(rows, ""))),
        (&letters, |rows| lines(rows, "")),
        (&letters, |rows| joined(rows, "/", |row| row.concat())),
    ];
    let (random, mut misread) = (&mut Random::new(6, 0), Misread::default());
    for (tiles, form) in forms {
        for _ in 0..2 * SLIPS {
            let rows = scramble(tiles, 4, 4, random);
            let meant = board_as_typed(&rows, tiles);
            misread.expect(&form(&rows), meant.as_slice());
            let typed = slip(&rows, tiles, random);
            let as_typed = board_as_typed(&with_gap(&typed, tiles), tiles);
            misread.allow(&form(&typed), &[meant, as_typed]);
        }
    }
    misread.assert_none();
}
