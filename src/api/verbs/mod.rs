//! The verbs, each written once for all kinds of text puzzle.

pub(super) mod best;
pub(super) mod check;
mod claim;
pub(super) mod cnf;
pub(super) mod count;
pub(super) mod depths;
mod each_case;
pub(super) mod generate;
mod judge;
pub(super) mod large_count;
pub(super) mod list;
mod long_count;
pub(super) mod merge;
pub(super) mod read;
pub(super) mod score;
pub(super) mod solve;
#[cfg(feature = "suite")]
pub(super) mod suite;
pub(super) mod validate;
pub(super) mod yes_no;

/// Without suites, a contest's kind generates as any other does.
#[cfg(not(feature = "suite"))]
pub(super) use generate as suite;
