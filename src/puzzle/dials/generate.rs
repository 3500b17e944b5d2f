//! Makes puzzles of dials on a grid, where each move turns one dial and some of those around it.
//!
//! The dials are ranked at random, and a dial's move turns only neighbors of a later rank. Those moves reach
//! every start in exactly one way. Spare moves then add solutions, and a missing move leaves starts with none.

use super::draft::{Draft, MAX_DIALS};
use super::scramble::{Scrambler, refuse_conflicts, unsolvable};
use super::{Answer, Puzzle, Target};
use crate::budget::Budget;
use crate::grid::Size;
use crate::puzzle::Unmet;
use crate::puzzle::generate::{Demands, Generate, Generated, Solutions};
use crate::random::{Seed, SeededRng};

/// The puzzle to make.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Recipe {
    /// The grid of dials; 3×3 by default.
    pub size: Size,
    /// The positions of each dial; 4 by default.
    pub positions: u32,
    /// The length of the shortest answer.
    pub moves: Option<u64>,
    /// A hard puzzle has more spare moves, and as long a shortest answer as could be found.
    pub demands: Demands,
}

impl Default for Recipe {
    fn default() -> Self {
        Self { size: Size::new(3, 3), positions: 4, moves: None, demands: Demands::default() }
    }
}

/// Apart from the limit on moves, because raising that must not change what a seed gives.
const MOST_MOVES: usize = 4096;

/// The dials that a move turns, and by how much.
type Steps = Vec<(usize, i64)>;

impl Recipe {
    /// Each spare move multiplies the solutions by `positions`, and shortens the longest answers.
    fn spare_moves(&self) -> usize {
        let dials = self.size.cells();
        let is_long =
            self.moves.is_some_and(|moves| 3 * moves > dials as u64 * u64::from(self.positions - 1));
        let most_solutions: u32 = if self.demands.hard { 1 << 12 } else { 1 << 4 };
        match self.demands.solutions {
            Solutions::AtLeastOne if !is_long => (most_solutions.ilog(self.positions) as usize)
                .min(dials / 2)
                .min(MOST_MOVES.saturating_sub(dials)),
            _ => 0,
        }
    }

    fn wiring(&self, rng: &mut SeededRng) -> Vec<Steps> {
        let (size, ranks) = (self.size, rng.permutation(self.size.cells()));
        let around = |dial: usize, least_rank: usize, rng: &mut SeededRng| -> Steps {
            let near = |at: usize, length: usize| at.saturating_sub(1)..length.min(at + 2);
            let rows = near(dial / size.width, size.height);
            let block =
                rows.flat_map(|y| near(dial % size.width, size.width).map(move |x| y * size.width + x));
            block
                .filter(|&other| other == dial || (ranks[other] >= least_rank && !rng.one_in(3)))
                .map(|dial| (dial, 1))
                .collect()
        };
        let mut moves: Vec<_> = (0..size.cells()).map(|dial| around(dial, ranks[dial], rng)).collect();
        for _ in 0..self.spare_moves() {
            moves.push(around(rng.index(size.cells()), 0, rng));
        }
        if self.demands.solutions == Solutions::None {
            // Without the move of the last rank, the sum that no move changes runs over many dials.
            moves.remove(ranks.iter().position(|&rank| rank + 1 == ranks.len()).expect("a rank is last"));
        }
        moves
    }
}

/// `a` to `z`, then `aa`, `ab` and so on.
fn letters(index: usize) -> String {
    let letter = char::from(b'a' + (index % 26) as u8);
    (index / 26).checked_sub(1).map_or_else(|| letter.into(), |before| format!("{}{letter}", letters(before)))
}

impl Generate for Puzzle {
    type Recipe = Recipe;

    fn generate_with(recipe: &Recipe, seed: Seed, budget: &Budget) -> Result<Generated<Self>, Unmet> {
        let (dials, states, rng) = (recipe.size.cells(), recipe.positions, &mut SeededRng::new(seed));
        refuse_conflicts(recipe.moves, recipe.demands)?;
        if !(1..=MAX_DIALS).contains(&dials) {
            let cause = format!("{} dials are not within the limit of 1 to {MAX_DIALS}", recipe.size);
            return Err(Unmet::invalid(cause, "ask for another size"));
        }
        if states < 2 {
            return Err(Unmet::invalid("a dial needs two positions to turn", "ask for more"));
        }
        if dials == 1 && recipe.demands.solutions == Solutions::None {
            return Err(Unmet::invalid(
                "one dial is too few to hide why there is no solution",
                "ask for a larger size",
            ));
        }
        let moves = (1..).map(|number| format!("m{number}")).zip(recipe.wiring(rng)).collect();
        let (positions, start, target) =
            (vec![states; dials], vec![0; dials], Target::Positions(vec![0; dials]));
        let name =
            |dial: usize| format!("{}{}", letters(dial / recipe.size.width), dial % recipe.size.width + 1);
        let draft =
            Draft { dial_names: Some((0..dials).map(name).collect()), positions, start, target, moves };
        let solved = draft.into_puzzle().map_err(|fault| Unmet::invalid(fault.cause, fault.remedy))?;
        if recipe.demands.solutions == Solutions::None {
            return unsolvable(
                || Self { start: (0..dials).map(|_| rng.below(states)).collect(), ..solved.clone() },
                budget,
            );
        }
        let build = |uses: &[u32]| {
            let undone: Vec<_> = uses.iter().map(|uses| (states - uses) % states).collect();
            let ends =
                solved.ends(&Answer::from_uses(&solved.move_names, &undone)).expect("these are its moves");
            let start = ends.into_iter().map(|end| end as u32).collect();
            (Self { start, ..solved.clone() }, Answer::from_uses(&solved.move_names, uses))
        };
        let scrambler = Scrambler {
            moves: solved.move_names.len(),
            order: states,
            build: &build,
            length: Answer::length,
        };
        scrambler.scramble(recipe.moves, recipe.demands.hard, rng, budget)
    }
}
