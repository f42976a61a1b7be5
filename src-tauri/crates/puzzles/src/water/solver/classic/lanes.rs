//! A position's tubes, eight at a time, in the vector instructions that every processor has.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u16x8};

use crate::water::stacks::StackId;

const LANES: usize = 8;

/// Writing single tubes would stall the next read of eight, so they are blended in.
#[inline(always)]
pub(super) fn replaced<const TUBES: usize>(
    tubes: &[StackId; TUBES],
    changes: [(u8, StackId); 2],
) -> [StackId; TUBES] {
    let mut after = *tubes;
    dispatch!(Level::baseline(), simd => {
        for (block, ids) in after.chunks_exact_mut(LANES).enumerate() {
            let places = u16x8::from_fn(simd, |lane| (block * LANES + lane) as u16);
            let mut blended = u16x8::from_slice(simd, ids);
            for (tube, id) in changes {
                blended = places.simd_eq(u16::from(tube)).select(u16x8::splat(simd, id), blended);
            }
            blended.store_slice(ids);
        }
    });
    after
}

/// A bit for each place at which two positions differ.
#[inline(always)]
pub(super) fn differences(a: &[StackId], b: &[StackId]) -> u64 {
    let mut places = 0;
    dispatch!(Level::baseline(), simd => {
        for (block, (a, b)) in a.chunks_exact(LANES).zip(b.chunks_exact(LANES)).enumerate() {
            let differs = u16x8::from_slice(simd, a).simd_ne(u16x8::from_slice(simd, b));
            places |= differs.to_bitmask() << (block * LANES);
        }
    });
    places
}
