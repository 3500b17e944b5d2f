//! Lets the tiles decide what they have been through.
//!
//! Clean tiles are told apart by their faintest grain, which in JPEG tiles only misleads. So the seams are
//! weighed under one [`Wear`] after another, and the one is kept under which the edges' favorites agree best.

use super::features::Wear;
use super::pixels::turned;
use super::strips::{are_strips, is_long};
use super::table::{Table, upright};
use crate::engine::tiles::Placed;
use crate::grid::{Side, Size};

/// With this share of closed loops, tiles are clean. Strips close none, and need this share of best buddies.
const CLEAN_LOOPS: f64 = 0.55;
const CLEAN_BUDDIES: f64 = 0.85;
/// Rarer kinds of wear are tried below this share of closed loops, on up to so many tiles.
const FEW_LOOPS: f64 = 0.3;
const MOST_TILES: usize = 1500;
/// The place of the first of those in [`wears`].
const FIRST_RARE: usize = 3;
const CHANCE: f64 = 0.3;
/// A tile with frayed borders has at least this many lines of pixels.
const THICK: usize = 8;

/// How well the favorites of the edges agree with each other.
#[derive(Clone, Copy)]
pub(super) struct Order {
    /// The share of the tiles' corners around which four favorites in a row lead back to the tile.
    loops: f64,
    /// The share of the edges, or of the long edges of strips, that are their favorite's favorite.
    buddies: f64,
}

impl Order {
    pub(super) fn of(table: &Table) -> Self {
        let favorites_of = |tile| Side::ALL.map(|side| table.favorite(upright(tile), side).0);
        let favorites: Vec<_> = (0..table.tiles).map(favorites_of).collect();
        let step = |host: Placed, side: usize| {
            let own_side = turned(Side::ALL[side % 4], host.orientation.inverse());
            let guest = favorites[host.tile.index()][own_side as usize];
            Placed { orientation: guest.orientation.then(host.orientation), ..guest }
        };
        let edges = || (0..table.tiles).flat_map(|tile| (0..4).map(move |side| (upright(tile), side)));
        let closed = edges().filter(|&(start, first)| (first..first + 4).fold(start, step) == start);
        let asked =
            || edges().filter(|&(_, side)| is_long(table.tile, Side::ALL[side]) == are_strips(table.tile));
        let mutual = asked().filter(|&(host, side)| step(step(host, side), side + 2) == host);
        Self {
            loops: closed.count() as f64 / (4 * table.tiles) as f64,
            buddies: mutual.count() as f64 / asked().count() as f64,
        }
    }

    fn score(self) -> f64 {
        self.loops + 0.5 * self.buddies
    }
}

/// The wears that tiles of this size may have had: none, then the common ones, then the rare.
pub(super) fn wears(tile: Size) -> &'static [Wear] {
    const ALL: &[Wear] = &[
        Wear::CLEAN,
        Wear::LOSSY,
        Wear::BLED,
        Wear::SLANTED,
        Wear::GRAINY,
        Wear::frayed(1),
        Wear::frayed(2),
    ];
    match tile.width.min(tile.height) {
        1 => &ALL[..1],
        THICK.. => ALL,
        _ => &ALL[..5],
    }
}

/// Calls `weigh` with each wear that is worth trying, and last with the best. It gives `None` once it is stopped.
pub(super) fn choose_wear(
    tiles: usize,
    tile: Size,
    mut weigh: impl FnMut(Wear) -> Option<Order>,
) -> Option<()> {
    let mut best = (weigh(Wear::CLEAN)?, Wear::CLEAN);
    if best.0.loops >= CLEAN_LOOPS || are_strips(tile) && best.0.buddies >= CLEAN_BUDDIES {
        return Some(());
    }
    // Among few tiles, some wear or other scores a little higher by chance, or closes one more loop.
    let to_beat = best.0.score() + CHANCE / (tiles as f64).sqrt() + 1.0 / tiles as f64;
    let mut is_last = true;
    for (index, &wear) in wears(tile).iter().enumerate().skip(1) {
        if index == FIRST_RARE && (best.0.loops >= FEW_LOOPS || tiles > MOST_TILES) {
            break;
        }
        let order = weigh(wear)?;
        is_last = order.score() > best.0.score().max(to_beat);
        if is_last {
            best = (order, wear);
        }
    }
    // Weighing once more keeps the memory to one table.
    if is_last { Some(()) } else { weigh(best.1).map(drop) }
}
