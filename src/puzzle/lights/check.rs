//! Checks an answer by making its presses.

use super::{Answer, Pattern, Puzzle, Wiring};
use crate::grid::Size;
use crate::puzzle::dials::shared::longer_than;
use crate::puzzle::judge::Rules;
use crate::text::plural;

impl Puzzle {
    /// The board once each cell is pressed so many times, row by row; `None` unless there is a number a cell.
    pub fn after(&self, presses: &[u8]) -> Option<Self> {
        if presses.len() != self.cells.len() {
            return None;
        }
        let mut totals: Vec<u32> = self.cells.iter().map(|&state| state.into()).collect();
        let pressed =
            presses.iter().map(|&times| u32::from(times)).enumerate().filter(|&(_, times)| times > 0);
        match &self.wiring {
            Wiring::Listed(system) => pressed.for_each(|(cell, times)| {
                system.moves[cell].turns.iter().for_each(|&(other, _)| totals[other as usize] += times);
            }),
            Wiring::Pattern(board) if board.pattern == Pattern::RowColumn => {
                press_lines(self.size, presses, &mut totals)
            }
            Wiring::Pattern(board) => pressed.for_each(|(cell, times)| {
                for_each_reached(self.size, board.pattern, board.wrap, cell, |other| totals[other] += times);
            }),
        }
        let cells = totals.into_iter().map(|total| (total % u32::from(self.states)) as u8).collect();
        Some(Self { cells, wiring: self.wiring.clone(), ..*self })
    }
}

impl Rules for Puzzle {
    const RANKED: bool = true;

    fn broken_rule(&self, answer: &Answer) -> Option<String> {
        let (width, presses) = (answer.presses.width, answer.presses());
        if answer.unevenness.is_some() {
            return answer.unevenness.clone();
        }
        if width != self.size.width || presses.len() != self.cells.len() {
            let (rows, columns) = (plural(presses.len().div_ceil(width), "row"), plural(width, "cell"));
            return Some(format!("the answer has {rows} of {columns}, and the board is {}", self.size));
        }
        let ends = self.after(presses)?.cells;
        let (cell, end) = ends.into_iter().enumerate().find(|&(_, end)| end != self.goal)?;
        Some(format!("the cell at {} ends at {end}, not at {}", self.size.place(cell), self.goal))
    }

    fn shortfall(&self, answer: &Answer, rival: &Answer) -> Option<String> {
        longer_than(answer.length(), rival.length(), "presses")
    }
}

/// Visits each cell that a press changes, once even if it is a neighbor on two sides.
fn for_each_reached(size: Size, pattern: Pattern, wrap: bool, cell: usize, visit: impl FnMut(usize)) {
    let step = |from: usize, by: isize, length: usize| match from.checked_add_signed(by) {
        Some(to) if to < length => Some(to),
        Some(_) => wrap.then_some(0),
        None => wrap.then_some(length - 1),
    };
    let (x, y) = (cell % size.width, cell / size.width);
    let (mut reached, mut count) = ([cell; 9], 1);
    for (dx, dy) in [(0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)] {
        let is_in_pattern = pattern == Pattern::Block || (pattern == Pattern::X) == (dx != 0 && dy != 0);
        let other = step(x, dx, size.width).zip(step(y, dy, size.height)).map(|(x, y)| y * size.width + x);
        if let Some(other) = other.filter(|other| is_in_pattern && !reached[..count].contains(other)) {
            reached[count] = other;
            count += 1;
        }
    }
    reached.into_iter().take(count).for_each(visit);
}

/// Each cell gets the presses of its row and of its column, and its own only once.
fn press_lines(size: Size, presses: &[u8], totals: &mut [u32]) {
    let (mut rows, mut columns) = (vec![0; size.height], vec![0; size.width]);
    for (cell, &times) in presses.iter().enumerate() {
        rows[cell / size.width] += u32::from(times);
        columns[cell % size.width] += u32::from(times);
    }
    for (cell, (total, &times)) in totals.iter_mut().zip(presses).enumerate() {
        *total += rows[cell / size.width] + columns[cell % size.width] - u32::from(times);
    }
}
