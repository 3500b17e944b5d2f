//! Makes the puzzles of the dials kinds, by scrambling the goal.
//!
//! Any part of a shortest answer is a shortest answer too. So one of a wanted length can be grown: add
//! moves while it stays the shortest, and take a few back at a dead end.

use crate::budget::Budget;
use crate::outcome::{CountStatus, Goal, Outcome};
use crate::puzzle::Solvable;
use crate::puzzle::Unmet;
use crate::puzzle::generate::{Demands, Generated, Known, Solutions};
use crate::random::SeededRng;
use crate::text::plural;

/// About the dials to look at, over all tries.
const WORK: u64 = 4_000_000;

/// Among this many solutions, only a short one can be proven the shortest.
const COUNTLESS: u64 = 1 << 48;

/// Gives the puzzle that so many uses of each move solve, and those uses as its answer.
type Build<'a, P> = &'a dyn Fn(&[u32]) -> (P, <P as Solvable>::Answer);

/// A kind's moves, each of which may be used fewer than `order` times.
pub(crate) struct Scrambler<'a, P: Solvable> {
    pub(crate) moves: usize,
    pub(crate) order: u32,
    pub(crate) build: Build<'a, P>,
    pub(crate) length: fn(&P::Answer) -> u64,
}

/// Which way each move of a scramble goes. With that settled, its uses count up from 0 as if it went forwards.
pub(crate) struct Directions {
    /// Empty where moves go only forwards.
    is_backward: Vec<bool>,
    order: u32,
}

impl Directions {
    pub(crate) fn new(moves: usize, order: u32, backward: bool, rng: &mut SeededRng) -> Self {
        Self { is_backward: (0..if backward { moves } else { 0 }).map(|_| rng.one_in(2)).collect(), order }
    }

    /// A shortest answer uses a move fewer times than this.
    pub(crate) fn order(&self) -> u32 {
        if self.is_backward.is_empty() { self.order } else { self.order / 2 + 1 }
    }

    /// The uses forwards that do the same.
    pub(crate) fn counters(&self, uses: &[u32]) -> Vec<u32> {
        let counter = |(at, &uses): (usize, &u32)| match self.is_backward.get(at) {
            Some(true) => (self.order - uses) % self.order,
            _ => uses,
        };
        uses.iter().enumerate().map(counter).collect()
    }
}

/// Refuses a number of moves beside a demand that leaves no room for it.
pub(crate) fn refuse_conflicts(moves: Option<u64>, demands: Demands) -> Result<(), Unmet> {
    match moves {
        Some(_) if demands.solutions == Solutions::None => Err(Unmet::invalid(
            "a puzzle with no solution has no number of moves",
            "ask for one or the other",
        )),
        Some(_) if demands.hard => {
            Err(Unmet::invalid("a hard puzzle sets its own number of moves", "ask for one or the other"))
        }
        _ => Ok(()),
    }
}

/// The first of some random puzzles that has no solution.
pub(crate) fn unsolvable<P: Solvable>(
    mut draw: impl FnMut() -> P,
    budget: &Budget,
) -> Result<Generated<P>, Unmet> {
    // Where any start has no solution, at least half have none.
    for _ in 0..64 {
        let puzzle = draw();
        if Solutions::None.are_those_of(&puzzle, budget)? {
            return Ok(Generated::new(puzzle, Known::NoSolution));
        }
    }
    Err(Unmet::not_found("every puzzle that was tried has a solution", "ask for a larger one"))
}

/// The number of solutions that each solvable start has, up to [`COUNTLESS`].
fn solutions_of(solved: &impl Solvable, budget: &Budget) -> Result<u64, Unmet> {
    let count = solved.count_with(Some(COUNTLESS), budget);
    count.solutions.to_u64().filter(|_| count.status != CountStatus::Stopped).ok_or_else(Unmet::stopped)
}

