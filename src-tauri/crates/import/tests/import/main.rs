mod common;
mod picture;
#[path = "../../../puzzles/tests/puzzles/samples.rs"]
mod samples;
mod slips;

mod slide {
    mod forms;
    mod goals;
    mod slips;
}

mod text {
    mod copies;
    mod encodings;
    mod json;
    mod limits;
    mod refusals;
    mod several;
    mod spelling;
}

mod water {
    mod air;
    mod colours;
    mod forms;
    mod keys;
    mod slips;
    mod spelt;
    mod statements;
}
