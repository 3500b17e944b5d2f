//! Linear algebra modulo 2 on vectors of up to 64 bits.

/// Independent vectors, each with a tag that is summed along with it.
#[derive(Clone, Default)]
pub(super) struct Span {
    /// Each row is zero in the lowest set bit of every earlier row.
    rows: Vec<(u64, u64)>,
}

impl Span {
    /// What is left of a vector after taking out all that the span can, and the sum of the tags taken.
    pub(super) fn express(&self, vector: u64) -> (u64, u64) {
        self.rows.iter().fold((vector, 0), |(rest, tags), &(row, tag)| {
            let taken = (rest >> row.trailing_zeros() & 1).wrapping_neg();
            (rest ^ row & taken, tags ^ tag & taken)
        })
    }

    /// Adds a vector; or if the span holds it already, returns the sum of the tags that make it.
    pub(super) fn insert(&mut self, vector: u64, tag: u64) -> Option<u64> {
        let (rest, tags) = self.express(vector);
        if rest != 0 {
            self.rows.push((rest, tags ^ tag));
        }
        (rest == 0).then_some(tags)
    }

    /// Adds `vectors`, and returns those that were new to the span.
    pub(super) fn extend(&mut self, vectors: impl IntoIterator<Item = u64>) -> Vec<u64> {
        vectors.into_iter().filter(|&vector| self.insert(vector, 0).is_none()).collect()
    }

    /// The span of a basis, in which a vector's tag is its coordinates.
    pub(super) fn of_basis(basis: &[u64]) -> Self {
        let mut span = Self::default();
        for (index, &vector) in basis.iter().enumerate() {
            span.insert(vector, 1 << index);
        }
        span
    }
}

/// A basis of what the spans of two bases have in common.
pub(super) fn intersection(one: &[u64], other: &[u64]) -> Vec<u64> {
    let mut both = Span::default();
    for &vector in one {
        both.insert(vector, vector);
    }
    other.iter().filter_map(|&vector| both.insert(vector, 0)).collect()
}

pub(super) fn parity(bits: u64) -> u32 {
    bits.count_ones() % 2
}

/// A linear map, looked up 11 bits at a time.
pub(super) struct LinearMap(Vec<Vec<u64>>);

impl LinearMap {
    const CHUNK: usize = 11;

    /// The map that takes bit `i` to `images[i]`.
    pub(super) fn new(images: &[u64]) -> Self {
        let sums = |images: &[u64]| {
            images.iter().fold(vec![0], |sums, image| {
                sums.iter().copied().chain(sums.iter().map(|sum| sum ^ image)).collect()
            })
        };
        Self(images.chunks(Self::CHUNK).map(sums).collect())
    }

    #[inline]
    pub(super) fn apply(&self, mut vector: u64) -> u64 {
        self.0.iter().fold(0, |image, table| {
            let part = table[vector as usize % (1 << Self::CHUNK)];
            vector >>= Self::CHUNK;
            image ^ part
        })
    }
}
