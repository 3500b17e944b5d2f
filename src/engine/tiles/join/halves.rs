//! Joins quadrants into halves. The rows of a query's tiles, ORed together, mark the lanes that clash with it.
//!
//! About one lane in a hundred is left, in no pattern that a processor could predict. So the words that have
//! any are queued without a branch, and the queue is drained a bit from each word at a time.

use std::ops::{ControlFlow, Range};

#[cfg(target_arch = "x86_64")]
use super::avx2::Avx2;
use super::codes::TileSet;
use super::half_list::{Halves, quadrants};
use super::lanes::{LANES, Lanes, Row, WORDS};
use super::queries::Queries;

const QUEUE: usize = 512;
/// The most slabs that are tested for one reading of a query's tiles.
pub(super) const ABREAST: usize = 4;
/// The lanes whose hashes fill a line of the cache.
const LINE: usize = 16;

pub(super) type HalfSink<'a> = dyn FnMut(Halves<'_>) -> ControlFlow<()> + 'a;

/// What is done to 256 lanes at once.
pub(super) trait Vectors: Copy {
    type Row: Copy;

    fn load(self, row: &Row) -> Self::Row;
    fn or(self, a: Self::Row, b: Self::Row) -> Self::Row;
    /// Packs the words that have a lane free of `clashes` into `fits`, inverted, and the numbers of their first
    /// lanes, counted from `first`, into `pairs`. Returns how many there are.
    fn pack(self, clashes: Self::Row, first: u64, fits: &mut [u64; WORDS], pairs: &mut [u64; WORDS])
    -> usize;
    fn prefetch<T>(self, _: *const T) {}
}

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Vectors for Portable {
    type Row = [u64; WORDS];

    fn load(self, row: &Row) -> Self::Row {
        row.0
    }

    fn or(self, a: Self::Row, b: Self::Row) -> Self::Row {
        std::array::from_fn(|word| a[word] | b[word])
    }

    fn pack(
        self,
        clashes: Self::Row,
        first: u64,
        fits: &mut [u64; WORDS],
        pairs: &mut [u64; WORDS],
    ) -> usize {
        (0..WORDS).fold(0, |count, word| {
            (fits[count % WORDS], pairs[count % WORDS]) = (!clashes[word], first + 64 * word as u64);
            count + usize::from(clashes[word] != u64::MAX)
        })
    }
}

/// Words of lanes that fit a query. Each has the pair of that query and its first lane.
struct Queue {
    fits: [u64; QUEUE + WORDS],
    pairs: [u64; QUEUE + WORDS],
    len: usize,
    /// The halves that were drained last.
    halves: ([u32; QUEUE], [u64; QUEUE]),
    /// The first lane that hasn't been asked into the cache.
    fetched: usize,
}

/// Hands `sink` each half that a query and a lane make, until it breaks. It is called often, if with none.
pub(super) fn join<S: TileSet>(
    queries: &Queries<S>,
    lanes: &Lanes,
    sink: &mut HalfSink<'_>,
) -> ControlFlow<()> {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = Avx2::detect() {
        return avx2.join(queries, lanes, sink);
    }
    join_with(Portable, queries, lanes, sink)
}

#[inline(always)]
pub(super) fn join_with<S: TileSet>(
    vectors: impl Vectors,
    queries: &Queries<S>,
    lanes: &Lanes,
    sink: &mut HalfSink<'_>,
) -> ControlFlow<()> {
    let (words, halves) = ([0; QUEUE + WORDS], ([0; QUEUE], [0; QUEUE]));
    let mut queue = Queue { fits: words, pairs: words, len: 0, halves, fetched: 0 };
    let (mut first, mut tested) = (0, 0);
    for slabs in lanes.slabs.chunk_by(|a, b| a.seam == b.seam).flat_map(|group| group.chunks(ABREAST)) {
        let mut left = queries.with_seam(slabs[0].seam as usize);
        while !left.is_empty() {
            let untested = match slabs.len() {
                1 => queue.test::<S, 1>(vectors, queries, left.clone(), lanes, first),
                2 => queue.test::<S, 2>(vectors, queries, left.clone(), lanes, first),
                3 => queue.test::<S, 3>(vectors, queries, left.clone(), lanes, first),
                _ => queue.test::<S, ABREAST>(vectors, queries, left.clone(), lanes, first),
            };
            tested += untested - std::mem::replace(&mut left.start, untested);
            if !left.is_empty() || tested > 1 << 12 {
                tested = 0;
                sink(queue.drain(queries, lanes))?;
            }
        }
        first += slabs.len();
    }
    while queue.len > 0 {
        sink(queue.drain(queries, lanes))?;
    }
    ControlFlow::Continue(())
}

