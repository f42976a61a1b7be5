//! Draws a grid of labels as a game might.

use image::{Rgb, RgbImage};

use super::strokes::{self, Point};

type Colour = [u8; 3];

const WHITE: Colour = [250; 3];
const BLACK: Colour = [15; 3];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Skin {
    pub(crate) backdrop: Colour,
    /// Tiles take these faces and inks in turn.
    tiles: &'static [(Colour, Colour)],
    grain: f32,
    /// Of the pitch: the numbers' height, and where their middle is, each way.
    size: f32,
    place: f32,
    /// Of the numbers' height.
    stroke: f32,
    squeeze: f32,
    slant: f32,
    /// How much wider, and how far off, a black copy behind each number is.
    behind: Option<(f32, f32)>,
}

pub(crate) const PLAIN: Skin = Skin {
    backdrop: WHITE,
    tiles: &[([210, 215, 225], BLACK)],
    grain: 0.0,
    size: 0.36,
    place: 0.5,
    stroke: 0.14,
    squeeze: 1.0,
    slant: 0.0,
    behind: None,
};

pub(crate) const SKINS: [Skin; 10] = [
    PLAIN,
    Skin { backdrop: [0; 3], tiles: &[(BLACK, [90; 3])], ..PLAIN },
    Skin { tiles: &[(WHITE, [30, 60, 200])], stroke: 0.08, ..PLAIN },
    Skin { tiles: &[([200, 40, 40], WHITE), ([250, 220, 90], BLACK), ([40, 60, 160], WHITE)], ..PLAIN },
    Skin { backdrop: BLACK, tiles: &[([170, 115, 70], [70, 35, 10])], grain: 25.0, stroke: 0.2, ..PLAIN },
    Skin { tiles: &[([235; 3], WHITE)], stroke: 0.18, behind: Some((0.14, 0.0)), ..PLAIN },
    Skin { tiles: &[([60, 150, 220], WHITE)], slant: 0.18, behind: Some((0.0, 0.07)), ..PLAIN },
    Skin { size: 0.55, squeeze: 0.6, stroke: 0.11, ..PLAIN },
    Skin { size: 0.15, place: 0.26, ..PLAIN },
    // The ink is just as bright as the tile.
    Skin { tiles: &[([40, 160, 60], [240, 60, 60])], stroke: 0.18, ..PLAIN },
];

impl Skin {
    /// An empty label is a gap.
    pub(crate) fn draw(
        &self,
        image: &mut RgbImage,
        corner: Point,
        pitch: f32,
        width: usize,
        labels: &[String],
    ) {
        for (cell, label) in labels.iter().enumerate().filter(|(_, label)| !label.is_empty()) {
            let corner = corner + euclid::vec2(cell % width, cell / width).to_f32() * pitch;
            let (face, ink) = self.tiles[cell % self.tiles.len()];
            self.draw_face(image, corner.to_u32(), pitch as u32, face);
            let middle = corner + euclid::vec2(pitch, pitch) * self.place;
            let height = self.size * pitch;
            if let Some((wider, offset)) = self.behind {
                let copy = Self { stroke: self.stroke + wider, ..*self };
                let middle = middle + euclid::vec2(offset, offset) * height;
                copy.write(image, label, middle, height, BLACK);
            }
            self.write(image, label, middle, height, ink);
        }
    }

    fn draw_face(
        &self,
        image: &mut RgbImage,
        corner: euclid::default::Point2D<u32>,
        side: u32,
        face: Colour,
    ) {
        for y in corner.y + 2..corner.y + side - 2 {
            for x in corner.x + 2..corner.x + side - 2 {
                let grain = self.grain * (x as f32 * 0.7 + 3.0 * (y as f32 * 0.03).sin()).sin();
                image.put_pixel(x, y, Rgb(face.map(|channel| (f32::from(channel) + grain) as u8)));
            }
        }
    }

    pub(crate) fn write(&self, image: &mut RgbImage, text: &str, middle: Point, height: f32, ink: Colour) {
        let advance = (strokes::WIDTH + 0.3) * self.squeeze;
        for (index, symbol) in text.chars().enumerate() {
            let shift = (index as f32 - (text.len() - 1) as f32 / 2.0) * advance;
            let place = |point: Point| {
                let y = point.y - 0.5;
                let x = (point.x - strokes::WIDTH / 2.0) * self.squeeze + shift - self.slant * y;
                middle + euclid::vec2(x, y) * height
            };
            for line in strokes::of(symbol) {
                draw_line(image, line.map(place), self.stroke * height / 2.0, ink);
            }
        }
    }
}

fn draw_line(image: &mut RgbImage, [from, to]: [Point; 2], radius: f32, ink: Colour) {
    let bounds = euclid::Box2D::from_points([from, to]).inflate(radius + 1.0, radius + 1.0).to_u32();
    for y in bounds.y_range() {
        for x in bounds.x_range() {
            let pixel = Point::new(x as f32, y as f32);
            let along = (pixel - from).dot(to - from) / (to - from).square_length();
            let distance = pixel.distance_to(from.lerp(to, along.clamp(0.0, 1.0)));
            let cover = (radius + 0.5 - distance).clamp(0.0, 1.0);
            for (channel, ink) in image.get_pixel_mut(x, y).0.iter_mut().zip(ink) {
                *channel = (f32::from(*channel) * (1.0 - cover) + f32::from(ink) * cover) as u8;
            }
        }
    }
}
