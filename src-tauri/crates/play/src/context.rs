use puzzles::search::Budget;

/// What an action may need from the outside world.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// Milliseconds on a clock that never goes back.
    pub now: u64,
    /// The local date, in days since 1970-01-01.
    pub today: u32,
    pub seed: u64,
    /// For dealing.
    pub budget: Budget<'a>,
}
