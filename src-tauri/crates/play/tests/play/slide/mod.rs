mod editing;
pub(crate) mod goals;
mod lessons;
mod records;
mod speed;
