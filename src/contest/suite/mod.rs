//! A contest's tests: the sample, the extremes, random ones and slow ones. Each kind lists its own.
//!
//! A test's place in its list chooses its random numbers, so a new test goes at the end.

mod clocks;
mod photos;
mod tetravex;

use serde::Serialize;

use super::Problem;
use crate::random::SeededRng;
use crate::{Budget, Generate, Generated, Outcome, Seed, Unmet};

/// An input and its answer, each a whole file.
#[derive(Serialize)]
pub(crate) struct Test {
    /// Such as `01-sample`.
    pub(crate) name: String,
    pub(crate) about: &'static str,
    pub(crate) puzzle: String,
    pub(crate) answer: String,
}

/// An input and its answer, less their last line breaks.
type Texts = Result<(String, String), Unmet>;

/// A test's name, what it is, and how to make it.
type Plan = (&'static str, &'static str, fn(&mut Maker<'_>) -> Texts);

/// What one test is made with.
struct Maker<'a> {
    problem: Problem,
    rng: SeededRng,
    budget: &'a Budget,
}

/// The first test is the sample.
pub(crate) fn tests(problem: Problem, seed: u64, budget: &Budget) -> Result<Vec<Test>, Unmet> {
    let plans = match problem {
        Problem::Clocks | Problem::IoiClocks => clocks::PLANS,
        Problem::Tetravex => tetravex::PLANS,
        Problem::Photos => photos::PLANS,
    };
    let test = |(number, &(name, about, make)): (u64, &Plan)| {
        Unmet::unless_stopped(budget)?;
        let rng = SeededRng::new(Seed::new(seed).case(number));
        let (puzzle, answer) = make(&mut Maker { problem, rng, budget })?;
        Ok(Test { name: format!("{number:02}-{name}"), about, puzzle: puzzle + "\n", answer: answer + "\n" })
    };
    (1..).zip(plans).map(test).collect()
}

impl Maker<'_> {
    fn generate<P: Generate>(&mut self, recipe: &P::Recipe) -> Result<Generated<P>, Unmet> {
        P::generate_with(recipe, Seed::new(self.rng.below(u32::MAX).into()), self.budget)
    }

    /// The puzzle of a recipe, with its answer.
    fn generated<P: Generate>(&mut self, recipe: &P::Recipe) -> Texts {
        let made = self.generate::<P>(recipe)?;
        Ok((made.puzzle.to_string(), solved(made.answer(self.budget))?))
    }
}

/// Every test is built around a solution, so only a stop leaves it without one.
fn solved(outcome: Outcome<impl ToString>) -> Result<String, Unmet> {
    outcome.solved().map(|answer| answer.to_string()).ok_or_else(Unmet::stopped)
}
