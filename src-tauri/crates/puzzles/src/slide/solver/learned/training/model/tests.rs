use super::*;
use crate::Random;
use crate::slide::solver::beam::MOST_CELLS;
use crate::slide::solver::learned::change::Learned;
use crate::slide::solver::learned::shape::flipped;
use crate::slide::solver::path::Directions;
use crate::slide::solver::score::{Board, NOWHERE, POINTS_PER_MOVE};
use crate::slide::{Goal, Slide, scramble};

fn random_weights(random: &mut Random) -> Vec<i16> {
    let mut weights: Vec<_> = (0..WEIGHTS).map(|_| random.below(129) as i16 - 64).collect();
    for (number, row) in Row::all().into_iter().enumerate() {
        if row == Row::Nothing {
            weights[number * HALF..][..HALF].fill(0);
        }
    }
    weights
}

fn random_board(width: usize, height: usize, random: &mut Random) -> (Framing, Slide) {
    let size = Size::new(width, height).unwrap();
    (Framing::new(size), scramble(&Goal::blank_last(size), random))
}

#[test]
fn each_step_of_a_walk_changes_the_whole_value_by_what_every_instruction_set_says() {
    let random = &mut Random::new(1, 0);
    let network = &Network::new(&random_weights(random));
    for (width, height) in [(2, 9), (10, 3), (5, 5), (7, 6), (10, 10)] {
        let (framing, start) = &random_board(width, height, random);
        let value =
            |board: &Board<MOST_CELLS>| Pass::new(network, framing, &board.tiles[..width * height]).value;
        for instructions in [Level::new(), Level::baseline()] {
            let costs = &Learned::new(network, framing, instructions);
            let mut board = Board::new(start, costs);
            for _ in 0..500 {
                let cells = framing.geometry.neighbours(board.blank);
                let steps = Directions::that(|direction| cells[direction] != NOWHERE);
                let direction = random.pick(&steps.iter().collect::<Vec<_>>()).unwrap();
                let expected = value(&board) + board.changes(costs, steps)[direction];
                board.slide(costs, cells[direction]);
                assert_eq!(value(&board), expected, "on {:?}", board.tiles);
            }
        }
    }
}

#[test]
fn the_units_value_a_board_and_its_mirror_image_alike() {
    let random = &mut Random::new(3, 0);
    let mut weights = random_weights(random);
    weights[PLACEMENTS..].fill(0);
    let network = &Network::new(&weights);
    let (framing, board) = &random_board(7, 7, random);
    let image_of = |tile: u8| tile.checked_sub(1).map_or(0, |home| flipped(home.into(), 7) as u8 + 1);
    let image: Vec<_> = (0..49).map(|cell| image_of(board.tiles()[flipped(cell, 7)])).collect();
    assert_eq!(Pass::new(network, framing, &image).value, Pass::new(network, framing, board.tiles()).value);
}

#[test]
fn the_gradient_predicts_what_a_small_change_of_the_weights_does() {
    let random = &mut Random::new(2, 0);
    let (framing, board) = &random_board(6, 5, random);
    // Large weights make a change of one small.
    let weights: Vec<_> = random_weights(random).iter().map(|weight| weight * 8).collect();
    let network = &Network::new(&weights);
    let pass = Pass::new(network, framing, board.tiles());
    let mut gradient = Gradient::new();
    gradient.add(network, &pass, 1.0);
    let slopes = gradient.by_weight();
    let rows = Row::all();
    let kinds: [fn(Option<&Row>) -> bool; 5] = [
        |row| matches!(row, Some(Row::Input { .. })),
        |row| matches!(row, Some(Row::Term(..))),
        |row| matches!(row, Some(Row::Bias(_))),
        |row| matches!(row, Some(Row::Output(_))),
        |row| row.is_none(),
    ];
    for is_of_kind in kinds {
        let mut nudged = weights.clone();
        let mut predicted = 0.0;
        for weight in (0..WEIGHTS).filter(|weight| is_of_kind(rows.get(weight / HALF))) {
            nudged[weight] += i16::from(slopes[weight] > 0.0);
            predicted += slopes[weight].max(0.0) / SCALE as f32;
        }
        let change = Pass::new(&Network::new(&nudged), framing, board.tiles()).value - pass.value;
        let change = change as f32 / POINTS_PER_MOVE as f32;
        assert!((change / predicted - 1.0).abs() < 0.05, "{change} against {predicted}");
    }
}
