//! Which shades are close, and the page's copy of the palettes.

use expect_test::expect_file;
use puzzles::water::MAX_COLOURS;
use puzzles::water::palette::{Palette, english_name, has_close_shades};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../ui/js/games/water/palette.js");

#[test]
fn the_page_has_the_current_palette() {
    let mut file = "// Generated from Rust by `UPDATE_EXPECT=1 scripts/test puzzles::palette`.\n".to_owned();
    file += "export const PALETTE = /** @type {const} */ ([\n";
    for colour in 0..MAX_COLOURS as u8 {
        let name = english_name(colour).unwrap();
        let [standard, blind] =
            [Palette::Standard, Palette::ColourBlind].map(|palette| palette.rgb(colour).unwrap());
        file += &format!("  {{ name: {name:?}, standard: {standard:?}, colour_blind: {blind:?} }},\n");
    }
    file += "]);\n";
    expect_file![PATH].assert_eq(&file);
}

#[test]
fn shades_are_close_if_any_kind_of_colour_blindness_merges_them() {
    let are_close = |palette: Palette, colours: &[u8]| {
        let shades: Vec<_> = colours.iter().map(|&colour| palette.rgb(colour).unwrap()).collect();
        has_close_shades(&shades)
    };
    let [red, blue, yellow, green] = [0, 1, 2, 3];
    assert!(!are_close(Palette::Standard, &[red, blue, yellow]));
    assert!(are_close(Palette::Standard, &[red, green]));
    assert!(!are_close(Palette::ColourBlind, &Vec::from_iter(0..MAX_COLOURS as u8)));

    let only_under_tritanopia = [[0, 190, 120], [0, 184, 170]];
    assert!(has_close_shades(&only_under_tritanopia));
}
