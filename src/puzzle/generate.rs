//! Making puzzles: what can be asked for, and what comes of it.
//!
//! A seed must give the same puzzle in every release. So a generator may ask a solver only for facts
//! (a count, a shortest length), never for which answer it found or how long it took, and it limits its
//! work by counting tries.

use super::difficulty::Grade;
use super::{Solvable, Unmet};
use crate::budget::Budget;
use crate::outcome::{CountStatus, Goal, Outcome, Stopped};
use crate::random::Seed;

/// A kind of puzzle that can be made from a seed.
///
/// ```
/// use ninefold::{Budget, Generate, Seed, Size, Solutions, Solvable, tetravex};
///
/// let mut recipe = tetravex::Recipe::default();
/// recipe.size = Size::new(5, 5);
/// recipe.demands.solutions = Solutions::One;
/// let made = tetravex::Puzzle::generate_with(&recipe, Seed::new(1), &Budget::default())?;
/// assert_eq!(made.puzzle.count().solutions.to_u64(), Some(1));
/// # Ok::<(), ninefold::Unmet>(())
/// ```
pub trait Generate: Solvable {
    /// What to make. The default is the kind's usual puzzle.
    type Recipe: Default;

    /// Makes a puzzle: the same one on every platform, for any number of threads and in every release.
    ///
    /// # Errors
    /// If no such puzzle exists, none was found, or the stop signal came first.
    fn generate_with(recipe: &Self::Recipe, seed: Seed, budget: &Budget) -> Result<Generated<Self>, Unmet>;

    /// Makes the kind's usual puzzle.
    fn generate(seed: Seed) -> Self {
        let made = Self::generate_with(&Default::default(), seed, &Budget::default());
        made.expect("the default recipe demands nothing").puzzle
    }
}

/// What a puzzle of any kind may be asked to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Demands {
    /// How many solutions it is proven to have.
    pub solutions: Solutions,
    /// Whether a plain search should take long over it.
    pub hard: bool,
}

/// A number of solutions, as [`Solvable::count`] counts them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solutions {
    /// One or more.
    #[default]
    AtLeastOne,
    /// Exactly one. Tiles also differ from one another and from their own turns, so no swap gives a second.
    One,
    /// None, and where possible for no simple reason.
    None,
}

/// A puzzle that meets its recipe.
#[derive(Debug)]
#[non_exhaustive]
pub struct Generated<P: Solvable> {
    /// The puzzle.
    pub puzzle: P,
    known: Known<P::Answer>,
    pub(crate) grade: Option<Grade>,
}

/// What a generator knows of its puzzle's answer.
#[derive(Debug)]
pub(crate) enum Known<A> {
    NoSolution,
    /// The answer that it was built around, where no other is better.
    Best(A),
    /// The answer that it was built around, where a search may find a better one.
    Valid(A),
    /// That a search finds one at once.
    Nothing,
}

impl<P: Solvable> Generated<P> {
    pub(crate) fn new(puzzle: P, known: Known<P::Answer>) -> Self {
        Self { puzzle, known, grade: None }
    }

    /// A puzzle with one solution, of the [`Difficulty`](crate::Difficulty) that was asked for.
    pub(crate) fn graded(puzzle: P, answer: P::Answer, grade: Grade) -> Self {
        Self { puzzle, known: Known::Best(answer), grade: Some(grade) }
    }

    /// The measure of its [`Difficulty`](crate::Difficulty), if its recipe asked for one.
    pub fn wrong_guesses(&self) -> Option<f64> {
        self.grade.map(|grade| grade.wrong_guesses)
    }

    /// An answer that [`Solvable::check`] accepts. That may take a search for the best one, which on a
    /// large board may never end. If it is stopped, there is always a valid answer to show for it.
    pub fn answer(&self, budget: &Budget) -> Outcome<P::Answer> {
        match &self.known {
            Known::NoSolution => Outcome::NoSolution,
            Known::Best(answer) => Outcome::Solved(answer.clone()),
            Known::Nothing => self.puzzle.solve_with(Goal::Best, budget),
            Known::Valid(answer) => match self.puzzle.solve_with(Goal::Best, budget) {
                Outcome::Stopped(Stopped { best: None, .. }) => Outcome::stopped(Some(answer.clone())),
                outcome => outcome,
            },
        }
    }
}

impl Solutions {
    /// Proves or disproves that a puzzle has this many. One that was built around an answer has at least one.
    pub(crate) fn are_those_of(self, puzzle: &impl Solvable, budget: &Budget) -> Result<bool, Unmet> {
        Unmet::unless_stopped(budget)?;
        let (limit, wanted) = match self {
            Self::AtLeastOne => return Ok(true),
            Self::One => (2, 1),
            Self::None => (1, 0),
        };
        let count = puzzle.count_with(Some(limit), budget);
        match count.status {
            CountStatus::Stopped => Err(Unmet::stopped()),
            _ => Ok(count.solutions.to_u64() == Some(wanted)),
        }
    }
}
