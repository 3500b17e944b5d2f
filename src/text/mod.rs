//! The one tolerant reader that all kinds use: bytes to text, text to lines, lines to words.
//!
//! A word is a slice of the text, so its address gives its line and column when an error needs them,
//! and reading keeps no positions.

mod decode;
mod error;
mod lines;
mod number;
mod title;
mod words;

pub use decode::decode;
pub use error::ReadError;
pub(crate) use error::{list, plural, quoted};
pub(crate) use lines::{Line, Lines, Source};
pub(crate) use number::{parse_number, write_spaced};
pub(crate) use words::Syntax;
