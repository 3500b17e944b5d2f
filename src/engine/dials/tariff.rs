//! What it costs to turn a move's counter to a value.
//!
//! Plainly, the value is the cost. Where a move can be undone it is the shorter way round, the Lee weight.
//! A cost over the limit on uses counts as [`FORBIDDEN`], so a search needs no second notion of failure:
//! if the lightest solution weighs that much, none keeps the limit.

use super::packing::Packing;

/// More than any allowed solution weighs, and small enough to be summed over all moves.
pub(super) const FORBIDDEN: u64 = 1 << 44;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tariff {
    /// Whether a move may be undone, at the cost of making it.
    pub(crate) backward: bool,
    /// The most uses of any one move, from 1.
    pub(crate) most: Option<u32>,
}

impl Tariff {
    /// The uses that leave a counter at `value`: negative if going back is shorter.
    #[inline]
    pub(crate) fn uses(self, value: u32, order: u32) -> i64 {
        i64::from(value) - if self.backward && order - value < value { order.into() } else { 0 }
    }

    #[inline]
    pub(super) fn price(self, value: u32, order: u32) -> u64 {
        let uses = self.uses(value, order).unsigned_abs();
        if self.most.is_some_and(|most| uses > most.into()) { FORBIDDEN } else { uses }
    }

    #[inline]
    pub(super) fn weight<P: Packing>(self, packing: &P, vector: &P::Vector) -> u64 {
        match self.is_plain() {
            true => P::weight(vector),
            false => self.total(packing.unpack(vector), packing.moduli()),
        }
    }

    pub(super) fn total(self, values: impl Iterator<Item = u32>, orders: impl Iterator<Item = u32>) -> u64 {
        values.zip(orders).map(|(value, order)| self.price(value, order)).sum()
    }

    /// The values that a counter may take, in rising order.
    pub(super) fn values(self, order: u32) -> impl Iterator<Item = u32> {
        let forwards = self.most.map_or(order, |most| order.min(most.saturating_add(1)));
        (0..forwards).chain(order - (self.choices(order) - forwards)..order)
    }

    /// How many those are.
    pub(super) fn choices(self, order: u32) -> u32 {
        let ways = 1 + u32::from(self.backward);
        self.most.map_or(order, |most| order.min(most.saturating_mul(ways).saturating_add(1)))
    }

    pub(super) fn is_plain(self) -> bool {
        self == Self::default()
    }

    /// Less the terms that make no difference to moves of these orders. Modulo 2 that leaves it plain.
    pub(super) fn as_it_binds(self, orders: impl Iterator<Item = u32>) -> Self {
        let order = if self.is_plain() { 0 } else { orders.max().unwrap_or(0) };
        Self { backward: self.backward && order > 2, most: self.most.filter(|_| self.choices(order) < order) }
    }
}
