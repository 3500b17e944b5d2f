//! The one error of a request.

use std::fmt::{self, Display};

use super::spelling::{Spelling, spell};
use crate::{ReadError, Unmet};

/// Why a request can't be carried out. It prints as the command shows it, on several lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    fault: ReadError,
    file: Option<String>,
    hint: Option<String>,
}

impl Error {
    /// An error that belongs to no one input.
    pub fn new(cause: impl Display, remedy: impl Display) -> Self {
        ReadError::new(cause.to_string(), remedy.to_string()).into()
    }

    pub(super) fn in_file(mut self, name: &str) -> Self {
        self.0.file = Some(name.into());
        self
    }

    pub(super) fn with_hint(mut self, hint: Option<String>) -> Self {
        self.0.hint = hint;
        self
    }

    pub(super) fn spelled(mut self, spelling: Spelling) -> Self {
        self.0.fault = self.0.fault.reworded(|message| spell(message, spelling));
        self
    }

    /// What is wrong.
    pub fn cause(&self) -> &str {
        self.0.fault.cause()
    }

    /// What was expected, or what to do about it.
    pub fn remedy(&self) -> &str {
        self.0.fault.remedy()
    }

    /// The name of the input that is at fault.
    pub fn file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    /// The line of the fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.fault.line()
    }

    /// The column of the fault in characters, from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.fault.column()
    }

    /// Two lines for a fixed-width font: the text around the fault, and marks under it.
    pub fn excerpt(&self) -> Option<&str> {
        self.0.fault.excerpt()
    }

    /// What else may be behind it, such as that the input looks like another kind.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }
}

// Editors and scripts read `file:line:column: cause`, which crates for annotated errors lay out otherwise.
impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.file(), self.line().zip(self.column())) {
            (Some(file), Some((line, column))) => write!(f, "{file}:{line}:{column}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, _) => {}
        }
        f.write_str(self.cause())?;
        self.excerpt().into_iter().flat_map(str::lines).try_for_each(|line| write!(f, "\n    {line}"))?;
        write!(f, "\n  help: {}", self.remedy())?;
        self.hint().map_or(Ok(()), |hint| write!(f, "\n  hint: {hint}"))
    }
}

impl std::error::Error for Error {}

impl From<ReadError> for Error {
    fn from(fault: ReadError) -> Self {
        Self(Box::new(Details { fault, file: None, hint: None }))
    }
}

impl From<Unmet> for Error {
    fn from(unmet: Unmet) -> Self {
        Self::new(unmet.cause(), unmet.remedy())
    }
}

#[cfg(feature = "draw")]
impl From<crate::draw::Error> for Error {
    fn from(error: crate::draw::Error) -> Self {
        Self::new(error.cause(), error.remedy())
    }
}

#[cfg(feature = "jigsaw")]
impl From<crate::jigsaw::Error> for Error {
    fn from(error: crate::jigsaw::Error) -> Self {
        Self::new(error.cause(), error.remedy())
    }
}
