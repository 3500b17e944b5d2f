//! The left quadrants of a band, in the order of their side seams by a counting sort.

use std::ops::{ControlFlow, Range};

use super::codes::TileSet;
use super::pulse::Pulse;
use super::region::{Filling, Region};

pub(super) struct Queries<S> {
    pub(super) tiles: Vec<S>,
    pub(super) hashes: Vec<u32>,
    /// Where the quadrants of each side seam end.
    ends: Vec<u32>,
}

impl<S: TileSet> Queries<S> {
    pub(super) fn new() -> Self {
        Self { tiles: Vec::new(), hashes: Vec::new(), ends: Vec::new() }
    }

    /// Replaces the quadrants with those of a region that has this many side `seams`. Breaks if stopped.
    pub(super) fn list(
        &mut self,
        region: &Region<S>,
        seams: usize,
        unsorted: &mut Vec<Filling<S>>,
        pulse: &Pulse<'_>,
    ) -> ControlFlow<()> {
        unsorted.clear();
        self.ends.clear();
        self.ends.resize(seams, 0);
        region.list(pulse, &mut |fillings| {
            fillings.iter().for_each(|filling| self.ends[region.side_seam(filling)] += 1);
            unsorted.extend(fillings);
        })?;
        self.ends.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
        self.tiles.resize(unsorted.len(), S::zero());
        self.hashes.resize(unsorted.len(), 0);
        for filling in unsorted {
            let end = &mut self.ends[region.side_seam(filling)];
            (self.tiles[*end as usize], self.hashes[*end as usize]) = (filling.tiles, filling.hash());
            *end += 1;
        }
        ControlFlow::Continue(())
    }

    pub(super) fn with_seam(&self, seam: usize) -> Range<usize> {
        seam.checked_sub(1).map_or(0, |before| self.ends[before] as usize)..self.ends[seam] as usize
    }
}
