/// Milliseconds of play, counted only while running.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stopwatch {
    banked: u64,
    running_since: Option<u64>,
}

impl Stopwatch {
    pub(crate) fn stopped_at(banked: u64) -> Self {
        Self { banked, running_since: None }
    }

    pub(crate) fn read(self, now: u64) -> u64 {
        self.banked.saturating_add(self.running_since.map_or(0, |since| now.saturating_sub(since)))
    }

    pub(crate) fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub(crate) fn set_running(&mut self, running: bool, now: u64) {
        *self = Self { banked: self.read(now), running_since: running.then_some(now) };
    }
}
