//! The verbs of dials.

use super::equations::Equations;
use super::shared::counted;
use super::{Answer, Options, Puzzle, Reason, read, read_moves};
use crate::budget::Budget;
use crate::outcome::{Count, Goal, Outcome, Verdict};
use crate::puzzle::judge::judge;
use crate::puzzle::solvable::text_puzzle;
use crate::puzzle::{Cases, Solvable};
use crate::text::ReadError;

text_puzzle!(Puzzle);

impl Solvable for Puzzle {
    type Options = Options;
    type Answer = Answer;
    type Reason = Reason;

    fn read_cases(text: &str, _: &Options) -> Result<Cases<Self>, ReadError> {
        read::cases(text)
    }

    fn read_answers(puzzles: &[Self], text: &str) -> Result<Vec<Option<Answer>>, ReadError> {
        read_moves::answers(puzzles, text)
    }

    fn solve_with(&self, goal: Goal, budget: &Budget) -> Outcome<Answer> {
        let equations = Equations::of(self);
        let uses = equations.system.solve(self.tariff, equations.goals(), goal, budget);
        uses.map(|uses| self.answer(&uses))
    }

    fn count_with(&self, limit: Option<u64>, budget: &Budget) -> Count {
        let equations = Equations::of(self);
        counted(
            equations.system.count_by(
                self.tariff,
                equations.goals(),
                limit.unwrap_or(u64::MAX).max(1),
                budget,
            ),
            limit,
        )
    }

    fn check_with(&self, claim: Option<&Answer>, goal: Goal, budget: &Budget) -> Verdict {
        judge(self, claim, goal, budget)
    }

    fn why_unsolvable_with(&self, budget: &Budget) -> Option<Reason> {
        Equations::of(self).invariants(budget).map(|invariants| Reason::new(self, invariants)).or_else(|| {
            let most = self.tariff.most?;
            (self.solve_with(Goal::Any, budget) == Outcome::NoSolution).then(|| Reason::limit(most))
        })
    }
}
