//! Makes puzzles of dials on a grid, where each move turns one dial and some of those around it.
//!
//! The dials are ranked at random, and a dial's move turns only neighbors of a later rank. Those moves reach
//! every start in exactly one way. Spare moves then add solutions, and a missing move leaves starts with none.

use super::draft::{Draft, MAX_DIALS};
use super::scramble::{Directions, Scrambler, refuse_conflicts, unsolvable};
use super::{Answer, Puzzle, Target};
use crate::budget::Budget;
use crate::engine::dials::Tariff;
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
    /// Names for the positions. If there are any, they set the number of positions.
    pub position_names: Vec<String>,
    /// How many of the dials may end anywhere.
    pub free_dials: usize,
    /// Whether a move may be undone.
    pub backward: bool,
    /// The most that any one move may be used.
    pub uses: Option<u32>,
    /// The length of the shortest answer.
    pub moves: Option<u64>,
    /// A hard puzzle has more spare moves, and as long a shortest answer as could be found.
    pub demands: Demands,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            size: Size::new(3, 3),
            positions: 4,
            position_names: Vec::new(),
            free_dials: 0,
            backward: false,
            uses: None,
            moves: None,
            demands: Demands::default(),
        }
    }
}

/// Apart from the limit on moves, because raising that must not change what a seed gives.
const MOST_MOVES: usize = 4096;

/// The dials that a move turns, and by how much.
type Steps = Vec<(usize, i64)>;

impl Recipe {
    fn states(&self) -> u32 {
        if self.position_names.is_empty() { self.positions } else { self.position_names.len() as u32 }
    }

    /// Each spare move multiplies the solutions by `positions`, and shortens the longest answers.
    fn spare_moves(&self) -> usize {
        let dials = self.size.cells();
        let is_long = self.moves.is_some_and(|moves| 3 * moves > dials as u64 * u64::from(self.states() - 1));
        let most_solutions: u32 = if self.demands.hard { 1 << 12 } else { 1 << 4 };
        match self.demands.solutions {
            Solutions::AtLeastOne if !is_long => (most_solutions.ilog(self.states()) as usize)
                .min(dials / 2)
                .min(MOST_MOVES.saturating_sub(dials)),
            _ => 0,
        }
    }

    /// The moves, and the goal. The free dials are the last in rank but one, so that many moves turn them.
    fn wiring(&self, rng: &mut SeededRng) -> (Vec<Steps>, Target) {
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
        let last = ranks.len() - 1;
        let is_free = |rank: usize| (last - self.free_dials..last).contains(&rank);
        let mut own_ranks = ranks.iter();
        moves.retain(|_| match (own_ranks.next(), self.demands.solutions) {
            (Some(&rank), Solutions::One) => !is_free(rank),
            // Without the move of the last rank, the sum that no move changes runs over many dials.
            (Some(&rank), Solutions::None) => !is_free(rank) && rank != last,
            _ => true,
        });
        (moves, Target::of(ranks.iter().map(|&rank| (!is_free(rank)).then_some(0)).collect()))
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
        let (dials, states, rng) = (recipe.size.cells(), recipe.states(), &mut SeededRng::new(seed));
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
        if recipe.free_dials >= dials {
            return Err(Unmet::invalid(
                "no dial is left with a goal",
                format!("free fewer than {dials} dials"),
            ));
        }
        if recipe.uses == Some(0) {
            return Err(Unmet::invalid("no move could be used", "allow at least one use"));
        }
        let (moves, target) = recipe.wiring(rng);
        let moves = (1..).map(|number| format!("m{number}")).zip(moves).collect();
        let name =
            |dial: usize| format!("{}{}", letters(dial / recipe.size.width), dial % recipe.size.width + 1);
        let draft = Draft {
            dial_names: Some((0..dials).map(name).collect()),
            position_names: Some(recipe.position_names.clone()).filter(|names| !names.is_empty()),
            tariff: Tariff { backward: recipe.backward, most: None },
            ..Draft::new(vec![states; dials], vec![0; dials], target, moves)
        };
        let mut solved = draft.into_puzzle().map_err(|fault| Unmet::invalid(fault.cause, fault.remedy))?;
        for (start, wanted) in solved.start.iter_mut().zip(solved.target.wanted().unwrap_or_default()) {
            *start = wanted.unwrap_or_else(|| rng.below(states));
        }
        // The limit on uses comes last: an answer that keeps it and is the shortest without it stays so.
        let mut made = match recipe.demands.solutions {
            Solutions::None => unsolvable(
                || Self { start: (0..dials).map(|_| rng.below(states)).collect(), ..solved.clone() },
                budget,
            ),
            _ => solved.scrambled(recipe, rng, budget),
        }?;
        made.puzzle.tariff.most = recipe.uses;
        Ok(made)
    }
}

impl Puzzle {
    fn scrambled(
        &self,
        recipe: &Recipe,
        rng: &mut SeededRng,
        budget: &Budget,
    ) -> Result<Generated<Self>, Unmet> {
        let (moves, states) = (self.move_names.len(), recipe.states());
        let directions = Directions::new(moves, states, recipe.backward, rng);
        let build = |uses: &[u32]| {
            let counters = directions.counters(uses);
            let undoing =
                self.answer(&counters.iter().map(|uses| (states - uses) % states).collect::<Vec<_>>());
            let start =
                self.ends(&undoing).expect("these are its moves").into_iter().map(|end| end as u32).collect();
            (Self { start, ..self.clone() }, self.answer(&counters))
        };
        let order = directions.order().min(recipe.uses.map_or(u32::MAX, |most| most.saturating_add(1)));
        Scrambler { moves, order, build: &build, length: Answer::length }.scramble(
            recipe.moves,
            recipe.demands.hard,
            rng,
            budget,
        )
    }
}
