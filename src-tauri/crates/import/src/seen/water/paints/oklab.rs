//! How far apart two sRGB colours look, by Björn Ottosson's Oklab.

const TO_CONES: [[f32; 3]; 3] = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]];
const TO_LAB: [[f32; 3]; 3] =
    [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];

/// The channels of `0xrrggbb`.
pub(super) fn from_hex(hex: u32) -> [u8; 3] {
    let [_, rgb @ ..] = hex.to_be_bytes();
    rgb
}

/// From 0 to 1, which is from black to white.
pub(super) fn distance(a: [u8; 3], b: [u8; 3]) -> f32 {
    weighted_distance(a, b, 1.0)
}

/// With lightness counted at half, since a lighter or darker shade tends to keep its name.
pub(super) fn unlikeness(a: [u8; 3], b: [u8; 3]) -> f32 {
    weighted_distance(a, b, 0.5)
}

fn weighted_distance(a: [u8; 3], b: [u8; 3], weight_of_lightness: f32) -> f32 {
    let [a, b] = [a, b].map(lab);
    (weight_of_lightness * (a[0] - b[0])).hypot(a[1] - b[1]).hypot(a[2] - b[2])
}

fn lab(rgb: [u8; 3]) -> [f32; 3] {
    let cones = times(TO_CONES, rgb.map(linear));
    times(TO_LAB, cones.map(f32::cbrt))
}

fn linear(byte: u8) -> f32 {
    let share = f32::from(byte) / 255.0;
    if share <= 0.04045 { share / 12.92 } else { ((share + 0.055) / 1.055).powf(2.4) }
}

fn times(matrix: [[f32; 3]; 3], vector: [f32; 3]) -> [f32; 3] {
    matrix.map(|row| row.iter().zip(vector).map(|(weight, value)| weight * value).sum())
}