impl<P: Solvable> Scrambler<'_, P> {
    /// A puzzle whose shortest answer has `moves` moves, or as many as can be found if it is `hard`, or any.
    pub(crate) fn scramble(
        &self,
        moves: Option<u64>,
        hard: bool,
        rng: &mut SeededRng,
        budget: &Budget,
    ) -> Result<Generated<P>, Unmet> {
        let most = self.moves as u64 * u64::from(self.order - 1);
        let (uses, is_shortest) = match moves {
            Some(moves) if moves > most => {
                let cause = format!("no shortest answer of this puzzle has over {most} moves");
                return Err(Unmet::impossible(cause, "ask for fewer moves"));
            }
            Some(moves) => match self.grow(moves, WORK, rng, budget)? {
                (uses, length) if length == moves => (uses, true),
                (_, length) => {
                    let cause = format!(
                        "none was found, and there may be none: the hardest found needs {}",
                        plural(length as usize, "move")
                    );
                    return Err(Unmet::not_found(cause, "ask for fewer moves, or try another seed"));
                }
            },
            None if hard => (self.grow(most, WORK / 8, rng, budget)?.0, true),
            None => ((0..self.moves).map(|_| rng.below(self.order)).collect(), false),
        };
        let (puzzle, answer) = (self.build)(&uses);
        Ok(Generated::new(puzzle, if is_shortest { Known::Best(answer) } else { Known::Valid(answer) }))
    }

    /// The longest shortest answer that it finds, up to `wanted` moves, and its length.
    fn grow(
        &self,
        wanted: u64,
        work: u64,
        rng: &mut SeededRng,
        budget: &Budget,
    ) -> Result<(Vec<u32>, u64), Unmet> {
        let (mut uses, mut length) = (vec![0; self.moves], 0);
        let solutions = solutions_of(&(self.build)(&uses).0, budget)?;
        if solutions == 1 {
            self.add(&mut uses, wanted, rng);
            return Ok((uses, wanted));
        }
        if solutions == COUNTLESS && wanted > self.moves as u64 / 16 {
            let cause = "a proof is out of reach: such a puzzle has too many solutions to show that a long one is the shortest";
            return Err(Unmet::not_found(
                cause,
                format!("ask for up to {} moves, or for another size", self.moves / 16),
            ));
        }
        let (mut best, mut step, mut misses) = ((uses.clone(), 0), wanted, 0);
        for _ in 0..(work / (self.moves as u64 + solutions.min(1 << 22) / 16)).clamp(48, 40_000) {
            if length == wanted {
                break;
            }
            step = step.min(wanted - length);
            let mut trial = uses.clone();
            self.add(&mut trial, step, rng);
            if self.shortest(&trial, budget)? == length + step {
                (uses, length, misses) = (trial, length + step, 0);
                if length > best.1 {
                    best = (uses.clone(), length);
                }
            } else if step > 1 {
                step /= 2;
            } else if misses < self.moves {
                misses += 1;
            } else {
                misses = 0;
                for index in rng.permutation(self.moves).into_iter().take(4) {
                    length -= u64::from(std::mem::take(&mut uses[index]));
                }
            }
        }
        Ok(best)
    }

    fn shortest(&self, uses: &[u32], budget: &Budget) -> Result<u64, Unmet> {
        Unmet::unless_stopped(budget)?;
        match (self.build)(uses).0.solve_with(Goal::Best, budget) {
            Outcome::Solved(answer) => Ok((self.length)(&answer)),
            _ => Err(Unmet::stopped()),
        }
    }

    /// Adds `count` uses at random. There is room for them.
    fn add(&self, uses: &mut [u32], mut count: u64, rng: &mut SeededRng) {
        let mut open: Vec<_> = (0..uses.len()).filter(|&index| uses[index] + 1 < self.order).collect();
        while count > 0 {
            let place = rng.index(open.len());
            let uses = &mut uses[open[place]];
            let room = u64::from(self.order - 1 - *uses);
            let added = 1 + rng.below((count / open.len() as u64).clamp(1, room) as u32);
            *uses += added;
            count -= u64::from(added);
            if u64::from(added) == room {
                open.swap_remove(place);
            }
        }
    }
}
