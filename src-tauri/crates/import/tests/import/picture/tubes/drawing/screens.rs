//! Whole screens of imaginary games, and of other things.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::canvas::{Canvas, Colour, WHITE, mix};
use super::level::{Tube, Twist, deal};
use super::skin::{Skin, Style};

/// In pixels, the room above and below the board for buttons and an advert.
const BAR: f32 = 150.0;

pub(crate) struct Game {
    pub(crate) canvas: Canvas,
    pub(crate) tubes: Vec<Tube>,
    pub(crate) tubes_in_rows: Vec<usize>,
    /// A little larger than the board.
    pub(crate) crop: import::picture::Area,
}

pub(crate) fn game(seed: u64, style: Style, twist: Twist) -> Game {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let skin = Skin::new(random, style);
    let tubes = deal(random, twist);
    let columns = tubes.len().div_ceil([1, 2, 2, 2, 3][random.random_range(0..5)]).max(4);
    let tubes_in_rows: Vec<usize> = tubes.chunks(columns).map(<[Tube]>::len).collect();
    let step = skin.radius * random.random_range(2.6..3.8);
    let gap = skin.radius * random.random_range(2.2..3.5);
    let row_step = skin.height(tubes[0].capacity) + gap;
    let width = columns as f32 * step + 60.0;
    let height = tubes_in_rows.len() as f32 * row_step + 2.0 * BAR;
    let mut canvas = Canvas::new(random, width, height, skin.ground);
    let is_centred = random.random_bool(0.8);
    for (row, tubes) in tubes.chunks(columns).enumerate() {
        let slots = if is_centred { tubes.len() } else { columns };
        for (column, tube) in tubes.iter().enumerate() {
            let x = (width + (2.0 * column as f32 + 1.0 - slots as f32) * step) / 2.0;
            skin.draw(&mut canvas, tube, [x, BAR + (row + 1) as f32 * row_step - gap / 3.0]);
        }
    }
    clutter(random, &mut canvas, &skin);
    if twist == Twist::Glare {
        let centre = [width * random.random_range(0.2..0.8), height / 2.0];
        canvas.ellipse(centre, [220.0; 2], |x, y, under| mix(under, WHITE, 0.25 * (1.0 - x.hypot(y))));
    }
    let sides = [20.0 / width, (BAR + gap / 2.0) / height, 1.0 - 20.0 / width, 1.0 - BAR / height];
    Game { canvas, tubes, tubes_in_rows, crop: sides.map(|side| (side * 10_000.0) as u16) }
}

/// A title, buttons as wide as a tube, and an advert.
fn clutter(random: &mut ChaCha8Rng, canvas: &mut Canvas, skin: &Skin) {
    let [width, height] = [canvas.0.width(), canvas.0.height()].map(|side| side as f32);
    canvas.scribble(random, [width / 2.0 - 60.0, 100.0], 7, 13.0, skin.ink);
    let paint: Colour = random.random();
    let y = if random.random() { 40.0 } else { height - 105.0 };
    let corner = skin.radius * if random.random() { 1.0 } else { 0.4 };
    for button in 1..=4 {
        let x = width * button as f32 / 5.0;
        canvas.slab([x, y], [skin.radius; 2], corner, paint);
        canvas.scribble(random, [x, y], 1, 10.0, WHITE);
    }
    canvas.slab([width / 2.0, height - 30.0], [width / 2.0, 30.0], 0.0, WHITE);
    for _ in 0..25 {
        let centre = [random.random_range(0.0..width), height - random.random_range(20.0..40.0)];
        canvas.slab(centre, [random.random_range(5.0..30.0), 18.0], 5.0, random.random());
    }
}

/// By turns: text, a bar chart, a page of icons, numbered tiles, a settings page, and blots like a photo's.
pub(crate) fn no_game(seed: u64) -> Canvas {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let skin = Skin::new(random, Style::Liquid);
    let mut canvas = Canvas::new(random, 520.0, 800.0, skin.ground);
    let paints: [Colour; 4] = random.random();
    let size = random.random_range(0.7..1.0);
    for (row, column) in (0..6).flat_map(|row| (0..5).map(move |column| (row, column))) {
        let [x, y] = [70.0 + 95.0 * column as f32, 160.0 + 95.0 * row as f32];
        match seed % 6 {
            0 => canvas.scribble(random, [x - 30.0, y], 2, 30.0 * size, paints[row % 4]),
            1 if row < 4 => {
                let half = random.random_range(30.0..250.0) / (row + 1) as f32;
                canvas.slab([x, 700.0 - half], [30.0 * size, half], 0.0, paints[row]);
            }
            2 | 3 => {
                let paint = if seed % 6 == 2 { random.random() } else { paints[random.random_range(0..2)] };
                canvas.slab([x, y], [46.0 * size; 2], 12.0, paint);
                canvas.scribble(random, [x, y], 1, 18.0, WHITE);
            }
            4 if column < 4 => canvas.scribble(random, [x - 30.0, y], 5, 10.0, skin.ink),
            4 => canvas.slab([x, y], [34.0, 18.0], 18.0, paints[row % 2]),
            5 => {
                let paint = random.random();
                let centre = [random.random_range(0.0..520.0), random.random_range(0.0..800.0)];
                canvas.ellipse(centre, [40.0 * size, 110.0], |_, y, under| mix(paint, under, y.abs()));
            }
            _ => {}
        }
    }
    canvas
}
