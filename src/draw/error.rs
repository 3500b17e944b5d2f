//! Why something can't be drawn.

/// A drawing that is too large, or an answer that is not one to its puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}; {remedy}")]
pub struct Error {
    cause: String,
    remedy: &'static str,
}

impl Error {
    pub(super) fn new(cause: impl Into<String>, remedy: &'static str) -> Self {
        Self { cause: cause.into(), remedy }
    }

    pub(super) fn foreign_answer() -> Self {
        Self::new(
            "the answer has moves, tiles or a size that the puzzle lacks",
            "check it against the puzzle",
        )
    }

    /// What is wrong.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// What to do about it.
    pub fn remedy(&self) -> &str {
        self.remedy
    }
}
