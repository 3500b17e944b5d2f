//! The order in which a beam fills its cells.
//!
//! Long rows close the most edges while tiles are plentiful. Short ones at the end show a poor choice soon.

use super::patch::Patch;
use crate::grid::{Orientation, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Order {
    /// Where the first row starts and which way it runs.
    pub(super) corner: Orientation,
    /// The rows that are left to be filled across, by the shortest line each time.
    pub(super) strip: usize,
}

impl Order {
    /// The cells of a patch. None has more than two earlier neighbors, or more than two later ones.
    pub(super) fn cells(self, patch: &Patch<'_>) -> Vec<usize> {
        let board_width = patch.frame.stock.size.width;
        let span = |place: &dyn Fn(usize) -> usize| {
            let places = || patch.cells.iter().map(|&cell| place(cell));
            let first = places().min().unwrap_or(0);
            (first, places().max().unwrap_or(0) + 1 - first)
        };
        let ((left, width), (top, height)) =
            (span(&|cell| cell % board_width), span(&|cell| cell / board_width));
        let seen = self.corner.size_of(Size::new(width, height));
        let (mut cells, mut x, mut y) = (Vec::new(), 0, 0);
        while x < seen.width && y < seen.height {
            if seen.height - y > self.strip.min(seen.width - x) {
                cells.extend((x..seen.width).map(|x| y * seen.width + x));
                y += 1;
            } else {
                cells.extend((y..seen.height).map(|y| y * seen.width + x));
                x += 1;
            }
        }
        let moved = cells.into_iter().map(|cell| self.corner.move_cell(seen, cell));
        let on_board = moved.map(|cell| (top + cell / width) * board_width + left + cell % width);
        on_board.filter(|cell| patch.cells.binary_search(cell).is_ok()).collect()
    }
}
