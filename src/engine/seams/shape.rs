//! Finds the frame: which board sizes are worth trying, and where each lies on a patch of tiles.

use std::cmp::Reverse;

use super::board::{Board, Window};
use crate::grid::Size;

/// Of the sizes that leave holes, this many are tried.
const SIZES_WITH_HOLES: usize = 6;

/// What is known of the board's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Frame {
    /// It has room for all the tiles.
    Known(Size),
    /// This size, or this size turned a quarter.
    EitherWay(Size),
    Unknown,
}

/// The place for a frame of `size` that takes in the most tiles of `board`, and how many those are.
pub(super) fn fullest_window(board: &Board, size: Size) -> (Window, usize) {
    let Size { width, height } = board.size;
    // The tiles above and left of each corner of a cell.
    let mut before = vec![0; (width + 1) * (height + 1)];
    let corner = |x: usize, y: usize| y.min(height) * (width + 1) + x.min(width);
    for (cell, placed) in board.cells.iter().enumerate() {
        let (x, y) = (cell % width, cell / width);
        before[corner(x + 1, y + 1)] = before[corner(x, y + 1)] + before[corner(x + 1, y)]
            - before[corner(x, y)]
            + usize::from(placed.is_some());
    }
    let mut best = (Window { left: 0, top: 0, size }, 0);
    for top in 0..=height.saturating_sub(size.height) {
        for left in 0..=width.saturating_sub(size.width) {
            let (right, bottom) = (left + size.width, top + size.height);
            let tiles = before[corner(right, bottom)] + before[corner(left, top)]
                - before[corner(left, bottom)]
                - before[corner(right, top)];
            if tiles > best.1 {
                best = (Window { left: left as isize, top: top as isize, size }, tiles);
            }
        }
    }
    best
}

/// The sizes to try for `tiles` tiles, given the largest sure `patch` of a growth without a frame: all that
/// the tiles fill, and those with a few holes that hold the patch best.
pub(super) fn likely_sizes(tiles: usize, patch: &Board) -> Vec<Size> {
    let most_cells = tiles + (tiles / 4).max(1);
    let with_width = |width: usize| {
        (tiles.div_ceil(width)..=most_cells / width).map(move |height| Size::new(width, height))
    };
    // A frame with a whole line to spare is as good as the smaller one inside it, unless the patch needs it.
    let needed = |size: &Size| {
        (size.width <= patch.size.width || size.cells() - size.height < tiles)
            && (size.height <= patch.size.height || size.cells() - size.width < tiles)
    };
    let (mut full, mut holed): (Vec<_>, Vec<_>) =
        (1..=tiles).flat_map(with_width).filter(needed).partition(|size| size.cells() == tiles);
    // A tile left out weighs as much as two holes, so a frame doesn't widen for one stray tile.
    holed.sort_by_cached_key(|&size| Reverse(2 * fullest_window(patch, size).1 as i64 - size.cells() as i64));
    full.extend(holed.into_iter().take(SIZES_WITH_HOLES));
    full
}
