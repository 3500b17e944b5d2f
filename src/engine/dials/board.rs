//! A board of lights, solved through the small system that [`chase`](super::chase) leaves.
//!
//! What is to be solved is given as *offsets*: how far each cell is past its goal, row by row.

use std::borrow::Cow;

use num_bigint::BigUint;

use super::chase::{Chase, Pattern};
use super::elimination::Elimination;
use super::invariant::Invariant;
use super::packing::{Bits, Bytes, Packing, sum_bytes};
use super::shortest::{Coset, Generator, Hints, lightest, stopped, sweep_by};
use super::work_meter::{Halted, WorkMeter};
use crate::budget::Budget;
use crate::grid::Size;
use crate::outcome::{Goal, Outcome, Stopped};

/// The searches hold up to three copies of the kernel. A larger one is left as seeds.
const MAX_KERNEL_BITS: u64 = 1 << 30;
/// The cells to chase in looking for a simpler invariant than the first.
const INVARIANT_CELLS: usize = 1 << 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub(crate) size: Size,
    /// From 2 to [`Board::MAX_STATES`].
    pub(crate) states: u8,
    pub(crate) pattern: Pattern,
    pub(crate) wrap: bool,
}

/// A board that stands upright, with its edge system eliminated.
struct Chased<'a, P: Packing> {
    board: Board,
    chase: Chase,
    offsets: Cow<'a, [u8]>,
    elimination: Elimination<P>,
}

impl Board {
    pub(crate) const MAX_STATES: u8 = 128;

    /// The size of the system that chasing leaves.
    pub(crate) fn unknowns(&self) -> usize {
        self.chase().seeds()
    }

    /// How often to press each cell.
    pub(crate) fn solve(&self, offsets: &[u8], goal: Goal, budget: &Budget) -> Outcome<Vec<u8>> {
        self.solve_within(offsets, goal, MAX_KERNEL_BITS, budget)
    }

    pub(super) fn solve_within(
        &self,
        offsets: &[u8],
        goal: Goal,
        kernel_bits: u64,
        budget: &Budget,
    ) -> Outcome<Vec<u8>> {
        let outcome = match self.states {
            2 => Chased::<Bits>::new(*self, offsets, budget)
                .map(|chased| chased.solve(goal, kernel_bits, budget)),
            _ => Chased::<Bytes>::new(*self, offsets, budget)
                .map(|chased| chased.solve(goal, kernel_bits, budget)),
        };
        outcome.unwrap_or(Outcome::stopped(None)).map(|presses| self.laid_back(presses))
    }

    pub(crate) fn count(&self, offsets: &[u8], budget: &Budget) -> Result<BigUint, Halted> {
        Ok(match self.states {
            2 => Chased::<Bits>::new(*self, offsets, budget)?.count(),
            _ => Chased::<Bytes>::new(*self, offsets, budget)?.count(),
        })
    }

    /// A proof that `offsets` can't be solved, if they can't.
    pub(crate) fn invariant(&self, offsets: &[u8], budget: &Budget) -> Option<Invariant<u8>> {
        let found = match self.states {
            2 => Chased::<Bits>::new(*self, offsets, budget).ok()?.invariant(),
            _ => Chased::<Bytes>::new(*self, offsets, budget).ok()?.invariant(),
        };
        found.map(|found| Invariant { weights: self.laid_back(found.weights), ..found })
    }

    /// Chasing leaves least along the shorter side, so a wide board is chased with rows and columns swapped.
    fn is_wide(&self) -> bool {
        self.size.width > self.size.height
    }

    fn chase(&self) -> Chase {
        let Size { width, height } = self.size;
        Chase::new(Size::new(width.min(height), width.max(height)), self.states, self.pattern, self.wrap)
    }

    fn laid_back(&self, upright: Vec<u8>) -> Vec<u8> {
        if self.is_wide() { transposed(&upright, self.size.height) } else { upright }
    }
}

fn transposed(cells: &[u8], width: usize) -> Vec<u8> {
    let mut columns = Vec::with_capacity(cells.len());
    (0..width).for_each(|x| columns.extend(cells[x..].iter().step_by(width)));
    columns
}

impl<'a, P: Packing> Chased<'a, P> {
    fn new(board: Board, offsets: &'a [u8], budget: &Budget) -> Result<Self, Halted> {
        let chase = board.chase();
        let moduli = vec![board.states.into(); chase.seeds()];
        let effects = chase.seed_effects(budget)?.map(|effect| effect.into_iter().map(u32::from));
        let elimination = Elimination::new(&moduli, &moduli, effects, budget)?;
        let offsets =
            if board.is_wide() { transposed(offsets, board.size.width).into() } else { offsets.into() };
        Ok(Self { board, chase, offsets, elimination })
    }

