//! What is asked of a search, and what comes of it.

use crate::natural::Natural;

/// Which answers will do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// The shortest or smallest answer, in kinds that rank their answers. The same on every run.
    #[default]
    Best,
    /// Any valid answer.
    Any,
}

/// How a search for an answer ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
#[non_exhaustive]
pub enum Outcome<A> {
    /// An answer that is proven to meet the [`Goal`]. A jigsaw has no proof, and says how sure it is.
    Solved(A),
    /// It is proven that no answer exists.
    NoSolution,
    /// The stop signal came first, so nothing is proven.
    Stopped(Stopped<A>),
}

/// What a search had when it was stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stopped<A> {
    /// The best valid answer so far.
    pub best: Option<A>,
    /// A length that no answer is shorter than, in a search for the shortest.
    pub lower_bound: Option<u64>,
}

impl<A> Outcome<A> {
    /// The answer, if the search ended with a proven one.
    pub fn solved(self) -> Option<A> {
        match self {
            Self::Solved(answer) => Some(answer),
            _ => None,
        }
    }

    pub(crate) fn stopped(best: Option<A>) -> Self {
        Self::Stopped(Stopped { best, lower_bound: None })
    }

    pub(crate) fn map<B>(self, convert: impl FnOnce(A) -> B) -> Outcome<B> {
        match self {
            Self::Solved(answer) => Outcome::Solved(convert(answer)),
            Self::NoSolution => Outcome::NoSolution,
            Self::Stopped(Stopped { best, lower_bound }) => {
                Outcome::Stopped(Stopped { best: best.map(convert), lower_bound })
            }
        }
    }
}

/// The number of a puzzle's solutions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
#[non_exhaustive]
pub struct Count {
    /// Whether the numbers are exact, or only lower bounds.
    pub status: CountStatus,
    /// The different solutions. For tiles, these are the boards that look different: swapping identical
    /// tiles changes nothing, and turning or mirroring the whole board counts once.
    pub solutions: Natural,
    /// For an exact count of tiles, the boards with whole-board turns counted apart.
    pub boards: Option<Natural>,
    /// For an exact count of tiles, the boards with identical tiles and their turns counted apart too.
    pub placements: Option<Natural>,
}

/// How a count ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CountStatus {
    /// Every solution is counted.
    Exact,
    /// There are at least as many solutions as the limit asked for.
    LimitReached,
    /// The stop signal came first; there may be more solutions.
    Stopped,
}

impl Count {
    pub(crate) fn new(status: CountStatus, solutions: Natural) -> Self {
        Self { status, solutions, boards: None, placements: None }
    }

    /// Cuts the count off at `limit`, if it reaches that.
    pub(crate) fn limited_to(self, limit: Option<u64>) -> Self {
        match limit.map(Natural::from) {
            Some(limit) if self.solutions >= limit => Self::new(CountStatus::LimitReached, limit),
            _ => self,
        }
    }
}

/// What a checker says of an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
#[non_exhaustive]
pub enum Verdict {
    /// The answer keeps the rules and meets the [`Goal`].
    Right,
    /// The answer is wrong, for this reason.
    Wrong(String),
    /// The answer breaks no rule, but the search for a better one was stopped.
    Unproven,
}

impl Verdict {
    /// Whether the answer is proven right.
    pub fn is_right(&self) -> bool {
        *self == Self::Right
    }
}
