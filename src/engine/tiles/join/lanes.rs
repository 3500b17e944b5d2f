//! The right quadrants of a band, bit-sliced: a slab holds 256 with the same side seam, one in each lane,
//! and has a row for each tile that says which of them use it.

use std::ops::ControlFlow;

use multiversion::multiversion;

use super::codes::{Codes, TileSet};
use super::pulse::Pulse;
use super::region::Region;

pub(super) const WORDS: usize = 4;
pub(super) const LANES: usize = 64 * WORDS;

/// A bit for each lane.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Row(pub(super) [u64; WORDS]);

#[derive(Clone, Copy)]
pub(super) struct Slab {
    pub(super) seam: u32,
    used: u32,
}

pub(super) struct Lanes {
    /// In the order of their seams. Only the last of each has vacant lanes.
    pub(super) slabs: Vec<Slab>,
    pub(super) rows: Vec<Row>,
    pub(super) hashes: Vec<u32>,
}

impl Lanes {
    /// The bytes of a slab.
    pub(super) const fn slab_bytes(tile_bits: usize) -> usize {
        tile_bits * size_of::<Row>() + LANES * size_of::<u32>()
    }

    /// The quadrants of a region with this many side `seams`, which is expected to need this many `slabs`.
    pub(super) fn list<S: TileSet>(
        codes: &Codes<'_>,
        region: &Region<S>,
        (seams, slabs): (usize, usize),
        pulse: &Pulse<'_>,
    ) -> ControlFlow<(), Self> {
        let (rows, hashes) = (Vec::with_capacity(slabs * S::BITS), Vec::with_capacity(slabs * LANES));
        let mut lanes = Self { slabs: Vec::new(), rows, hashes };
        // Each seam's next free lane, counted across all slabs.
        let mut free = vec![0u32; seams];
        region.list(pulse, &mut |fillings| {
            for filling in fillings {
                let seam = region.side_seam(filling);
                let mut lane = free[seam] as usize;
                if lane.is_multiple_of(LANES) {
                    lane = lanes.add_slab(seam, S::BITS);
                }
                free[seam] = lane as u32 + 1;
                lanes.hashes[lane] = filling.hash();
                for word in 0..S::BITS / 64 {
                    lanes.rows[lane / LANES * S::BITS + 64 * word + lane % 64].0[lane / 64 % WORDS] =
                        filling.tiles.word(word);
                }
            }
        })?;
        let twins: Vec<_> = codes.class_of.chunk_by(|a, b| a == b).filter(|class| class.len() > 1).collect();
        for ((slab, rows), first) in
            lanes.slabs.iter_mut().zip(lanes.rows.chunks_exact_mut(S::BITS)).zip((0..).step_by(LANES))
        {
            pulse.beat(0)?;
            slab.used = (free[slab.seam as usize] - first).min(LANES as u32);
            rows.as_chunks_mut().0.iter_mut().for_each(transpose);
            twins.iter().for_each(|class| rows[class[0].clone()].reverse());
        }
        lanes.sort(S::BITS);
        ControlFlow::Continue(lanes)
    }

    /// Puts the slabs in the order of their seams, in place, so that a join reads them as one stream.
    fn sort(&mut self, tile_bits: usize) {
        fn swap<T>(items: &mut [T], each: usize, slabs: [usize; 2]) {
            let [a, b] =
                items.get_disjoint_mut(slabs.map(|slab| slab * each..(slab + 1) * each)).expect("two slabs");
            a.swap_with_slice(b);
        }
        let mut sources: Vec<usize> = (0..self.slabs.len()).collect();
        sources.sort_by_key(|&slab| self.slabs[slab].seam);
        for start in 0..sources.len() {
            let mut slab = start;
            while sources[slab] != start {
                let source = std::mem::replace(&mut sources[slab], slab);
                swap(&mut self.slabs, 1, [slab, source]);
                swap(&mut self.rows, tile_bits, [slab, source]);
                swap(&mut self.hashes, LANES, [slab, source]);
                slab = source;
            }
            sources[slab] = slab;
        }
    }

    /// Returns its first lane.
    #[cold]
    fn add_slab(&mut self, seam: usize, tile_bits: usize) -> usize {
        let index = self.slabs.len();
        self.slabs.push(Slab { seam: seam as u32, used: 0 });
        self.rows.resize((index + 1) * tile_bits, Row::default());
        self.hashes.resize((index + 1) * LANES, 0);
        index * LANES
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.rows[..]) + size_of_val(&self.hashes[..]) + size_of_val(&self.slabs[..])
    }

    /// The tiles of the quadrant in a lane.
    pub(super) fn tiles<S: TileSet>(&self, lane: usize) -> S {
        let rows = self.rows[lane / LANES * S::BITS..][..S::BITS].iter().rev();
        let bit =
            |row: &Row| if row.0[lane / 64 % WORDS] >> (lane % 64) & 1 == 1 { S::one() } else { S::zero() };
        rows.fold(S::zero(), |tiles, row| tiles << 1 | bit(row))
    }
}

impl Slab {
    /// The lanes that hold no quadrant.
    #[inline(always)]
    pub(super) fn vacant(self) -> Row {
        Row(std::array::from_fn(|word| u64::MAX.unbounded_shl(self.used.saturating_sub(64 * word as u32))))
    }
}

/// Transposes four bit matrices side by side, by swapping ever smaller blocks across the diagonal.
#[multiversion(targets("x86_64+avx2"))]
fn transpose(rows: &mut [Row; 64]) {
    #[inline(always)]
    fn swap_blocks<const SIZE: usize>(rows: &mut [Row; 64]) {
        let low_bits = u64::MAX / ((1 << SIZE) + 1);
        for block in rows.chunks_exact_mut(2 * SIZE) {
            let (upper, lower) = block.split_at_mut(SIZE);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let (Row(mut a), Row(mut b)) = (*upper, *lower);
                for (a, b) in a.iter_mut().zip(&mut b) {
                    let differ = (*a >> SIZE ^ *b) & low_bits;
                    (*a, *b) = (*a ^ differ << SIZE, *b ^ differ);
                }
                (*upper, *lower) = (Row(a), Row(b));
            }
        }
    }
    swap_blocks::<32>(rows);
    swap_blocks::<16>(rows);
    swap_blocks::<8>(rows);
    swap_blocks::<4>(rows);
    swap_blocks::<2>(rows);
    swap_blocks::<1>(rows);
}
