use serde::Serialize;
use thiserror::Error;
use ts_rs::TS;

/// A number outside its limits. `Q` lists the things that may have been counted.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, TS)]
#[error("{what} must be from {min} to {max}, not {found}")]
pub struct OutOfRange<Q> {
    pub what: Q,
    pub min: usize,
    pub max: usize,
    pub found: usize,
}

impl<Q> OutOfRange<Q> {
    pub fn check(what: Q, found: usize, min: usize, max: usize) -> Result<(), Self> {
        if (min..=max).contains(&found) { Ok(()) } else { Err(Self { what, min, max, found }) }
    }
}
