//! The one tolerant reader that all kinds use: bytes to text, that to tidy text, text to lines, lines to words.
//!
//! A word is a slice of the text, so its address gives its line and column when an error needs them,
//! and reading keeps no positions.

mod cells;
mod damage;
mod decode;
mod error;
mod foreign;
mod lines;
mod number;
mod numbering;
mod passed_over;
mod pasted;
mod quotes;
mod tidy;
mod title;
mod words;

pub(crate) use damage::{LOST_ZEROS, is_date};
pub use decode::decode;
pub use error::ReadError;
pub(crate) use error::{list, plural, quoted};
pub(crate) use foreign::is_image;
pub(crate) use lines::{Line, Lines, Source};
pub(crate) use number::{parse_long_number, parse_number, write_spaced};
pub(crate) use passed_over::{note_on, note_on_answer};
pub(crate) use pasted::{read_and_doubt, read_pasted};
pub(crate) use quotes::as_written;
pub(crate) use tidy::{Content, tidied};
pub(crate) use title::Likeness;
pub(crate) use words::{DELIMITERS, Syntax};
