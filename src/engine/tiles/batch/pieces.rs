//! The poses of a task, packed for the kernel.
//!
//! A state is one, two or four blocks of 32 bytes:
//!
//! ```text
//! | tiles left: a bit field a class | ledgers and pattern | a byte for each color that faces an empty cell |
//! ```

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::super::problem::{Color, Edges};
use super::super::stock::{ClassId, Pose};
use super::super::task::Task;

pub(super) const BLOCK: usize = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C, align(32))]
pub(super) struct Block(pub(super) [u8; BLOCK]);

/// A state's byte, counted across its blocks.
#[inline]
pub(super) fn byte(state: &[Block], at: usize) -> u8 {
    state[at / BLOCK].0[at % BLOCK]
}

#[inline]
pub(super) fn byte_mut(state: &mut [Block], at: usize) -> &mut u8 {
    &mut state[at / BLOCK].0[at % BLOCK]
}

/// A pose's place in [`Pieces`].
pub(super) type PieceId = u16;

/// Where the number of tiles left of a class is kept.
#[derive(Clone, Copy)]
pub(super) struct Field {
    pub(super) byte: u8,
    pub(super) mask: u8,
}

/// The kernel's safety rests on what the methods promise about the private fields.
#[derive(Default)]
pub(super) struct Pieces {
    pub(super) poses: Vec<Pose>,
    pub(super) edges: Vec<Edges>,
    pub(super) fields: Vec<Field>,
    takes: Vec<Block>,
    shows: Vec<[u8; 4]>,
    /// The first block of a state in which no tile is placed.
    pub(super) full_stock: Block,
    stock_bytes: usize,
    codes: FxHashMap<Color, u8>,
}

impl Pieces {
    /// `None` if the tiles don't fit a block, or their colors a byte.
    pub(super) fn new(task: &Task<'_>) -> Option<Self> {
        let mut pieces = Self::default();
        // The widest fields go first, so that little is lost at the ends of bytes and any 256 tiles fit.
        let mut classes: Vec<ClassId> =
            task.stock.classes().filter(|class| task.copies[class.index()] > 0).collect();
        classes.sort_by_cached_key(|class| Reverse(task.copies[class.index()].ilog2()));
        let mut next_bit = 0;
        for class in classes {
            let copies = u8::try_from(task.copies[class.index()]).ok()?;
            let width = copies.ilog2() as usize + 1;
            if next_bit % 8 + width > 8 {
                next_bit = usize::next_multiple_of(next_bit, 8);
            }
            let (byte, shift) = (next_bit / 8, next_bit % 8);
            next_bit += width;
            *pieces.full_stock.0.get_mut(byte)? |= copies << shift;
            let mut take = Block::default();
            take.0[byte] = 1 << shift;
            for pose in task.stock.poses_of(class) {
                let edges = task.stock.edges(pose);
                for color in edges {
                    let fresh = u8::try_from(pieces.codes.len()).ok()?;
                    pieces.codes.entry(color).or_insert(fresh);
                }
                pieces.poses.push(pose);
                pieces.edges.push(edges);
                pieces.fields.push(Field { byte: byte as u8, mask: u8::MAX >> (8 - width) << shift });
                pieces.takes.push(take);
                pieces.shows.push(edges.map(|color| pieces.codes[&color]));
            }
        }
        pieces.stock_bytes = next_bit.div_ceil(8);
        Some(pieces)
    }

    /// What placing each piece subtracts from a state's first block. It is zero past the stock's bytes.
    pub(super) fn takes(&self) -> &[Block] {
        &self.takes
    }

    /// The codes of the colors that each piece shows.
    pub(super) fn shows(&self) -> &[[u8; 4]] {
        &self.shows
    }

    pub(super) fn stock_bytes(&self) -> usize {
        self.stock_bytes
    }

    /// Codes are below this.
    pub(super) fn colors(&self) -> usize {
        self.codes.len()
    }

    /// The code that a neighbor must show to meet `color`, if any piece does.
    pub(super) fn code_of_mate(&self, color: Color) -> Option<u8> {
        self.codes.get(&color.mate()).copied()
    }

    /// The tiles that a state has left of a piece's class.
    pub(super) fn copies_left(&self, state: &[Block], piece: PieceId) -> u8 {
        let Field { byte: at, mask } = self.fields[usize::from(piece)];
        (byte(state, at.into()) & mask) >> mask.trailing_zeros()
    }

    pub(super) fn id(&self, pose: Pose) -> PieceId {
        self.poses.iter().position(|&own| own == pose).expect("the pose has tiles left") as PieceId
    }
}
