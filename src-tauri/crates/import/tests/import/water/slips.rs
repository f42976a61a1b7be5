//! A typing mistake in a level gives an error, and no other level.

use puzzles::Random;

use crate::slips::{
    Form, LETTERS, Misread, NAMES, Rows, SLIPS, deal, joined, json, level, lines, slip, tubes_as_typed, words,
};

const OWN_NAMES: &str = "mauve ochre sepia umber jade topaz ruby";

const NUMBERS: &str = "1 2 3 4 5 6 7";

const EMOJI: &str = "🟥 🟦 🟩 🟨 🟪 🟧 🟫";

fn numbered(rows: &Rows, row: impl Fn(usize, &[String]) -> String) -> String {
    (1..).zip(rows).map(|(number, pieces)| row(number, pieces)).collect::<Vec<_>>().join("\n")
}

/// The tubes that stand upright in some rows, where `.` is air.
fn columns(rows: &Rows) -> Rows {
    let layers =
        |at: usize| rows.iter().rev().filter_map(move |row| row.get(at)).filter(|layer| *layer != ".");
    (0..rows.iter().map(Vec::len).max().unwrap()).map(|at| layers(at).cloned().collect()).collect()
}

#[test]
fn a_slip_in_tubes_gives_no_other_level() {
    let characters = &[LETTERS, EMOJI][..];
    let any = &[LETTERS, NAMES, OWN_NAMES, NUMBERS, EMOJI][..];
    let forms: [(&[&str], Form); 16] = [
        (characters, |rows| lines(rows, "")),
        (characters, |rows| joined(rows, "/", |row| row.concat())),
        (characters, |rows| joined(rows, "|", |row| row.concat())),
        (characters, |rows| format!("Stuck here\n{}\nany help is welcome", lines(rows, ""))),
        (any, |rows| lines(rows, " ")),
        (any, |rows| lines(rows, ", ")),
        (any, |rows| lines(rows, "\t")),
        (any, |rows| format!("Level 7\n\n{}\n\nThanks", lines(rows, " "))),
        (any, |rows| format!("{}\n\n{}", lines(&rows[..1].to_vec(), " "), lines(&rows[1..].to_vec(), " "))),
        (any, |rows| numbered(rows, |number, row| format!("Tube {number}: {}", row.join(", ")))),
        (any, |rows| format!("My level\n{}", joined(rows, "\n", |row| format!("- {}", row.join(", "))))),
        (any, |rows| joined(rows, "\n", |row| format!("[{}]", row.join(",")))),
        (any, json),
        (any, |rows| format!("{{\"bottles\": {}}}", json(rows))),
        (any, |rows| {
            json(rows)
                .replace("], [", "]}, {\"colors\": [")
                .replace("[[", "[{\"colors\": [")
                .replace("]]", "]}]")
        }),
        (&[NAMES, LETTERS], |rows| {
            let body = numbered(rows, |number, row| format!("| {number} | {} |", row.join(" | ")));
            format!("| Tube | Bottom | Top |\n| --- | --- | --- |\n{body}")
        }),
    ];
    let (random, mut misread) = (&mut Random::new(1, 0), Misread::default());
    for (alphabets, form) in forms {
        for colours in alphabets.iter().map(|colours| words(colours)) {
            for _ in 0..SLIPS {
                let tubes = deal(&colours, 3 + random.below(3), 2 * random.below(2), random);
                let meant = tubes_as_typed(&tubes);
                misread.expect(&form(&tubes), meant.as_slice());
                let typed = slip(&tubes, &colours, random);
                let text = form(&typed);
                // Four full rows of a spreadsheet may hold a tube in each column.
                let is_sheet = typed.len() >= 4 && text.contains([',', '\t', '|']) && text.contains('\n');
                let upright = is_sheet.then(|| tubes_as_typed(&columns(&typed))).flatten();
                misread.allow(&text, &[meant, tubes_as_typed(&typed), upright]);
            }
        }
    }
    misread.assert_none();
}

#[test]
fn a_slip_under_a_stated_capacity_gives_no_other_level() {
    let forms: [fn(&Rows, usize, usize) -> String; 4] = [
        |rows, tubes, capacity| format!("{tubes} {capacity}\n{}", lines(rows, " ")),
        |rows, _, capacity| format!("capacity {capacity}\n{}", lines(rows, " ")),
        |rows, _, capacity| format!("{{\"capacity\": {capacity}, \"tubes\": {}}}", json(rows)),
        |rows, _, capacity| {
            let padded = |row: &[String]| {
                [row, &vec!["empty".to_owned(); capacity * usize::from(row.is_empty())]].concat()
            };
            format!("each tube holds {capacity}\n{}", joined(rows, "\n", |row| padded(row).join(",")))
        },
    ];
    let (random, mut misread) = (&mut Random::new(2, 0), Misread::default());
    for form in forms {
        for colours in [LETTERS, NAMES, NUMBERS].map(words) {
            for _ in 0..SLIPS {
                let capacity = 2 + random.below(4);
                let tubes = deal(&colours, capacity, 2, random);
                let meant = level(capacity, &tubes);
                misread.expect(&form(&tubes, tubes.len(), capacity), std::slice::from_ref(&meant));
                let mut typed = slip(&tubes, &colours, random);
                let text = form(&typed, tubes.len(), capacity);
                let as_listed = level(capacity, &typed);
                typed.resize(tubes.len(), Vec::new());
                misread.allow(&text, &[meant, as_listed, level(capacity, &typed)].map(Some));
            }
        }
    }
    misread.assert_none();
}

#[test]
fn a_slip_in_upright_tubes_gives_no_other_level() {
    let forms: [Form; 5] = [
        |rows| lines(rows, " "),
        |rows| lines(rows, "\t").replace('.', ""),
        |rows| joined(rows, "\n", |row| format!("|{}|", row.join("| |"))).replace('.', " "),
        |rows| joined(rows, "\n", |row| format!("[{}]", row.join("] ["))).replace('.', " "),
        |rows| {
            let heads: Vec<_> = (1..=rows[0].len()).map(|tube| format!("Tube {tube}")).collect();
            format!("{}\n{}", heads.join(","), lines(rows, ",").replace('.', ""))
        },
    ];
    let (random, mut misread) = (&mut Random::new(3, 0), Misread::default());
    for form in forms {
        for colours in [LETTERS, NAMES].map(words) {
            for _ in 0..SLIPS {
                let capacity = 3 + random.below(3);
                let tubes = deal(&colours, capacity, 2, random);
                let row = |at| tubes.iter().map(|tube| tube.get(at).cloned().unwrap_or(".".into())).collect();
                let rows: Rows = (0..capacity).rev().map(row).collect();
                let meant = tubes_as_typed(&tubes);
                misread.expect(&form(&rows), meant.as_slice());
                let typed = slip(&rows, &colours, random);
                let text = form(&typed);
                // With no walls and no headings, the rows may be tubes, and their ends air.
                let lying: Rows = typed.iter().map(|row| columns(&vec![row.clone()]).concat()).collect();
                let lying = tubes_as_typed(&lying).filter(|_| !text.contains(['|', '[', '1']));
                misread.allow(&text, &[meant, tubes_as_typed(&columns(&typed)), lying]);
            }
        }
    }
    misread.assert_none();
}
