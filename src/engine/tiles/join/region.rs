//! Lists the ways to fill an area, column by column and a batch at a time, with no branch on the data.
//!
//! A filling keeps only what the joins need: its tiles, and this word.
//!
//! ```text
//!  63                                    32                                                    0
//! | hash of the tiles and the middle seam | a code for each row's open edge | one for the column's |
//! ```
//!
//! The hash is a sum. Lower quadrants count down from the sum of all tiles, so halves that meet have equal hashes.

use std::ops::ControlFlow;

use super::super::batch::Random;
use super::bands::Band;
use super::codes::{Codes, TileSet, code};
use super::cut::{Area, LEFT, LOWER};
use super::pulse::Pulse;
use crate::grid::Side;

const BATCH: usize = 512;
/// Odd, so that each coloring of a wing's seam adds something else to the hash.
const SEAM_KEYS: [u32; 2] = [0x9E37_79B1, 0x85EB_CA6B];

#[derive(Clone, Copy)]
pub(super) struct Filling<S> {
    pub(super) tiles: S,
    word: u64,
}

impl<S> Filling<S> {
    pub(super) fn hash(&self) -> u32 {
        (self.word >> 32) as u32
    }
}

/// A pose that fits a cell.
#[derive(Clone, Copy)]
struct Piece<S> {
    class: S,
    adds: u64,
    /// The next piece that fits the same colors, or 0.
    next: u32,
}

/// An empty cell. Its pieces begin with one for each pair of colors that it can meet.
struct Step<S> {
    row: usize,
    pieces: Vec<Piece<S>>,
    most_fits: usize,
}

pub(super) struct Region<S> {
    steps: Vec<Step<S>>,
    start: Filling<S>,
    bits: usize,
    /// What the codes of the first rows, and of the others, add to the number of the side seam.
    seam_numbers: [Vec<u32>; 2],
}

/// What a sample says of a region.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Census {
    pub(super) fillings: f64,
    pub(super) placements: f64,
}

impl<S: TileSet> Region<S> {
    pub(super) fn new(codes: &Codes<'_>, area: Area, band: &Band) -> Self {
        let (mut steps, mut seam_key) = (Vec::new(), SEAM_KEYS[area.wing]);
        for (column, alphabet) in area.middle_seam(codes).into_iter().enumerate() {
            // Where the band allows few colors, the cell on the seam goes first.
            let is_outward = band.divides(column);
            let rows = (0..area.rows).map(|row| if is_outward { area.rows - 1 - row } else { row });
            let seam = |code| band.allows(column, code).then(|| seam_key.wrapping_mul(code as u32));
            let empty = rows.filter(|&row| codes.task.is_empty(area.cell(column, row)));
            steps.extend(empty.map(|row| Step::new(codes, area, (column, row), is_outward, seam)));
            seam_key = seam_key.wrapping_mul(alphabet.len().max(1) as u32);
        }
        let all_tiles = (0..codes.class_of.len()).fold(0u32, |sum, tile| sum.wrapping_add(codes.key(tile)));
        let hash = if (area.half, area.wing) == (LOWER, LEFT) { all_tiles } else { 0 };
        let (side_seam, mut place) = (area.side_seam(codes), 1);
        let (first, others) = side_seam.split_at(area.rows / 2);
        let seam_numbers = [first, others].map(|rows| {
            rows.iter().fold(vec![0], |numbers, alphabet| {
                let longer =
                    (0..1 << codes.bits).flat_map(|code| numbers.iter().map(move |n| n + code * place));
                let longer = longer.collect();
                place *= alphabet.len().max(1) as u32;
                longer
            })
        });
        let start = Filling { tiles: S::zero(), word: u64::from(hash) << 32 };
        Self { steps, start, bits: codes.bits, seam_numbers }
    }

    /// The number of a full quadrant's coloring of the side seam.
    #[inline]
    pub(super) fn side_seam(&self, filling: &Filling<S>) -> usize {
        let ([first, others], codes) = (&self.seam_numbers, filling.word as u32 as usize >> self.bits);
        (first[codes & (first.len() - 1)] + others[codes >> first.len().trailing_zeros()]) as usize
    }

    /// Hands all fillings to `sink`. Breaks if stopped.
    pub(super) fn list(&self, pulse: &Pulse<'_>, sink: &mut dyn FnMut(&[Filling<S>])) -> ControlFlow<()> {
        let mut levels = vec![Vec::new(); self.steps.len()];
        self.descend(&[self.start], &mut levels, &mut Vec::new(), pulse, sink)
    }

    fn descend(
        &self,
        parents: &[Filling<S>],
        levels: &mut [Vec<Filling<S>>],
        queue: &mut Vec<(u32, u32)>,
        pulse: &Pulse<'_>,
        sink: &mut dyn FnMut(&[Filling<S>]),
    ) -> ControlFlow<()> {
        let depth = self.steps.len() - levels.len();
        let Some((level, deeper)) = levels.split_first_mut() else {
            sink(parents);
            return ControlFlow::Continue(());
        };
        for batch in parents.chunks(parents.len().div_ceil(parents.len().div_ceil(BATCH).max(1)).max(1)) {
            let children = self.steps[depth].advance(self.bits, batch, level, queue);
            pulse.beat(children.len())?;
            self.descend(children, deeper, queue, pulse, sink)?;
        }
        ControlFlow::Continue(())
    }

