//! The verbs that every kind of text puzzle has.

use std::fmt::{Debug, Display};

use serde::Serialize;

use super::Cases;
use crate::budget::Budget;
use crate::outcome::{Count, Goal, Outcome, Verdict};
use crate::text::ReadError;

/// Keeps other crates from implementing [`Solvable`], so that it can gain methods.
pub trait Sealed {}

/// A kind of puzzle that can be read from text, solved, counted and checked. A puzzle prints as text
/// that reads back with the same rules, less the last line break. Options that only say how a file is
/// written, such as the order of sides, don't apply to that text.
///
/// ```
/// use ninefold::{Budget, Goal, Solvable, Verdict, tetravex};
///
/// let cases = tetravex::Puzzle::read_cases("0000 0000 0000 0000", &Default::default())?;
/// let answers = tetravex::Puzzle::read_answers(&cases.puzzles, "2134")?;
/// let (puzzle, claim) = (&cases.puzzles[0], answers[0].as_ref());
///
/// assert!(puzzle.check_with(claim, Goal::Any, &Budget::default()).is_right());
/// assert!(matches!(puzzle.check_with(claim, Goal::Best, &Budget::default()), Verdict::Wrong(_)));
/// assert_eq!(puzzle.count().solutions.to_u64(), Some(1));
/// # Ok::<(), ninefold::ReadError>(())
/// ```
pub trait Solvable: Sealed + Display + Debug + Send + Sync + Sized {
    /// What the text of a puzzle doesn't say.
    type Options: Default;
    /// An answer. It prints as the command prints it, less the last line break.
    type Answer: Clone + Display + Debug + Serialize + Send + Sync;
    /// A cause for having no solution that a person can verify.
    type Reason: Display + Debug + Serialize;

    /// Reads the puzzles of a file; [`decode`](crate::decode) makes text of its bytes.
    ///
    /// # Errors
    /// If the text is truncated, out of range or ambiguous, or has something left over.
    fn read_cases(text: &str, options: &Self::Options) -> Result<Cases<Self>, ReadError>;

    /// Reads an answer for each puzzle. `None` stands for the claim `no solution`.
    ///
    /// # Errors
    /// If the text isn't in the form of that many answers.
    fn read_answers(puzzles: &[Self], text: &str) -> Result<Vec<Option<Self::Answer>>, ReadError>;

    /// Searches for an answer that meets `goal`.
    fn solve_with(&self, goal: Goal, budget: &Budget) -> Outcome<Self::Answer>;

    /// Counts the different solutions, and no further than `limit`.
    fn count_with(&self, limit: Option<u64>, budget: &Budget) -> Count;

    /// Judges an answer, or with `None` the claim that there is no solution.
    fn check_with(&self, claim: Option<&Self::Answer>, goal: Goal, budget: &Budget) -> Verdict;

    /// Why the puzzle has no solution, where it has none and a simple cause is found before the stop signal.
    fn why_unsolvable_with(&self, budget: &Budget) -> Option<Self::Reason>;

    /// Searches for the best answer, on all cores and with no limit.
    fn solve(&self) -> Outcome<Self::Answer> {
        self.solve_with(Goal::Best, &Budget::default())
    }

    /// Counts the different solutions, on all cores and with no limit.
    fn count(&self) -> Count {
        self.count_with(None, &Budget::default())
    }

    /// Judges whether an answer keeps the rules and is the best.
    fn check(&self, answer: &Self::Answer) -> Verdict {
        self.check_with(Some(answer), Goal::Best, &Budget::default())
    }

    /// Why the puzzle has no solution, where it has none and the cause is a simple one.
    fn why_unsolvable(&self) -> Option<Self::Reason> {
        self.why_unsolvable_with(&Budget::default())
    }
}

/// Seals a puzzle type, and lets `str::parse` read one case of it with the default options.
macro_rules! text_puzzle {
    ($puzzle:ty) => {
        impl $crate::puzzle::solvable::Sealed for $puzzle {}

        impl std::str::FromStr for $puzzle {
            type Err = $crate::ReadError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                <Self as $crate::Solvable>::read_cases(text, &Default::default())?.only()
            }
        }
    };
}
pub(crate) use text_puzzle;