    /// Chases one seeding, on the puzzle's board or on a blank one.
    fn follow(
        &self,
        seeds: impl Iterator<Item = u32>,
        on_puzzle: bool,
        mut on_row: impl FnMut(&[u8]),
    ) -> Vec<[u8; 1]> {
        let seeds: Vec<_> = seeds.map(|seed| [seed as u8]).collect();
        let offsets = on_puzzle.then(|| self.offsets.as_chunks().0);
        let on_row = |row: &[[u8; 1]]| {
            on_row(row.as_flattened());
            Ok(())
        };
        self.chase.run(&seeds, offsets, on_row).expect("nothing halts this chase")
    }

    fn presses(&self, seeds: impl Iterator<Item = u32>, on_puzzle: bool) -> Vec<u8> {
        let mut presses = Vec::with_capacity(self.offsets.len());
        self.follow(seeds, on_puzzle, |row| presses.extend_from_slice(row));
        presses
    }

    fn solving_seeds(&self) -> Option<Vec<u32>> {
        let left_over = self.follow(std::iter::repeat_n(0, self.chase.seeds()), true, |_| ());
        self.elimination.solve(left_over.into_iter().map(|[need]| need.into()))
    }

    fn count(&self) -> BigUint {
        self.solving_seeds().map_or(BigUint::ZERO, |_| self.elimination.kernel_size())
    }

    fn solve(&self, goal: Goal, kernel_bits: u64, budget: &Budget) -> Outcome<Vec<u8>> {
        let Some(seeds) = self.solving_seeds() else { return Outcome::NoSolution };
        let mut presses = self.presses(seeds.iter().copied(), true);
        let generators = self.elimination.kernel().len();
        if goal == Goal::Any || generators == 0 {
            return Outcome::Solved(presses);
        }
        let floor = self.floor();
        if generators as u64 * (presses.len() * P::BITS) as u64 > kernel_bits {
            return self.sweep_seeds(&self.elimination.coset(&seeds), floor, budget);
        }
        let Ok(coset) = self.coset(&presses, budget) else { return stopped(presses, floor) };
        let hints = Hints { floor, width: Some(self.chase.size.width), dials: None };
        match lightest(coset, hints, budget, |at, value| presses[at] = value as u8) {
            Outcome::Stopped(Stopped { lower_bound: Some(bound), .. }) => stopped(presses, bound),
            outcome => outcome.map(|()| presses),
        }
    }

    fn coset(&self, solution: &[u8], budget: &Budget) -> Result<Coset<P>, Halted> {
        let packing = P::new(solution.iter().map(|_| self.board.states.into()));
        let pack = |presses: &[u8]| packing.pack(presses.iter().map(|&press| press.into()));
        let (mut meter, mut generators) = (WorkMeter::new(budget), Vec::new());
        for (seeds, radix) in self.elimination.kernel() {
            generators.push(Generator { vector: pack(&self.presses(seeds, false)), radix });
            meter.spend(solution.len() as f64)?;
        }
        Ok(Coset { base: pack(solution), packing, generators })
    }

    fn sweep_seeds(&self, seedings: &Coset<P>, floor: u64, budget: &Budget) -> Outcome<Vec<u8>> {
        let weigh = |seeds: &P::Vector| {
            let mut weight = 0;
            self.follow(seedings.packing.unpack(seeds), true, |row| weight += sum_bytes(row));
            weight
        };
        let outcome = sweep_by(seedings, weigh, self.offsets.len() as f64, floor, budget);
        outcome.map(|seeds| self.presses(seedings.packing.unpack(&seeds), true))
    }

    /// The steps that the cells still need, over the most that one press gives.
    fn floor(&self) -> u64 {
        let Board { size, states, pattern, .. } = self.board;
        let reach = match pattern {
            Pattern::Plus | Pattern::X => 5,
            Pattern::Block => 9,
            Pattern::RowColumn => size.width + size.height - 1,
        };
        let needed =
            self.offsets.iter().map(|&offset| if offset == 0 { 0 } else { u64::from(states - offset) });
        needed.sum::<u64>().div_ceil(reach as u64)
    }

    /// A press changes a cell just if pressing that cell changes it. So presses that change nothing are
    /// also weights whose sum no press changes, and if the board can't be solved one of them shows it.
    fn invariant(&self) -> Option<Invariant<u8>> {
        if self.solving_seeds().is_some() {
            return None;
        }
        let refuting = self.elimination.kernel().filter_map(|(seeds, _)| {
            let quiet = Invariant { modulus: self.board.states.into(), weights: self.presses(seeds, false) };
            quiet.refuting(self.offsets.iter().map(|&offset| offset.into()))
        });
        refuting.take(INVARIANT_CELLS.div_ceil(self.offsets.len())).min_by_key(Invariant::dials)
    }
}
