//! An order of cells as steps over rows: which words each reads and writes, and what each tile does to them.

use rustc_hash::FxHashMap;

use super::super::stock::Pose;
use super::census::{Channel, KindId};
use super::order::Order;
use super::patch::Patch;
use super::row::{self, Change, Field};
use crate::grid::Side;

/// Each side of a tile changes two counters at most.
pub(super) const CHANGES: usize = 8;

/// Which of the two earlier neighbors a piece doesn't match, a bit each.
pub(super) type Pattern = usize;
pub(super) const PATTERNS: usize = 4;

/// A pose as it would lie in a cell.
pub(super) struct Piece {
    pub(super) pose: Pose,
    pub(super) copies: Field,
    pub(super) kinds: [KindId; 4],
    /// The kinds that it shows to the earlier neighbors, and that it needs from the later ones.
    pub(super) shows: [KindId; 2],
    pub(super) needs: [KindId; 2],
    /// What it does to the census, with no word twice. The demands that it fails to meet aren't in this.
    pub(super) changes: [[Change; CHANGES]; PATTERNS],
    /// 1 for each rank above the cell's that the tile could have served.
    pub(super) spares_taken: [u16; 2],
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Across {
    Earlier,
    Later,
    Frame,
    /// A kept tile, or a rim that may show anything.
    Other,
}

pub(super) struct Step {
    pub(super) cell: usize,
    /// The words of the outline that it reads and writes.
    pub(super) reads: [u16; 2],
    pub(super) writes: [u16; 2],
    /// For each side, the kind that the rim or a kept tile needs there, or 0.
    pub(super) settled: [KindId; 4],
    /// Whether it has two earlier neighbors, and also the frame or a kept tile to fit.
    pub(super) is_hemmed_in: bool,
    /// The channels of its sides on a rim that may show anything.
    pub(super) free_sides: Vec<Channel>,
    /// Which of the plan's lists of pieces it takes.
    pub(super) pieces: usize,
}

pub(super) struct Plan {
    pub(super) steps: Vec<Step>,
    pub(super) pieces: Vec<Vec<Piece>>,
    pub(super) row_length: usize,
}

impl Plan {
    pub(super) fn new(patch: &Patch<'_>, order: Order) -> Self {
        let mut plan = Self { steps: Vec::new(), pieces: Vec::new(), row_length: patch.start.len() };
        let (mut lists, mut open, mut unused) = (FxHashMap::default(), FxHashMap::default(), Vec::new());
        for cell in order.cells(patch) {
            let framed = patch.frame.framed_sides(cell);
            let across = Side::ALL.map(|side| match patch.empty_neighbor(cell, side) {
                Some(_) if open.contains_key(&(cell, side)) => Across::Earlier,
                Some(_) => Across::Later,
                None if framed[side as usize] => Across::Frame,
                None => Across::Other,
            });
            let reads = pair(across, Across::Earlier).map(|side| open.remove(&(cell, side?)));
            unused.extend(reads.into_iter().flatten());
            let writes = pair(across, Across::Later).map(|side| {
                let (side, other) = side.zip(patch.empty_neighbor(cell, side?))?;
                let word = unused.pop().unwrap_or_else(|| {
                    plan.row_length += 1;
                    (plan.row_length - 1) as u16
                });
                open.insert((other, side.opposite()), word);
                Some(word)
            });
            let settled = Side::ALL.map(|side| patch.census.kind_needed(patch, cell, side));
            let is_free =
                |&side: &Side| across[side as usize] == Across::Other && settled[side as usize] == 0;
            plan.steps.push(Step {
                cell,
                reads: reads.map(|word| word.unwrap_or(row::ZERO)),
                writes: writes.map(|word| word.unwrap_or(row::SCRAP)),
                settled,
                is_hemmed_in: reads[1].is_some() && (framed != [false; 4] || settled != [0; 4]),
                free_sides: Side::ALL
                    .into_iter()
                    .filter(is_free)
                    .filter_map(|side| Channel::of(patch, framed, side))
                    .collect(),
                pieces: *lists.entry(across).or_insert_with(|| {
                    plan.pieces.push(pieces(patch, across));
                    plan.pieces.len() - 1
                }),
            });
        }
        plan
    }
}

/// The sides, two at most, that have `wanted` across them.
fn pair(across: [Across; 4], wanted: Across) -> [Option<Side>; 2] {
    let mut sides = Side::ALL.into_iter().filter(|&side| across[side as usize] == wanted);
    [sides.next(), sides.next()]
}

fn pieces(patch: &Patch<'_>, across: [Across; 4]) -> Vec<Piece> {
    let (frame, census, framed) = (patch.frame, &patch.census, across.map(|across| across == Across::Frame));
    let (cell_rank, mut pieces) = (frame.rank(framed), Vec::new());
    for pile in &patch.piles {
        let spares_taken = [1, 2].map(|rank| u16::from(cell_rank < rank && rank <= frame.reach(pile.class)));
        if (1..=2).any(|rank| spares_taken[rank - 1] > patch.start[row::spares(rank)]) {
            continue;
        }
        for pose in frame.stock.poses_of(pile.class).filter(|&pose| frame.fits(pose, framed)) {
            let kinds = census.kinds_on(patch, pose);
            let toward =
                |wanted| pair(across, wanted).map(|side| side.map_or(0, |side| kinds[side as usize]));
            let needs = toward(Across::Later).map(|kind| census.kinds[usize::from(kind)].mate);
            let shows = toward(Across::Earlier);
            let changes = std::array::from_fn(|pattern| {
                let laid = kinds.map(|kind| census.add(kind, -1, 0));
                let opened = needs.map(|kind| census.add(kind, 0, 1));
                let met = [0, 1].map(|side| census.add(shows[side], 0, (pattern as i32 >> side & 1) - 1));
                merged([laid.as_flattened(), opened.as_flattened(), met.as_flattened()])
            });
            pieces.push(Piece { pose, copies: pile.field, kinds, shows, needs, changes, spares_taken });
        }
    }
    pieces
}

/// One change for each word that ends up changed, and then changes of nothing.
fn merged(changes: [&[Change]; 3]) -> [Change; CHANGES] {
    let (mut sums, mut count) = ([Change::default(); 2 * CHANGES], 0);
    for change in changes.into_iter().flatten().filter(|change| change.by != 0) {
        let place = sums[..count].iter().position(|sum| sum.at == change.at).unwrap_or(count);
        sums[place] = Change { at: change.at, by: sums[place].by.wrapping_add(change.by) };
        count = count.max(place + 1);
    }
    let mut left = sums.into_iter().filter(|sum| sum.by != 0);
    let changes = std::array::from_fn(|_| left.next().unwrap_or_default());
    debug_assert!(left.next().is_none());
    changes
}
