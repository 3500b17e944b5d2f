//! Reads a grid of presses: numbers, or `#` for one press and `.` for none.

use super::alphabet::{Alphabet, Cells, Extra};
use super::grid::Grid;
use super::marks::Dialect;
use super::outline::Outline;
use super::{Answer, Puzzle, boards};
use crate::puzzle::answers::{below_titles, read_each};
use crate::text::{Lines, ReadError};

pub(super) fn answers(puzzles: &[Puzzle], text: &str) -> Result<Vec<Option<Answer>>, ReadError> {
    let dialect @ Dialect { source, alphabet } = Dialect::of(text, &[]);
    read_each(source, below_titles(source, |line| dialect.is_row(line)), puzzles, |puzzle, first, lines| {
        let (size, is_one_line) = (puzzle.size(), lines.clone().next().is_none() && puzzle.size().height > 1);
        let (extra, remedy) = match alphabet {
            Alphabet::Symbols(_) => (Extra::Nothing, "expected `.` or `#`, as in the other rows"),
            _ if puzzle.game.backward => (Extra::Backward, "expected a whole number from -255 to 255"),
            _ => (Extra::Nothing, "expected a whole number from 0 to 255; ‹backward› allows negative ones"),
        };
        let is_column =
            !is_one_line && (size.width == 1 || (puzzle.outline.is_hex() && puzzle.states() > 10));
        let cells =
            Cells { extra, is_column, ..Cells::new(alphabet, u8::MAX, "a number of presses", remedy) };
        let mut grid = Grid::default();
        grid.push_line(first, cells)?;
        // The last answer takes all that is left, so that too many rows make it wrong. So does an answer
        // that an empty line ends, unless one follows every row.
        let is_last = puzzles.last().is_some_and(|last| std::ptr::eq(last, puzzle));
        let mut has_neighbors = false;
        while let Some(follows_gap) = gap_before_next(lines) {
            let is_whole = grid.height >= size.height || grid.values.len() == puzzle.cells.len();
            if !is_last && (is_whole || (follows_gap && has_neighbors)) {
                break;
            }
            has_neighbors |= !follows_gap;
            lines.next().map_or(Ok(()), |line| grid.push_line(line, cells))?;
        }
        Ok(answer(puzzle, grid))
    })
}

/// Whether an empty line comes before the next line, if there is a next.
fn gap_before_next(lines: &Lines) -> Option<bool> {
    let mut ahead = lines.clone();
    ahead.next().map(|_| ahead.blank_lines_before() > 0)
}

fn answer(puzzle: &Puzzle, grid: Grid) -> Answer {
    let board = &puzzle.outline;
    let fits = grid.lengths().eq(board.rows().map(|row| row.len()))
        || (grid.is_one_line() && grid.values.len() == board.cells());
    let (outline, misfit) = match boards::whole(&grid, board.is_hex()) {
        _ if fits => {
            let hole = grid.holes.iter().find(|&&cell| !board.is_hole(cell));
            (
                board.clone(),
                hole.map(|&cell| {
                    format!("the answer has `_` at {}, where the board has a cell", board.place(cell))
                }),
            )
        }
        Ok(outline) => (outline, None),
        Err(error) => (Outline::centered(grid.lengths()), Some(error.cause().into())),
    };
    let mut answer = match grid.extras.is_empty() {
        true => Answer::forwards(outline, grid.values),
        false => {
            let mut counts: Vec<i16> = grid.values.into_iter().map(i16::from).collect();
            grid.extras.iter().for_each(|&cell| counts[cell] *= -1);
            Answer::signed(outline, counts, puzzle.states())
        }
    };
    answer.misfit = misfit;
    answer
}
