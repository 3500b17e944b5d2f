//! Lays tiles in a single row or column, which is a travelling salesman's path.
//!
//! The greedy edge heuristic joins the cheapest seams first. Or-opt then moves a stretch of any length to
//! where its first tile is wanted, turned or mirrored if tiles may be, which takes in 2-opt. A path is kept
//! as a ring with one empty cell, so that its two ends are a seam like any other.

use super::board::Board;
use super::pixels::turned;
use super::table::{Table, upright};
use crate::budget::Budget;
use crate::engine::tiles::Placed;
use crate::grid::{Orientation, Side, Size};

/// The guests that an edge would like best, of which moves are made.
const CANDIDATES: usize = 6;
/// Passes over the ring. Each makes it cheaper, and few are needed.
const PASSES: usize = 30;

/// What may be done to a stretch without changing its cost.
#[derive(Clone, Copy)]
struct Move {
    way: Orientation,
    reverses: bool,
}

struct Chain<'a> {
    table: &'a Table,
    /// The side at which a tile meets the next.
    side: Side,
    moves: Vec<Move>,
    ring: Vec<Option<Placed>>,
}

/// A cheap board of `size`, which is one line that the tiles fill.
pub(super) fn chain(table: &Table, size: Size, budget: &Budget) -> Board {
    let side = if size.height == 1 { Side::Right } else { Side::Bottom };
    let keeps_line = |way: &&Orientation| way.turns().is_multiple_of(2);
    let ways = table.orientations.iter().filter(keeps_line);
    let mut moves: Vec<_> = ways.map(|&way| Move { way, reverses: turned(side, way) != side }).collect();
    if table.is_thin(side) {
        moves.extend(moves.clone().into_iter().map(|own| Move { reverses: !own.reverses, ..own }));
    }
    let mut chain = Chain { table, side, moves, ring: Vec::new() };
    chain.join_greedily();
    for _ in (0..PASSES).take_while(|_| !budget.should_stop()) {
        budget.add_steps(table.tiles as u64);
        if (0..=table.tiles).filter(|_| chain.improve_next()).count() == 0 {
            break;
        }
    }
    let end = chain.ring.iter().position(Option::is_none).expect("the ring has its empty cell");
    chain.ring.rotate_left(end);
    Board { size, cells: chain.ring.split_off(1) }
}

fn moved(placed: Option<Placed>, way: Orientation) -> Option<Placed> {
    placed.map(|placed| Placed { orientation: placed.orientation.then(way), ..placed })
}

impl Move {
    fn apply(self, stretch: &mut [Option<Placed>]) {
        stretch.iter_mut().for_each(|placed| *placed = moved(*placed, self.way));
        if self.reverses {
            stretch.reverse();
        }
    }
}

impl Chain<'_> {
    fn cost(&self, host: Option<Placed>, guest: Option<Placed>) -> i32 {
        host.zip(guest).map_or(0, |(host, guest)| self.table.cost(host, self.side, guest))
    }

    /// Each piece bids for the end of another, and the cheapest bids are met first, until one piece is left.
    fn join_greedily(&mut self) {
        let mut pieces: Vec<_> = (0..self.table.tiles).map(|tile| vec![Some(upright(tile))]).collect();
        while pieces.len() > 1 {
            let mut bids: Vec<_> =
                (0..pieces.len()).map(|host| (self.best_join(&pieces, host), host)).collect();
            bids.sort_by_key(|&((cost, ..), _)| cost);
            // The dearer half waits, since its guests are likely to be taken by then.
            bids.truncate(bids.len().div_ceil(2));
            let mut is_changed = vec![false; pieces.len()];
            for ((_, guest, [own, theirs]), host) in bids {
                if !is_changed[host] && !is_changed[guest] {
                    (is_changed[host], is_changed[guest]) = (true, true);
                    let mut tail = std::mem::take(&mut pieces[guest]);
                    own.apply(&mut pieces[host]);
                    theirs.apply(&mut tail);
                    pieces[host].append(&mut tail);
                }
            }
            pieces.retain(|piece| !piece.is_empty());
        }
        self.ring = pieces.concat();
        self.ring.push(None);
    }

    /// The cheapest seam from `host` to another piece: its cost, that piece, and what is done to the two.
    fn best_join(&self, pieces: &[Vec<Option<Placed>>], host: usize) -> (i32, usize, [Move; 2]) {
        let end = |piece: usize, own: Move, is_last: bool| {
            moved(pieces[piece][if is_last == own.reverses { 0 } else { pieces[piece].len() - 1 }], own.way)
        };
        let reversal = self.moves.iter().find(|own| own.reverses);
        let pairs = self.moves[..1]
            .iter()
            .chain(reversal)
            .flat_map(|&own| self.moves.iter().map(move |&theirs| [own, theirs]));
        // Each host starts at another guest, so that blank pieces, which tie, don't all bid for one.
        let joins = pairs.flat_map(|[own, theirs]| {
            let (last, guests) = (end(host, own, true), (host + 1..pieces.len()).chain(0..host));
            guests.map(move |guest| (self.cost(last, end(guest, theirs, false)), guest, [own, theirs]))
        });
        joins.min_by_key(|join| join.0).expect("there are two pieces")
    }

    /// Turns the ring on by one, and gives its last tile a better successor if that pays.
    fn improve_next(&mut self) -> bool {
        self.ring.rotate_left(1);
        let (ring, last) = (&self.ring, self.ring.len() - 1);
        let (host, present) = (ring[last], self.cost(ring[last], ring[0]));
        let guests = (0..last).flat_map(|at| self.moves.iter().map(move |&own| (at, own)));
        let priced = guests.map(|(at, own)| (self.cost(host, moved(ring[at], own.way)), at, own));
        let mut wanted: Vec<_> = priced.filter(|&(cost, ..)| cost < present || host.is_none()).collect();
        wanted.sort_by_key(|&(cost, at, _)| {
            (ring[at].is_some(), cost - self.cost(ring[(at + last) % (last + 1)], ring[at]))
        });
        let stretches = wanted.into_iter().take(CANDIDATES).flat_map(|(cost, at, own)| {
            let others = if own.reverses { 0..at + 1 } else { at..last };
            others.map(move |other| (cost, at.min(other), at.max(other), moved(ring[other], own.way), own))
        });
        let changes = stretches.map(|(cost, from, to, tail, own)| {
            let after = self.cost(ring[to], ring[to + 1]);
            let rest = match from {
                0 => self.cost(tail, ring[to + 1]),
                _ => {
                    self.cost(tail, ring[0]) + self.cost(ring[from - 1], ring[to + 1])
                        - self.cost(ring[from - 1], ring[from])
                }
            };
            (cost + rest - present - after, from, to, own)
        });
        let best = changes.min_by_key(|change| change.0).filter(|change| change.0 < 0);
        let Some((_, from, to, own)) = best else { return false };
        own.apply(&mut self.ring[from..=to]);
        self.ring[..=to].rotate_left(from);
        true
    }
}
