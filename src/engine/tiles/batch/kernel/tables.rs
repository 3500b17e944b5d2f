//! The look-up tables of a step: which pieces fit the colors around a cell, and which of those lead anywhere.

use super::super::super::task::{Facing, Task};
use super::super::pieces::{PieceId, Pieces};

pub(super) const LANES: usize = 8;
/// A larger look-ahead table costs more in cache misses than it saves.
const MAX_LOOKAHEAD_BYTES: usize = 1 << 17;
/// With more buckets than this, only the keys that some piece has get any.
const MAX_DIRECT_BUCKETS: usize = 1 << 12;

/// For each side of a cell, what it faces; or `None` for a tile that the search has placed. The colors of
/// those, of which there are at most two, make the key of a table.
pub(in super::super) type Surroundings = [Option<Facing>; 4];

/// Up to eight pieces, laid out so that one byte shuffle tests whether each has a tile left.
/// An unused lane has the mask 0.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub(super) struct Bucket {
    pub(super) bytes: [u8; LANES],
    pub(super) masks: [u8; LANES],
    pub(super) pieces: [PieceId; LANES],
}

pub(in super::super) struct Table {
    /// The buckets of each key: as many as the longest list needs, so that no loop depends on the data.
    pub(super) chunks: usize,
    pub(super) buckets: Vec<Bucket>,
    /// For each key its first bucket, unless that is just the key times `chunks`. Keys of no piece share the first.
    pub(super) directory: Option<Vec<u32>>,
    /// Each piece that fits, with its key and its place in that key's list.
    entries: Vec<(PieceId, [usize; 2], usize)>,
    /// The number of values of each half of the key: 1 where it is unused.
    ranges: [usize; 2],
    /// The piece of every used lane is below this.
    pub(super) piece_bound: usize,
}

impl Table {
    pub(in super::super) fn new(task: &Task<'_>, pieces: &Pieces, surroundings: Surroundings) -> Self {
        let key_sides: Vec<usize> = (0..4).filter(|&side| surroundings[side].is_none()).collect();
        assert!(key_sides.len() <= 2, "an order may give a cell two placed neighbors at most");
        let ranges = [0, 1].map(|half| if half < key_sides.len() { pieces.colors() } else { 1 });
        let mut lengths = vec![0; ranges[0] * ranges[1]];
        let mut entries = Vec::new();
        for (piece, edges) in pieces.edges.iter().enumerate() {
            let fits =
                (0..4).all(|side| task.allows(surroundings[side].unwrap_or(Facing::Cell), edges[side]));
            let half =
                |half: usize| key_sides.get(half).map_or(Some(0), |&side| pieces.code_of_mate(edges[side]));
            if let (true, Some(first), Some(second)) = (fits, half(0), half(1)) {
                let length = &mut lengths[usize::from(first) * ranges[1] + usize::from(second)];
                entries.push((piece as PieceId, [first.into(), second.into()], *length));
                *length += 1;
            }
        }
        let chunks = lengths.iter().max().map_or(0, |longest: &usize| longest.div_ceil(LANES)).max(1);
        let mut buckets = lengths.len() * chunks;
        let directory = (buckets > MAX_DIRECT_BUCKETS).then(|| directory(&lengths, chunks, &mut buckets));
        let mut table = Self {
            chunks,
            buckets: vec![Bucket::default(); buckets],
            directory,
            entries,
            ranges,
            piece_bound: pieces.edges.len(),
        };
        for &(piece, key, place) in &table.entries {
            let (index, field) = (table.bucket(key, place), pieces.fields[usize::from(piece)]);
            let (bucket, lane) = (&mut table.buckets[index], place % LANES);
            (bucket.bytes[lane], bucket.masks[lane], bucket.pieces[lane]) = (field.byte, field.mask, piece);
        }
        table
    }

    fn bucket(&self, key: [usize; 2], place: usize) -> usize {
        let key = key[0] * self.ranges[1] + key[1];
        self.directory.as_ref().map_or(key * self.chunks, |directory| directory[key] as usize) + place / LANES
    }

    pub(super) fn keys(&self) -> usize {
        self.ranges[0] * self.ranges[1]
    }
}

/// Gives `chunks` buckets to each key whose list has any length, and sets the number of `buckets` in all.
fn directory(lengths: &[usize], chunks: usize, buckets: &mut usize) -> Vec<u32> {
    *buckets = chunks;
    let first =
        |&length: &usize| if length == 0 { 0 } else { std::mem::replace(buckets, *buckets + chunks) as u32 };
    lengths.iter().map(first).collect()
}

/// A later cell that touches the one before it, and otherwise only tiles that are placed already.
pub(in super::super) struct Link<'a> {
    pub(in super::super) table: &'a Table,
    /// The side of the cell before that faces this one.
    pub(in super::super) from_side: usize,
    /// The half of this cell's key that that side gives. The other half is a hint, known in advance.
    pub(in super::super) half: usize,
}

impl Link<'_> {
    fn hints(&self) -> usize {
        self.table.ranges[1 - self.half]
    }
}

/// How many of the links a look-ahead table has room for. It can take two hints.
pub(in super::super) fn affordable_links(table: &Table, links: &[Link<'_>]) -> usize {
    // A directory makes no difference here, or it would change the tree, and so what a stored shard has counted.
    let (mut bytes, mut hints) = (table.keys() * table.chunks, 0);
    let fits = |link: &&Link<'_>| {
        bytes *= link.hints();
        hints += usize::from(link.hints() > 1);
        bytes <= MAX_LOOKAHEAD_BYTES && hints <= 2
    };
    links.iter().take_while(fits).count()
}

/// For each value of the hints and each bucket, a bit for every lane from which the linked cells could be
/// filled if all tiles were left. The other lanes are dead ends, and are never placed.
pub(in super::super) fn lookahead(pieces: &Pieces, table: &Table, links: &[Link<'_>]) -> Vec<u8> {
    // Working back from the last link: for each color that enters it and each value of its own and
    // later hints, 1 if there is a way on.
    let (mut onward, mut hints, mut exit_side) = (vec![1u8; pieces.colors()], 1, 0);
    let row_of = |piece: PieceId, side: usize, hints: usize| {
        usize::from(pieces.shows()[usize::from(piece)][side]) * hints
    };
    for link in links.iter().rev() {
        let mut here = vec![0; pieces.colors() * link.hints() * hints];
        for &(piece, key, _) in &link.table.entries {
            let row = key[link.half] * link.hints() + key[1 - link.half];
            let ways_on = &onward[row_of(piece, exit_side, hints)..];
            here[row * hints..][..hints].iter_mut().zip(ways_on).for_each(|(here, way_on)| *here |= way_on);
        }
        (onward, hints, exit_side) = (here, hints * link.hints(), link.from_side);
    }
    let mut viable = vec![0; table.buckets.len() * hints];
    for &(piece, key, place) in &table.entries {
        let column = viable[table.bucket(key, place)..].iter_mut().step_by(table.buckets.len());
        column
            .zip(&onward[row_of(piece, exit_side, hints)..])
            .for_each(|(lanes, way_on)| *lanes |= way_on << (place % LANES));
    }
    viable
}
