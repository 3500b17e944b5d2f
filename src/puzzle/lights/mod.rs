//! Lights Out and its relatives: a press adds 1 to a cell and its neighbors, and all must reach the goal.
//!
//! ```
//! use ninefold::{Solvable, lights};
//!
//! let puzzle: lights::Puzzle = "###\n###\n###".parse()?;
//! let answer = puzzle.solve().solved().expect("a 3x3 board always has a solution");
//! assert_eq!(answer.to_string(), "1 0 1\n0 1 0\n1 0 1");
//! assert_eq!(answer.length(), 5);
//! # Ok::<(), ninefold::ReadError>(())
//! ```

mod alphabet;
mod answer;
mod boards;
mod check;
mod flip;
mod flip_save;
mod generate;
mod graded;
mod grid;
mod marks;
mod option_grid;
mod options;
mod outline;
mod parts;
mod read;
mod read_lines;
mod read_presses;
#[cfg(feature = "images")]
mod screenshot;
mod setup;
mod size_line;
mod spacing;
mod stencil;
mod verbs;
mod wiring;
mod write;

pub use answer::{Answer, Reason};
pub(super) use flip::is_game_id;
pub use generate::Recipe;
pub use options::{Options, Pattern, Target};
use outline::Outline;
#[cfg(feature = "images")]
pub(crate) use screenshot::{LookOrder, Screenshot};
use setup::Setup;
use stencil::Stencil;

use crate::engine::dials::System;
use crate::grid::Size;
use crate::text::ReadError;

const MAX_CELLS: usize = 25_000_000;

/// A board of lights, and the rules that it is played by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) outline: Outline,
    cells: Vec<u8>,
    pub(crate) game: Game,
}

/// The rules, fitted to one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    states: u8,
    pub(crate) aim: Aim,
    pub(crate) reach: Reach,
    wrap: bool,
    /// In rising order.
    pub(crate) locked: Vec<usize>,
    pub(crate) backward: bool,
}

/// Where the cells must end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    State(u8),
    Equal,
    /// Nothing for a hole, or for a cell that may end in any state.
    Cells(Vec<Option<u8>>),
}

/// Which cells a press changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    Pattern(Pattern),
    Stencil(Stencil),
    /// A list for each cell, from a game ID.
    Flip(System),
}

impl Puzzle {
    /// A board from the states of its cells, row by row. With [`Pattern::Hex`] the middle row is as long as the
    /// width, and each row out from it a cell shorter. For other shapes, and for holes, see [`Self::from_rows`].
    ///
    /// ```
    /// use ninefold::{Size, Solvable, lights};
    ///
    /// let mut rules = lights::Options::default();
    /// rules.states = 3;
    /// let puzzle = lights::Puzzle::new(Size::new(3, 1), vec![1, 1, 0], &rules)?;
    /// assert_eq!(puzzle.solve().solved().unwrap().presses(), [2, 0, 0]);
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// If the cells don't fill the size, a state or an option is out of range, or the board is over a limit.
    pub fn new(size: Size, cells: Vec<u8>, options: &Options) -> Result<Self, ReadError> {
        let setup = Setup::new(options)?;
        let outline = setup.outline(size)?;
        if cells.len() != outline.cells() || cells.is_empty() {
            let cause = format!("{} cells do not make a board of {}", cells.len(), outline.description());
            return Err(ReadError::new(cause, "give one state for each cell, and at least one cell"));
        }
        setup.checked_puzzle(outline, cells)
    }

    /// Other states on the same board and by the same rules; `None` unless there is a state for each cell.
    ///
    /// ```
    /// let flip: ninefold::lights::Puzzle = "2x2:edb7,f".parse()?;
    /// assert_eq!(flip.with_cells(vec![1, 0, 0, 0]).unwrap().to_string(), "2x2:edb7,8");
    /// assert_eq!(flip.with_cells(vec![2, 0, 0, 0]), None);
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    pub fn with_cells(&self, mut cells: Vec<u8>) -> Option<Self> {
        let fits = cells.len() == self.cells.len() && cells.iter().all(|&state| state < self.states());
        fits.then(|| {
            self.outline.holes.iter().for_each(|&hole| cells[hole] = 0);
            self.holding(cells)
        })
    }

    fn holding(&self, cells: Vec<u8>) -> Self {
        Self { outline: self.outline.clone(), cells, game: self.game.clone() }
    }

    /// The size of the board. For hexagons, that is the longest row and the number of rows.
    pub fn size(&self) -> Size {
        self.outline.size
    }

    /// The state of each cell, row by row, with 0 for a hole.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// The number of states of a cell.
    pub fn states(&self) -> u8 {
        self.game.states
    }

    /// The state that every cell must reach; 0 where the options have a [`Target`] instead.
    pub fn goal(&self) -> u8 {
        if let Aim::State(state) = self.game.aim { state } else { 0 }
    }

    /// The cells that a press changes; `None` for a stencil, and for a game ID, which lists them for each cell.
    pub fn pattern(&self) -> Option<Pattern> {
        if let Reach::Pattern(pattern) = self.game.reach { Some(pattern) } else { None }
    }

    /// Whether the pattern reaches across to the opposite side.
    pub fn wraps(&self) -> bool {
        self.game.wrap
    }

    /// Whether this is a full rectangle, with one goal for all cells, each of which can be pressed, forwards only.
    pub fn is_plain(&self) -> bool {
        let Game { aim, locked, backward, .. } = &self.game;
        self.outline.is_full_rectangle() && matches!(aim, Aim::State(_)) && locked.is_empty() && !backward
    }

    /// Whether this is a game of Flip, which shows 1 as a dark square and 0 as a light one.
    pub fn is_flip(&self) -> bool {
        matches!(self.game.reach, Reach::Flip(_))
    }

    pub(crate) fn is_locked(&self, cell: usize) -> bool {
        self.game.locked.binary_search(&cell).is_ok()
    }

    /// Whether the cell may end in any state.
    pub(crate) fn is_free(&self, cell: usize) -> bool {
        matches!(&self.game.aim, Aim::Cells(wanted) if wanted[cell].is_none())
    }
}

fn too_many_cells() -> ReadError {
    ReadError::new(format!("the board is over the limit of {MAX_CELLS} cells"), "use a smaller board")
}
