//! The fewest moves that solve `A·x = b` modulo m.
//!
//! Moves commute, so an answer is how often each is used. Elimination finds one solution and the
//! kernel, the combinations of moves that change nothing: every solution is the one plus one of those.
//! That settles whether there is an answer and how many. [`shortest`] then looks for the lightest.
//!
//! A [`System`] lists its moves. A [`Board`] of lights, or an [`IrregularBoard`], is first boiled down to its
//! edge and then solved as [`chased`]. A [`Tariff`] says whether moves can be undone, and how often each may be used.
//! Rubik's Clock counts a turn of any size as one move, so [`two_sided`] searches in its own way.

mod board;
mod chase;
mod chased;
mod elimination;
mod goals;
mod howell_form;
mod invariant;
mod irregular;
mod packing;
mod seed_effects;
mod shortest;
mod system;
mod tariff;
#[cfg(test)]
mod tests;
pub(crate) mod two_sided;
mod work_meter;

pub(crate) use board::Board;
pub(crate) use chase::Pattern;
pub(crate) use invariant::Invariant;
pub(crate) use irregular::IrregularBoard;
pub(crate) use system::{Move, System};
pub(crate) use tariff::Tariff;
pub(crate) use work_meter::Halted;
