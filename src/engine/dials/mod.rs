//! The fewest moves that solve `A·x = b` modulo m.
//!
//! Moves commute, so an answer is how often each is used. Elimination finds one solution and the
//! kernel, the combinations of moves that change nothing: every solution is the one plus one of those.
//! That settles whether there is an answer and how many. [`shortest`] then looks for the lightest.
//!
//! A [`System`] lists its moves. A [`Board`] of lights is first boiled down to its edge by [`chase`].
//! Rubik's Clock counts a turn of any size as one move, so [`two_sided`] searches in its own way.

mod board;
mod chase;
mod elimination;
mod howell_form;
mod invariant;
mod packing;
mod seed_effects;
mod shortest;
mod system;
#[cfg(test)]
mod tests;
pub(crate) mod two_sided;
mod work_meter;

pub(crate) use board::Board;
pub use chase::Pattern;
pub(crate) use invariant::Invariant;
pub(crate) use system::{Move, System};
pub(crate) use work_meter::Halted;
