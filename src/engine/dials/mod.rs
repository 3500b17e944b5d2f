//! The fewest moves that solve `A·x = b` modulo m.

mod echelon;
mod elimination;
mod packing;
mod pulse;
mod system;

pub(crate) use system::{Move, System};
