//! Makes a board of lights with a given difficulty. More presses make it harder.
//!
//! The player tries first the presses that leave the fewest cells wrong, and those that look alike in random order.
//! At each step, every press that is tried before one of the solution's is a wrong guess.

use super::Puzzle;
use crate::budget::Budget;
use crate::puzzle::difficulty::{Difficulty, Miss};
use crate::puzzle::{Generated, Unmet};
use crate::random::SeededRng;

/// The player looks at every press at each step.
const MAX_CELLS: usize = 400;
const TRIES: usize = 2_000;

/// For each cell that can be pressed, the steps that a press gives the cells that count.
struct Effects {
    presses: Vec<Vec<(usize, u32)>>,
    cells: usize,
    states: u32,
}

impl Effects {
    fn new(solved: &Puzzle, open: &[usize]) -> Self {
        let cells = solved.cells.len();
        let blank = solved.holding(vec![0; cells]);
        let effect = |&cell: &usize| {
            let steps = blank.pressed(&blank.spread(&[cell], [1])).cells.into_iter().map(u32::from);
            steps.enumerate().filter(|&(other, steps)| steps > 0 && !solved.is_free(other)).collect()
        };
        Self { presses: open.iter().map(effect).collect(), cells, states: solved.states().into() }
    }

    fn press(&self, offsets: &mut [u32], press: usize, times: u32) {
        for &(cell, steps) in &self.presses[press] {
            offsets[cell] = (offsets[cell] + times * steps) % self.states;
        }
    }

    /// How many more cells are right afterwards.
    fn gain(&self, offsets: &[u32], press: usize, times: u32) -> i32 {
        let gain = |&(cell, steps): &(usize, u32)| {
            i32::from((offsets[cell] + times * steps).is_multiple_of(self.states))
                - i32::from(offsets[cell] == 0)
        };
        self.presses[press].iter().map(gain).sum()
    }

    /// The average for the board that these presses solve.
    fn wrong_guesses(&self, mut solution: Vec<u32>) -> f64 {
        let (mut offsets, mut total) = (vec![0; self.cells], 0.0);
        (0..solution.len()).for_each(|press| self.press(&mut offsets, press, self.states - solution[press]));
        loop {
            let needed = (0..solution.len()).filter(|&press| solution[press] > 0);
            let gains: Vec<_> =
                needed.map(|press| (self.gain(&offsets, press, solution[press]), press)).collect();
            let Some(&(best, next)) = gains.iter().max() else { return total };
            let right = gains.iter().filter(|&&(gain, _)| gain == best).count() as f64;
            for (press, &needed) in solution.iter().enumerate() {
                let wrong = (1..self.states).filter(|&times| times != needed);
                for gain in wrong.map(|times| self.gain(&offsets, press, times)).filter(|&gain| gain >= best)
                {
                    total += if gain > best { 1.0 } else { 1.0 / (right + 1.0) };
                }
            }
            self.press(&mut offsets, next, std::mem::take(&mut solution[next]));
        }
    }
}

impl Puzzle {
    /// Scrambles a solved board whose rules give every board one solution at most. `open` can be pressed.
    pub(super) fn graded(
        &self,
        open: &[usize],
        difficulty: Difficulty,
        rng: &mut SeededRng,
        budget: &Budget,
    ) -> Result<Generated<Self>, Unmet> {
        if self.cells.len() > MAX_CELLS {
            let cause =
                format!("{} cells are over the limit of {MAX_CELLS} for ‹difficulty›", self.cells.len());
            return Err(Unmet::invalid(cause, "ask for a smaller size"));
        }
        let effects = Effects::new(self, open);
        let (states, most) = (effects.states, open.len());
        let mut presses = most.div_ceil(if difficulty == Difficulty::Hard { 2 } else { 5 });
        let draw = |miss| {
            presses = match miss {
                Some(Miss::TooEasy) => most.min(presses + 1),
                Some(Miss::TooHard) => presses.saturating_sub(1).max(1),
                None => presses,
            };
            let mut solution = vec![0; most];
            rng.permutation(most)
                .into_iter()
                .take(presses)
                .for_each(|press| solution[press] = 1 + rng.below(states - 1));
            Ok(difficulty.grade(effects.wrong_guesses(solution.clone())).map(|grade| (solution, grade)))
        };
        let remedy = |miss| match miss {
            Miss::TooEasy => "ask for a larger size",
            Miss::TooHard => "ask for other rules, or fewer states",
        };
        let (solution, grade) = difficulty.first_of(TRIES, draw, remedy, budget)?;
        let undoing = self.spread(open, solution.iter().map(|times| ((states - times) % states) as u8));
        let answer = self.answer(self.spread(open, solution.iter().map(|&times| times as u8)));
        Ok(Generated::graded(self.pressed(&undoing), answer, grade))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrong_guesses(solved: &str, solution: &[u32]) -> f64 {
        let solved: Puzzle = solved.parse().unwrap();
        Effects::new(&solved, &Vec::from_iter(0..solution.len())).wrong_guesses(solution.to_vec())
    }

    #[test]
    fn a_press_that_looks_better_is_a_wrong_guess_and_a_tie_is_a_chance_of_one() {
        assert_eq!(wrong_guesses("000/000/000", &[0, 0, 0, 0, 1, 0, 0, 0, 0]), 0.0);
        // On 101, the middle gains one cell and the ends none. Then 110 or 011 is plain.
        assert_eq!(wrong_guesses("0/0/0", &[1, 0, 1]), 1.0);
        // On 1111, the inner two gain three cells and the ends two. Then on 1100, the right one gains most.
        assert_eq!(wrong_guesses("0/0/0/0", &[1, 0, 0, 1]), 2.0);
        // On 11011, the ends gain more than the two right presses, and the middle as much.
        assert!((wrong_guesses("0/0/0/0/0", &[0, 1, 0, 1, 0]) - 7.0 / 3.0).abs() < 1e-9);
    }
}
