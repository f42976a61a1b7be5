//! From a file to its pixels.

mod formats;
mod refusals;
