//! One cell of a plan, as the kernels need it: which bytes of a state it reads, clears and writes.

use std::sync::Arc;

use super::super::ledger::Charge;
use super::super::pattern::Transition;
use super::super::pieces::{BLOCK, Block, Pieces, byte_mut};
use super::ROUND;
use super::batch::Bytes;
use super::tables::{LANES, Table};

/// In a byte shuffle, the index that gives zero.
const NO_COLOR: u8 = 0x80;

/// For any state whose bytes in `reads` are below `colors`, the indices that [`Lookup::indices`] gives are within
/// `table` and `viable`, a key's buckets included. [`Step::new`] makes sure of that.
pub(in super::super) struct Step {
    pub(super) table: Arc<Table>,
    pub(super) viable: Arc<Vec<u8>>,
    pub(in super::super) charges: Arc<Vec<Charge>>,
    pub(in super::super) pattern: Option<Transition>,
    pub(super) lookup: Lookup,
    pub(super) colors: usize,
    pub(super) reads: Bytes,
    /// The bytes that hold a color or zero in every child.
    pub(super) renews: Bytes,
    /// A child is `(parent & keep) - take | shuffle(colors, routes)`.
    pub(super) keep: [Block; 4],
    #[allow(dead_code, reason = "some processors have no vector kernel, and only those shuffle")]
    pub(super) routes: [Block; 4],
    pub(super) writes: Vec<(usize, usize)>,
}

/// The bytes of the two keys and the two hints, and the weight of each in an index: 0 if unused.
#[derive(Clone, Copy)]
pub(super) struct Lookup {
    pub(super) slots: [usize; 4],
    pub(super) weights: [usize; 4],
}

impl Lookup {
    /// The first of a state's buckets, and the first of its entries in `viable`.
    #[inline(always)]
    pub(super) fn indices(&self, directory: Option<&[u32]>, byte: impl Fn(usize) -> u8) -> (usize, usize) {
        let Self { slots, weights } = self;
        let bucket = usize::from(byte(slots[0])) * weights[0] + usize::from(byte(slots[1])) * weights[1];
        let bucket = match directory {
            Some(directory) => directory[bucket] as usize,
            None => bucket,
        };
        (bucket, bucket + usize::from(byte(slots[2])) * weights[2] + usize::from(byte(slots[3])) * weights[3])
    }
}

impl Step {
    pub(in super::super) fn new(
        pieces: &Pieces,
        table: Arc<Table>,
        viable: Arc<Vec<u8>>,
        charges: Arc<Vec<Charge>>,
        keys: &[usize],
        hints: &[usize],
        writes: [Option<usize>; 4],
    ) -> Self {
        let (mut slots, mut weights) = ([0; 4], [0; 4]);
        let hints = if pieces.colors() > 1 { hints } else { &[] };
        let key_unit = if table.directory.is_some() { 1 } else { table.chunks };
        for (first, reads, unit) in [(0, keys, key_unit), (2, hints, table.buckets.len())] {
            for (index, &slot) in reads.iter().enumerate() {
                slots[first + index] = slot;
                weights[first + index] = unit * pieces.colors().pow((reads.len() - 1 - index) as u32);
            }
        }
        assert!((1..=ROUND).contains(&table.chunks) && keys.len() <= 2 && hints.len() <= 2);
        let hint_values = pieces.colors().pow(hints.len() as u32);
        assert_eq!(table.keys(), pieces.colors().pow(keys.len() as u32));
        assert_eq!(viable.len(), table.buckets.len() * hint_values);

        let (mut keep, mut routes) = ([Block([u8::MAX; BLOCK]); 4], [Block([NO_COLOR; BLOCK]); 4]);
        let writes: Vec<_> = (0..4).filter_map(|side| Some((side, writes[side]?))).collect();
        // Bytes that are done with are cleared, so that equal states are equal byte for byte.
        let renewed = keys.iter().chain(writes.iter().map(|(_, slot)| slot));
        renewed.clone().for_each(|&slot| *byte_mut(&mut keep, slot) = 0);
        writes.iter().for_each(|&(side, slot)| *byte_mut(&mut routes, slot) = side as u8);
        Self {
            table,
            viable,
            charges,
            pattern: None,
            lookup: Lookup { slots, weights },
            colors: pieces.colors(),
            reads: keys.iter().chain(hints).fold(0, |bytes, slot| bytes | 1 << slot),
            renews: renewed.fold(0, |bytes, slot| bytes | 1 << slot),
            keep,
            routes,
            writes,
        }
    }

    /// The buckets that are tested for each state.
    pub(in super::super) fn chunks(&self) -> usize {
        self.table.chunks
    }

    /// The number of buckets, if it is one for which a vector kernel has a loop of its own; or else 0.
    #[allow(dead_code, reason = "some processors have no vector kernel")]
    pub(super) fn fixed_chunks(&self) -> usize {
        if self.table.directory.is_none() && self.table.chunks <= 2 { self.table.chunks } else { 0 }
    }

    /// The room that one state's candidates can take.
    pub(super) fn max_candidates(&self) -> usize {
        self.table.chunks * LANES
    }
}
