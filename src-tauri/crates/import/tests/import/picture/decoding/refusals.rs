//! Files that are damaged, too large, or show nothing.

use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage};
use import::PictureFault;
use import::picture::{is_decodable, read_puzzle};

use crate::picture::encode::encode;
use crate::picture::tubes::drawing::lettered::{DARK, ONE_ROW, draw};

const BASELINE: u8 = 0xc0;
const PROGRESSIVE: u8 = 0xc2;
const FULL_COLOUR: u8 = 0x11;
const QUARTER_COLOUR: u8 = 0x22;

fn small(format: ImageFormat) -> Vec<u8> {
    encode(&RgbImage::new(64, 64), format)
}

/// The headers of a JPEG 8,000 pixels wide, with its scan cut off so that it is never decoded.
fn jpeg_headers(kind: u8, sampling: u8, height: u16) -> Vec<u8> {
    let mut jpeg = small(ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, BASELINE]).unwrap();
    jpeg[frame + 1] = kind;
    jpeg[frame + 5..frame + 9].copy_from_slice(&[height.to_be_bytes(), 8000_u16.to_be_bytes()].concat());
    jpeg[frame + 11] = sampling;
    jpeg.truncate(jpeg.len() - 2);
    jpeg
}

fn is_refused_for_memory(bytes: &[u8]) -> bool {
    read_puzzle(bytes, None) == Err(PictureFault::PictureMemory)
}

#[test]
fn a_progressive_jpeg_is_refused_only_if_its_samples_would_not_fit() {
    assert!(is_refused_for_memory(&jpeg_headers(PROGRESSIVE, FULL_COLOUR, 5000)));
    assert!(!is_refused_for_memory(&jpeg_headers(PROGRESSIVE, FULL_COLOUR, 3000)));
    assert!(!is_refused_for_memory(&jpeg_headers(PROGRESSIVE, QUARTER_COLOUR, 5000)));
    assert!(!is_refused_for_memory(&jpeg_headers(BASELINE, FULL_COLOUR, 5000)));
}

#[test]
fn a_lossless_webp_of_40_megapixels_is_refused() {
    let mut webp = small(ImageFormat::WebP);
    // After the chunk's name, its length and a signature come two sizes of 14 bits, each less one.
    let sizes = webp.windows(4).position(|name| name == b"VP8L").unwrap() + 9;
    webp[sizes..sizes + 4].copy_from_slice(&(7999_u32 | 4999 << 14).to_le_bytes());
    assert!(is_refused_for_memory(&webp));
}

#[test]
fn a_jpeg_ends_where_its_own_scan_does() {
    let mut jpeg = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut jpeg);
    let exif_with_thumbnail = [b"MM\0\x2a\0\0\0\x08\0\0\0\0\0\0", &small(ImageFormat::Jpeg)[..]].concat();
    encoder.set_exif_metadata(exif_with_thumbnail).unwrap();
    DynamicImage::new_rgb8(64, 64).write_with_encoder(encoder).unwrap();
    assert_eq!(read_puzzle(&jpeg[..jpeg.len() - 10], None), Err(PictureFault::DamagedPicture));
    jpeg.extend(b"some phones append a film or notes");
    assert_eq!(read_puzzle(&jpeg, None), Err(PictureFault::NoTubes));
}

#[test]
fn refuses_a_huge_picture_from_its_header() {
    let mut jpeg = encode(&RgbImage::new(8, 8), ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, BASELINE]).unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&[8000_u16.to_be_bytes(), 5001_u16.to_be_bytes()].concat());
    assert_eq!(read_puzzle(&jpeg, None), Err(PictureFault::PictureTooLarge));
}

#[test]
fn refuses_what_cannot_be_decoded() {
    let png = encode(&draw(ONE_ROW, DARK), ImageFormat::Png);
    for bytes in [&b""[..], b"abca bbca", &png[..20], &png[..png.len() / 2]] {
        assert_eq!(read_puzzle(bytes, None), Err(PictureFault::DamagedPicture));
    }
    assert!(!is_decodable(b"abca bbca"));
    assert!(!is_decodable(b"GIF89a"));
}

#[test]
fn refuses_blank_and_noisy_pictures_of_any_shape() {
    let read_png = |picture: &RgbImage| read_puzzle(&encode(picture, ImageFormat::Png), None);
    let mut state = 1_u32;
    let mut noise = || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 24) as u8
    };
    for (width, height) in [(1, 1), (2, 5000), (5000, 2), (16, 16), (17, 3000), (3000, 17), (500, 900)] {
        assert_eq!(read_png(&RgbImage::new(width, height)), Err(PictureFault::NoTubes));
        let speckled = RgbImage::from_fn(width, height, |_, _| Rgb([noise(), noise(), noise()]));
        assert_eq!(read_png(&speckled), Err(PictureFault::NoTubes));
    }
}
