//! Numerals made of lines and arcs, which the digit model was never trained on.

use euclid::default::Point2D;

pub(crate) type Point = Point2D<f32>;

/// Of the height.
pub(crate) const WIDTH: f32 = 0.6;

/// An ellipse's centre and radii, then degrees clockwise from the right.
fn arc([x, y, across, down]: [f32; 4], from: f32, to: f32) -> Vec<(f32, f32)> {
    let angles = (0..=16).map(|step| (from + (to - from) * step as f32 / 16.0).to_radians());
    angles.map(|angle| (x + across * angle.cos(), y + down * angle.sin())).collect()
}

/// The lines to draw, in a box `WIDTH` wide and 1 high.
pub(crate) fn of(symbol: char) -> Vec<[Point; 2]> {
    let ring = |ellipse| arc(ellipse, 0.0, 360.0);
    let paths = match symbol {
        '0' => vec![ring([0.3, 0.5, 0.3, 0.5])],
        '1' => vec![vec![(0.1, 0.2), (0.38, 0.0), (0.38, 1.0)]],
        '2' => vec![[arc([0.3, 0.27, 0.28, 0.27], 190.0, 395.0), vec![(0.0, 1.0), (0.6, 1.0)]].concat()],
        '3' => vec![arc([0.28, 0.24, 0.27, 0.24], 200.0, 450.0), arc([0.28, 0.74, 0.3, 0.26], 270.0, 520.0)],
        '4' => vec![vec![(0.46, 1.0), (0.46, 0.0), (0.0, 0.72), (0.6, 0.72)]],
        '5' => vec![[vec![(0.55, 0.0), (0.1, 0.0)], arc([0.28, 0.68, 0.31, 0.32], 225.0, 515.0)].concat()],
        '6' => vec![ring([0.3, 0.69, 0.3, 0.31]), arc([0.48, 0.66, 0.48, 0.66], 180.0, 272.0)],
        '7' => vec![vec![(0.0, 0.0), (0.6, 0.0), (0.2, 1.0)]],
        '8' => vec![ring([0.3, 0.23, 0.26, 0.23]), ring([0.3, 0.73, 0.3, 0.27])],
        '9' => vec![ring([0.3, 0.31, 0.3, 0.31]), arc([0.12, 0.34, 0.48, 0.66], 0.0, 92.0)],
        'X' => vec![vec![(0.0, 0.0), (0.6, 1.0)], vec![(0.6, 0.0), (0.0, 1.0)]],
        _ => panic!("no strokes for {symbol}"),
    };
    paths.iter().flat_map(|path| path.array_windows().map(|ends| ends.map(Point::from))).collect()
}
