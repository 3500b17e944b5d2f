//! Fills the table of seam costs, so that best buddies, which prefer each other to all else, cost below zero.
//!
//! A raw cost says little: any two bits of sky fit better than the right two bits of a hedge. So each is
//! taken relative to the runners-up of its two edges. A seam is then below zero if its edges are best
//! buddies, and further below the clearer that is. An edge on the picture's rim has no partner,
//! and the best of its bad matches must not look good, so a runner-up counts as no worse than a bound that
//! comes from how the edge fits its own mirror image.
//!
//! Clean tiles are told apart by their faintest grain, which in JPEG tiles only misleads. The tiles decide
//! what [`Wear`] they have: the one under which more favorites close loops.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::features::{Reader, Role, Wear};
use super::kernel::{Guesses, disagreement, disagreements, lowest_two};
use super::pixels::{Edge, Tiles, turned};
use super::table::{EXTREME, Table, upright};
use crate::budget::{Budget, Progress};
use crate::engine::tiles::Placed;
use crate::grid::Side;

/// The guesses compared in one table. Long edges are averaged down to stay near it.
const WORK: u64 = 40_000_000_000;
/// Hosts that are weighed together against as many guests, so that all stay in the cache.
const BATCH: usize = 16;
/// The share of a solve's time that goes into the table.
pub(super) const SHARE_OF_WORK: f64 = 0.5;
/// With this share of closed loops, tiles are clean.
const CLEAN_LOOPS: f64 = 0.55;
/// A runner-up counts as at most this much dearer than a true seam would be.
const REACH: i32 = 1000;
/// Past this, a seam is just wrong, and it matters little how wrong.
const KNEE: i32 = 1000;

impl Table {
    /// Weighs all seams. If the budget stops that, the table is of no use.
    pub(crate) fn weigh(&mut self, tiles: &dyn Tiles, overlap: usize, budget: &Budget) {
        let work_per_sample = self.costs.len() as u64 / 2 * Reader::guesses_per_sample(tiles, overlap) as u64;
        let samples = (WORK / work_per_sample).clamp(16, 1024) as usize;
        let mut read = |wear, progress| {
            let mirror_costs = self.fill(Reader { tiles, overlap, samples, wear }, progress, budget);
            (!budget.should_stop()).then(|| {
                self.copy_across_diagonal();
                self.relate_to_runners_up(&mirror_costs, budget);
                self.closed_loops()
            })
        };
        let Some(clean) = read(Wear::CLEAN, 0.0..0.4).filter(|&loops| loops < CLEAN_LOOPS) else { return };
        let (lossy, bled) = (read(Wear::LOSSY, 0.4..0.6), read(Wear::BLED, 0.6..0.8));
        let Some((lossy, bled)) = lossy.zip(bled) else { return };
        // Weighing once more keeps the memory to one table.
        if bled <= clean.max(lossy) {
            read(if lossy > clean { Wear::LOSSY } else { Wear::CLEAN }, 0.8..1.0);
        }
    }

    /// Fills in the raw cost of each host with the later guests. Gives each edge's cost with its mirror
    /// image.
    fn fill(&mut self, reader: Reader, progress: Range<f64>, budget: &Budget) -> Vec<i16> {
        let (tiles, row_length, orientations) = (self.tiles, self.row_length(), &self.orientations);
        let guests = reader.guests(orientations.iter().any(|way| way.is_flipped()), budget);
        let weighed = AtomicUsize::new(0);
        let batches = self.costs.chunks_mut(BATCH * 4 * row_length).enumerate();
        let mirror_costs = budget.map_each(batches, |(batch, costs)| {
            let hosts = batch * BATCH..tiles.min((batch + 1) * BATCH);
            let mut mirror_costs = vec![0; 4 * hosts.len()];
            for side in Side::ALL.into_iter().take_while(|_| !budget.should_stop()) {
                let read = |reader: Reader| -> Vec<Guesses> {
                    hosts
                        .clone()
                        .map(|tile| reader.guesses(Edge { tile, side, clockwise: true }, Role::Host))
                        .collect()
                };
                let guesses = read(reader);
                let touching = (reader.overlap > 0).then(|| read(Reader { overlap: 0, ..reader }));
                for (index, own) in touching.as_ref().unwrap_or(&guesses).iter().enumerate() {
                    mirror_costs[index * 4 + side as usize] = disagreement(own, own);
                }
                for (place, &orientation) in orientations.iter().enumerate() {
                    let guests = &guests[Edge::facing(side, 0, orientation).reading()];
                    for start in (hosts.start..tiles).step_by(BATCH) {
                        for (index, host) in guesses.iter().enumerate() {
                            let row = &mut costs[(index * 4 + side as usize) * row_length + place * tiles..];
                            let later = start.max(hosts.start + index + 1)..tiles.min(start + BATCH);
                            disagreements(host, &guests[later.clone()], &mut row[later]);
                            row[hosts.start + index] = i16::MAX;
                        }
                    }
                }
            }
            let pairs = hosts.len() * (2 * tiles - hosts.start - hosts.end);
            let share = (weighed.fetch_add(pairs, Ordering::Relaxed) + pairs) as f64 / (tiles * tiles) as f64;
            let done = SHARE_OF_WORK * (progress.start + share * (progress.end - progress.start));
            budget.report(Progress { done, ..Progress::default() });
            mirror_costs
        });
        mirror_costs.concat()
    }

