//! A typing mistake in one of several puzzles gives no other puzzle.

use puzzles::Random;

use crate::slips::{
    LETTERS, Misread, NAMES, Rows, SLIPS, board_as_typed, deal, joined, json, lines, numbers, scramble, slip,
    tubes_as_typed, words,
};

#[test]
fn a_slip_in_one_of_several_puzzles_gives_no_other_puzzle() {
    type Several = fn(&[Rows]) -> String;
    fn each(all: &[Rows], between: &str, form: impl Fn(usize, &Rows) -> String) -> String {
        (1..).zip(all).map(|(number, rows)| form(number, rows)).collect::<Vec<_>>().join(between)
    }
    let forms: [Several; 4] = [
        |all| each(all, "\n", |_, rows| joined(rows, "/", |row| row.join(" "))),
        |all| each(all, "\n\n", |_, rows| lines(rows, ",")),
        |all| each(all, "\n", |number, rows| format!("Level {number}\n{}", lines(rows, ","))),
        |all| format!("[{}]", each(all, ", ", |_, rows| json(rows))),
    ];
    let (random, mut misread) = (&mut Random::new(7, 0), Misread::default());
    for form in forms {
        for pieces in [words(NAMES), words(LETTERS), numbers()] {
            let is_board = pieces[0] == "0";
            let as_typed =
                |rows: &Rows| if is_board { board_as_typed(rows, &pieces) } else { tubes_as_typed(rows) };
            for _ in 0..SLIPS / 3 {
                let count = 2 + random.below(2);
                let make =
                    |_| if is_board { scramble(&pieces, 3, 3, random) } else { deal(&pieces, 4, 2, random) };
                let mut all: Vec<_> = (0..count).map(make).collect();
                let mut allowed: Vec<_> = all.iter().map(as_typed).collect();
                misread.expect(&form(&all), &allowed.iter().flatten().cloned().collect::<Vec<_>>());
                let which = random.below(count);
                all[which] = slip(&all[which], &pieces, random);
                allowed.push(as_typed(&all[which]));
                misread.allow(&form(&all), &allowed);
            }
        }
    }
    misread.assert_none();
}
