//! The verbs of lights, for each [`Wiring`].

use std::borrow::Cow;

use super::setup::Setup;
use super::wiring::Wiring;
use super::{Aim, Answer, MAX_CELLS, Options, Puzzle, Reason, read, read_presses, too_many_cells};
use crate::budget::Budget;
use crate::engine::dials::{Invariant, Tariff};
use crate::outcome::{Count, Goal, Outcome, Verdict};
use crate::puzzle::dials::shared::counted;
use crate::puzzle::judge::judge;
use crate::puzzle::solvable::text_puzzle;
use crate::puzzle::{Cases, Solvable};
use crate::text::{ReadError, read_pasted};

impl Puzzle {
    fn tariff(&self) -> Tariff {
        Tariff { backward: self.game.backward, most: None }
    }

    /// The answer that does what these presses forwards do, each by the shorter way.
    pub(super) fn answer(&self, presses: Vec<u8>) -> Answer {
        let count = |&times: &u8| self.tariff().uses(times.into(), self.states().into()) as i16;
        match self.game.backward {
            true => Answer::signed(self.outline.clone(), presses.iter().map(count).collect(), self.states()),
            false => Answer::forwards(self.outline.clone(), presses),
        }
    }

    /// A value for every cell: `values` at `places`, and 0 elsewhere.
    pub(super) fn spread(&self, places: &[usize], values: impl IntoIterator<Item = u8>) -> Vec<u8> {
        let mut all = vec![0; self.cells.len()];
        places.iter().zip(values).for_each(|(&cell, value)| all[cell] = value);
        all
    }
}

fn widened(values: Cow<'_, [u8]>) -> Vec<u32> {
    values.iter().map(|&value| value.into()).collect()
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
        let setup = Setup::new(options)?;
        if options.size.is_some_and(|size| size.cells() > MAX_CELLS) {
            return Err(too_many_cells());
        }
        read::cases(text, &setup)
    }

    fn read_answers(puzzles: &[Self], text: &str) -> Result<Vec<Option<Answer>>, ReadError> {
        read_pasted(text, |text| read_presses::answers(puzzles, text))
    }

    fn solve_with(&self, goal: Goal, budget: &Budget) -> Outcome<Answer> {
        let (tariff, goals) = (self.tariff(), self.goals());
        let presses = match self.wiring() {
            Wiring::Rectangle(board) => board.solve(tariff, goals, goal, budget),
            Wiring::Flip(system) => system.solve(tariff, goals.map(widened), goal, budget).map(narrowed),
            Wiring::Listed(listed) => {
                let presses =
                    listed.board.solve(tariff, goals.map(|offsets| listed.equations(offsets)), goal, budget);
                presses.map(|presses| self.spread(&listed.pressed, presses))
            }
        };
        presses.map(|presses| self.answer(presses))
    }

    fn count_with(&self, limit: Option<u64>, budget: &Budget) -> Count {
        let solutions = match self.wiring() {
            Wiring::Rectangle(board) => board.count(self.goals(), budget),
            Wiring::Flip(system) => system.count(self.goals().map(widened), budget),
            Wiring::Listed(listed) => {
                listed.board.count(self.goals().map(|offsets| listed.equations(offsets)), budget)
            }
        };
        counted(solutions, limit)
    }

    fn check_with(&self, claim: Option<&Answer>, goal: Goal, budget: &Budget) -> Verdict {
        judge(self, claim, goal, budget)
    }

    fn why_unsolvable_with(&self, budget: &Budget) -> Option<Reason> {
        let (offsets, is_any_state) = (self.goals().next()?, self.game.aim == Aim::Equal);
        let invariant = match self.wiring() {
            Wiring::Rectangle(board) => board.invariant(&offsets, is_any_state, budget)?,
            Wiring::Flip(system) => {
                let Invariant { modulus, weights } = system.invariant(&widened(offsets), budget)?;
                Invariant { modulus, weights: narrowed(weights) }
            }
            Wiring::Listed(listed) => {
                let Invariant { modulus, weights } =
                    listed.board.invariant(&listed.equations(offsets), is_any_state, budget)?;
                Invariant { modulus, weights: self.spread(&listed.wanted, weights) }
            }
        };
        Some(Reason::new(self, invariant))
    }
}
