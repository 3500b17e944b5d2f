//! The verbs, each written once for all kinds of text puzzle.

pub mod check;
pub mod count;
mod each_case;
mod report;
pub mod solve;
