//! Long, narrow tiles. They make one line, unless their ends show that they were cut across as well.
//!
//! The cost of a board can't decide that: it rewards every seam, so blank ends would fold any line in two.

use super::board::{Board, Seam};
use super::chain::chain;
use super::improve::Attempt;
use super::pins::{Pin, pinned};
use super::pixels::is_level;
use super::search::improve;
use super::shape::Frame;
use super::table::Table;
use crate::budget::Budget;
use crate::engine::tiles::Placed;
use crate::grid::{Side, Size};

/// A strip is at least so many times as long as it is wide.
const SLENDER: usize = 3;
/// Ends are joined if half of those that meet are among this share of the guests that suit them best.
const NEAR_THE_TOP: f64 = 0.15;
/// Two edges that cost less than this together show no break.
const UNREMARKABLE: i32 = 150;

pub(crate) fn are_strips(tile: Size) -> bool {
    tile.width.max(tile.height) >= SLENDER * tile.width.min(tile.height)
}

/// Whether tiles of this size are strips, and `side` is one of their long ones.
pub(super) fn is_long(tile: Size, side: Side) -> bool {
    are_strips(tile) && is_level(side) == (tile.width > tile.height)
}

/// The board on which the tiles lie side by side, if they are strips and `frame` and `pins` allow it.
pub(super) fn line(table: &Table, frame: Frame, pins: &[Pin]) -> Option<Size> {
    let (row, column) = (Size::new(table.tiles, 1), Size::new(1, table.tiles));
    let line = if table.tile.width < table.tile.height { row } else { column };
    let is_allowed = match frame {
        Frame::Known(size) => size == line,
        Frame::EitherWay(size) => size == row || size == column,
        Frame::Unknown => true,
    };
    (are_strips(table.tile) && is_allowed && Pin::fit(pins, line)).then_some(line)
}

pub(super) fn search_line(table: &Table, size: Size, pins: &[Pin], budget: &Budget) -> Board {
    let mut boards = vec![chain(table, size, budget)];
    if pins.is_empty() {
        return with_margins(boards.remove(0), table);
    }
    // Strips of one pixel fit as well from right to left, and only a pin can tell.
    boards.push(Board { size, cells: boards[0].cells.iter().rev().copied().collect() });
    let attempts = boards.into_iter().map(|board| pinned(Attempt::new(board, table), pins, table));
    improve(table, attempts.collect(), Frame::Known(size), pins, budget)
}

/// A page's two margins fit each other best of all, so its line may have come out wrapped around. If its ends
/// meet well, it is cut anew in the middle of its longest run of blank strips.
fn with_margins(mut line: Board, table: &Table) -> Board {
    let (Some(first), Some(last)) = (line.seams().next(), line.seams().last()) else { return line };
    let is_blank =
        |cell: &Option<Placed>| cell.is_some_and(|placed| table.blanks[placed.tile.index()].is_some());
    let are_open = [first.host, last.guest].into_iter().any(|end| is_blank(&Some(end)));
    if are_open || table.cost(last.guest, first.side, first.host) < UNREMARKABLE {
        let Some(start) = line.cells.iter().position(|cell| !is_blank(cell)) else { return line };
        let mut ring = line.cells.clone();
        ring.rotate_left(start);
        let runs = ring.chunk_by(|a, b| is_blank(a) == is_blank(b)).scan(0, |end, run| {
            *end += run.len();
            Some(is_blank(&run[0]).then_some((run.len(), *end - run.len().div_ceil(2))))
        });
        if let Some((_, middle)) = runs.flatten().max() {
            ring.rotate_left(middle);
            line.cells = ring;
        }
    }
    line
}

/// Whether no seam of `line` could be where one row of a larger board ends and the next begins.
pub(super) fn is_unbroken(line: &Board, table: &Table) -> bool {
    table.tile.width.min(table.tile.height) == 1 || line.seams().all(|seam| seam.cost(table) < 0)
}

/// Whether `rows` is a likelier board than `line`: its strips that lie end to end suit each other far better
/// than strangers do, and it keeps half as many good seams side by side.
pub(super) fn were_cut_across(rows: &Board, line: &Board, table: &Table) -> bool {
    let is_short = |seam: &Seam| !is_long(table.tile, seam.side);
    let is_good = |seam: &Seam| seam.rank(table) < NEAR_THE_TOP;
    let (short, long): (Vec<_>, Vec<_>) = rows.seams().partition(is_short);
    let good = |seams: &[Seam]| seams.iter().filter(|seam| is_good(seam)).count();
    2 * good(&short) > short.len() && 2 * good(&long) >= line.seams().filter(is_good).count()
}
