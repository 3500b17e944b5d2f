//! Light chasing on a board of any shape, given as a list of what each press does.
//!
//! Take the presses in order. One that is the last to reach some cell must bring that cell right, so it is
//! forced, provided that its steps there can be divided by. The other presses are the seeds, and the other
//! cells are left over. That is one edge of the board, and about one more for each hole.

use std::borrow::Cow;

use num_bigint::BigUint;
use num_integer::Integer;

use super::chase::Ring;
use super::chased::{Chaser, MAX_KERNEL_BITS, with_chased};
use super::invariant::Invariant;
use super::shortest::{Dials, Hints};
use super::system::{Move, System};
use super::tariff::Tariff;
use super::work_meter::Halted;
use crate::budget::Budget;
use crate::outcome::{Goal, Outcome};

/// The presses that are handed on at a time.
const ROW: usize = 1024;

pub(crate) struct IrregularBoard {
    system: System,
    states: u8,
    /// For each press that is no seed, the cell that forces it and the inverse of its steps there.
    forced: Vec<Option<(u32, u8)>>,
    seeds: usize,
    left_over: Vec<u32>,
    is_telling: Vec<bool>,
}

impl IrregularBoard {
    /// Each press lists the cells that it changes, once each, with from 1 to `states − 1` steps.
    pub(crate) fn new(cells: usize, presses: impl Iterator<Item = Vec<(u32, u32)>>, states: u8) -> Self {
        let order = u32::from(states);
        let moves: Vec<_> = presses.map(|turns| Move { turns, order }).collect();
        let mut last_press = vec![0; cells];
        for (index, press) in moves.iter().enumerate() {
            press.turns.iter().for_each(|&(cell, _)| last_press[cell as usize] = index);
        }
        let inverse = |steps: u32| {
            let bezout = (steps as i32).extended_gcd(&states.into());
            (bezout.gcd == 1).then(|| bezout.x.rem_euclid(states.into()) as u8)
        };
        let force = |(index, press): (usize, &Move)| {
            let mut closing = press.turns.iter().filter(|&&(cell, _)| last_press[cell as usize] == index);
            closing.find_map(|&(cell, steps)| Some((cell, inverse(steps)?)))
        };
        let forced: Vec<_> = moves.iter().enumerate().map(force).collect();
        let is_left = |&cell: &u32| {
            forced.get(last_press[cell as usize]).copied().flatten().is_none_or(|by| by.0 != cell)
        };
        Self {
            seeds: forced.iter().filter(|by| by.is_none()).count(),
            left_over: (0..cells as u32).filter(is_left).collect(),
            system: System { positions: vec![order; cells], moves, width: None },
            is_telling: vec![true; cells],
            states,
            forced,
        }
    }

    /// The size of the system that chasing leaves.
    pub(crate) fn unknowns(&self) -> usize {
        self.seeds.max(self.left_over.len())
    }

    /// How often to make each press, forwards, to reach one of `goals`.
    pub(crate) fn solve<'o>(
        &self,
        tariff: Tariff,
        goals: impl Iterator<Item = Cow<'o, [u8]>>,
        goal: Goal,
        budget: &Budget,
    ) -> Outcome<Vec<u8>> {
        with_chased!(self, budget, chased => chased.solve(tariff, goals, goal, MAX_KERNEL_BITS, budget))
            .unwrap_or(Outcome::stopped(None))
    }

    pub(crate) fn count<'o>(
        &self,
        goals: impl Iterator<Item = Cow<'o, [u8]>>,
        budget: &Budget,
    ) -> Result<BigUint, Halted> {
        with_chased!(self, budget, chased => chased.count(goals))
    }

    /// A proof that `offsets` can't be solved, if they can't; with `is_any_state`, nor made all equal.
    pub(crate) fn invariant(
        &self,
        offsets: &[u8],
        is_any_state: bool,
        budget: &Budget,
    ) -> Option<Invariant<u8>> {
        let (presses, mut reaching) = (self.presses(), vec![Vec::new(); offsets.len()]);
        for (index, press) in (0..).zip(&self.system.moves) {
            press.turns.iter().for_each(|&(cell, steps)| reaching[cell as usize].push((index, steps)));
        }
        // In this order the same pairs of a press and a cell force each other, so no more is left over.
        let forcing = self.forced.iter().rev().flatten().map(|&(cell, _)| cell as usize);
        let cells: Vec<_> = self.left_over.iter().map(|&cell| cell as usize).chain(forcing).collect();
        let transposed =
            &Self::new(presses, cells.iter().map(|&cell| std::mem::take(&mut reaching[cell])), self.states);
        let offsets: Vec<_> = cells.iter().map(|&cell| offsets[cell]).collect();
        let found =
            with_chased!(transposed, budget, chased => chased.invariant(&offsets, is_any_state, budget))
                .ok()??;
        let mut weights = vec![0; cells.len()];
        cells.into_iter().zip(found.weights).for_each(|(cell, weight)| weights[cell] = weight);
        Some(Invariant { weights, ..found })
    }

    fn chase<const L: usize, const BINARY: bool>(
        &self,
        ring: Ring<BINARY>,
        seeds: &[[u8; L]],
        offsets: Option<&[[u8; L]]>,
        mut on_row: impl FnMut(&[[u8; L]]) -> Result<(), Halted>,
    ) -> Result<Vec<[u8; L]>, Halted> {
        let (mut needs, mut seeds) = (vec![[0; L]; self.system.positions.len()], seeds.iter());
        needs
            .iter_mut()
            .zip(offsets.into_iter().flatten())
            .for_each(|(need, offset)| ring.take(need, offset));
        let times = |cell: [u8; L], factor: u8| match factor {
            1 => cell,
            _ => cell.map(|lane| (u16::from(lane) * u16::from(factor) % u16::from(self.states)) as u8),
        };
        let mut row = Vec::with_capacity(ROW.min(self.presses()));
        for (presses, forced) in self.system.moves.chunks(ROW).zip(self.forced.chunks(ROW)) {
            row.clear();
            for (press, forced) in presses.iter().zip(forced) {
                let uses = match *forced {
                    Some((cell, inverse)) => times(needs[cell as usize], inverse),
                    None => *seeds.next().expect("there is a value for each seed"),
                };
                for &(cell, steps) in &press.turns {
                    ring.take(&mut needs[cell as usize], &times(uses, steps as u8));
                }
                row.push(uses);
            }
            on_row(&row)?;
        }
        Ok(self.left_over.iter().map(|&cell| needs[cell as usize]).collect())
    }
}

impl Chaser for IrregularBoard {
    fn states(&self) -> u8 {
        self.states
    }

    fn presses(&self) -> usize {
        self.forced.len()
    }

    fn seeds(&self) -> usize {
        self.seeds
    }

    fn left_over(&self) -> usize {
        self.left_over.len()
    }

    fn run<const L: usize>(
        &self,
        seeds: &[[u8; L]],
        offsets: Option<&[[u8; L]]>,
        on_row: impl FnMut(&[[u8; L]]) -> Result<(), Halted>,
    ) -> Result<Vec<[u8; L]>, Halted> {
        match self.states {
            2 => self.chase(Ring::<true>(2), seeds, offsets, on_row),
            states => self.chase(Ring::<false>(states), seeds, offsets, on_row),
        }
    }

    fn hints(&self, offsets: &[u8], tariff: Tariff) -> Hints<'_> {
        let floor = self.system.floor(offsets.iter().map(|&offset| offset.into()), tariff);
        Hints {
            floor,
            width: None,
            dials: Some(Dials { system: &self.system, is_telling: &self.is_telling }),
        }
    }
}
