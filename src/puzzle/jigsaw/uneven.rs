//! Strips of one length and unequal widths.
//!
//! Only their long edges matter, so each has a stand-in of one width for the search: its first few lines of
//! pixels and its last few. The picture is then joined from the strips themselves.

use rustc_hash::FxHashMap;

use super::metadata::Metadata;
use super::picture::Point;
use super::puzzle::QUARTER;
use super::{Error, Options, Picture};
use crate::engine::seams::are_strips;
use crate::grid::{Orientation, Size};

/// The lines that a stand-in keeps behind each edge. The seam cost reads no deeper.
const DEPTH: usize = 4;

/// The line that such strips make.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    is_row: bool,
    /// A strip's length.
    length: usize,
}

impl Line {
    /// The line of `tiles`, if they are strips of unequal widths. Squarish tiles that are nearly all of one
    /// size are a grid with a stranger in it, unless the board is said to be a line.
    pub(super) fn of(tiles: &[Picture], options: &Options) -> Option<Self> {
        let first = tiles[0].size();
        let mut lines =
            [Self { is_row: true, length: first.height }, Self { is_row: false, length: first.width }];
        lines.sort_by_key(|line| std::cmp::Reverse(line.length));
        lines.into_iter().filter(|_| options.tile.is_none()).find(|line| {
            let mut counts = FxHashMap::<_, usize>::default();
            for size in tiles.iter().map(Picture::size) {
                let size = line.first_turn(size).size_of(size);
                *counts.entry(size).or_default() += 1;
            }
            let is_asked_for = options.size.is_some_and(|size| size.width.min(size.height) == 1);
            let is_grid = |(&size, &count): (&Size, &usize)| !are_strips(size) && 2 * count > tiles.len();
            counts.len() > 1
                && counts.keys().all(|&size| line.length_of(size) == line.length)
                && (options.rotate || tiles.iter().all(|tile| line.length_of(tile.size()) == line.length))
                && (is_asked_for || !counts.iter().any(is_grid))
        })
    }

    fn length_of(self, size: Size) -> usize {
        if self.is_row { size.height } else { size.width }
    }

    /// How a strip of this size is turned to lie like the others.
    pub(super) fn first_turn(self, size: Size) -> Orientation {
        if self.length_of(size) == self.length { Orientation::UPRIGHT } else { QUARTER }
    }

    /// The board of so many strips.
    pub(super) fn board(self, strips: usize) -> Size {
        if self.is_row { Size::new(strips, 1) } else { Size::new(1, strips) }
    }

    pub(super) fn check(self, strips: usize, options: &Options) -> Result<(), Error> {
        let board = self.board(strips);
        let is_other = |size: Size| size != board && !(options.rotate && size == QUARTER.size_of(board));
        if options.size.is_some_and(is_other) {
            let cause = format!("strips of unequal widths make one line, here {board}");
            return Err(Error::new(cause, "leave ‹size› out"));
        }
        if options.overlap.is_some_and(|overlap| overlap > 0) || options.overlaps.is_some() {
            let remedy = "leave ‹overlap› out, or crop them to one size";
            return Err(Error::new("strips of unequal widths can't overlap", remedy));
        }
        Ok(())
    }

    pub(super) fn stand_in(self, strip: &Picture) -> Result<Picture, Error> {
        let size =
            |lines| if self.is_row { Size::new(lines, self.length) } else { Size::new(self.length, lines) };
        let corner = |line| if self.is_row { (line, 0) } else { (0, line) };
        let last = strip.size().cells() / self.length - 1;
        let mut stand_in = Picture::blank(size(2 * DEPTH), strip.color())?;
        for depth in 0..DEPTH {
            let inside = depth.min(last);
            for (to, from) in [(depth, inside), (2 * DEPTH - 1 - depth, last - inside)] {
                stand_in.paste(corner(to), &strip.part(corner(from), size(1)));
            }
        }
        Ok(stand_in)
    }
}

/// The picture of `strips` side by side on a `board` of one line, and the corner of each.
pub(super) fn join(strips: &[&Picture], board: Size) -> Result<(Picture, Vec<Point>), Error> {
    let (mut corners, mut whole) = (Vec::new(), Size::new(0, 0));
    for Size { width, height } in strips.iter().map(|strip| strip.size()) {
        let (x, y) = if board.height == 1 { (whole.width, 0) } else { (0, whole.height) };
        corners.push((x, y));
        whole = Size::new(x + width, y + height);
    }
    let mut picture = Picture::blank(whole, strips[0].color())?;
    picture.metadata = Metadata::shared_by(strips.iter().map(|strip| &strip.metadata));
    corners.iter().zip(strips).for_each(|(&corner, strip)| picture.paste(corner, strip));
    Ok((picture, corners))
}
