//! Tiles as bits, and colors as small numbers.
//!
//! A class has a bit for each of its tiles, and a quadrant takes the lowest that is free. With one of two
//! quadrants' bits mirrored within each class, they share a bit exactly if they need more tiles than there are.

use std::ops::Range;

use num_traits::{PrimInt, WrappingNeg, WrappingSub};

use super::super::problem::Color;
use super::super::stock::Pose;
use super::super::task::{Facing, Task};
use crate::grid::Side;

/// A bit for each tile that is used.
pub(super) trait TileSet: PrimInt + WrappingNeg + WrappingSub + std::hash::Hash + Send + Sync {
    const BITS: usize;

    /// The tiles from `64 * index` on.
    fn word(self, index: usize) -> u64;

    fn of(tiles: Range<usize>) -> Self {
        tiles.fold(Self::zero(), |set, tile| set | Self::one() << tile)
    }

    #[inline(always)]
    fn tiles(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let tile = (!self.is_zero()).then(|| self.trailing_zeros() as usize % Self::BITS);
            self = self & self.wrapping_sub(&Self::one());
            tile
        })
    }
}

impl TileSet for u64 {
    const BITS: usize = 64;

    fn word(self, _: usize) -> u64 {
        self
    }
}

impl TileSet for u128 {
    const BITS: usize = 128;

    fn word(self, index: usize) -> u64 {
        (self >> (64 * index)) as u64
    }
}

/// The colors that can lie on one sort of edge, each with its share of them.
pub(super) type Alphabet = Vec<(Color, f64)>;

pub(super) struct Codes<'a> {
    pub(super) task: Task<'a>,
    /// The poses that have tiles left, each with the bits of its class.
    pub(super) poses: Vec<(Pose, Range<usize>)>,
    /// For each bit, the bits of its class.
    pub(super) class_of: Vec<Range<usize>>,
    /// For edges inside the frame, and for edges between two of its tiles.
    alphabets: [Alphabet; 2],
    /// The width of a color's code.
    pub(super) bits: usize,
}

impl<'a> Codes<'a> {
    pub(super) fn new(task: Task<'a>) -> Self {
        let stock = task.stock;
        let (mut poses, mut class_of, mut seen) = (Vec::new(), Vec::new(), [Vec::new(), Vec::new()]);
        for class in stock.classes().filter(|class| task.copies[class.index()] > 0) {
            let bits = class_of.len()..class_of.len() + task.copies[class.index()] as usize;
            class_of.extend(bits.clone().map(|_| bits.clone()));
            poses.extend(stock.poses_of(class).map(|pose| (pose, bits.clone())));
            let edges = stock.edges(Pose::upright(class));
            let is_rim = |side: usize| Some(edges[side % 4]) == stock.rim;
            for side in bits.flat_map(|_| 0..4).filter(|&side| !is_rim(side)) {
                seen[usize::from(is_rim(side + 1) || is_rim(side + 3))]
                    .extend([edges[side], edges[side].mate()]);
            }
        }
        let alphabets = seen.map(|mut colors: Vec<Color>| {
            colors.sort_unstable();
            let share = |same: &[Color]| (same[0], same.len() as f64 / colors.len() as f64);
            colors.chunk_by(Color::eq).map(share).collect::<Alphabet>()
        });
        let bits = alphabets[0].len().max(alphabets[1].len()).next_power_of_two().ilog2() as usize;
        Self { task, poses, class_of, alphabets, bits }
    }

    /// Whether the tiles fit one word.
    pub(super) fn is_narrow(&self) -> bool {
        self.class_of.len() <= u64::BITS as usize
    }

    /// The colors that one side of a cell may have. Only an edge between two empty cells has a choice.
    pub(super) fn alphabet(&self, cell: usize, side: Side) -> &[(Color, f64)] {
        if !self.task.is_empty(cell) || self.task.facing(cell, side) != Facing::Cell {
            return &[];
        }
        let is_rim =
            |turns| self.task.stock.size.neighbor(cell, Side::ALL[(side as usize + turns) % 4]).is_none();
        &self.alphabets[usize::from(is_rim(1) || is_rim(3))]
    }

    /// The Zobrist key of a tile. Keys are added, so the tiles of a class can share one.
    pub(super) fn key(&self, tile: usize) -> u32 {
        let spread = |number: u64| (number ^ number >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (spread(spread(spread(self.class_of[tile].start as u64 + 1))) >> 32) as u32
    }
}

/// A color's place in the alphabet of the `side` that shows it, which is the same from both sides of the edge.
pub(super) fn code(alphabet: &[(Color, f64)], side: Side, color: Color) -> Option<usize> {
    let color = if matches!(side, Side::Top | Side::Left) { color.mate() } else { color };
    if alphabet.is_empty() { Some(0) } else { alphabet.binary_search_by_key(&color, |letter| letter.0).ok() }
}
