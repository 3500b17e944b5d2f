//! Counts that a state carries so that it can be dropped as soon as one of them is overdrawn.
//!
//! A ledger is a set of tokens and a number of spare places. A piece pays a token if it can, and
//! otherwise costs spare places. That one rule serves for:
//! - the colors owed to a stretch of the rim, a token for each (see `surplus`);
//! - where the rim's color occurs inside too, the tiles with that color that the rim can do without,
//!   and the inner edges that can have it.

use super::super::problem::Color;
use super::super::task::{Facing, Task};
use super::pieces::{Block, PieceId, Pieces, byte, byte_mut};
use super::tables::Surroundings;
use crate::grid::Side;

pub(super) const LEDGER_BYTES: usize = 3;

enum Rule {
    /// For each token, the color that pays it on a side of this ledger.
    Owed {
        side: Side,
        tokens: Vec<Color>,
    },
    RimTilesInside(Color),
    RimEdgesInside(Color),
}

pub(super) struct Ledger {
    rule: Rule,
    spare: u8,
    /// Where it is in a state.
    at: usize,
}

/// What each piece does to a ledger when it goes in a certain cell.
pub(super) struct Charge {
    at: usize,
    /// The tokens that the piece can pay, and its cost if none of those is left.
    by_piece: Vec<(u16, u8)>,
}

/// The ledgers that can cut this task's search short, placed from byte `at` of a state.
pub(super) fn ledgers(task: &Task<'_>, pieces: &Pieces, at: usize) -> Vec<Ledger> {
    let mut rules: Vec<(Rule, usize)> = Vec::new();
    if let Some(rim) = task.stock.rim.filter(|_| !task.is_framed()) {
        let needs_rim_color = |&cell: &usize| {
            task.is_empty(cell) && Side::ALL.iter().any(|&side| task.facing(cell, side) == Facing::Color(rim))
        };
        let rim_cells = (0..task.fixed.len()).filter(needs_rim_color).count();
        let rim_tiles: usize =
            task.tiles_left().filter(|(edges, _)| edges.contains(&rim)).map(|(_, copies)| copies).sum();
        rules.push((Rule::RimTilesInside(rim), rim_tiles.saturating_sub(rim_cells)));
        rules.push((Rule::RimEdgesInside(rim), task.inner_rim_edges / if rim == rim.mate() { 2 } else { 1 }));
    }
    let sides = Side::ALL.into_iter().filter(|&side| task.surplus.ledger(side) == side as usize);
    for side in sides.filter(|_| task.stock.rim.is_none()) {
        let mut colors: Vec<Color> = pieces.edges.iter().map(|edges| edges[side as usize]).collect();
        colors.sort_unstable_by_key(|&color| task.surplus.entry(side, color));
        colors.dedup_by_key(|color| task.surplus.entry(side, *color));
        let owed =
            colors.into_iter().flat_map(|color| std::iter::repeat_n(color, task.surplus.owed(side, color)));
        let mut tokens: Vec<Color> = owed.collect();
        // Tokens that don't fit become spare places, which is weaker but sound.
        let spare = task.surplus.spare(side) as usize + tokens.len().saturating_sub(16);
        tokens.truncate(16);
        if !tokens.is_empty() {
            rules.push((Rule::Owed { side, tokens }, spare));
        }
    }
    let small = rules.into_iter().filter_map(|(rule, spare)| Some((rule, u8::try_from(spare).ok()?)));
    small.zip((at..).step_by(LEDGER_BYTES)).map(|((rule, spare), at)| Ledger { rule, spare, at }).collect()
}

impl Ledger {
    pub(super) fn open(&self, state: &mut [Block]) {
        let tokens = if let Rule::Owed { tokens, .. } = &self.rule { tokens.len() } else { 0 };
        write(state, self.at, (((1u32 << tokens) - 1) as u16, self.spare));
    }

    /// What a cell with these surroundings is charged: nothing, or once for each side on this ledger's rim.
    pub(super) fn charges(&self, task: &Task<'_>, pieces: &Pieces, around: Surroundings) -> Vec<Charge> {
        let charge = |each: &dyn Fn([Color; 4]) -> (u16, u8)| Charge {
            at: self.at,
            by_piece: pieces.edges.iter().map(|&edges| each(edges)).collect(),
        };
        let sides_facing =
            |facing| Side::ALL.into_iter().filter(move |&side| around[side as usize] == Some(facing));
        match &self.rule {
            Rule::Owed { side: own, tokens } => {
                let pays = |side: Side, color: Color| {
                    let entry = task.surplus.entry(side, color);
                    tokens
                        .iter()
                        .rev()
                        .fold(0, |set, &token| set << 1 | u16::from(task.surplus.entry(*own, token) == entry))
                };
                let sides =
                    sides_facing(Facing::Rim).filter(|&side| task.surplus.ledger(side) == *own as usize);
                sides.map(|side| charge(&|edges| (pays(side, edges[side as usize]), 1))).collect()
            }
            Rule::RimTilesInside(rim) if sides_facing(Facing::Color(*rim)).next().is_none() => {
                vec![charge(&|edges| (0, edges.contains(rim).into()))]
            }
            Rule::RimTilesInside(_) => Vec::new(),
            Rule::RimEdgesInside(rim) => {
                vec![charge(&|edges| {
                    (0, sides_facing(Facing::Cell).filter(|&side| edges[side as usize] == *rim).count() as u8)
                })]
            }
        }
    }
}

impl Charge {
    /// Charges a piece to a state. False if that overdraws the ledger.
    #[inline]
    pub(super) fn apply(&self, state: &mut [Block], piece: PieceId) -> bool {
        let tokens = u16::from_le_bytes([byte(state, self.at), byte(state, self.at + 1)]);
        let (payable, cost) = self.by_piece[usize::from(piece)];
        let paid = tokens & payable;
        let (spare, overdrawn) = byte(state, self.at + 2).overflowing_sub(cost * u8::from(paid == 0));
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
