//! A full rectangle of lights with one of the usual patterns, which [`chase`](super::chase) takes row by row.

use std::borrow::Cow;

use num_bigint::BigUint;

use super::chase::{Chase, Pattern};
use super::chased::{Chaser, MAX_KERNEL_BITS, with_chased};
use super::invariant::Invariant;
use super::tariff::Tariff;
use super::work_meter::Halted;
use crate::budget::Budget;
use crate::grid::Size;
use crate::outcome::{Goal, Outcome};

/// Offsets, presses and weights all go row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub(crate) size: Size,
    /// From 2 to [`Board::MAX_STATES`].
    pub(crate) states: u8,
    pub(crate) pattern: Pattern,
    pub(crate) wrap: bool,
}

impl Board {
    pub(crate) const MAX_STATES: u8 = 128;

    /// The size of the system that chasing leaves.
    pub(crate) fn unknowns(&self) -> usize {
        self.chase().seeds()
    }

    /// How often to press each cell, forwards, to reach one of `goals`.
    pub(crate) fn solve<'o>(
        &self,
        tariff: Tariff,
        goals: impl Iterator<Item = Cow<'o, [u8]>>,
        goal: Goal,
        budget: &Budget,
    ) -> Outcome<Vec<u8>> {
        let (chase, goals) = (&self.chase(), goals.map(|offsets| self.upright(offsets)));
        let outcome =
            with_chased!(chase, budget, chased => chased.solve(tariff, goals, goal, MAX_KERNEL_BITS, budget));
        outcome.unwrap_or(Outcome::stopped(None)).map(|presses| self.laid_back(presses))
    }

    pub(crate) fn count<'o>(
        &self,
        goals: impl Iterator<Item = Cow<'o, [u8]>>,
        budget: &Budget,
    ) -> Result<BigUint, Halted> {
        let (chase, goals) = (&self.chase(), goals.map(|offsets| self.upright(offsets)));
        with_chased!(chase, budget, chased => chased.count(goals))
    }

    /// A proof that `offsets` can't be solved, if they can't; with `is_any_state`, nor made all equal.
    /// A press changes a cell just if pressing that cell changes it, so the board is its own transpose.
    pub(crate) fn invariant(
        &self,
        offsets: &[u8],
        is_any_state: bool,
        budget: &Budget,
    ) -> Option<Invariant<u8>> {
        let (chase, offsets) = (&self.chase(), self.upright(offsets.into()));
        let found = with_chased!(chase, budget, chased => match chased.solving_seeds(&offsets) {
            Some(_) => None,
            None => chased.invariant(&offsets, is_any_state, budget),
        });
        found.ok()?.map(|found| Invariant { weights: self.laid_back(found.weights), ..found })
    }

    /// Chasing leaves least along the shorter side, so a wide board is chased with rows and columns swapped.
    fn is_wide(&self) -> bool {
        self.size.width > self.size.height
    }

    pub(super) fn chase(&self) -> Chase {
        let Size { width, height } = self.size;
        Chase::new(Size::new(width.min(height), width.max(height)), self.states, self.pattern, self.wrap)
    }

    fn upright<'o>(&self, offsets: Cow<'o, [u8]>) -> Cow<'o, [u8]> {
        if self.is_wide() { transposed(&offsets, self.size.width).into() } else { offsets }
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
