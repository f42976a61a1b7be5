//! What a person would call each colour of a picture.

use puzzles::water::oklab::{from_hex, unlikeness};

use crate::colour_name::without_number;

/// A colour takes a name that fits it worse than its best by no more than this.
const LEEWAY: f32 = 0.025;

/// Each with shades that go by it. The catalogues translate them, under `colours`.
const NAMES: [(&str, &[u32]); 33] = [
    ("red", &[0xd82c30, 0xff0000, 0xb03028, 0xe05555, 0xf04820]),
    ("blue", &[0x3060e8, 0x0000ff, 0x0080ff, 0x2878c0, 0x4898e8, 0x5060f0, 0x4870a8, 0x6890b8]),
    ("yellow", &[0xf5d83c, 0xffff00, 0xf0e070, 0xf0c000, 0xffff90, 0xd0d020]),
    ("green", &[0x28a840, 0x00a000, 0x48c828, 0x60b068, 0x40c860, 0x508848, 0x108810]),
    ("orange", &[0xf08c30, 0xff7800, 0xffa020, 0xd89050, 0xd86818]),
    ("purple", &[0x802ca8, 0x9818e0, 0xa050c0, 0x582878, 0x800080, 0xb858f0, 0x8058f0, 0x785890, 0x7020d0]),
    ("pink", &[0xf078a8, 0xe86080, 0xff4098, 0xf088e0, 0xffb8d0, 0xd06880, 0xffd8e0, 0xc08080]),
    ("cyan", &[0x00ffff, 0x28b8d8, 0x40d8f0, 0x90f0f8]),
    ("lime", &[0x90e060, 0x00ff00, 0xa8f850, 0x88c030, 0xc8f088]),
    ("brown", &[0x804c1c, 0xa07050, 0x583820, 0xa05028, 0xa87020, 0x785848]),
    ("teal", &[0x149090, 0x48b0a8, 0x106060, 0x508888]),
    ("berry", &[0xc02080, 0xa00870, 0x983860]),
    ("navy", &[0x282cb0, 0x000080, 0x203068, 0x184880, 0x103850]),
    ("lilac", &[0xb098f0, 0xa8a0c8, 0xd8b8f0, 0x8080c8, 0xc090d0]),
    ("grey", &[0x787c80, 0x606060, 0x989898, 0x707088, 0x8890a8]),
    ("olive", &[0x789410, 0x808000, 0x98a838, 0x585818, 0x888850]),
    ("mint", &[0x70dca0, 0x00e8a0, 0xa0f8d0]),
    ("peach", &[0xf8c8a0, 0xf0a088, 0xffb0a0]),
    ("dark green", &[0x146030, 0x385010, 0x006400, 0x183820]),
    ("maroon", &[0x801820, 0x800000, 0x501020, 0x703038]),
    ("black", &[0x000000, 0x181818, 0x282830, 0x101830]),
    ("white", &[0xffffff, 0xececec]),
    ("light grey", &[0xc4c4c4]),
    ("dark grey", &[0x444448]),
    ("light blue", &[0x60a8e8, 0x88d0f8, 0x30b0f8, 0xb8d8f8, 0x90b0f0]),
    ("light green", &[0x68d880, 0x90d090, 0xc0e8b8, 0x90c068]),
    ("turquoise", &[0x28d0c0, 0x60c8b8]),
    ("magenta", &[0xff00ff, 0xe030d0, 0xf000b8, 0xc848b0]),
    ("tan", &[0xd2b48c, 0xc09070]),
    ("gold", &[0xd8a820, 0xb89818, 0xf0b858]),
    ("cream", &[0xf8f0c8]),
    ("coral", &[0xf87860, 0xd86850]),
    ("dark purple", &[0x482078, 0x380850]),
];

/// A different name for each. Where the names that fit are taken, it is numbered: "orange 2".
pub(super) fn names_for(colours: &[[u8; 3]]) -> Vec<String> {
    let fitting: Vec<_> = colours.iter().map(|&rgb| fitting_names(rgb)).collect();
    let mut claims = Vec::new();
    for (colour, names) in fitting.iter().enumerate() {
        claims.extend(names.iter().map(|&(misfit, name)| (misfit, colour, name)));
    }
    claims.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut names = vec![String::new(); colours.len()];
    for (_, colour, name) in claims {
        if names[colour].is_empty() && !names.iter().any(|taken| taken == name) {
            names[colour] = name.to_owned();
        }
    }
    for colour in 0..colours.len() {
        if names[colour].is_empty() {
            let (_, best) = fitting[colour][0];
            let namesakes = names.iter().filter(|taken| without_number(taken) == best).count();
            names[colour] = format!("{best} {}", namesakes + 1);
        }
    }
    names
}

/// Best first, each with how badly it fits. Never empty.
fn fitting_names(rgb: [u8; 3]) -> Vec<(f32, &'static str)> {
    let from_shade = |&shade: &u32| unlikeness(rgb, from_hex(shade));
    let mut names =
        NAMES.map(|(name, shades)| (shades.iter().map(from_shade).fold(f32::MAX, f32::min), name));
    names.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (least, _) = names[0];
    names.into_iter().take_while(|&(misfit, _)| misfit <= least + LEEWAY).collect()
}
