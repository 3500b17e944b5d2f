//! What an answer file says of one case.

use crate::text::note_on_answer;
use crate::{Budget, Goal, ReadError, Solvable, Verdict, tetravex};

pub(super) trait Claim<P>: Sized + Sync {
    /// Reads one for each puzzle.
    fn read(puzzles: &[P], text: &str) -> Result<Vec<Self>, ReadError>;

    /// Also returns a note on titles above the claims that could be data.
    fn read_and_doubt(puzzles: &[P], text: &str) -> Result<(Vec<Self>, Option<String>), ReadError> {
        let claims = Self::read(puzzles, text)?;
        let is_same =
            |others: Vec<Self>| claims.iter().zip(others).all(|(a, b)| a.written(0) == b.written(0));
        let note = note_on_answer(text, |text| Self::read(puzzles, text).is_ok_and(is_same));
        Ok((claims, note))
    }

    fn verdict(&self, puzzle: &P, goal: Goal, budget: &Budget) -> Verdict;

    /// The claim as `solve` would print it, for the case at `index`.
    fn written(&self, index: usize) -> String;
}

/// An answer, or `no solution`.
impl<P: Solvable> Claim<P> for Option<P::Answer> {
    fn read(puzzles: &[P], text: &str) -> Result<Vec<Self>, ReadError> {
        P::read_answers(puzzles, text)
    }

    fn verdict(&self, puzzle: &P, goal: Goal, budget: &Budget) -> Verdict {
        puzzle.check_with(self.as_ref(), goal, budget)
    }

    fn written(&self, _: usize) -> String {
        self.as_ref().map_or_else(|| "no solution".into(), ToString::to_string)
    }
}

/// Whether a solution exists.
impl Claim<tetravex::Puzzle> for bool {
    fn read(puzzles: &[tetravex::Puzzle], text: &str) -> Result<Vec<Self>, ReadError> {
        tetravex::Puzzle::read_yes_no(puzzles, text)
    }

    fn verdict(&self, puzzle: &tetravex::Puzzle, _: Goal, budget: &Budget) -> Verdict {
        puzzle.check_yes_no(*self, budget)
    }

    fn written(&self, index: usize) -> String {
        format!("Case {}: {}", index + 1, if *self { "YES" } else { "NO" })
    }
}
