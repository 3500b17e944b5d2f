//! What the fuzz targets assert. Each file under `targets/` calls one function of this crate.

pub mod compare;
mod flags;
mod kinds;
mod parts;
mod promises;

pub use parts::{decode, flag_values, guess, shards};
pub use promises::{answers, flip, puzzle, scramble, yes_no};
