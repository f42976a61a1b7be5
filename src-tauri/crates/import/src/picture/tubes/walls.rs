//! How high the walls of one tube reach.

use super::outline::Point;
use super::place::Place;
use super::shapes::Shape;
use crate::picture::pixels::edges::Edges;

/// A stretch of wall counts for a tube's height if more than this share of it lies on edges.
const BREAK_EVEN: f32 = 0.55;
/// The share of a tube, from the top, that a shorter one keeps as it is: the lip, or a neck and shoulders.
const HEAD: f32 = 0.3;
/// In pixels, from one row that is looked at to the next.
const STEP: usize = 3;
/// Glass may lie up to the width over this outside a shape, if it fits so well.
const GLASS_DIVISOR: i32 = 6;
const CLEAR_FIT: f32 = 0.85;

/// Both walls, from the top down to where the floor begins.
pub(super) struct Walls {
    rows: Vec<[Point; 2]>,
    width: i32,
}

impl Walls {
    pub(super) fn of(shape: &Shape) -> Self {
        let rows = (0..shape.height() - shape.width / 4).step_by(STEP).map(|y| Point::on_walls(shape, y));
        Self { rows: rows.collect(), width: shape.width }
    }

    /// Takes as much out of the middle of the tube as makes it fit best. `fit` is then that of the walls left.
    pub(super) fn measure(&self, edges: &Edges, place: Place) -> Place {
        let mut best = self.measure_at(edges, place, 0);
        // The shape may be that of the contents, with the glass a little further out.
        for outwards in (STEP as i32..=self.width / GLASS_DIVISOR).step_by(STEP) {
            if best.shortfall < self.width / 4 {
                break;
            }
            let wider = self.measure_at(edges, place, outwards);
            if wider.shortfall < best.shortfall && wider.fit > CLEAR_FIT {
                best = wider;
            }
        }
        best
    }

    fn measure_at(&self, edges: &Edges, place: Place, outwards: i32) -> Place {
        let hit = |row: &[Point; 2], lowered: usize| {
            let top = place.top + (lowered * STEP) as i32;
            let [left, right] = row;
            let left = left.miss(edges, place.left - outwards, top);
            let right = right.miss(edges, place.left + outwards, top);
            // Further out, one wall alone is likely that of a taller neighbour.
            1.0 - if outwards > 0 { left.max(right) } else { left.midpoint(right) }
        };
        let count = self.rows.len();
        let in_place: Vec<f32> = self.rows.iter().map(|row| hit(row, 0)).collect();
        let cuts = (0..count).rev().map(|cut| {
            let kept = count - cut;
            let head = (kept / 2).min((HEAD * count as f32) as usize);
            let in_head: f32 = self.rows[..head].iter().map(|row| hit(row, cut)).sum();
            let hits = in_head + in_place[cut + head..].iter().sum::<f32>();
            (hits - BREAK_EVEN * kept as f32, cut, hits / kept as f32)
        });
        let (_, cut, fit) = cuts.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
        Place { shortfall: (cut * STEP) as i32, fit, ..place }
    }
}
