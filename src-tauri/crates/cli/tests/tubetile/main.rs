mod arguments;
mod common;
mod dealing;
mod goals;
#[cfg(unix)]
mod interrupt;
mod languages;
mod manual;
mod solve;
mod text;
