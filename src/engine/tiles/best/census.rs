//! What a state counts of the sides that it has left.
//!
//! A kind of side is a color in a channel, and a channel is a set of sides that can lie in the same places:
//! the tops of tiles that don't turn, say, or the sides that run along a frame. A kind's supply on the tiles
//! and the demand for it on the board share a word, which is their index in the table of worths.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::super::problem::Color;
use super::super::stock::Pose;
use super::patch::Patch;
use super::row::{Change, SPAN, ZERO};
use crate::grid::Side;

/// The index of a kind. Number 0 has no sides, and stands for none.
pub(super) type KindId = u16;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Channel {
    #[default]
    Inside,
    /// Between two tiles of a frame, on the one that comes first clockwise or on the other.
    Along {
        is_first: bool,
    },
    Upright(Side),
}

impl Channel {
    pub(super) fn facing(self) -> Self {
        match self {
            Self::Along { is_first } => Self::Along { is_first: !is_first },
            Self::Upright(side) => Self::Upright(side.opposite()),
            own => own,
        }
    }

    /// The channel of one side of a tile or a cell, of which these sides are on the rim. The rim of a tight
    /// frame has none: it leaves no choice to be counted.
    pub(super) fn of(patch: &Patch<'_>, on_rim: [bool; 4], side: Side) -> Option<Self> {
        match [3, 0, 1].map(|step| on_rim[(side as usize + step) % 4]) {
            _ if patch.frame.stock.ways == 1 => Some(Self::Upright(side)),
            _ if !patch.frame.is_tight => Some(Self::Inside),
            [_, true, _] => None,
            [before, _, after] if before != after => Some(Self::Along { is_first: before }),
            _ => Some(Self::Inside),
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Kind {
    pub(super) channel: Channel,
    pub(super) mate: KindId,
    /// The sides of this kind on the patch's tiles.
    pub(super) supply: i32,
    /// The sides of this kind that the rim and the kept tiles need.
    demand: i32,
    /// A word of a row: `zero`, plus `stride` for each side in supply, plus one for each that is needed.
    pub(super) count: Counter,
    /// A demand of this or more is mistaken for supply, which only spoils a worth.
    pub(super) stride: i32,
    /// If the mate is another kind: how much more supply than demand the first of the two has than the second.
    pub(super) balance: Counter,
    /// The most that the balance can be off, either way.
    pub(super) sway: i32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Counter {
    at: u16,
    pub(super) zero: i32,
}

impl Counter {
    fn add(self, count: i32) -> Change {
        Change { at: self.at, by: if self.at == ZERO { 0 } else { count as u16 } }
    }
}

impl Kind {
    pub(super) fn supply_in(&self, row: &[u16]) -> i32 {
        ((i32::from(row[usize::from(self.count.at)]) - self.count.zero) / self.stride).clamp(0, self.supply)
    }
}

#[derive(Default)]
pub(super) struct Census {
    pub(super) kinds: Vec<Kind>,
    ids: FxHashMap<(Channel, Color), KindId>,
    /// The words of a row that are counters.
    pub(super) words: Range<usize>,
}

impl Census {
    /// Adds the counters to `row`. `None` if their values are too many for the table.
    pub(super) fn new(patch: &Patch<'_>, row: &mut Vec<u16>) -> Option<Self> {
        let mut census = Self { kinds: vec![Kind::default()], ..Self::default() };
        for pile in &patch.piles {
            for name in names_on(patch, Pose::upright(pile.class)).into_iter().flatten() {
                let kind = census.add_kind(name);
                census.kinds[kind].supply += pile.copies as i32;
            }
        }
        for &cell in &patch.cells {
            for name in Side::ALL.into_iter().filter_map(|side| name_needed(patch, cell, side)) {
                let kind = census.add_kind(name);
                census.kinds[kind].demand += 1;
            }
        }
        // The balances need about as many values as there are sides, twice over.
        let (sides, size) = (4 * patch.cells.len() + census.kinds.len(), patch.frame.stock.size);
        let widest = (SPAN / sides).checked_sub(3).filter(|&widest| widest > 1)? as i32;
        let (first_word, mut next_index) = (row.len(), 1);
        let mut counter = |value: i32, least: i32, most: i32| {
            let zero = next_index - least;
            next_index = zero + most + 1;
            row.push((zero + value) as u16);
            Counter { at: (row.len() - 1) as u16, zero }
        };
        for id in 1..census.kinds.len() {
            let (own, mate_id) = (census.kinds[id], usize::from(census.kinds[id].mate));
            let mate = census.kinds[mate_id];
            let stride = (own.demand + mate.supply.min((size.width + size.height) as i32) + 1).min(widest);
            let count = counter(own.supply * stride + own.demand, 0, (own.supply + 1) * stride - 1);
            census.kinds[id] = Kind { count, stride, ..own };
            if mate_id < id {
                let sway = (own.supply + mate.demand).max(mate.supply + own.demand);
                let balance = counter(mate.supply - mate.demand - own.supply + own.demand, -sway, sway);
                for kind in [id, mate_id] {
                    (census.kinds[kind].balance, census.kinds[kind].sway) = (balance, sway);
                }
            }
        }
        census.words = first_word..row.len();
        (next_index as usize <= SPAN).then_some(census)
    }

    fn add_kind(&mut self, (channel, color): (Channel, Color)) -> usize {
        let [own, mate] = [(channel, color), (channel.facing(), color.mate())].map(|name| {
            *self.ids.entry(name).or_insert_with(|| {
                self.kinds.push(Kind { channel: name.0, ..Kind::default() });
                (self.kinds.len() - 1) as KindId
            })
        });
        (self.kinds[usize::from(own)].mate, self.kinds[usize::from(mate)].mate) = (mate, own);
        own.into()
    }

    pub(super) fn kinds_on(&self, patch: &Patch<'_>, pose: Pose) -> [KindId; 4] {
        names_on(patch, pose).map(|name| name.map_or(0, |name| self.ids[&name]))
    }

    /// The kind that the rim or a kept tile needs at this side of a cell, or 0.
    pub(super) fn kind_needed(&self, patch: &Patch<'_>, cell: usize, side: Side) -> KindId {
        name_needed(patch, cell, side).map_or(0, |name| self.ids[&name])
    }

    /// The changes for so many more sides of a kind in supply, and so many more that are needed.
    pub(super) fn add(&self, id: KindId, supply: i32, demand: i32) -> [Change; 2] {
        let kind = &self.kinds[usize::from(id)];
        let sign = if id < kind.mate { 1 } else { -1 };
        [kind.count.add(supply * kind.stride + demand), kind.balance.add(sign * (supply - demand))]
    }

    /// One over the chance that two sides match, for those that don't run along a frame.
    pub(super) fn effective_colors(&self) -> f64 {
        let (mut sides, mut pairs, mut channels) = (0.0, 0.0, 1.0);
        for kind in self.kinds.iter().filter(|kind| !matches!(kind.channel, Channel::Along { .. })) {
            sides += f64::from(kind.supply);
            pairs += f64::from(kind.supply) * f64::from(self.kinds[usize::from(kind.mate)].supply);
            channels = if kind.channel == Channel::Inside { 1.0 } else { 4.0 };
        }
        (sides * sides / channels / f64::max(pairs, 1.0)).max(1.0)
    }
}

fn names_on(patch: &Patch<'_>, pose: Pose) -> [Option<(Channel, Color)>; 4] {
    let (edges, on_rim) = (patch.frame.stock.edges(pose), patch.frame.sides_in_rim_color(pose));
    Side::ALL.map(|side| Some((Channel::of(patch, on_rim, side)?, edges[side as usize])))
}

fn name_needed(patch: &Patch<'_>, cell: usize, side: Side) -> Option<(Channel, Color)> {
    let stock = patch.frame.stock;
    let color = match stock.size.neighbor(cell, side).map(|other| patch.kept[other]) {
        None => stock.rim?,
        Some(Pose::NONE) => return None,
        Some(pose) => stock.edges(pose)[side.opposite() as usize].mate(),
    };
    Some((Channel::of(patch, patch.frame.framed_sides(cell), side)?, color))
}
