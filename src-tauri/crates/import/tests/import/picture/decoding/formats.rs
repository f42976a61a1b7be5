//! Every format, size, depth and orientation gives the same board.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::metadata::Orientation;
use image::{DynamicImage, ImageEncoder, ImageFormat, RgbImage};
use import::picture::is_decodable;

use crate::picture::encode::encode;
use crate::picture::tubes::checks::{assert_certain, is_exact, read_tubes};
use crate::picture::tubes::drawing::lettered::{DARK, ONE_ROW, TWO_ROWS, draw};
use crate::picture::tubes::drawing::level::Twist;
use crate::picture::tubes::drawing::screens::{Game, game};
use crate::picture::tubes::drawing::skin::Style;

/// A JPEG whose EXIF data states this orientation.
fn turned_jpeg(stored: DynamicImage, orientation: u8) -> Vec<u8> {
    let exif = [b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[orientation][..], &[0; 6]].concat();
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 90);
    encoder.set_exif_metadata(exif).unwrap();
    stored.write_with_encoder(encoder).unwrap();
    bytes
}

#[test]
fn reads_each_format_at_other_sizes() {
    let picture = draw(TWO_ROWS, DARK);
    for (format, percent) in [(ImageFormat::Jpeg, 60), (ImageFormat::WebP, 130), (ImageFormat::Png, 400)] {
        let [width, height] = [picture.width(), picture.height()].map(|side| side * percent / 100);
        let bytes = encode(&imageops::resize(&picture, width, height, FilterType::Triangle), format);
        assert!(is_decodable(&bytes));
        assert_certain(&read_tubes(&bytes, None).unwrap(), TWO_ROWS);
    }
}

#[test]
fn turns_a_picture_as_its_exif_says() {
    let turn_clockwise = 6;
    let bytes = turned_jpeg(imageops::rotate270(&draw(ONE_ROW, DARK)).into(), turn_clockwise);
    assert_certain(&read_tubes(&bytes, None).unwrap(), ONE_ROW);
}

#[test]
fn crops_a_picture_as_it_stands_upright() {
    let Game { canvas, tubes, crop, .. } = game(1, Style::Liquid, Twist::Fresh);
    // A quarter turn each way in EXIF, with the one that undoes it.
    for (stated, inverse) in [(6, 8), (8, 6)] {
        let mut padded = RgbImage::new(2 * canvas.0.width(), 2 * canvas.0.height());
        imageops::replace(&mut padded, &canvas.0, 0, 0);
        let mut stored = DynamicImage::from(padded);
        stored.apply_orientation(Orientation::from_exif(inverse).unwrap());
        let seen = read_tubes(&turned_jpeg(stored, stated), Some(crop.map(|side| side / 2)));
        assert!(seen.is_some_and(|seen| is_exact(&seen, &tubes, Style::Liquid)), "orientation {stated}");
    }
}

#[test]
fn reads_sixteen_bits_a_channel() {
    let Game { canvas, tubes, .. } = game(1, Style::Liquid, Twist::Fresh);
    let mut bytes = Cursor::new(Vec::new());
    DynamicImage::from(canvas.0).into_rgba16().write_to(&mut bytes, ImageFormat::Png).unwrap();
    assert!(is_exact(&read_tubes(bytes.get_ref(), None).unwrap(), &tubes, Style::Liquid));
}
