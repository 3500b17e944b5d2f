//! The verbs, each written once for all kinds of text puzzle.

pub mod all;
pub mod check;
pub mod count;
mod drawn;
mod each_case;
mod job;
pub mod large_count;
pub mod merge;
mod report;
pub mod solve;
pub mod yes_no;
