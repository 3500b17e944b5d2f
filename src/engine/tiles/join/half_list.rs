//! Lists of halves. Hashes are kept apart, since the filters read little else.

/// For each half, its hash, and the pair of its quadrants: the query's number above the lane's.
#[derive(Clone, Copy)]
pub(super) struct Halves<'a> {
    pub(super) hashes: &'a [u32],
    pub(super) pairs: &'a [u64],
}

#[derive(Default)]
pub(super) struct HalfList {
    pub(super) hashes: Vec<u32>,
    pub(super) pairs: Vec<u64>,
}

impl Halves<'_> {
    pub(super) const BYTES_EACH: usize = size_of::<u32>() + size_of::<u64>();

    pub(super) fn len(self) -> usize {
        self.hashes.len()
    }
}

impl HalfList {
    pub(super) fn all(&self) -> Halves<'_> {
        Halves { hashes: &self.hashes, pairs: &self.pairs }
    }

    pub(super) fn extend(&mut self, halves: Halves<'_>) {
        self.hashes.extend(halves.hashes);
        self.pairs.extend(halves.pairs);
    }

    pub(super) fn clear(&mut self) {
        self.hashes.clear();
        self.pairs.clear();
    }
}

/// The query and the lane of a pair.
#[inline(always)]
pub(super) fn quadrants(pair: u64) -> (usize, usize) {
    ((pair >> 32) as usize, pair as u32 as usize)
}
