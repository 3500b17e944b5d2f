//! Greedy placement: lays tiles one at a time, always the surest next.
//!
//! Every empty cell beside a tile bids for the free tile that suits its neighbors best. A bid is high if
//! that tile fits well and no other comes close, so cells with two or three neighbors, which close loops
//! of seams, tend to go first, and blank areas wait until the rest has hemmed them in.
//!
//! The frame floats: the patch may grow in any direction until it is as wide or as high as the frame.

use std::collections::BinaryHeap;

use multiversion::multiversion;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::Rng;

use super::board::{Board, Window};
use super::kernel::{Leaders, lowest_two};
use super::pixels::turned;
use super::table::{EXTREME, Table};
use crate::engine::tiles::{Placed, TileId};
use crate::grid::{Side, Size};

/// How much more a tile's lead over the next counts in a bid than its fit does.
const LEAD_WEIGHT: i32 = 3;

/// A finished board whose seams a growth should lean to, so that its good parts come back in new places.
pub(super) struct Guide<'a> {
    board: &'a Board,
    homes: Vec<usize>,
}

impl<'a> Guide<'a> {
    pub(super) fn new(board: &'a Board, table: &Table) -> Self {
        Self { board, homes: board.homes(table.tiles) }
    }

    /// The tile that the guide has across `side` of `host`, turned along with it.
    pub(super) fn guest(&self, host: Placed, side: Side) -> Option<Placed> {
        let home = self.homes[host.tile.index()];
        let there = host.orientation.inverse().then(self.board.cells[home]?.orientation);
        let guest = self.board.beside(home, turned(side, there))?;
        Some(Placed { orientation: guest.orientation.then(there.inverse()), ..guest })
    }
}

/// How one growth differs from the next.
#[derive(Clone, Copy, Default)]
pub(super) struct Style<'a> {
    pub(super) guides: &'a [Guide<'a>],
    /// What comes off the cost of a seam for each guide that has it.
    pub(super) loyalty: i16,
    /// Up to this much is added to each bid, at random.
    pub(super) whim: u32,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Bid {
    height: i32,
    cell: usize,
    /// How many neighbors the cell had. Once it has more, the bid is out of date.
    neighbors: usize,
    placed: Placed,
}

struct Growth<'a> {
    table: &'a Table,
    style: Style<'a>,
    random: &'a mut ChaCha8Rng,
    canvas: Board,
    /// The tiles still to lay, and each tile's place among them.
    free: Vec<TileId>,
    places: Vec<Option<u32>>,
    /// For each tile, the least that it can cost: the most there is, once it is laid.
    floors: Vec<i16>,
    bids: BinaryHeap<Bid>,
    costs: Vec<i16>,
}

/// Lays all the tiles that `seed` lacks, on a board of size `frame`. The seed has a tile and fits the frame.
pub(super) fn grow(table: &Table, seed: &Board, frame: Size, style: Style, random: &mut ChaCha8Rng) -> Board {
    let slack = Size::new(frame.width - seed.size.width, frame.height - seed.size.height);
    let (left, top) = (slack.width as isize, slack.height as isize);
    let size = Size::new(frame.width + slack.width, frame.height + slack.height);
    let canvas = seed.through(Window { left: -left, top: -top, size });
    let mut extent = Window { left, top, size: seed.size };
    let mut growth = Growth::new(table, canvas, style, random);
    for cell in 0..size.cells() {
        growth.bid(cell);
    }
    while let Some(Bid { cell, neighbors, placed, .. }) = growth.bids.pop() {
        let wider = extent.with(Window::of_cell(size, cell));
        let fits = wider.size.width <= frame.width && wider.size.height <= frame.height;
        if !fits || growth.canvas.cells[cell].is_some() || growth.hosts(cell).count() != neighbors {
            continue;
        }
        if growth.take(placed.tile) {
            (growth.canvas.cells[cell], extent) = (Some(placed), wider);
            Side::ALL
                .into_iter()
                .filter_map(|side| size.neighbor(cell, side))
                .for_each(|next| growth.bid(next));
        } else {
            growth.bid(cell);
        }
    }
    growth.canvas.through(Window { size: frame, ..extent })
}

