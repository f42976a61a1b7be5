//! The picture reader, on pictures that the tests draw.

mod decoding;
mod encode;
mod tiles;
mod tubes;
