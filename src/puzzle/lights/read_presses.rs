//! Reads a grid of presses: numbers, or `#` for one press and `.` for none.

use super::grid::{Cells, Grid};
use super::marks::{is_row, source_of};
use super::{Answer, Puzzle};
use crate::puzzle::answers::{below_titles, read_each_from};
use crate::text::ReadError;

pub(super) fn answers(puzzles: &[Puzzle], text: &str) -> Result<Vec<Option<Answer>>, ReadError> {
    let (source, are_marks) = source_of(text);
    read_each_from(source, below_titles(source, is_row), puzzles, |puzzle, first, lines| {
        let is_one_line = lines.clone().next().is_none() && puzzle.size.height > 1;
        let is_column = puzzle.size.width == 1 && !is_one_line;
        let remedy = "expected a whole number from 0 to 255";
        let cells = Cells { are_marks, highest: u8::MAX, is_column, noun: "a number of presses", remedy };
        let mut grid = Grid::default();
        grid.push_line(first, cells)?;
        // The last answer takes all that is left, so that too many rows make it wrong.
        let is_last = puzzles.last().is_some_and(|last| std::ptr::eq(last, puzzle));
        while let Some(line) = (is_last || grid.height < puzzle.size.height).then(|| lines.next()).flatten() {
            grid.push_line(line, cells)?;
        }
        grid.fold_into(puzzle.size);
        let unevenness = grid.uneven.map(|error| error.cause().to_string());
        Ok(Answer { unevenness, ..Answer::new(grid.width, grid.values) })
    })
}
