//! The one form in which the page hears of anything wrong.

use ninefold::ReadError;
use ninefold::api::{Error, as_flag, spell};
use serde::Serialize;
use tsify::Tsify;

/// What is wrong, what to do about it, and where it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Problem {
    pub cause: String,
    pub remedy: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub place: Option<Box<Place>>,
    /// The input at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub file: Option<String>,
    /// What else may be behind it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub hint: Option<String>,
}

/// A place in the text, counted from 1 in lines and characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Place {
    line: usize,
    column: usize,
    excerpt: String,
}

impl Problem {
    pub(crate) fn new(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { cause: cause.into(), remedy: remedy.into(), place: None, file: None, hint: None }
    }

    /// A request that the page should never make.
    pub(crate) fn misuse(cause: impl ToString) -> Self {
        Self::new(cause.to_string(), "reload the page and try again")
    }

    pub(crate) fn stopped() -> Self {
        Self::new("the search was stopped", "let it run for longer")
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let place = || {
            Some(Box::new(Place {
                line: error.line()?,
                column: error.column()?,
                excerpt: error.excerpt()?.into(),
            }))
        };
        Self {
            place: place(),
            // The page's text has no name, as it stands beside the message.
            file: error.file().filter(|name| !name.is_empty()).map(Into::into),
            hint: error.hint().map(Into::into),
            ..Self::new(error.cause(), error.remedy())
        }
    }
}

impl From<ReadError> for Problem {
    fn from(error: ReadError) -> Self {
        Self::new(spell(error.cause(), as_flag), spell(error.remedy(), as_flag))
    }
}

impl From<serde_json::Error> for Problem {
    fn from(error: serde_json::Error) -> Self {
        Self::misuse(error)
    }
}
