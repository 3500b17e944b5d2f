//! Checks an answer by making its presses.

use std::collections::BTreeMap;

use super::outline::Outline;
use super::stencil::Stencil;
use super::{Aim, Answer, Pattern, Puzzle, Reach};
use crate::grid::Size;
use crate::puzzle::dials::shared::longer_than;
use crate::puzzle::judge::Rules;
use crate::text::plural;

impl Puzzle {
    /// The board once each cell is pressed so many times, row by row. `None` unless there is a number a cell,
    /// and that is 0 for each hole and locked cell.
    pub fn after(&self, presses: &[u8]) -> Option<Self> {
        (presses.len() == self.cells.len() && self.barred_press(presses).is_none())
            .then(|| self.pressed(presses))
    }

    fn barred_press(&self, presses: &[u8]) -> Option<usize> {
        self.outline.holes.iter().chain(&self.game.locked).copied().find(|&cell| presses[cell] > 0)
    }

    pub(super) fn pressed(&self, presses: &[u8]) -> Self {
        let (size, wrap, states) = (self.size(), self.wraps(), u32::from(self.states()));
        let mut totals: Vec<u32> = self.cells.iter().map(|&state| state.into()).collect();
        let pressed =
            presses.iter().map(|&times| u32::from(times)).enumerate().filter(|&(_, times)| times > 0);
        match &self.game.reach {
            Reach::Flip(system) => pressed.for_each(|(cell, times)| {
                system.moves[cell].turns.iter().for_each(|&(other, _)| totals[other as usize] += times);
            }),
            Reach::Stencil(stencil) => pressed.for_each(|(cell, times)| {
                under_stencil(size, stencil, wrap, cell)
                    .into_iter()
                    .for_each(|(other, steps)| totals[other] += times * u32::from(steps) % states);
            }),
            Reach::Pattern(Pattern::RowColumn) => press_lines(size, presses, &mut totals),
            Reach::Pattern(Pattern::Hex) => pressed.for_each(|(cell, times)| {
                hexagons_around(&self.outline, cell).for_each(|other| totals[other] += times);
            }),
            &Reach::Pattern(pattern) => pressed.for_each(|(cell, times)| {
                for_each_reached(size, pattern, wrap, cell, |other| totals[other] += times);
            }),
        }
        self.outline.holes.iter().for_each(|&hole| totals[hole] = 0);
        self.holding(totals.into_iter().map(|total| (total % states) as u8).collect())
    }

    fn misfit(&self, answer: &Answer) -> Option<String> {
        let (board, own, presses) = (&self.outline, &answer.outline, answer.presses());
        // An answer that was made in code has only a width, and then its number of cells must do.
        let fits = own.rows().eq(board.rows()) || (board.is_hex() && !own.is_hex());
        answer.misfit.clone().or_else(|| {
            let shape = match own.is_hex() {
                true => own.description(),
                false => format!("{} of {}", plural(own.size.height, "row"), plural(own.size.width, "cell")),
            };
            (!fits || presses.len() != board.cells())
                .then(|| format!("the answer has {shape}, and the board is {}", board.description()))
        })
    }
}

impl Rules for Puzzle {
    const RANKED: bool = true;

    fn broken_rule(&self, answer: &Answer) -> Option<String> {
        if let Some(misfit) = self.misfit(answer) {
            return Some(misfit);
        }
        if answer.goes_backward() && !self.game.backward {
            return Some("the answer has presses that go backward, and the rules allow none".into());
        }
        let (outline, counts) = (&self.outline, answer.goes_backward().then(|| answer.counts()));
        let sizes: Option<Vec<u8>> =
            counts.map(|counts| counts.iter().map(|count| count.unsigned_abs() as u8).collect());
        if let Some(cell) = self.barred_press(sizes.as_deref().unwrap_or(answer.presses())) {
            let what = if outline.is_hole(cell) { "a hole" } else { "locked" };
            return Some(format!("the answer presses {}, which is {what}", outline.place(cell)));
        }
        let ends = self.pressed(answer.presses()).cells;
        let mut cells = (0..ends.len()).filter(|&cell| !outline.is_hole(cell));
        let first = cells.clone().next()?;
        let goal = |cell: usize| match &self.game.aim {
            Aim::State(state) => *state,
            Aim::Equal => ends[first],
            Aim::Cells(wanted) => wanted[cell].unwrap_or(ends[cell]),
        };
        let cell = cells.find(|&cell| ends[cell] != goal(cell))?;
        let like = (self.game.aim == Aim::Equal).then(|| format!(" like that at {}", outline.place(first)));
        Some(format!(
            "the cell at {} ends at {}, not at {}{}",
            outline.place(cell),
            ends[cell],
            goal(cell),
            like.unwrap_or_default()
        ))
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

/// The steps of each cell under the stencil: the most of them, where wrapping around reaches it twice.
fn under_stencil(size: Size, stencil: &Stencil, wrap: bool, cell: usize) -> BTreeMap<usize, u8> {
    let [width, height, own_width, own_height] =
        [size.width, size.height, stencil.size.width, stencil.size.height].map(|length| length as i64);
    let (left, top) = (cell as i64 % width - own_width / 2, cell as i64 / width - own_height / 2);
    let mut reached = BTreeMap::new();
    for (at, &steps) in (0..).zip(&stencil.steps).filter(|&(_, &steps)| steps > 0) {
        let (x, y) = (left + at % own_width, top + at / own_width);
        if wrap || ((0..width).contains(&x) && (0..height).contains(&y)) {
            let most =
                reached.entry((y.rem_euclid(height) * width + x.rem_euclid(width)) as usize).or_insert(0);
            *most = steps.max(*most);
        }
    }
    reached
}

/// A cell touches its own column and the next in a longer row, and its own and the one before in a shorter.
fn hexagons_around(outline: &Outline, cell: usize) -> impl Iterator<Item = usize> {
    let (row, column) = outline.row_and_column(cell);
    let (before, after) = (column.wrapping_sub(1), column + 1);
    let rows = [row.wrapping_sub(1), row + 1].into_iter().filter(|&other| other < outline.size.height);
    let slanting = rows.flat_map(move |other| {
        let is_longer = outline.row(other).len() > outline.row(row).len();
        [(other, column), (other, if is_longer { after } else { before })]
    });
    [(row, before), (row, column), (row, after)]
        .into_iter()
        .chain(slanting)
        .filter_map(|(row, column)| outline.cell(row, column))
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
