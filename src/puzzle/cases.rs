//! The puzzles that one file holds.

use crate::text::ReadError;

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
