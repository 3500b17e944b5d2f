//! What a state is worth: the logarithm of the ways to pair off the sides that it has left.
//!
//! If colors fell at random, the ways to finish a board would be in proportion to those pairings. They are
//! many where the sides that are left have few colors, and few where an open side needs a color that has run
//! out. A side may also stay unpaired, at a weight that comes from the price of a mismatch and from the room on
//! a free rim. In the mean-field (Bethe) approximation the logarithm is a sum with a term for each counter.

use super::census::Channel;
use super::patch::Patch;
use super::plan::Step;
use super::recipe::{Recipe, Stage};
use super::row::{Change, Row, SPAN, span};

/// Worths are whole numbers, with this many to a factor of e.
pub(super) const NAT: f64 = 512.0;

/// The pairings of the tiles among themselves count a little more than in theory, as they matter the longest.
const EMPHASIS: f64 = 1.1;
/// A demand that the supply can't meet is a mismatch, in any of about so many places.
const SHORTFALL: f64 = 2.0;

pub(super) struct Worths {
    table: Box<[i32; SPAN]>,
    /// What a mismatch costs.
    pub(super) price: i32,
}

impl Worths {
    pub(super) fn new() -> Self {
        Self { table: span(), price: 0 }
    }

    /// What a change would add to the worth of a row.
    #[inline(always)]
    pub(super) fn preview(&self, change: Change, row: &Row) -> i32 {
        let [old, new] = change.preview(row);
        self.table[usize::from(new)] - self.table[usize::from(old)]
    }

    pub(super) fn of(&self, counters: &[u16], mismatches: u16) -> i32 {
        let sum: i32 = counters.iter().map(|&index| self.table[usize::from(index)]).sum();
        sum - self.price * i32::from(mismatches)
    }

    /// Fits the table to states like `typical`, which have these steps ahead.
    pub(super) fn refresh(&mut self, patch: &Patch<'_>, recipe: &Recipe, ahead: &[Step], typical: &[u16]) {
        let stage = Stage::new(patch, ahead);
        self.price = (stage.price * NAT) as i32;
        let kinds = &patch.census.kinds;
        let (mut channels, mut rises) = (Vec::<(Channel, Loose)>::new(), [Vec::new(), Vec::new()]);
        for (id, kind) in kinds.iter().enumerate().skip(1) {
            let known = channels.iter().find(|known| known.0 == kind.channel).map(|known| known.1);
            let loose = known.unwrap_or_else(|| {
                let loose = Loose::new(patch, kind.channel, stage.mismatch_weight, ahead, typical);
                channels.push((kind.channel, loose));
                loose
            });
            let bias = stage.saving * recipe.reserve[id];
            let shortfall = (SHORTFALL * loose.mismatched).min(1.0).ln();
            // The worth is a sum of two terms: one for the supply, and one for what the demand leaves of it.
            let [by_supply, by_surplus] = &mut rises;
            running_sums(by_supply, kind.supply, |sides| loose.choices(sides).ln() + bias);
            running_sums(by_surplus, kind.supply, |sides| {
                EMPHASIS * loose.field(sides).ln() - loose.choices(sides).ln()
            });
            let counts = &mut self.table[kind.count.zero as usize..];
            for (supply, counts) in counts.chunks_mut(kind.stride as usize).take(by_supply.len()).enumerate()
            {
                for (demand, worth) in counts.iter_mut().enumerate() {
                    let lacking = demand.saturating_sub(supply) as i32 * (shortfall * NAT) as i32;
                    *worth = by_supply[supply] + by_surplus[supply.saturating_sub(demand)] + lacking;
                }
            }
            if id < usize::from(kind.mate) {
                let sides =
                    f64::from(kind.supply_in(typical) + kinds[usize::from(kind.mate)].supply_in(typical));
                let width = 2.0 * loose.unpaired * loose.field(sides / 2.0 + 1.0);
                running_sums(by_surplus, kind.sway, |excess| -EMPHASIS * ((excess - 0.5) / width).asinh());
                for balance in -kind.sway..=kind.sway {
                    self.table[(kind.balance.zero + balance) as usize] =
                        by_surplus[balance.unsigned_abs() as usize];
                }
            }
        }
    }
}

/// The worths of the counts from 0 to `most`, from what each is worth more than the one before.
fn running_sums(sums: &mut Vec<i32>, most: i32, rise: impl Fn(f64) -> f64) {
    sums.clear();
    sums.push(0);
    (1..=most).for_each(|count| sums.push(sums[sums.len() - 1] + (rise(count.into()) * NAT) as i32));
}

/// The weights, at the saddle point, of the ways in which a side of some channel can stay unpaired.
#[derive(Clone, Copy)]
struct Loose {
    mismatched: f64,
    /// Mismatched, or on a free rim.
    unpaired: f64,
}

impl Loose {
    fn new(
        patch: &Patch<'_>,
        channel: Channel,
        mismatch_weight: f64,
        ahead: &[Step],
        typical: &[u16],
    ) -> Self {
        let kinds = patch.census.kinds[1..].iter().filter(|kind| kind.channel == channel);
        let spread = kinds.map(|kind| f64::from(kind.supply_in(typical)).sqrt()).sum::<f64>().max(1.0);
        let mismatched = mismatch_weight * spread;
        let [own, facing] = [channel, channel.facing()].map(|channel| {
            let room =
                ahead.iter().flat_map(|step| &step.free_sides).filter(|&&side| side == channel).count();
            mismatched + room as f64 / spread
        });
        Self { mismatched, unpaired: (own * facing).sqrt() }
    }

    /// How many more pairings there are of so many sides than of one less.
    fn field(self, sides: f64) -> f64 {
        (self.unpaired + (self.unpaired.powi(2) + 4.0 * sides - 2.0).sqrt()) / 2.0
    }

    /// The weight of the ways to meet a demand from so many sides.
    fn choices(self, sides: f64) -> f64 {
        sides + self.mismatched * self.field(sides)
    }
}