impl<'a> Growth<'a> {
    fn new(table: &'a Table, canvas: Board, style: Style<'a>, random: &'a mut ChaCha8Rng) -> Self {
        let mut floors = vec![i16::MIN; table.tiles];
        canvas.cells.iter().flatten().for_each(|placed| floors[placed.tile.index()] = i16::MAX);
        let free: Vec<_> =
            (0..floors.len() as u32).map(TileId).filter(|tile| floors[tile.index()] < 0).collect();
        let mut places = vec![None; table.tiles];
        free.iter().zip(0..).for_each(|(tile, place)| places[tile.index()] = Some(place));
        Self {
            table,
            style,
            random,
            canvas,
            free,
            places,
            floors,
            bids: BinaryHeap::new(),
            costs: Vec::new(),
        }
    }

    /// Takes a tile out of the free ones, if it is still there.
    fn take(&mut self, tile: TileId) -> bool {
        let Some(place) = self.places[tile.index()].take() else { return false };
        self.free.swap_remove(place as usize);
        self.free.get(place as usize).inspect(|moved| self.places[moved.index()] = Some(place));
        self.floors[tile.index()] = i16::MAX;
        true
    }

    /// The tiles around a cell, each with its side that faces the cell.
    fn hosts(&self, cell: usize) -> impl Iterator<Item = (Placed, Side)> + use<> {
        Side::ALL.map(|side| Some((self.canvas.beside(cell, side)?, side.opposite()))).into_iter().flatten()
    }

    #[inline]
    fn bid(&mut self, cell: usize) {
        if self.canvas.cells[cell].is_none() && !self.free.is_empty() && self.hosts(cell).next().is_some() {
            let bid = self.best_bid(cell);
            self.bids.push(bid);
        }
    }

    fn best_bid(&mut self, cell: usize) -> Bid {
        let table = self.table;
        // Weighing every tile in vectors is quicker than picking out the free ones, until few are left.
        let few = self.free.len() * 24 < table.tiles;
        let width = if few { self.free.len() } else { table.tiles };
        self.costs.clear();
        self.costs.resize(width * table.orientations.len(), 0);
        let mut neighbors = 0;
        for (host, side) in self.hosts(cell) {
            neighbors += 1;
            for (sums, &orientation) in self.costs.chunks_mut(width).zip(&table.orientations) {
                let guests = table.guests(host, side, orientation);
                if few {
                    sums.iter_mut().zip(&self.free).for_each(|(sum, tile)| *sum += guests[tile.index()]);
                } else {
                    add_costs(sums, guests, &self.floors);
                }
            }
            for guest in self.style.guides.iter().filter_map(|guide| guide.guest(host, side)) {
                if let Some(place) = self.places[guest.tile.index()] {
                    let column = if few { place as usize } else { guest.tile.index() };
                    self.costs[table.place_of(guest.orientation) * width + column] -= self.style.loyalty;
                }
            }
        }
        let Leaders { index, best, second } = lowest_two(&self.costs);
        let tile = if few { self.free[index % width] } else { TileId((index % width) as u32) };
        let lead = (i32::from(second) - i32::from(best)).min(EXTREME.into());
        let whim = if self.style.whim > 0 { self.random.next_u32() % self.style.whim } else { 0 };
        let height = LEAD_WEIGHT * lead - i32::from(best) + whim as i32;
        Bid {
            height,
            cell,
            neighbors,
            placed: Placed { tile, orientation: table.orientations[index / width] },
        }
    }
}

#[multiversion(targets("x86_64+avx2", "aarch64+neon"))]
fn add_costs(sums: &mut [i16], costs: &[i16], floors: &[i16]) {
    for ((sum, &cost), &floor) in sums.iter_mut().zip(costs).zip(floors) {
        *sum = sum.saturating_add(cost).max(floor);
    }
}
