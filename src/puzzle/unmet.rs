//! Why a generator gave no puzzle.

use crate::budget::Budget;
use crate::text::ReadError;

/// Why a recipe gave no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}; {remedy}")]
pub struct Unmet {
    kind: UnmetKind,
    cause: String,
    remedy: String,
}

/// How far a generator got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum UnmetKind {
    /// The recipe contradicts itself, or is over a limit.
    Invalid,
    /// It is proven that no such puzzle exists.
    Impossible,
    /// There may be one, but the generator found none, or saw no chance of it.
    NotFound,
    /// The stop signal came first.
    Stopped,
}

impl Unmet {
    pub(crate) fn invalid(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { kind: UnmetKind::Invalid, cause: cause.into(), remedy: remedy.into() }
    }

    pub(crate) fn impossible(fact: impl AsRef<str>, remedy: impl Into<String>) -> Self {
        Self {
            kind: UnmetKind::Impossible,
            ..Self::invalid(format!("none exists: {}", fact.as_ref()), remedy)
        }
    }

    pub(crate) fn not_found(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { kind: UnmetKind::NotFound, ..Self::invalid(cause, remedy) }
    }

    pub(crate) fn stopped() -> Self {
        Self {
            kind: UnmetKind::Stopped,
            ..Self::invalid("no puzzle was proven to meet the request yet", "allow more time")
        }
    }

    pub(crate) fn unless_stopped(budget: &Budget) -> Result<(), Self> {
        if budget.should_stop() { Err(Self::stopped()) } else { Ok(()) }
    }

    /// How far the generator got.
    pub fn kind(&self) -> UnmetKind {
        self.kind
    }

    /// What stands in the way.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// What to ask for instead.
    pub fn remedy(&self) -> &str {
        &self.remedy
    }
}

impl From<ReadError> for Unmet {
    fn from(error: ReadError) -> Self {
        Self::invalid(error.cause(), error.remedy())
    }
}
