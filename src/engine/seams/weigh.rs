//! Fills the table of seam costs, so that best buddies, which prefer each other to all else, cost below zero.
//!
//! A raw cost says little: any two bits of sky fit better than the right two bits of a hedge. So each is
//! taken relative to the runners-up of its two edges. A seam is then below zero if its edges are best
//! buddies, and further below the clearer that is. An edge on the picture's rim has no partner,
//! and the best of its bad matches must not look good, so a runner-up counts as no worse than a bound that
//! comes from how the edge fits its own mirror image.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::features::{Reader, Role, Wear};
use super::kernel::{Guesses, Leaders, disagreement, disagreements, lowest_two};
use super::pixels::{Edge, Tiles};
use super::strips::{are_strips, is_long};
use super::table::{EXTREME, Table};
use super::wear::{Order, choose_wear};
use crate::budget::{Budget, Progress};
use crate::grid::Side;

/// The guesses compared in one table. Long edges are averaged down to stay near it.
const WORK: u64 = 40_000_000_000;
/// Hosts that are weighed together against as many guests, so that all stay in the cache.
const BATCH: usize = 16;
/// The share of a solve's time that goes into the table.
pub(super) const SHARE_OF_WORK: f64 = 0.5;
/// A runner-up counts as at most this much dearer than a true seam would be.
const REACH: i32 = 1000;
/// Past this, a seam is just wrong, and it matters little how wrong.
const KNEE: i32 = 1000;

impl Table {
    /// Weighs all seams, under the wear that suits them. If the budget stops that, the table is of no use.
    pub(crate) fn weigh(&mut self, tiles: &dyn Tiles, overlap: usize, budget: &Budget) {
        let mut left = 1.0;
        choose_wear(self.tiles, tiles.size(), |wear| {
            // Each reading takes two fifths of what is left of the bar, as it may be the last.
            let progress = 1.0 - left..1.0 - 0.6 * left;
            left *= 0.6;
            self.weigh_under(wear, tiles, overlap, progress, budget).map(|()| Order::of(self))
        });
    }

    /// Weighs all seams under `wear`, unless the budget stops that.
    pub(super) fn weigh_under(
        &mut self,
        wear: Wear,
        tiles: &dyn Tiles,
        overlap: usize,
        progress: Range<f64>,
        budget: &Budget,
    ) -> Option<()> {
        let blank = |tile: usize| {
            let first = tiles.pixel(tile, 0);
            (1..tiles.size().cells()).all(|index| tiles.pixel(tile, index) == first).then_some(first)
        };
        (self.tile, self.blanks, self.wear) = (tiles.size(), (0..self.tiles).map(blank).collect(), wear);
        let work_per_sample = self.costs.len() as u64 / 2 * Reader::guesses_per_sample(tiles, overlap) as u64;
        let samples = (WORK / work_per_sample).clamp(16, 1024) as usize;
        let mirror_costs = self.fill(Reader { tiles, overlap, samples, wear }, progress, budget);
        (!budget.should_stop()).then(|| {
            self.copy_across_diagonal();
            self.relate_to_runners_up(&mirror_costs, budget);
        })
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
        let leaders = self.leaders(budget);
        // Noise lifts all true seams above their mirror costs. The best fifth of the edges shows how far,
        // leaving out blank ones, which tie. Along strips nearly all edges have partners, so half of them do.
        let excess = |edge: usize| i32::from(leaders[edge].best) - i32::from(mirror_costs[edge]);
        let tile = self.tile;
        let is_long = |edge: usize| is_long(tile, Side::ALL[edge % 4]);
        let allowances = [(false, 5), (true, 2)].map(|(long, part)| {
            let telling = |&edge: &usize| is_long(edge) == long && leaders[edge].best < leaders[edge].second;
            let mut excesses: Vec<_> = (0..leaders.len()).filter(telling).map(excess).collect();
            excesses.sort_unstable();
            excesses.get(excesses.len().saturating_sub(1) / part).unwrap_or(&0) + REACH
        });
        let allowances = [0, 1].map(|side| allowances[usize::from(is_long(side))]);
        let bound = |edge: usize| i32::from(mirror_costs[edge]) + allowances[edge % 2];
        let rivals = (0..leaders.len()).map(|edge| i32::from(leaders[edge].second).min(bound(edge)));
        self.subtract(&rivals.collect::<Vec<_>>(), true, budget);
        if are_strips(self.tile) {
            // A blank edge suits any line of print better than its true partner does. The first pass has made
            // it dear, and now the runners-up are real ones.
            let leaders = self.leaders(budget);
            let rival =
                |edge: usize| if is_long(edge) { i32::from(leaders[edge].second).min(REACH / 2) } else { 0 };
            self.subtract(&(0..leaders.len()).map(rival).collect::<Vec<_>>(), false, budget);
        }
    }

    /// For each edge, its best guest and the best of those that can't be its partner too.
    fn leaders(&self, budget: &Budget) -> Vec<Leaders> {
        budget.map_each(self.costs.chunks(self.row_length()).enumerate(), |(edge, row)| {
            let (mut leaders, partners) = (lowest_two(row), self.partners(Side::ALL[edge % 4]));
            if (2..row.len()).contains(&partners) {
                leaders.second = *row.to_vec().select_nth_unstable(partners).1;
            }
            leaders
        })
    }

    /// Takes from each seam the mean of what `rivals` has for its two edges.
    fn subtract(&mut self, rivals: &[i32], bends: bool, budget: &Budget) {
        let (tiles, row_length, orientations) = (self.tiles, self.row_length(), &self.orientations);
        let by_side = [0, 1, 2, 3].map(|side| rivals[side..].iter().step_by(4).copied().collect::<Vec<_>>());
        let knee = if bends { KNEE } else { EXTREME.into() };
        budget.map_each(self.costs.chunks_mut(row_length).enumerate(), |(edge, row)| {
            let (side, own) = (Side::ALL[edge % 4], rivals[edge]);
            for (costs, &orientation) in row.chunks_mut(tiles).zip(orientations) {
                let theirs = &by_side[Edge::facing(side, 0, orientation).side as usize];
                for (cost, theirs) in costs.iter_mut().zip(theirs) {
                    let relative = i32::from(*cost) - ((own + theirs) >> 1);
                    let bent = relative.min(knee + ((relative - knee) >> 3));
                    *cost = bent.clamp(-i32::from(EXTREME), EXTREME.into()) as i16;
                }
                costs[edge / 4] = EXTREME;
            }
        });
    }
}