    /// A seam costs the same from both ends, so the earlier guests of each host need no weighing.
    fn copy_across_diagonal(&mut self) {
        const STRIDE: usize = 64;
        let step = 4 * self.row_length();
        for side in Side::ALL {
            for orientation in self.orientations.clone() {
                let across = self.start(0, Edge::facing(side, 0, orientation).side, orientation.inverse());
                for first in (0..self.tiles).step_by(STRIDE) {
                    for host in first..self.tiles {
                        let start = self.start(host, side, orientation);
                        for guest in first..host.min(first + STRIDE) {
                            self.costs[start + guest] = self.costs[across + guest * step + host];
                        }
                    }
                }
            }
        }
    }

    fn relate_to_runners_up(&mut self, mirror_costs: &[i16], budget: &Budget) {
        let (tiles, row_length, orientations) = (self.tiles, self.row_length(), &self.orientations);
        let leaders = budget.map_each(self.costs.chunks(row_length), lowest_two);
        // Noise lifts all true seams above their mirror costs. The best fifth of the edges shows how far.
        let excess = |edge: usize| i32::from(leaders[edge].best) - i32::from(mirror_costs[edge]);
        let mut excesses: Vec<_> = (0..leaders.len()).map(excess).collect();
        let allowance = *excesses.select_nth_unstable((leaders.len() - 1) / 5).1 + REACH;
        let rival =
            |edge: usize| i32::from(leaders[edge].second).min(i32::from(mirror_costs[edge]) + allowance);
        let rivals =
            Side::ALL.map(|side| (0..tiles).map(|tile| rival(tile * 4 + side as usize)).collect::<Vec<_>>());
        budget.map_each(self.costs.chunks_mut(row_length).enumerate(), |(edge, row)| {
            let (side, own) = (Side::ALL[edge % 4], rival(edge));
            for (costs, &orientation) in row.chunks_mut(tiles).zip(orientations) {
                let theirs = &rivals[Edge::facing(side, 0, orientation).side as usize];
                for (cost, theirs) in costs.iter_mut().zip(theirs) {
                    let relative = i32::from(*cost) - ((own + theirs) >> 1);
                    let bent = relative.min(KNEE + ((relative - KNEE) >> 3));
                    *cost = bent.clamp(-i32::from(EXTREME), EXTREME.into()) as i16;
                }
                costs[edge / 4] = EXTREME;
            }
        });
    }

    /// The share of the tiles' corners around which four favorites in a row lead back to the tile.
    fn closed_loops(&self) -> f64 {
        let favorites_of = |tile| Side::ALL.map(|side| self.favorite(upright(tile), side).0);
        let favorites: Vec<_> = (0..self.tiles).map(favorites_of).collect();
        let step = |host: Placed, side: usize| {
            let own_side = turned(Side::ALL[side % 4], host.orientation.inverse());
            let guest = favorites[host.tile.index()][own_side as usize];
            Placed { orientation: guest.orientation.then(host.orientation), ..guest }
        };
        let corners = (0..self.tiles).flat_map(|tile| (0..4).map(move |first| (upright(tile), first)));
        let closed = corners.filter(|&(start, first)| (first..first + 4).fold(start, step) == start);
        closed.count() as f64 / (4 * self.tiles) as f64
    }
}
