//! One module a kind of puzzle, and the verbs that they all share.

mod answer_lines;
mod answers;
mod cases;
pub(crate) mod difficulty;
mod generate;
mod guess;
mod incidental;
mod judge;
#[cfg(feature = "images")]
mod screenshot;
mod solvable;
mod unmet;

pub mod clocks;
pub mod dials;
pub mod edges;
#[cfg(feature = "jigsaw")]
pub mod jigsaw;
pub mod lights;
pub mod photos;
pub mod rubiks_clock;
pub mod tetravex;
pub mod tiles;

pub use cases::Cases;
pub use difficulty::Difficulty;
pub use generate::{Demands, Generate, Generated, Solutions};
pub use guess::{guess_kinds, guess_kinds_of_text};
pub use solvable::Solvable;
pub use unmet::{Unmet, UnmetKind};
