//! What the counters and checkers of the four dials kinds have in common.

use std::fmt;

use num_bigint::BigUint;
use serde::Serialize;

use crate::engine::dials::Halted;
use crate::natural::Natural;
use crate::outcome::{Count, CountStatus};

/// The reason of a kind whose puzzles all have a solution. No value of this type exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum AlwaysSolvable {}

impl fmt::Display for AlwaysSolvable {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}

/// The engine's count, as the library gives it.
pub(crate) fn counted(solutions: Result<BigUint, Halted>, limit: Option<u64>) -> Count {
    match solutions {
        Ok(solutions) => Count::new(CountStatus::Exact, Natural(solutions)).limited_to(limit),
        Err(Halted) => Count::new(CountStatus::Stopped, Natural::default()),
    }
}

/// Says that an answer of `length` moves or presses is longer than `shortest`, if it is.
pub(crate) fn longer_than(length: u64, shortest: u64, noun: &str) -> Option<String> {
    (length > shortest)
        .then(|| format!("a shorter answer exists: this has {length} {noun}, and {shortest} will do"))
}
