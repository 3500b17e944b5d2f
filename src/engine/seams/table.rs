//! The cost of every seam that could be laid.
//!
//! Turning both tiles changes nothing, so the table holds upright hosts only:
//!
//! ```text
//! costs[host tile][host's side][guest's orientation][guest tile]
//! ```
//!
//! The guests of one edge lie side by side, which lets [`super::grow`] weigh them in vectors.

use super::features::Wear;
use super::kernel::lowest_two;
use super::pixels::{Pixel, is_level, turned};
use crate::budget::Budget;
use crate::engine::tiles::{Placed, Problem, TileId};
use crate::grid::{Orientation, Side, Size};

/// Costs lie within this of zero, so that four of them and their [`MISMATCH`] add up within 16 bits.
pub(super) const EXTREME: i16 = 4000;
/// What [`Table::insist_on`] adds to a seam that doesn't match.
const MISMATCH: i16 = 3000;

pub(crate) struct Table {
    pub(super) tiles: usize,
    pub(super) orientations: Vec<Orientation>,
    /// Each orientation's place in `orientations`.
    places: [usize; 8],
    pub(super) costs: Vec<i16>,
    /// A tile's size in pixels, once the seams are weighed.
    pub(super) tile: Size,
    /// The color of each tile that has only one, likewise.
    pub(super) blanks: Vec<Option<Pixel>>,
    /// The wear under which they were weighed.
    pub(super) wear: Wear,
}

pub(super) fn upright(tile: usize) -> Placed {
    Placed { tile: TileId(tile as u32), orientation: Orientation::UPRIGHT }
}

impl Table {
    /// The memory that a table takes.
    pub(crate) fn bytes(tiles: usize, orientations: usize) -> u64 {
        (tiles as u64).saturating_pow(2).saturating_mul(4 * 2 * orientations as u64)
    }

    /// A table that is yet to be filled, if there is memory for it. `orientations` start with upright, keep
    /// the shape of a tile, and any two make a third.
    pub(crate) fn new(tiles: usize, orientations: &[Orientation]) -> Option<Self> {
        let length = usize::try_from(Self::bytes(tiles, orientations.len()) / 2).ok()?;
        let mut costs = Vec::new();
        costs.try_reserve_exact(length).ok()?;
        costs.resize(length, 0);
        let mut places = [usize::MAX; 8];
        orientations.iter().enumerate().for_each(|(place, orientation)| places[orientation.index()] = place);
        Some(Self {
            tiles,
            orientations: orientations.to_vec(),
            places,
            costs,
            tile: Size::new(0, 0),
            blanks: vec![None; tiles],
            wear: Wear::CLEAN,
        })
    }

    /// Fills the table with costs from elsewhere: those of each guest at each side of an upright host.
    pub(crate) fn fill_with(&mut self, cost: impl Fn(usize, Side, Placed) -> i16 + Sync, budget: &Budget) {
        // Such costs are those of no strips.
        self.tile = Size::new(2, 2);
        let (tiles, row_length, orientations) = (self.tiles, self.row_length(), &self.orientations);
        budget.map_each(self.costs.chunks_mut(row_length).enumerate(), |(edge, row)| {
            for (index, entry) in row.iter_mut().enumerate() {
                let guest = Placed { orientation: orientations[index / tiles], ..upright(index % tiles) };
                *entry = cost(edge / 4, Side::ALL[edge % 4], guest).clamp(-EXTREME, EXTREME);
            }
        });
    }

    pub(super) fn place_of(&self, orientation: Orientation) -> usize {
        self.places[orientation.index()]
    }

    /// Whether `side` of a tile and its opposite are one line of pixels.
    pub(super) fn is_thin(&self, side: Side) -> bool {
        (if is_level(side) { self.tile.height } else { self.tile.width }) == 1
    }

    /// How many guests can be right across `side`. A strip of one pixel shows the same edge to both its
    /// neighbors, and they to it when mirrored.
    pub(super) fn partners(&self, side: Side) -> usize {
        match (self.is_thin(side), self.orientations.iter().any(|way| way.is_flipped())) {
            (false, _) => 1,
            (true, false) => 2,
            (true, true) => 4,
        }
    }

    /// How many guests an edge has.
    pub(super) fn row_length(&self) -> usize {
        self.orientations.len() * self.tiles
    }

    /// Where the costs of the guests that lie in `orientation` begin, for an upright host.
    #[inline]
    pub(super) fn start(&self, host: usize, side: Side, orientation: Orientation) -> usize {
        (host * 4 + side as usize) * self.row_length() + self.place_of(orientation) * self.tiles
    }

    /// The cost of each tile, lying in `orientation`, across `side` of `host`.
    #[inline]
    pub(super) fn guests(&self, host: Placed, side: Side, orientation: Orientation) -> &[i16] {
        let undo = host.orientation.inverse();
        &self.costs[self.start(host.tile.index(), turned(side, undo), orientation.then(undo))..][..self.tiles]
    }

    /// The cost of `guest` across `side` of `host`.
    #[inline]
    pub(super) fn cost(&self, host: Placed, side: Side, guest: Placed) -> i32 {
        self.guests(host, side, guest.orientation)[guest.tile.index()].into()
    }

    /// The costs of all guests across `side` of `host`.
    pub(super) fn row(&self, host: Placed, side: Side) -> &[i16] {
        let own_side = turned(side, host.orientation.inverse());
        &self.costs[self.start(host.tile.index(), own_side, Orientation::UPRIGHT)..][..self.row_length()]
    }

    /// The best guest across `side` of `host`, and its cost.
    pub(super) fn favorite(&self, host: Placed, side: Side) -> (Placed, i32) {
        let leaders = lowest_two(self.row(host, side));
        let orientation = self.orientations[leaders.index / self.tiles].then(host.orientation);
        (Placed { orientation, ..upright(leaders.index % self.tiles) }, leaders.best.into())
    }

    /// For tiles whose overlaps should match exactly: makes seams dear where the `colors` don't meet, and
    /// cheap where each side `has_one_partner`.
    pub(crate) fn insist_on(&mut self, colors: &Problem, has_one_partner: impl Fn(Placed, Side) -> bool) {
        let tiles = self.tiles;
        let read = |orientation, side: Side| {
            let placed = (0..tiles).map(|tile| Placed { orientation, ..upright(tile) });
            placed
                .map(|placed| (colors.edges(placed)[side as usize], has_one_partner(placed, side)))
                .collect::<Vec<_>>()
        };
        for side in Side::ALL {
            let hosts = read(Orientation::UPRIGHT, side);
            for orientation in self.orientations.clone() {
                let guests = read(orientation, side.opposite());
                for (host, &(color, sole)) in hosts.iter().enumerate() {
                    let start = self.start(host, side, orientation);
                    for (cost, &(shown, also_sole)) in self.costs[start..].iter_mut().zip(&guests) {
                        if shown != color.mate() {
                            *cost = (*cost).max(0) + MISMATCH;
                        } else if sole && also_sole {
                            *cost = (*cost).min(-MISMATCH);
                        }
                    }
                    self.costs[start + host] = EXTREME + MISMATCH;
                }
            }
        }
    }
}
