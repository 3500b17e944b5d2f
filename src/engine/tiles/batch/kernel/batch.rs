//! States, with what is known about their bytes.
//!
//! The vector kernels index tables by a state's colors, unchecked. Looking over every state first would take a
//! tenth of their time, so a batch remembers which of its bytes hold colors, and hands that on to its children.

use super::super::pieces::{BLOCK, Block};
use super::Stage;

/// A bit for each byte of a state.
pub(super) type Bytes = u128;

#[derive(Clone, Copy)]
pub(in super::super) struct Batch<'s> {
    pub(super) states: &'s [Block],
    /// In every state of this many blocks, these bytes are below this many colors.
    pub(super) blocks: usize,
    pub(super) in_range: Bytes,
    pub(super) colors: usize,
}

impl<'s> Batch<'s> {
    /// States of which nothing is known.
    pub(in super::super) fn new(states: &'s [Block]) -> Self {
        Self { states, blocks: 0, in_range: 0, colors: 0 }
    }

    pub(in super::super) fn states(self) -> &'s [Block] {
        self.states
    }

    /// The same states, once it is certain that the stage can look up their colors. Panics if it can't.
    #[inline]
    pub(in super::super) fn checked_for(self, stage: Stage<'_>) -> Self {
        let (blocks, colors, reads) = (stage.blocks, stage.step.colors, stage.step.reads);
        if (self.blocks, self.colors) == (blocks, colors) && reads & !self.in_range == 0 {
            debug_assert_eq!(reads & !bytes_below(colors, self.states, blocks), 0);
            return self;
        }
        let in_range = bytes_below(colors, self.states, blocks);
        assert_eq!(reads & !in_range, 0, "a state has no color where its step looks one up");
        Self { blocks, in_range, colors, ..self }
    }
}

/// The bytes that are below `colors` in all states.
fn bytes_below(colors: usize, states: &[Block], blocks: usize) -> Bytes {
    let highest_code = u8::try_from(colors - 1).expect("codes are bytes");
    (0..blocks).fold(0, |bytes, block| {
        let mut highest = [0; BLOCK];
        for state in states.chunks_exact(blocks) {
            highest = std::array::from_fn(|at| state[block].0[at].max(highest[at]));
        }
        let flags = highest.map(|byte| u8::from(byte <= highest_code));
        // The product gathers the low bits of eight bytes in its top byte.
        let bits = |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let below = flags.as_chunks::<8>().0.iter().rev().fold(0, |below, eight| below << 8 | bits(eight));
        bytes | Bytes::from(below) << (BLOCK * block)
    })
}
