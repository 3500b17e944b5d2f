//! Puts a board in the engine's terms.
//!
//! A full rectangle with a usual pattern is chased row by row. Any other board is a list of presses: a hole
//! or a locked cell is a press less, and a hole or a cell that may end in any state is an equation less.

use std::borrow::Cow;

use super::stencil::Stencil;
use super::{Aim, Pattern, Puzzle, Reach};
use crate::engine::dials::{self as engine, Board, IrregularBoard, System};
use crate::grid::Size;
use crate::text::ReadError;

/// The most unknowns that chasing may leave, with 2 states and with more.
const MAX_UNKNOWNS: [usize; 2] = [20_000, 10_000];
/// The most cells of a listed board, times the cells that a press changes.
const MAX_LISTED: usize = 10_000_000;

pub(super) enum Wiring<'a> {
    Rectangle(Board),
    /// A game of Flip by its own rules.
    Flip(&'a System),
    Listed(Listed),
}

pub(super) struct Listed {
    pub(super) board: IrregularBoard,
    /// The cell of each of the engine's presses, and of each of its equations.
    pub(super) pressed: Vec<usize>,
    pub(super) wanted: Vec<usize>,
}

/// Cells, with the steps that a press gives them.
type Changes = Vec<(usize, u8)>;

impl Puzzle {
    pub(super) fn wiring(&self) -> Wiring<'_> {
        match (self.rectangle(), &self.game.reach) {
            (Some(board), _) => Wiring::Rectangle(board),
            (_, Reach::Flip(system)) if self.is_plain() => Wiring::Flip(system),
            _ => Wiring::Listed(self.listed()),
        }
    }

    fn rectangle(&self) -> Option<Board> {
        let pattern = match self.pattern()? {
            Pattern::Plus => engine::Pattern::Plus,
            Pattern::X => engine::Pattern::X,
            Pattern::Block => engine::Pattern::Block,
            Pattern::RowColumn => engine::Pattern::RowColumn,
            Pattern::Hex => return None,
        };
        let has_free_cells = matches!(&self.game.aim, Aim::Cells(wanted) if wanted.contains(&None));
        let is_whole = self.outline.holes.is_empty() && self.game.locked.is_empty() && !has_free_cells;
        is_whole.then_some(Board { size: self.size(), states: self.states(), pattern, wrap: self.wraps() })
    }

    pub(super) fn test_limits(&self) -> Result<(), ReadError> {
        let (cells, most) = (self.cells.len(), MAX_UNKNOWNS[usize::from(self.states() > 2)]);
        let reach = match &self.game.reach {
            Reach::Pattern(Pattern::RowColumn) => self.size().width + self.size().height,
            Reach::Stencil(stencil) => stencil.reach().count().max(9),
            _ => 9,
        };
        let unknowns = match self.rectangle() {
            Some(board) => board.unknowns(),
            None if cells > MAX_LISTED / reach => {
                let cause = format!(
                    "a board of this shape and these rules is over the limit of {} cells",
                    MAX_LISTED / reach
                );
                return Err(ReadError::new(cause, "use a smaller board"));
            }
            None if cells <= most => return Ok(()),
            None => self.listed().board.unknowns(),
        };
        if unknowns > most {
            let cause =
                format!("the edge of this board leaves {unknowns} unknowns, over the limit of {most}");
            return Err(ReadError::new(cause, "use a board with shorter sides, or fewer holes"));
        }
        Ok(())
    }

    /// For each goal, how far each cell is past it. A cell that may end in any state counts as at its goal.
    pub(super) fn goals(&self) -> impl Iterator<Item = Cow<'_, [u8]>> {
        let states = self.states();
        let offset = move |state: u8, goal: u8| state.checked_sub(goal).unwrap_or(state + (states - goal));
        let common = if self.game.aim == Aim::Equal { 0..states } else { self.goal()..self.goal() + 1 };
        common.map(move |common| match &self.game.aim {
            Aim::Cells(wanted) => self
                .cells
                .iter()
                .zip(wanted)
                .map(|(&state, goal)| offset(state, goal.unwrap_or(state)))
                .collect(),
            _ if common == 0 => Cow::Borrowed(&self.cells[..]),
            _ => self.cells.iter().map(|&state| offset(state, common)).collect(),
        })
    }

    fn listed(&self) -> Listed {
        let (outline, Size { width, height }) = (&self.outline, self.size());
        let mut cells: Vec<usize> = (0..self.cells.len()).filter(|&cell| !outline.is_hole(cell)).collect();
        if width > height && !outline.is_hex() {
            // Chasing leaves least along the shorter side.
            cells.sort_by_key(|cell| cell % width);
        }
        let wanted: Vec<_> = cells.iter().copied().filter(|&cell| !self.is_free(cell)).collect();
        let pressed: Vec<_> = cells.into_iter().filter(|&cell| !self.is_locked(cell)).collect();
        let mut equations = vec![None; self.cells.len()];
        (0..).zip(&wanted).for_each(|(equation, &cell)| equations[cell] = Some(equation));
        let stencil = match &self.game.reach {
            Reach::Stencil(stencil) => Some(stencil.clone()),
            _ => self.pattern().and_then(Stencil::of),
        };
        let offsets: Option<Vec<_>> = stencil.map(|stencil| stencil.reach().collect());
        let mut changes = Changes::new();
        let presses = pressed.iter().map(|&cell| {
            changes.clear();
            match &offsets {
                Some(offsets) => self.push_stencil(cell, offsets, &mut changes),
                None => self.push_neighbors(cell, &mut changes),
            }
            let mut turns = Vec::with_capacity(changes.len());
            turns
                .extend(changes.iter().filter_map(|&(other, steps)| Some((equations[other]?, steps.into()))));
            turns
        });
        Listed { board: IrregularBoard::new(wanted.len(), presses, self.states()), pressed, wanted }
    }

    fn push_stencil(&self, cell: usize, offsets: &[(isize, isize, u8)], changes: &mut Changes) {
        let (Size { width, height }, (row, column)) = (self.size(), self.outline.row_and_column(cell));
        let moved = |from: usize, by: isize, length: usize| match self.wraps() {
            true => Some((from as isize + by).rem_euclid(length as isize) as usize),
            false => from.checked_add_signed(by).filter(|&to| to < length),
        };
        let change = |&(down, right, steps)| {
            Some((moved(row, down, height)? * width + moved(column, right, width)?, steps))
        };
        changes.extend(offsets.iter().filter_map(change));
        if self.wraps() {
            changes.sort_unstable_by(|one, other| other.cmp(one));
            changes.dedup_by_key(|&mut (other, _)| other);
        }
    }

    fn push_neighbors(&self, cell: usize, changes: &mut Changes) {
        let (Size { width, height }, (row, column)) = (self.size(), self.outline.row_and_column(cell));
        let one_step = |other: usize| (other, 1);
        match &self.game.reach {
            Reach::Flip(system) => {
                changes.extend(system.moves[cell].turns.iter().map(|turn| one_step(turn.0 as usize)))
            }
            Reach::Pattern(Pattern::RowColumn) => {
                let above_and_below =
                    (0..height).filter(|&other| other != row).map(|other| other * width + column);
                changes.extend(self.outline.row(row).chain(above_and_below).map(one_step));
            }
            _ => {
                // In half cells from the left, hexagons that touch are at most 2 apart.
                let halves = |row: usize, column: usize| width - self.outline.row(row).len() + 2 * column;
                for other_row in row.saturating_sub(1)..height.min(row + 2) {
                    let cells = self.outline.row(other_row);
                    let near = column.saturating_sub(1)..cells.len().min(column + 2);
                    let touching =
                        near.filter(|&other| halves(other_row, other).abs_diff(halves(row, column)) <= 2);
                    changes.extend(touching.map(|other| one_step(cells.start + other)));
                }
            }
        }
    }
}

impl Listed {
    pub(super) fn equations<'a>(&self, offsets: Cow<'a, [u8]>) -> Cow<'a, [u8]> {
        self.wanted.iter().map(|&cell| offsets[cell]).collect()
    }
}
