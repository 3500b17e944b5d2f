//! Why pictures make no puzzle.

/// What is wrong with a picture or a request, and what to do about it.
///
/// ```
/// let error = ninefold::jigsaw::Picture::decode(b"no picture").unwrap_err();
/// assert!(error.cause().contains("not a picture") && error.remedy().contains("PNG"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}; {remedy}")]
pub struct Error {
    cause: String,
    remedy: String,
    picture: Option<usize>,
}

impl Error {
    pub(super) fn new(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { cause: cause.into(), remedy: remedy.into(), picture: None }
    }

    pub(super) fn in_picture(self, index: usize) -> Self {
        Self { picture: Some(index), ..self }
    }

    /// What is wrong.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// What to do about it.
    pub fn remedy(&self) -> &str {
        &self.remedy
    }

    /// Which of the pictures that were passed is at fault, from 0.
    pub fn picture(&self) -> Option<usize> {
        self.picture
    }
}
