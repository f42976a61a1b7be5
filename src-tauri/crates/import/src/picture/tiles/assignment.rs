//! Giving each cell a tile of its own, at the least cost in all.

use pathfinding::kuhn_munkres::kuhn_munkres_min;
use pathfinding::matrix::Matrix;

/// A row for each cell, with the cost of each tile there. Whole numbers keep the sums exact.
pub(super) type Costs = Matrix<i32>;

/// Each cell's tile.
pub(super) fn cheapest(costs: &Costs) -> Vec<usize> {
    let (_, tiles) = kuhn_munkres_min(costs);
    tiles
}

/// For each cell, how much more the cheapest assignment costs that gives it another tile.
pub(super) fn margins(costs: &Costs, tiles: &[usize]) -> Vec<i32> {
    // Any other assignment passes tiles round in rings, so this is the cheapest ring through each cell.
    let taking =
        |cell: usize| tiles.iter().map(|&tile| costs[(cell, tile)] - costs[(cell, tiles[cell])]).collect();
    let mut chains: Vec<Vec<i32>> = (0..tiles.len()).map(taking).collect();
    for via in 0..tiles.len() {
        let onward = chains[via].clone();
        for from in &mut chains {
            let there = from[via];
            for (chain, rest) in from.iter_mut().zip(&onward) {
                *chain = (*chain).min(there + rest);
            }
        }
    }
    let ring = |cell: usize| {
        let others = (0..tiles.len()).filter(|&other| other != cell);
        others.map(|other| chains[cell][other] + chains[other][cell]).min().unwrap_or(i32::MAX)
    };
    (0..tiles.len()).map(ring).collect()
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    const CELLS: usize = 5;

    #[test]
    fn agrees_with_trying_every_assignment() {
        let digits = |code: usize| (0..CELLS as u32).map(|place| code / CELLS.pow(place) % CELLS).collect();
        let mut every: Vec<Vec<usize>> = (0..CELLS.pow(CELLS as u32)).map(digits).collect();
        every.retain(|tiles| (0..CELLS).all(|tile| tiles.contains(&tile)));
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for _ in 0..200 {
            let costs = Costs::from_fn(CELLS, CELLS, |_| rng.random_range(0..20));
            let total =
                |tiles: &Vec<usize>| costs.iter().zip(tiles).map(|(row, &tile)| row[tile]).sum::<i32>();
            let tiles = cheapest(&costs);
            assert!(every.contains(&tiles));
            assert_eq!(Some(total(&tiles)), every.iter().map(total).min());
            for (cell, margin) in margins(&costs, &tiles).into_iter().enumerate() {
                let next_best = every.iter().filter(|other| other[cell] != tiles[cell]).map(total).min();
                assert_eq!(Some(total(&tiles) + margin), next_best);
            }
        }
    }
}
