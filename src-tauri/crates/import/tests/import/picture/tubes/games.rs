//! Reads pictures of imaginary sorting games, each in a skin of its own.

use image::ImageFormat;

use super::checks::{is_exact, read_tubes};
use super::drawing::level::Twist;
use super::drawing::screens::{Game, game, no_game};
use super::drawing::skin::Style;

const IN_GLASS: [Style; 3] = [Style::Liquid, Style::Bottles, Style::Balls];
const ALL: [Style; 5] = [Style::Liquid, Style::Bottles, Style::Balls, Style::Nuts, Style::Hoops];

fn assert_reads(styles: &[Style], twist: Twist) {
    for &style in styles {
        let seed = 100 * twist as u64 + 10 * style as u64;
        let Game { canvas, tubes, .. } = game(seed, style, twist);
        let seen = read_tubes(&canvas.encode(ImageFormat::Jpeg), None);
        assert!(seen.as_ref().is_some_and(|seen| is_exact(seen, &tubes, style)), "{style:?}: {seen:?}");
    }
}

#[test]
fn reads_fresh_levels() {
    assert_reads(&ALL, Twist::Fresh);
}

#[test]
fn reads_games_in_progress() {
    assert_reads(&ALL, Twist::HalfPlayed);
    assert_reads(&[Style::Liquid, Style::Balls], Twist::NearlySolved);
}

#[test]
fn reads_hidden_layers() {
    assert_reads(&IN_GLASS, Twist::Hidden);
}

#[test]
fn lists_covered_tubes() {
    assert_reads(&[Style::Liquid, Style::Balls], Twist::Curtain);
    assert_reads(&[Style::Bottles, Style::Balls], Twist::Lock);
}

#[test]
fn measures_each_tube() {
    assert_reads(&[Style::Liquid, Style::Bottles, Style::Nuts], Twist::ShortTube);
}

#[test]
fn keeps_what_is_lifted_in_its_place() {
    assert_reads(&[Style::Liquid, Style::Balls], Twist::LiftedTube);
    assert_reads(&[Style::Balls], Twist::LiftedPiece);
}

#[test]
fn sees_through_glare() {
    assert_reads(&[Style::Liquid, Style::Balls], Twist::Glare);
}

#[test]
fn refuses_screens_without_a_game() {
    let is_invented = |&seed: &u64| read_tubes(&no_game(seed).encode(ImageFormat::Png), None).is_some();
    assert_eq!((0..8).find(is_invented), None);
}

#[test]
fn reads_a_crop_and_places_it_in_the_whole() {
    let Game { canvas, tubes, crop, .. } = game(1, Style::Liquid, Twist::Fresh);
    let bytes = canvas.encode(ImageFormat::Png);
    let [whole, cropped] = [None, Some(crop)].map(|crop| read_tubes(&bytes, crop).unwrap());
    assert!(is_exact(&cropped, &tubes, Style::Liquid));
    assert!(whole.area.iter().zip(cropped.area).all(|(a, b)| a.abs_diff(b) < 500), "{whole:?} {cropped:?}");
}
