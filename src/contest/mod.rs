//! The three contest problems, as their setters see them.
//!
//! `inputs` has the rules of their inputs, which it reads through `strict`. `suite` makes their tests, and
//! `package` lays those out for a judge.

mod inputs;
#[cfg(feature = "suite")]
pub(crate) mod package;
mod strict;
#[cfg(feature = "suite")]
pub(crate) mod suite;

pub(crate) use inputs::Invalid;
pub(crate) use strict::Breach;

/// A problem with a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    /// The Clocks, in hours.
    Clocks,
    /// The Clocks, in quarter turns.
    IoiClocks,
    Tetravex,
    Photos,
}
