//! The verbs of lights: a pattern is solved by chasing, and a listed wiring as any system of dials.

use std::borrow::Cow;

use super::{Answer, MAX_CELLS, Options, Puzzle, Reason, Wiring, flip, read, read_presses, too_many_cells};
use crate::budget::Budget;
use crate::engine::dials::Invariant;
use crate::outcome::{Count, Goal, Outcome, Verdict};
use crate::puzzle::dials::shared::counted;
use crate::puzzle::judge::judge;
use crate::puzzle::solvable::text_puzzle;
use crate::puzzle::{Cases, Solvable};
use crate::text::{ReadError, read_pasted};

impl Puzzle {
    /// How far each cell is past the goal.
    fn offsets(&self) -> Cow<'_, [u8]> {
        let offset = |&state: &u8| state.checked_sub(self.goal).unwrap_or(state + (self.states - self.goal));
        if self.goal == 0 { Cow::Borrowed(&self.cells) } else { self.cells.iter().map(offset).collect() }
    }

    fn wide_offsets(&self) -> Vec<u32> {
        self.offsets().iter().map(|&offset| offset.into()).collect()
    }
}

fn narrowed(values: Vec<u32>) -> Vec<u8> {
    values.into_iter().map(|value| value as u8).collect()
}

text_puzzle!(Puzzle);

impl Solvable for Puzzle {
    type Options = Options;
    type Answer = Answer;
    type Reason = Reason;

    fn read_cases(text: &str, options: &Options) -> Result<Cases<Self>, ReadError> {
        options.validate()?;
        if options.size.is_some_and(|size| size.cells() > MAX_CELLS) {
            return Err(too_many_cells());
        }
        Cases::read(text, |text| flip::read(text, options).unwrap_or_else(|| read::board(text, options)))
    }

    fn read_answers(puzzles: &[Self], text: &str) -> Result<Vec<Option<Answer>>, ReadError> {
        read_pasted(text, |text| read_presses::answers(puzzles, text))
    }

    fn solve_with(&self, goal: Goal, budget: &Budget) -> Outcome<Answer> {
        let presses = match &self.wiring {
            Wiring::Pattern(board) => board.solve(&self.offsets(), goal, budget),
            Wiring::Listed(system) => {
                system.solve([self.wide_offsets()].into_iter(), goal, budget).map(narrowed)
            }
        };
        presses.map(|presses| Answer::new(self.size.width, presses))
    }

    fn count_with(&self, limit: Option<u64>, budget: &Budget) -> Count {
        let solutions = match &self.wiring {
            Wiring::Pattern(board) => board.count(&self.offsets(), budget),
            Wiring::Listed(system) => system.count([self.wide_offsets()].into_iter(), budget),
        };
        counted(solutions, limit)
    }

    fn check_with(&self, claim: Option<&Answer>, goal: Goal, budget: &Budget) -> Verdict {
        judge(self, claim, goal, budget)
    }

    fn why_unsolvable_with(&self, budget: &Budget) -> Option<Reason> {
        let invariant = match &self.wiring {
            Wiring::Pattern(board) => board.invariant(&self.offsets(), budget)?,
            Wiring::Listed(system) => {
                let Invariant { modulus, weights } = system.invariant(&self.wide_offsets(), budget)?;
                Invariant { modulus, weights: narrowed(weights) }
            }
        };
        Some(Reason::new(self, invariant))
    }
}
