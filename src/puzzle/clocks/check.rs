//! Checks an answer by playing its moves.

use super::{Answer, MOVES, Puzzle};
use crate::puzzle::dials::shared::longer_than;
use crate::puzzle::judge::Rules;

impl Rules for Puzzle {
    const RANKED: bool = true;

    fn broken_rule(&self, answer: &Answer) -> Option<String> {
        let mut quarters = self.quarters;
        for &number in &answer.moves {
            let Some(clocks) = MOVES.get((number as usize).wrapping_sub(1)) else {
                return Some(format!("there is no move {number}: moves are numbered from 1 to 9"));
            };
            for clock in clocks.bytes() {
                let quarters = &mut quarters[usize::from(clock - b'A')];
                *quarters = (*quarters + 1) % 4;
            }
        }
        let (name, quarters) = ('A'..).zip(quarters).find(|&(_, quarters)| quarters != 0)?;
        Some(format!("clock {name} ends at {} o'clock, not at 12", 3 * quarters))
    }

    fn shortfall(&self, answer: &Answer, rival: &Answer) -> Option<String> {
        longer_than(answer.moves.len() as u64, rival.moves.len() as u64, "moves").or_else(|| {
            let pair = answer.moves.windows(2).find(|pair| pair[0] > pair[1])?;
            Some(format!("the moves are not in ascending order: {} comes before {}", pair[0], pair[1]))
        })
    }
}
