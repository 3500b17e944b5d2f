//! The verbs, each written once for all kinds of text puzzle.

pub mod all;
pub mod check;
mod claim;

pub mod count;
mod drawn;
mod each_case;
pub mod generate;
mod job;
pub mod judge;
mod kind;
pub mod large_count;
pub mod merge;
mod report;
pub mod solve;
pub mod yes_no;

pub use kind::Kind;
