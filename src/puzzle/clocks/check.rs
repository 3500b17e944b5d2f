//! Checks an answer by playing its moves.

use super::{Answer, MOVES, Puzzle};
use crate::puzzle::dials::shared::longer_than;
use crate::puzzle::judge::Rules;

impl Puzzle {
    /// The clocks after `moves`; `None` if one of them is not from 1 to 9.
    pub fn after(&self, moves: impl IntoIterator<Item = u32>) -> Option<Self> {
        let mut quarters = self.quarters;
        for number in moves {
            for clock in MOVES.get((number as usize).wrapping_sub(1))?.bytes() {
                let quarters = &mut quarters[usize::from(clock - b'A')];
                *quarters = (*quarters + 1) % 4;
            }
        }
        Some(Self { quarters, ..*self })
    }
}

impl Rules for Puzzle {
    const RANKED: bool = true;

    fn broken_rule(&self, answer: &Answer) -> Option<String> {
        if let Some(number) = answer.moves.iter().find(|number| !(1..=9).contains(*number)) {
            let spacing = if *number > 9 { ", with spaces between them" } else { "" };
            return Some(format!("there is no move {number}: moves are numbered from 1 to 9{spacing}"));
        }
        let quarters = self.after(answer.moves.iter().copied())?.quarters;
        let (name, quarters) = ('A'..).zip(quarters).find(|&(_, quarters)| quarters != 0)?;
        Some(format!("clock {name} ends at {} o'clock, not at 12", 3 * quarters))
    }

    fn shortfall(&self, answer: &Answer, rival: &Answer) -> Option<String> {
        longer_than(answer.length(), rival.length(), "moves").or_else(|| {
            let pair = answer.moves.windows(2).find(|pair| pair[0] > pair[1] && !self.is_in_ioi_form())?;
            Some(format!("the moves are not in ascending order: {} comes before {}", pair[0], pair[1]))
        })
    }
}
