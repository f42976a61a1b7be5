//! Water Sort.

pub mod campaign;
mod difficulty;
mod discoveries;
mod draft;
pub mod ease;
mod fault;
mod generate;
pub mod hidden;
mod json;
mod link;
mod mixing;
mod paint;
pub mod palette;
mod position;
pub mod quick;
mod recipe;
mod rules;
mod solver;
mod special_faults;
mod stacks;
pub mod tactics;
pub mod twist;
pub mod uncover;
mod vessel;
mod writing;

pub use discoveries::{Discoveries, Spot};
pub use draft::WaterDraft;
pub use fault::{WaterFault, WaterQuantity};
pub use generate::{Level, generate};
pub use json::RuleKeys;
pub use paint::Paint;
pub use position::{Pour, Water};
pub use recipe::{Recipe, Unmet};
pub use rules::{Finish, MAX_CAPACITY, MAX_COLOURS, MAX_TUBES, PourRule};
pub use solver::solve;
pub use vessel::{Special, SpecialTube, Vessel};
