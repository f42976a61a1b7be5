//! Comparing and averaging sRGB colours.

use euclid::default::Point3D;

pub(crate) const CHANNELS: usize = 3;
pub(crate) type Colour = [u8; CHANNELS];

const BLACK: Colour = [0; CHANNELS];
/// Channels closer than this make a grey, allowing for a tint from the glass or the backdrop.
const GREY_SPREAD: u8 = 48;
/// Of a squared step in lightness, which leaves it 0.6 of its length.
const LIGHTNESS_DISCOUNT: f32 = 0.64;

/// Straight-line distance, from 0 to about 440.
#[inline]
pub(crate) fn distance(a: Colour, b: Colour) -> f32 {
    Point3D::from(a.map(f32::from)).distance_to(b.map(f32::from).into())
}

/// The median of each channel, which gloss, bubbles and symbols do not move. Black if there are no colours.
pub(crate) fn median(colours: impl IntoIterator<Item = Colour>) -> Colour {
    let mut colours: Vec<Colour> = colours.into_iter().collect();
    if colours.is_empty() {
        return BLACK;
    }
    let middle = colours.len() / 2;
    std::array::from_fn(|channel| {
        let (_, median, _) = colours.select_nth_unstable_by_key(middle, |colour| colour[channel]);
        median[channel]
    })
}

/// The same for a few colours, without allocating.
pub(crate) fn median_of<const COUNT: usize>(colours: [Colour; COUNT]) -> Colour {
    std::array::from_fn(|channel| {
        let values = colours.map(|colour| colour[channel]);
        // Counting has no branch to mispredict, which makes it quicker than sorting so few.
        let is_low = |value: u8| values.iter().filter(|&&other| other < value).count() <= COUNT / 2;
        values.map(|value| if is_low(value) { value } else { 0 }).into_iter().max().unwrap_or(0)
    })
}

/// A distance in which lightness counts for less, since shade and gloss change little else.
#[inline]
pub(crate) fn unlikeness(a: Colour, b: Colour) -> f32 {
    squared_unlikeness(a.map(f32::from), b.map(f32::from)).sqrt()
}

/// Quicker, where many colours are only compared.
#[inline]
pub(crate) fn squared_unlikeness(a: [f32; CHANNELS], b: [f32; CHANNELS]) -> f32 {
    let step = Point3D::from(a) - Point3D::from(b);
    let lighter_squared = (step.x + step.y + step.z).powi(2) / CHANNELS as f32;
    step.square_length() - LIGHTNESS_DISCOUNT * lighter_squared
}

/// How far a colour is from any lighter or darker shade of `ground`.
pub(crate) fn distance_from_shades(colour: Colour, ground: Colour) -> f32 {
    // Adding 1 gives black a direction, that of grey.
    let shades = Point3D::from(ground.map(|channel| f32::from(channel) + 1.0)).to_vector().normalize();
    Point3D::from(colour.map(f32::from)).to_vector().cross(shades).length()
}

pub(crate) fn is_greyish([red, green, blue]: Colour) -> bool {
    let highest = red.max(green).max(blue);
    let lowest = red.min(green).min(blue);
    highest - lowest < GREY_SPREAD
}
