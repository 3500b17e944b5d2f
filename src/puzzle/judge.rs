//! The course of a check, the same for every kind: the rules first, and only then a search.

use super::Solvable;
use crate::budget::Budget;
use crate::outcome::{Goal, Outcome, Stopped, Verdict};

/// What a kind's checker knows. It shares no logic with the search.
pub(crate) trait Rules: Solvable {
    /// Whether some valid answers are better than others.
    const RANKED: bool;

    /// The first rule that `answer` breaks.
    fn broken_rule(&self, answer: &Self::Answer) -> Option<String>;

    /// How the valid `answer` falls short of the valid `rival`, if it does.
    fn shortfall(&self, _answer: &Self::Answer, _rival: &Self::Answer) -> Option<String> {
        None
    }
}

pub(crate) fn judge<P: Rules>(puzzle: &P, claim: Option<&P::Answer>, goal: Goal, budget: &Budget) -> Verdict {
    let Some(answer) = claim else {
        return match puzzle.solve_with(Goal::Any, budget) {
            Outcome::NoSolution => Verdict::Right,
            Outcome::Stopped(Stopped { best: None, .. }) => Verdict::Unproven,
            _ => Verdict::Wrong("the answer says there is no solution, but one exists".into()),
        };
    };
    if let Some(fault) = puzzle.broken_rule(answer) {
        return Verdict::Wrong(fault);
    }
    if !P::RANKED || goal == Goal::Any {
        return Verdict::Right;
    }
    let (rival, otherwise) = match puzzle.solve_with(Goal::Best, budget) {
        Outcome::Solved(best) => (Some(best), Verdict::Right),
        Outcome::Stopped(stopped) => (stopped.best, Verdict::Unproven),
        Outcome::NoSolution => unreachable!("the search missed an answer that keeps the rules"),
    };
    rival.and_then(|rival| puzzle.shortfall(answer, &rival)).map_or(otherwise, Verdict::Wrong)
}
