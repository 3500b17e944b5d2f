//! Tiles that the user has pinned to cells, and how a board is made to keep them.
//!
//! A board that was grown freely may be right but for where it lies. So it is turned and shifted until one
//! pinned tile is in its place, the others are put in theirs, and what is then missing grows again.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

use super::board::{Board, Window};
use super::grow::{Guide, Style, grow};
use super::improve::Attempt;
use super::table::Table;
use crate::engine::tiles::Placed;
use crate::grid::Size;

/// A board is lined up with this many pins at most, one after the other.
const ANCHORS: usize = 4;

/// A tile that must lie in a cell, which is counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pin {
    pub(crate) row: usize,
    pub(crate) column: usize,
    pub(crate) placed: Placed,
}

impl Pin {
    /// The smallest board that has the cells of all `pins`.
    pub(crate) fn reach(pins: &[Self]) -> Size {
        let most = |part: fn(&Self) -> usize| pins.iter().map(part).max().map_or(1, |most| most + 1);
        Size::new(most(|pin| pin.column), most(|pin| pin.row))
    }

    pub(crate) fn fit(pins: &[Self], board: Size) -> bool {
        pins.iter().all(|pin| pin.cell(board).is_some())
    }

    fn cell(self, board: Size) -> Option<usize> {
        (self.row < board.height && self.column < board.width).then(|| self.row * board.width + self.column)
    }
}

impl Board {
    pub(crate) fn keeps(&self, pins: &[Pin]) -> bool {
        pins.iter().all(|pin| pin.cell(self.size).is_some_and(|cell| self.cells[cell] == Some(pin.placed)))
    }

    /// Moves the pinned tiles to their cells, which the board has, and drops what lay there.
    pub(super) fn put(&mut self, pins: &[Pin], tiles: usize) {
        let homes = self.homes(tiles);
        for pin in pins {
            self.cells[homes[pin.placed.tile.index()]].take_if(|placed| placed.tile == pin.placed.tile);
        }
        for pin in pins {
            self.cells[pin.row * self.size.width + pin.column] = Some(pin.placed);
        }
    }

    /// What shows in `frame` once the board is moved so that it keeps `pin`, if it has that tile.
    pub(super) fn lined_up(&self, pin: Pin, frame: Size) -> Option<Self> {
        let own = self.cells.iter().flatten().find(|placed| placed.tile == pin.placed.tile)?;
        let turned = self.turned(own.orientation.inverse().then(pin.placed.orientation));
        let cell = turned.cells.iter().position(|&placed| placed == Some(pin.placed))?;
        let Window { left, top, .. } = Window::of_cell(turned.size, cell);
        Some(turned.through(Window {
            left: left - pin.column as isize,
            top: top - pin.row as isize,
            size: frame,
        }))
    }
}

/// The cheapest of a few boards like `free` that keep the pins.
pub(super) fn pinned(free: Attempt, pins: &[Pin], table: &Table) -> Attempt {
    if pins.is_empty() {
        return free;
    }
    let (size, guides) = (free.board.size, [Guide::new(&free.board, table)]);
    let anchors = pins.iter().step_by(pins.len().div_ceil(ANCHORS));
    let lined_up = anchors.filter_map(|&pin| free.board.lined_up(pin, size));
    let attempts = [free.board.clone(), Board::empty(size)].into_iter().chain(lined_up).map(|mut seed| {
        seed.put(pins, table.tiles);
        let style = Style { guides: &guides, loyalty: 32, whim: 0 };
        Attempt::new(grow(table, &seed, size, style, &mut ChaCha8Rng::seed_from_u64(0)), table)
    });
    attempts.min_by_key(|attempt| attempt.cost).expect("the board itself is one")
}
