//! The puzzles that one file holds.

use std::fmt::Display;

use crate::text::{ReadError, read_and_doubt};

/// The puzzles of a file, and what its reader wants the user to know.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cases<P> {
    /// The puzzles in file order; at least one.
    pub puzzles: Vec<P>,
    /// Choices that the reader made, where the file could mean something else.
    pub notes: Vec<String>,
}

impl<P> Cases<P> {
    pub(crate) fn new(puzzles: Vec<P>) -> Self {
        Self { puzzles, notes: Vec::new() }
    }

    /// Reads a text as it was saved or pasted, with a reader of tidy text.
    pub(crate) fn read(text: &str, read: impl Fn(&str) -> Result<Self, ReadError>) -> Result<Self, ReadError>
    where
        P: Display,
    {
        let differ =
            |a: &Self, b: &Self| !a.puzzles.iter().map(P::to_string).eq(b.puzzles.iter().map(P::to_string));
        let (mut cases, doubt) = read_and_doubt(text, read, differ)?;
        cases.notes.extend(doubt);
        Ok(cases)
    }

    /// The one puzzle of a text that must hold no other.
    ///
    /// # Errors
    /// If there are several.
    pub fn only(self) -> Result<P, ReadError> {
        <[P; 1]>::try_from(self.puzzles).map(|[puzzle]| puzzle).map_err(|puzzles| {
            let cause = format!("the text holds {} cases, where one was expected", puzzles.len());
            ReadError::new(cause, "give one case at a time")
        })
    }
}
