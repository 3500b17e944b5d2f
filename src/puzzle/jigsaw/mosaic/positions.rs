//! Where tiles lie in the picture, and how far they overlap there.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use serde::Serialize;

use super::blend::blend;
use crate::budget::Budget;
use crate::engine::seams::Board;
use crate::grid::{Orientation, Side, Size};
use crate::puzzle::jigsaw::lattice::Lattice;
use crate::puzzle::jigsaw::{Answer, Error, Puzzle};
use crate::text::ReadError;

/// A tile's top left corner in the picture, in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Position {
    /// From the left.
    pub x: usize,
    /// From the top.
    pub y: usize,
}

/// The pixels that neighbors share on each axis, written `XxY`, or `N` for both.
///
/// ```
/// assert_eq!("120x90".parse(), Ok(ninefold::jigsaw::Overlap { x: 120, y: 90 }));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Overlap {
    /// Between a tile and the one to its right.
    pub x: usize,
    /// Between a tile and the one below it.
    pub y: usize,
}

impl FromStr for Overlap {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let (x, y) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let pixels = |digits: &str| digits.trim().parse::<u32>().ok().map(|pixels| pixels as usize);
        pixels(x).zip(pixels(y)).map(|(x, y)| Self { x, y }).ok_or_else(|| {
            ReadError::new("this is not an overlap", "write the pixels as N, or across and down as XxY")
        })
    }
}

impl fmt::Display for Overlap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.x == self.y { write!(f, "{}", self.x) } else { write!(f, "{}x{}", self.x, self.y) }
    }
}

impl Overlap {
    pub(in crate::puzzle::jigsaw) fn check(self, tile: Size) -> Result<(), Error> {
        if self.x < tile.width && self.y < tile.height {
            return Ok(());
        }
        let cause = format!("tiles of {tile} pixels can't overlap by {self}");
        Err(Error::new(cause, "give an ‹overlap› that is less than a tile's width, and then its height"))
    }

    /// The median of each axis. One that has no seams takes after the other.
    fn typical(board: &Board, tile: Size, positions: &[Position]) -> Self {
        let median = |side: Side| {
            let shared = board.seams().filter(|seam| seam.side == side).map(|seam| {
                let [host, guest] = [seam.host, seam.guest].map(|placed| positions[placed.tile.index()]);
                match side {
                    Side::Right => tile.width.saturating_sub(host.x.abs_diff(guest.x)),
                    _ => tile.height.saturating_sub(host.y.abs_diff(guest.y)),
                }
            });
            let mut shared: Vec<_> = shared.collect();
            shared.sort_unstable();
            shared.get(shared.len().saturating_sub(1) / 2).copied()
        };
        let (x, y) = (median(Side::Right), median(Side::Bottom));
        Self { x: x.or(y).unwrap_or(0), y: y.or(x).unwrap_or(0) }
    }
}

/// The position of each of `tiles` tiles, when all seams of their board are alike.
pub(in crate::puzzle::jigsaw) fn on_lattice(board: &Board, lattice: Lattice, tiles: usize) -> Vec<Position> {
    let mut positions = vec![Position::default(); tiles];
    for (cell, placed) in board.cells.iter().enumerate() {
        let (x, y) = lattice.corner(cell);
        placed.inspect(|placed| positions[placed.tile.index()] = Position { x, y });
    }
    positions
}

impl Puzzle {
    /// An answer's board, for the tiles as they are kept.
    pub(super) fn own(&self, answer: &Answer) -> Board {
        let mut board = answer.layout.0.clone();
        for placed in board.cells.iter_mut().flatten() {
            placed.orientation = self.first_turns[placed.tile.index()].inverse().then(placed.orientation);
        }
        board
    }

    /// As [`Self::answer_at`], with the verdict of another answer that has this board.
    pub(super) fn blended(
        &self,
        board: Board,
        positions: Vec<Position>,
        judged: &Answer,
        budget: &Budget,
    ) -> Result<Answer, Error> {
        let Answer { confidence, probably_wrong, try_rotate, try_flips, .. } = *judged;
        let (doubtful_seams, answer) =
            (judged.doubtful_seams.clone(), self.answer_at(board, positions, budget)?);
        Ok(Answer { confidence, probably_wrong, try_rotate, try_flips, doubtful_seams, ..answer })
    }

    /// The answer that has the tiles of `board`, which all lie in one shape, blended at these positions. It has
    /// no doubts.
    pub(in crate::puzzle::jigsaw) fn answer_at(
        &self,
        board: Board,
        positions: Vec<Position>,
        budget: &Budget,
    ) -> Result<Answer, Error> {
        let laid: Vec<_> = board.cells.iter().flatten().collect();
        let tiles = budget.map_each(laid.into_iter(), |placed| {
            let tile = &self.tiles[placed.tile.index()];
            let turned = match placed.orientation {
                Orientation::UPRIGHT => Cow::Borrowed(tile),
                way => Cow::Owned(tile.turned(way)),
            };
            (positions[placed.tile.index()], turned)
        });
        let (tile, (picture, exact)) = (tiles[0].1.size(), blend(&tiles, budget)?);
        let overlaps = Overlap::typical(&board, tile, &positions);
        Ok(self.undoubted(board, picture, tile, overlaps, positions, exact))
    }
}
