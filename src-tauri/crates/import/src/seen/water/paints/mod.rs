//! The names, looks and places in the palette of a picture's colours.

mod names;

use puzzles::water::oklab::{self, from_hex};
use puzzles::water::palette::english_name;
use puzzles::water::{MAX_COLOURS, Paint};

/// How other games tend to draw each colour of our palette.
const TYPICAL_SHADES: [u32; MAX_COLOURS] = [
    0xd82c30, 0x3060e8, 0xf5d83c, 0x28a840, 0xf08c30, 0x802ca8, 0xf078a8, 0x58b8ec, 0x90e060, 0x804c1c,
    0x149090, 0xc02080, 0x282cb0, 0xb098f0, 0x787c80, 0x789410, 0x70dca0, 0xf8c8a0, 0x146030, 0x801820,
];

/// In Oklab. Colours that are closer are hard to tell apart on a board.
const LEAST_DISTANCE: f32 = 0.05;
/// A substitute keeps this far from every other colour.
const CLEAR_DISTANCE: f32 = 0.08;
/// A substitute's channels are multiples of this.
const CHANNEL_STEP: usize = 15;

/// The place of each colour, and the paint of each place. Colours past the palette's size get none.
pub(super) fn painted(colours: &[[u8; 3]]) -> (Vec<Option<u8>>, Vec<Paint>) {
    let names = names::names_for(colours);
    let places = places_for(colours, &names);
    let mut paints = vec![Paint::default(); MAX_COLOURS];
    for ((&place, name), rgb) in places.iter().zip(names).zip(set_apart(colours)) {
        let Some(place) = place else { continue };
        let is_own_name = english_name(place) == Some(&name);
        paints[usize::from(place)] = Paint { name: (!is_own_name).then_some(name), rgb: Some(rgb) };
    }
    (places, paints)
}

/// The place that has a colour's name, or else the likest that is free.
fn places_for(colours: &[[u8; 3]], names: &[String]) -> Vec<Option<u8>> {
    let all = 0..MAX_COLOURS as u8;
    let own_place = |name: &String| all.clone().find(|&place| english_name(place) == Some(name));
    let mut places: Vec<_> = names.iter().map(own_place).collect();
    for (colour, &rgb) in colours.iter().enumerate() {
        let unlikeness = |&place: &u8| oklab::unlikeness(rgb, from_hex(TYPICAL_SHADES[usize::from(place)]));
        let free = all.clone().filter(|&place| !places.contains(&Some(place)));
        places[colour] = places[colour].or(free.min_by(|a, b| unlikeness(a).total_cmp(&unlikeness(b))));
    }
    places
}

/// A game may tell two liquids apart only by their symbols. The later one is given another shade.
fn set_apart(colours: &[[u8; 3]]) -> Vec<[u8; 3]> {
    let stands_apart = |rgb: [u8; 3], others: &[[u8; 3]], least: f32| {
        others.iter().all(|&other| oklab::distance(rgb, other) >= least)
    };
    let mut looks = colours.to_vec();
    for (colour, &rgb) in colours.iter().enumerate() {
        if stands_apart(rgb, &looks[..colour], LEAST_DISTANCE) {
            continue;
        }
        let others = [&looks[..colour], &looks[colour + 1..]].concat();
        let free = substitutes().filter(|&substitute| stands_apart(substitute, &others, CLEAR_DISTANCE));
        let likest = free.min_by(|&a, &b| oklab::unlikeness(rgb, a).total_cmp(&oklab::unlikeness(rgb, b)));
        looks[colour] = likest.unwrap_or(rgb);
    }
    looks
}

fn substitutes() -> impl Iterator<Item = [u8; 3]> {
    let levels = || (0..=u8::MAX).step_by(CHANNEL_STEP);
    levels().flat_map(move |red| levels().flat_map(move |green| levels().map(move |blue| [red, green, blue])))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What each colour is called, and how it is drawn.
    fn shown(colours: &[u32]) -> (Vec<String>, Vec<[u8; 3]>) {
        let colours: Vec<_> = colours.iter().copied().map(from_hex).collect();
        let (places, paints) = painted(&colours);
        let paints = Paint::all_named(&paints);
        let paint = |place: Option<u8>| paints[usize::from(place.unwrap())].clone();
        places.into_iter().map(paint).map(|paint| (paint.name.unwrap(), paint.rgb.unwrap())).unzip()
    }

    #[test]
    fn a_colour_keeps_its_hue_however_crowded_the_picture() {
        let (colours, names): (Vec<u32>, Vec<&str>) = [
            (0x66bb6a, "green"),
            (0x9ccc65, "light green"),
            (0x00ff00, "lime"),
            (0x4db6ac, "teal"),
            (0x26c6da, "cyan"),
            (0x4296e8, "blue"),
            (0x87cefa, "light blue"),
            (0x9a7055, "brown"),
            (0xfff176, "yellow"),
            (0x2a2a2e, "black"),
            (0xffffff, "white"),
            (0xc0c0c0, "light grey"),
        ]
        .into_iter()
        .unzip();
        assert_eq!(shown(&colours).0, names);
    }

    #[test]
    fn even_twenty_of_one_colour_differ_in_name_and_in_look() {
        for colour in [0x000000, 0xffffff, 0xff9800] {
            let (names, looks) = shown(&[colour; MAX_COLOURS]);
            for (a, b) in (0..MAX_COLOURS).flat_map(|a| (0..a).map(move |b| (a, b))) {
                assert_ne!(names[a], names[b]);
                assert!(oklab::distance(looks[a], looks[b]) >= LEAST_DISTANCE, "{looks:?}");
            }
        }
    }

    #[test]
    fn only_the_later_of_two_twins_changes_and_it_keeps_its_hue() {
        let (names, looks) = shown(&[0xff9800, 0x3060e8, 0xff9800]);
        assert_eq!(names, ["orange", "blue", "orange 2"]);
        assert_eq!(looks[..2], [[0xff, 0x98, 0], [0x30, 0x60, 0xe8]]);
        assert_eq!(names::names_for(&looks[2..]), ["orange"]);
    }
}
