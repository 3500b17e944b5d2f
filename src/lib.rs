//! Fast, exact solvers for grid puzzles.
//!
//! Each kind of puzzle is a module with a `Puzzle` and an `Answer`. The verbs (read, solve, count,
//! check) are the methods of the [`Solvable`] trait, the same for every kind.
//!
//! ```
//! use ninefold::{Solvable, tetravex};
//!
//! let puzzle: tetravex::Puzzle = "6513 7908 7709 4671 1177 5217 1556 9045 8510".parse()?;
//! let answer = puzzle.solve().solved().expect("these tiles fit");
//! assert_eq!(answer.to_string(), "189547236");
//! assert!(puzzle.check(&answer).is_right());
//! # Ok::<(), ninefold::ReadError>(())
//! ```
//!
//! A search that may run long takes a [`Budget`], and its [`Outcome`] tells a proof that there is no
//! solution from a search that was stopped. A program that takes any kind, by its name, uses [`api`].

#![warn(unreachable_pub)]

pub mod api;
mod budget;
#[cfg(feature = "draw")]
pub mod draw;
mod engine;
mod grid;
pub mod limits;
mod natural;
mod outcome;
mod puzzle;
mod random;
mod shard;
mod text;
mod threads;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

pub use budget::{Budget, Progress};
pub use grid::{Orientation, Size};
pub use natural::Natural;
pub use outcome::{Count, CountStatus, Goal, Outcome, Stopped, Verdict};
#[cfg(feature = "jigsaw")]
pub use puzzle::jigsaw;
pub use puzzle::{
    Cases, Demands, Difficulty, Generate, Generated, Solutions, Solvable, Unmet, UnmetKind, clocks, dials,
    edges, guess_kinds, guess_kinds_of_text, lights, photos, rubiks_clock, tetravex, tiles,
};
pub use random::Seed;
pub use text::{ReadError, decode};
