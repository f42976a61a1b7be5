//! Generates the page's copy of the palette.

use expect_test::expect_file;
use puzzles::water::MAX_COLOURS;
use puzzles::water::palette::{default_rgb, english_name};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../ui/js/games/water/palette.js");

#[test]
fn the_page_has_the_current_palette() {
    let mut file = "// Generated from Rust by `UPDATE_EXPECT=1 scripts/test puzzles::palette`.\n".to_owned();
    file += "export const PALETTE = /** @type {const} */ ([\n";
    for colour in 0..MAX_COLOURS as u8 {
        let (name, rgb) = (english_name(colour).unwrap(), default_rgb(colour).unwrap());
        file += &format!("  {{ name: {name:?}, rgb: {rgb:?} }},\n");
    }
    file += "]);\n";
    expect_file![PATH].assert_eq(&file);
}