impl Queue {
    /// Tests queries against `N` slabs until the queue is full. Returns the first query that it didn't test.
    #[inline(always)]
    fn test<S: TileSet, const N: usize>(
        &mut self,
        vectors: impl Vectors,
        queries: &Queries<S>,
        range: Range<usize>,
        lanes: &Lanes,
        first: usize,
    ) -> usize {
        let (rows, after) = (&lanes.rows[first * S::BITS..][..N * S::BITS], (first + N) * LANES);
        let mut vacant = [vectors.load(&Row::default()); N];
        vacant[N - 1] = vectors.load(&lanes.slabs[first + N - 1].vacant());
        let (mut len, mut query, mut fetched) = (self.len, range.start, self.fetched.max(after));
        for &tiles in &queries.tiles[range] {
            if len > QUEUE - N * WORDS {
                break;
            }
            if fetched < after + ABREAST * LANES {
                for lane in (0..N).map(|line| fetched + line * LINE) {
                    vectors.prefetch(lanes.hashes.as_ptr().wrapping_add(lane));
                    for row in (0..S::BITS * LINE / LANES).step_by(2) {
                        vectors.prefetch(
                            lanes.rows.as_ptr().wrapping_add(lane / LINE * (S::BITS * LINE / LANES) + row),
                        );
                    }
                }
                fetched += N * LINE;
            }
            let (mut clashes, mut tiles) = (vacant, tiles);
            while !tiles.is_zero() {
                let tile = tiles.trailing_zeros() as usize % S::BITS;
                tiles = tiles & tiles.wrapping_sub(&S::one());
                for (slab, clashes) in clashes.iter_mut().enumerate() {
                    *clashes = vectors.or(*clashes, vectors.load(&rows[slab * S::BITS + tile]));
                }
            }
            for (slab, clashes) in clashes.into_iter().enumerate() {
                let [fits, pairs] = [&mut self.fits, &mut self.pairs]
                    .map(|words| words[len % QUEUE..].first_chunk_mut().expect("there is room past the end"));
                len += vectors.pack(
                    clashes,
                    (query as u64) << 32 | ((first + slab) * LANES) as u64,
                    fits,
                    pairs,
                );
            }
            query += 1;
        }
        (self.len, self.fetched) = (len, fetched);
        query
    }

    /// Takes a half from each word. Those that have more stay in the queue.
    #[inline(always)]
    fn drain<S: TileSet>(&mut self, queries: &Queries<S>, lanes: &Lanes) -> Halves<'_> {
        let (count, mut kept) = (self.len.min(QUEUE), 0);
        for at in 0..count {
            let (fits, pair) = (self.fits[at], self.pairs[at]);
            self.halves.1[at] = pair + u64::from(fits.trailing_zeros());
            let others = fits & fits.wrapping_sub(1);
            (self.fits[kept % QUEUE], self.pairs[kept % QUEUE]) = (others, pair);
            kept += usize::from(others != 0);
        }
        self.len = kept;
        let (hashes, pairs) = (&mut self.halves.0[..count], &self.halves.1[..count]);
        for (hash, (query, lane)) in hashes.iter_mut().zip(pairs.iter().copied().map(quadrants)) {
            *hash = queries.hashes[query].wrapping_add(lanes.hashes[lane]);
        }
        Halves { hashes, pairs }
    }
}
