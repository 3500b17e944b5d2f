//! The colors owed to the rim (see `surplus`), packed so that a state can carry them.
//!
//! A ledger is a token for each color owed and a number of spare places. A piece on the rim pays a token
//! if it can, and otherwise takes a spare place. A state with no spare place to take is dropped.

use super::super::problem::{Color, Edges};
use super::super::task::{Facing, Task};
use super::kernel::Surroundings;
use super::pieces::{Block, PieceId, Pieces, byte, byte_mut};
use crate::grid::Side;

pub(super) const LEDGER_BYTES: usize = 3;
const MAX_TOKENS: usize = 16;

pub(super) struct Ledger {
    side: Side,
    /// For each token, a color that pays it on `side`.
    tokens: Vec<Color>,
    spare: u8,
    /// Where it is in a state.
    at: usize,
}

/// What each piece does to a ledger when one of its sides goes on the rim.
pub(super) struct Charge {
    at: usize,
    /// The tokens that each piece can pay.
    payable: Vec<u16>,
}

/// The ledgers that can cut this task's search short, placed from byte `at` of a state.
pub(super) fn ledgers(task: &Task<'_>, pieces: &Pieces, at: usize) -> Vec<Ledger> {
    let mut ledgers = Vec::new();
    for side in Side::ALL.into_iter().filter(|&side| task.surplus.ledger(side) == side as usize) {
        let mut colors: Vec<Color> = pieces.edges.iter().map(|edges| edges[side as usize]).collect();
        colors.sort_unstable_by_key(|&color| (task.surplus.entry(side, color), color));
        colors.dedup_by_key(|color| task.surplus.entry(side, *color));
        let owed =
            colors.into_iter().flat_map(|color| std::iter::repeat_n(color, task.surplus.owed(side, color)));
        let mut tokens: Vec<Color> = owed.collect();
        // Tokens that don't fit become spare places, which is weaker but sound.
        let spare = task.surplus.spare(side) as usize + tokens.len().saturating_sub(MAX_TOKENS);
        tokens.truncate(MAX_TOKENS);
        if let (false, Ok(spare)) = (tokens.is_empty(), u8::try_from(spare)) {
            ledgers.push(Ledger { side, tokens, spare, at: at + LEDGER_BYTES * ledgers.len() });
        }
    }
    ledgers
}

impl Ledger {
    pub(super) fn open(&self, state: &mut [Block]) {
        write(state, self.at, (((1u32 << self.tokens.len()) - 1) as u16, self.spare));
    }

    /// A charge for each side of a cell that is on this ledger's part of the rim.
    pub(super) fn charges(&self, task: &Task<'_>, pieces: &Pieces, around: Surroundings) -> Vec<Charge> {
        let surplus = &task.surplus;
        let is_charged = |&side: &Side| {
            around[side as usize] == Some(Facing::Rim) && surplus.ledger(side) == self.side as usize
        };
        let charge = |side: Side| {
            let payable = |edges: &Edges| {
                let pays =
                    |token| surplus.entry(self.side, token) == surplus.entry(side, edges[side as usize]);
                self.tokens.iter().rev().fold(0, |set, &token| set << 1 | u16::from(pays(token)))
            };
            Charge { at: self.at, payable: pieces.edges.iter().map(payable).collect() }
        };
        Side::ALL.into_iter().filter(is_charged).map(charge).collect()
    }
}

impl Charge {
    /// Charges a piece to a state. False if that overdraws the ledger.
    #[inline]
    pub(super) fn apply(&self, state: &mut [Block], piece: PieceId) -> bool {
        let tokens = u16::from_le_bytes([byte(state, self.at), byte(state, self.at + 1)]);
        let paid = tokens & self.payable[usize::from(piece)];
        let (spare, overdrawn) = byte(state, self.at + 2).overflowing_sub((paid == 0).into());
        write(state, self.at, (tokens ^ (paid & paid.wrapping_neg()), spare));
        !overdrawn
    }
}

#[inline]
fn write(state: &mut [Block], at: usize, (tokens, spare): (u16, u8)) {
    let [low, high] = tokens.to_le_bytes();
    *byte_mut(state, at) = low;
    *byte_mut(state, at + 1) = high;
    *byte_mut(state, at + 2) = spare;
}
