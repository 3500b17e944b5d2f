//! Grades of difficulty for a person, and the search for a puzzle of a grade.
//!
//! The measure is the number of wrong guesses that a careful player makes on average; each kind models its player.
//! The search is the staircase method: draw a puzzle, and turn one knob, such as the number of colors, up or down
//! by how it missed. The measure decides what a seed gives, so it uses only arithmetic that all platforms round alike.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};

use super::{Demands, Solutions, Unmet};
use crate::budget::Budget;

/// How hard a puzzle is for a person, by the wrong guesses that a careful player makes on average.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Difficulty {
    /// Up to 2.
    Easy,
    /// From 5 to 15.
    Medium,
    /// From 30 to 300.
    Hard,
}

/// The difficulty that was asked for, and the puzzle's measure within it.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Grade {
    #[serde(serialize_with = "by_name")]
    difficulty: Difficulty,
    pub(crate) wrong_guesses: f64,
}

/// How a puzzle missed its grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Miss {
    TooEasy,
    TooHard,
}

impl Difficulty {
    /// The gaps keep the hardest of one grade well below the easiest of the next.
    pub(crate) fn wrong_guesses(self) -> RangeInclusive<f64> {
        match self {
            Self::Easy => 0.0..=2.0,
            Self::Medium => 5.0..=15.0,
            Self::Hard => 30.0..=300.0,
        }
    }

    /// What a puzzle of any difficulty must be, unless that is at odds with what else is `asked`.
    pub(crate) fn demands(asked: Demands) -> Result<Demands, Unmet> {
        let unique = Demands { solutions: Solutions::One, ..Demands::default() };
        if ![unique, Demands::default()].contains(&asked) {
            let cause = "a puzzle of a given difficulty has one solution, and is not made to slow a search";
            return Err(Unmet::invalid(cause, "ask for one or the other"));
        }
        Ok(unique)
    }

    pub(crate) fn grade(self, wrong_guesses: f64) -> Result<Grade, Miss> {
        // A tenth of a guess is as fine as the measure can be.
        let wrong_guesses = (10.0 * wrong_guesses).round() / 10.0;
        match self.wrong_guesses() {
            range if range.contains(&wrong_guesses) => Ok(Grade { difficulty: self, wrong_guesses }),
            range if wrong_guesses < *range.start() => Err(Miss::TooEasy),
            _ => Err(Miss::TooHard),
        }
    }

    /// The first of so many puzzles that has its grade. `draw` is told how the one before missed.
    /// `remedy` says what to ask for if they were too easy, or too hard.
    pub(crate) fn first_of<T>(
        self,
        tries: usize,
        mut draw: impl FnMut(Option<Miss>) -> Result<Result<T, Miss>, Unmet>,
        remedy: impl FnOnce(Miss) -> &'static str,
        budget: &Budget,
    ) -> Result<T, Unmet> {
        let (mut last, mut lack) = (None, Miss::TooHard);
        for _ in 0..tries {
            Unmet::unless_stopped(budget)?;
            match draw(last)? {
                Ok(found) => return Ok(found),
                Err(miss) => last = Some(miss),
            }
            // Too few colors give several solutions, which counts as too hard. So one that is too easy tells more.
            lack = last.filter(|&miss| miss == Miss::TooEasy).unwrap_or(lack);
        }
        let (fewest, most) = self.wrong_guesses().into_inner();
        let cause = format!(
            "none was found, and there may be none: of {tries} tried, none with one solution was {self}, \
             which is {fewest} to {most} wrong guesses"
        );
        Err(Unmet::not_found(cause, remedy(lack)))
    }
}

fn by_name<S: Serializer>(difficulty: &Difficulty, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(difficulty)
}

impl fmt::Display for Difficulty {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        })
    }
}
