//! Counts the pairs of an upper and a lower half that make a board.
//!
//! Nearly no half has a partner, so there is no hash table to miss the cache in. The lower halves pass a filter
//! of the upper ones, then each side is sifted by what is left of the other, and only the last few are compared
//! exactly. A hash never decides a count.

use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use super::codes::{Codes, TileSet};
use super::cut::{LOWER, UPPER};
use super::filter::Filter;
use super::half_list::{HalfList, Halves, quadrants};
use super::halves::join;
use super::lanes::Lanes;
use super::pulse::Pulse;
use super::queries::Queries;

/// The first filter has to stay in the cache.
const BITS_EACH: usize = 10;

/// A left and a right band.
pub(super) struct Job<'a, S> {
    pub(super) codes: &'a Codes<'a>,
    pub(super) queries: &'a [Queries<S>; 2],
    pub(super) lanes: &'a [Lanes; 2],
    /// The upper halves that may be stored. If there are more, the lower ones are made again for the rest.
    pub(super) room: usize,
    pub(super) pulse: &'a Pulse<'a>,
}

struct Half {
    hash: u32,
    pair: u64,
}

/// One thread's buffers.
#[derive(Default)]
pub(super) struct Meeting {
    upper: HalfList,
    filter: Filter,
    rest: Remainder,
}

/// The halves that may have a partner.
#[derive(Default)]
struct Remainder {
    passed: HalfList,
    halves: [HalfList; 2],
    filter: Filter,
}

impl Meeting {
    /// The boards of a job. Breaks if stopped.
    pub(super) fn count<S: TileSet>(&mut self, job: &Job<'_, S>) -> ControlFlow<(), u128> {
        let mut boards = 0;
        self.upper.clear();
        join(&job.queries[UPPER], &job.lanes[UPPER], &mut |halves| {
            self.upper.extend(halves);
            if self.upper.all().len() >= job.room {
                boards += self.meet(job)?;
            }
            job.pulse.beat(halves.len())
        })?;
        ControlFlow::Continue(boards + self.meet(job)?)
    }

    /// Counts the boards of the stored halves, and forgets those.
    fn meet<S: TileSet>(&mut self, job: &Job<'_, S>) -> ControlFlow<(), u128> {
        let mut boards = 0;
        if self.upper.all().len() > 0 {
            self.filter.fill(self.upper.all(), BITS_EACH);
            self.rest.passed.clear();
            join(&job.queries[LOWER], &job.lanes[LOWER], &mut |halves| {
                self.filter.sift(halves, &mut self.rest.passed);
                if self.rest.passed.all().len() >= job.room / 4 {
                    boards += self.rest.settle(self.upper.all(), job);
                }
                job.pulse.beat(halves.len())
            })?;
            boards += self.rest.settle(self.upper.all(), job);
            self.upper.clear();
        }
        ControlFlow::Continue(boards)
    }
}

impl Remainder {
    /// Counts the boards of the lower halves that have passed, and forgets those.
    fn settle<S: TileSet>(&mut self, stored: Halves<'_>, job: &Job<'_, S>) -> u128 {
        let [upper, lower] = &mut self.halves;
        self.filter.keep_likely(stored, self.passed.all(), upper);
        self.filter.keep_likely(self.passed.all(), upper.all(), lower);
        self.filter.keep_likely(upper.all(), lower.all(), &mut self.passed);
        let [upper, lower] = [&self.passed, lower].map(|list| {
            let mut halves: Vec<_> =
                list.hashes.iter().zip(&list.pairs).map(|(&hash, &pair)| Half { hash, pair }).collect();
            halves.sort_unstable_by_key(|half| half.hash);
            halves
        });
        self.passed.clear();
        let mut lowers = lower.chunk_by(|a, b| a.hash == b.hash).peekable();
        let boards = |upper: &[Half]| {
            while lowers.next_if(|lower| lower[0].hash < upper[0].hash).is_some() {}
            lowers.next_if(|lower| lower[0].hash == upper[0].hash).map_or(0, |lower| job.boards(upper, lower))
        };
        upper.chunk_by(|a, b| a.hash == b.hash).map(boards).sum()
    }
}

impl<S: TileSet> Job<'_, S> {
    /// The boards that halves of one hash make.
    fn boards(&self, upper: &[Half], lower: &[Half]) -> u128 {
        // Most equal hashes are chance, which shows without reading any lane.
        if let ([upper], [lower]) = (upper, lower) {
            let shared = self.queries[UPPER].tiles[quadrants(upper.pair).0]
                & self.queries[LOWER].tiles[quadrants(lower.pair).0];
            if shared.tiles().any(|tile| self.codes.class_of[tile].len() == 1) {
                return 0;
            }
        }
        let mut uppers = FxHashMap::<_, u128>::default();
        upper.iter().for_each(|half| *uppers.entry(self.identity(UPPER, half)).or_default() += 1);
        lower.iter().filter_map(|half| uppers.get(&self.identity(LOWER, half))).sum()
    }

    /// The number of tiles of each class above the middle seam, and the left part of that seam. Where these and
    /// the hash are equal, so is the right part, since the hash is their sum.
    fn identity(&self, which: usize, half: &Half) -> (S, u32) {
        let (codes, (query, lane)) = (self.codes, quadrants(half.pair));
        let (left, right) = (self.queries[which].tiles[query], self.lanes[which].tiles::<S>(lane));
        let flip = if which == LOWER { S::of(0..codes.class_of.len()) } else { S::zero() };
        let above = (left | right) ^ flip;
        let counts =
            above.tiles().fold(S::zero(), |counts, tile| counts + (S::one() << codes.class_of[tile].start));
        let hash = self.queries[which].hashes[query];
        (counts, (left ^ flip).tiles().fold(hash, |seam, tile| seam.wrapping_sub(codes.key(tile))))
    }
}