    /// Knuth's estimate, by a crowd that is thinned whenever it grows too large.
    pub(super) fn census(&self, crowd: usize, random: &mut Random) -> Census {
        let (mut sample, mut level, mut queue) = (vec![self.start], Vec::new(), Vec::new());
        let (mut weight, mut placements) = (1.0, 0.0);
        for step in &self.steps {
            let children = step.advance(self.bits, &sample, &mut level, &mut queue);
            let (born, kept) = (children.len(), children.len().min(crowd));
            placements += weight * born as f64;
            sample.clear();
            if born > kept {
                weight *= born as f64 / kept as f64;
                let stretch = ((born as u64) << 16) / kept as u64;
                let pick = |index| (index * stretch + random.below(stretch as usize) as u64) >> 16;
                sample.extend((0..kept as u64).map(pick).map(|index| children[index as usize]));
            } else {
                sample.extend(children);
            }
        }
        Census { fillings: weight * sample.len() as f64, placements }
    }
}

impl<S: TileSet> Step<S> {
    /// `seam` gives what a color on the middle seam adds to the hash, if it is allowed.
    fn new(
        codes: &Codes<'_>,
        area: Area,
        (column, row): (usize, usize),
        is_outward: bool,
        seam: impl Fn(usize) -> Option<u32>,
    ) -> Self {
        let (task, bits, cell) = (&codes.task, codes.bits, area.cell(column, row));
        let around = Side::ALL.map(|side| task.facing(cell, side));
        let sides = [area.onward.opposite(), area.onward, area.inward.opposite(), area.inward];
        let alphabets = sides.map(|side| codes.alphabet(cell, side));
        let fit = |(pose, class): &(_, std::ops::Range<usize>)| {
            let edges = task.stock.edges(*pose);
            (0..4).all(|side| task.allows(around[side], edges[side])).then_some(())?;
            let code = |at: usize| code(alphabets[at], sides[at], edges[sides[at] as usize]);
            let (before, after, outer, inner) = (code(0)?, code(1)?, code(2)?, code(3)?);
            let (inner, seam_hash) = if row + 1 == area.rows { (0, seam(inner)?) } else { (inner, 0) };
            let (met, left_open) = if is_outward { (inner, outer) } else { (outer, inner) };
            let key = codes.key(class.start);
            let hash =
                if area.half == LOWER { seam_hash.wrapping_sub(key) } else { seam_hash.wrapping_add(key) };
            let adds = u64::from(hash) << 32 | (after as u64) << (bits * (row + 1)) | left_open as u64;
            Some((before << bits | met, S::of(class.clone()), adds))
        };
        let mut pieces = vec![Piece { class: S::zero(), adds: 0, next: 0 }; 1 << (2 * bits)];
        let mut fits = vec![0; pieces.len()];
        for (colors, class, adds) in codes.poses.iter().filter_map(fit) {
            let next = if fits[colors] == 0 { 0 } else { pieces.len() as u32 };
            pieces.extend((next > 0).then_some(pieces[colors]));
            pieces[colors] = Piece { class, adds, next };
            fits[colors] += 1;
        }
        Self { row, pieces, most_fits: fits.into_iter().max().unwrap_or(0) }
    }

    /// Tries each parent's first piece, and queues the parent again for as long as it has another.
    fn advance<'c>(
        &self,
        bits: usize,
        parents: &[Filling<S>],
        children: &'c mut Vec<Filling<S>>,
        queue: &mut Vec<(u32, u32)>,
    ) -> &'c [Filling<S>] {
        let room = parents.len() * self.most_fits + 1;
        if children.len() < room {
            children.resize(room, Filling { tiles: S::zero(), word: 0 });
        }
        if queue.len() < room {
            queue.resize(room, (0, 0));
        }
        let (children, queue, pieces) = (&mut children[..room], &mut queue[..room], &self.pieces[..]);
        let (column_code, shift) = ((1u64 << bits) - 1, bits * self.row);
        let kept = !(column_code | column_code << (shift + bits));
        let (mut born, mut queued) = (0, 0);
        let mut place = |parent: &Filling<S>, piece: &Piece<S>| {
            let free = piece.class & !parent.tiles;
            let tiles = parent.tiles | free & free.wrapping_neg();
            children[born] = Filling { tiles, word: (parent.word & kept).wrapping_add(piece.adds) };
            born += usize::from(!free.is_zero());
        };
        for (parent, index) in parents.iter().zip(0..) {
            let piece =
                &pieces[(parent.word & column_code | parent.word >> shift & column_code << bits) as usize];
            place(parent, piece);
            queue[queued] = (index, piece.next);
            queued += usize::from(piece.next != 0);
        }
        while queued > 0 {
            for at in 0..std::mem::take(&mut queued) {
                let (index, piece) = (queue[at].0, &pieces[queue[at].1 as usize]);
                place(&parents[index as usize], piece);
                queue[queued] = (index, piece.next);
                queued += usize::from(piece.next != 0);
            }
        }
        &children[..born]
    }
}
