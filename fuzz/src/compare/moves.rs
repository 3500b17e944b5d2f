//! The brute force for dials: tries every number of uses of every move.

use libfuzzer_sys::arbitrary::{Result, Unstructured};
use ninefold::{Goal, Solvable};

use super::{agree, passes};

/// A puzzle with more lists of moves than this is passed over.
const MAX_LISTS: u64 = 1 << 13;

pub struct Machine {
    pub positions: Vec<u32>,
    pub start: Vec<u32>,
    /// Nothing if the dials must only be equal.
    pub goal: Option<Vec<u32>>,
    /// The steps that each move turns each dial.
    pub moves: Vec<Vec<u32>>,
    /// Each move is used fewer times than this.
    pub orders: Vec<u32>,
}

impl Machine {
    pub fn after(&self, uses: &[u32]) -> Vec<u32> {
        let turned =
            |dial: usize| self.moves.iter().zip(uses).map(|(steps, uses)| steps[dial] * uses).sum::<u32>();
        (0..self.start.len()).map(|dial| (self.start[dial] + turned(dial)) % self.positions[dial]).collect()
    }

    pub fn is_solved_by(&self, uses: &[u32]) -> bool {
        let end = self.after(uses);
        self.goal.as_ref().map_or(end.iter().all(|&position| position == end[0]), |goal| *goal == end)
    }

    pub fn lists(&self) -> impl Iterator<Item = Vec<u32>> {
        std::iter::successors(Some(vec![0; self.orders.len()]), |uses| {
            let raised = uses.iter().zip(&self.orders).position(|(uses, order)| uses + 1 < *order)?;
            let mut next = uses.clone();
            next[..raised].fill(0);
            next[raised] += 1;
            Some(next)
        })
    }

    /// Compares `puzzle` with this machine. `write` makes an answer of the uses of each move.
    pub fn compare<P: Solvable>(
        &self,
        puzzle: &P,
        write: impl Fn(&[u32]) -> String,
        dice: &mut Unstructured,
    ) -> Result<()> {
        if self.orders.iter().map(|&order| f64::from(order)).product::<f64>() > MAX_LISTS as f64 {
            return Ok(());
        }
        let solutions: Vec<_> = self.lists().filter(|uses| self.is_solved_by(uses)).collect();
        self.compare_with(&solutions, puzzle, write, dice)
    }

    pub fn compare_with<P: Solvable>(
        &self,
        solutions: &[Vec<u32>],
        puzzle: &P,
        write: impl Fn(&[u32]) -> String,
        dice: &mut Unstructured,
    ) -> Result<()> {
        let length = |uses: &[u32]| uses.iter().sum::<u32>();
        let shortest = solutions.iter().map(|uses| length(uses)).min();
        for (index, answer) in
            agree(puzzle, solutions.len() as u64).iter().map(ToString::to_string).enumerate()
        {
            let uses = solutions.iter().find(|uses| write(uses) == answer).expect("the answer is a solution");
            assert!(
                index > 0 || Some(length(uses)) == shortest,
                "{answer} is not the shortest for\n{puzzle}"
            );
        }
        let guess =
            self.orders.iter().map(|order| dice.int_in_range(0..=*order)).collect::<Result<Vec<_>>>()?;
        for uses in dice.choose(solutions).into_iter().chain([&guess]) {
            let (text, is_valid) = (write(uses), self.is_solved_by(uses));
            assert_eq!(passes(puzzle, &text, Goal::Any), is_valid, "{text} for\n{puzzle}");
            let is_best = is_valid && Some(length(uses)) == shortest;
            assert_eq!(passes(puzzle, &text, Goal::Best), is_best, "{text} for\n{puzzle}");
        }
        Ok(())
    }
}
