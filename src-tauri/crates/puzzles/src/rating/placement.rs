/// The levels in a chapter of a journey.
const CHAPTER: u32 = 20;

/// The first level of the last chapter that a rating reaches. `thresholds` has the rating that each
/// chapter after the first asks for, in ascending order.
pub(crate) fn first_level(thresholds: &[u16], rating: u16) -> u32 {
    1 + CHAPTER * thresholds.partition_point(|&threshold| threshold <= rating) as u32
}
