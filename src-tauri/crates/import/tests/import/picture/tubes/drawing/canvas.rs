//! Paints soft-edged shapes.

use image::{ImageFormat, Rgb, RgbImage};
use rand::Rng;
use rand_chacha::ChaCha8Rng;

use crate::picture::encode::encode;

pub(crate) type Colour = [u8; 3];
pub(crate) const WHITE: Colour = [255; 3];
pub(crate) const BLACK: Colour = [0; 3];

pub(crate) fn mix(a: Colour, b: Colour, share_of_b: f32) -> Colour {
    let share = share_of_b.clamp(0.0, 1.0);
    std::array::from_fn(|at| (f32::from(a[at]) * (1.0 - share) + f32::from(b[at]) * share).round() as u8)
}

/// How far a point is outside a box with round corners, which is centred on the origin.
pub(crate) fn outside_box(x: f32, y: f32, [half_width, half_height]: [f32; 2], radius: f32) -> f32 {
    let across = x.abs() - half_width + radius;
    let down = y.abs() - half_height + radius;
    across.max(0.0).hypot(down.max(0.0)) + across.max(down).min(0.0) - radius
}

pub(crate) struct Canvas(pub(crate) RgbImage);

impl Canvas {
    /// A gradient, with a faint pattern or without.
    pub(crate) fn new(random: &mut ChaCha8Rng, width: f32, height: f32, ground: Colour) -> Self {
        let lower = mix(ground, random.random(), 0.12);
        let pattern = if random.random() { 0.05 } else { 0.0 };
        Self(RgbImage::from_fn(width as u32, height as u32, |x, y| {
            let is_patterned = (x / 9 * 7 + y / 13 * 3 + x * y / 4000) % 11 == 0;
            Rgb(mix(
                mix(ground, lower, y as f32 / height),
                [128; 3],
                if is_patterned { pattern } else { 0.0 },
            ))
        }))
    }

    /// `paint` is given each point within `reach` of the centre, counted from there, and its colour.
    pub(crate) fn paint(
        &mut self,
        centre: [f32; 2],
        reach: [f32; 2],
        paint: impl Fn(f32, f32, Colour) -> Colour,
    ) {
        let span = |axis: usize, most: u32| {
            (centre[axis] - reach[axis] - 1.0) as u32..most.min((centre[axis] + reach[axis] + 2.0) as u32)
        };
        for y in span(1, self.0.height()) {
            for x in span(0, self.0.width()) {
                let pixel = self.0.get_pixel_mut(x, y);
                pixel.0 = paint(x as f32 - centre[0], y as f32 - centre[1], pixel.0);
            }
        }
    }

    pub(crate) fn slab(&mut self, centre: [f32; 2], half: [f32; 2], radius: f32, colour: Colour) {
        self.paint(centre, half, |x, y, under| mix(under, colour, 0.5 - outside_box(x, y, half, radius)));
    }

    pub(crate) fn ellipse(
        &mut self,
        centre: [f32; 2],
        half: [f32; 2],
        colour: impl Fn(f32, f32, Colour) -> Colour,
    ) {
        self.paint(centre, half, |x, y, under| {
            let [across, down] = [x / half[0], y / half[1]];
            mix(under, colour(across, down, under), 0.5 + (1.0 - across.hypot(down)) * half[1])
        });
    }

    pub(crate) fn question_mark(&mut self, centre: [f32; 2], size: f32, ink: Colour) {
        self.paint(centre, [size; 2], |x, y, under| {
            let [x, y] = [x / size, y / size];
            let hook = (0.25..0.55).contains(&x.hypot(y + 0.45)) && (x > 0.0 || y < -0.45);
            let stem = x.abs() < 0.15 && ((-0.1..0.45).contains(&y) || (0.7..1.0).contains(&y));
            if hook || stem { ink } else { under }
        });
    }

    /// Strokes that pass for a line of writing.
    pub(crate) fn scribble(
        &mut self,
        random: &mut ChaCha8Rng,
        [x, y]: [f32; 2],
        letters: usize,
        size: f32,
        ink: Colour,
    ) {
        for letter in 0..letters {
            let x = x + letter as f32 * size * 1.5;
            for _ in 0..3 {
                let shift = random.random_range(-1..=1) as f32 * size;
                if random.random() {
                    self.slab([x + shift / 2.0, y], [size / 7.0, size], 1.0, ink);
                } else {
                    self.slab([x, y + shift], [size / 2.0, size / 7.0], 1.0, ink);
                }
            }
        }
    }

    pub(crate) fn encode(&self, format: ImageFormat) -> Vec<u8> {
        encode(&self.0, format)
    }
}
