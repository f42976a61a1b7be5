//! How far apart two sRGB colours look, by Björn Ottosson's Oklab.

type Matrix = [[f32; 3]; 3];

const TO_CONES: Matrix = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]];
const TO_LAB: Matrix = [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];

/// Protanopia, deuteranopia and tritanopia, in linear sRGB (Machado, Oliveira and Fernandes 2009).
const COLOUR_BLINDNESS: [Matrix; 3] = [
    [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.052]],
    [[0.3673, 0.8606, -0.228], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
    [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]],
];

/// The channels of `0xrrggbb`.
pub fn from_hex(hex: u32) -> [u8; 3] {
    let [_, rgb @ ..] = hex.to_be_bytes();
    rgb
}

/// From 0 to 1, which is from black to white.
pub fn distance(a: [u8; 3], b: [u8; 3]) -> f32 {
    weighted_distance([a.map(linear), b.map(linear)], 1.0)
}

/// With lightness counted at half, since a lighter or darker shade tends to keep its name.
pub fn unlikeness(a: [u8; 3], b: [u8; 3]) -> f32 {
    weighted_distance([a.map(linear), b.map(linear)], 0.5)
}

/// The `distance` to whichever eyes find it least, colour-blind or not.
pub(super) fn least_distance(a: [u8; 3], b: [u8; 3]) -> f32 {
    let seen_with = |blindness| {
        let seen = |rgb: [u8; 3]| times(blindness, rgb.map(linear)).map(|light| light.clamp(0.0, 1.0));
        weighted_distance([a, b].map(seen), 1.0)
    };
    COLOUR_BLINDNESS.map(seen_with).into_iter().fold(distance(a, b), f32::min)
}

fn weighted_distance(lights: [[f32; 3]; 2], weight_of_lightness: f32) -> f32 {
    let [a, b] = lights.map(lab);
    (weight_of_lightness * (a[0] - b[0])).hypot(a[1] - b[1]).hypot(a[2] - b[2])
}

fn lab(light: [f32; 3]) -> [f32; 3] {
    let cones = times(TO_CONES, light);
    times(TO_LAB, cones.map(f32::cbrt))
}

fn linear(byte: u8) -> f32 {
    let share = f32::from(byte) / 255.0;
    if share <= 0.04045 { share / 12.92 } else { ((share + 0.055) / 1.055).powf(2.4) }
}

fn times(matrix: Matrix, vector: [f32; 3]) -> [f32; 3] {
    matrix.map(|row| row.iter().zip(vector).map(|(weight, value)| weight * value).sum())
}
