//! A board of any shape taken apart into its rows and its rules, and put together again: what an editor needs.

use super::outline::Outline;
use super::setup::Setup;
use super::stencil::Stencil;
use super::{Aim, MAX_CELLS, Options, Puzzle, Reach, Target, too_many_cells};
use crate::grid::Size;
use crate::text::ReadError;

impl Puzzle {
    /// A board from its rows of states, with `None` for a hole.
    ///
    /// ```
    /// use ninefold::lights::{Options, Pattern, Puzzle};
    ///
    /// let mut rules = Options::default();
    /// (rules.pattern, rules.locked) = (Pattern::Hex, vec![(1, 1)]);
    /// let puzzle = Puzzle::from_rows(&[vec![Some(1)], vec![None, Some(0)]], &rules)?;
    /// assert_eq!(puzzle.to_string(), " 1\n_ 0");
    /// assert_eq!(Puzzle::from_rows(&puzzle.rows(), &puzzle.options())?, puzzle);
    /// assert!(Puzzle::from_rows(&puzzle.rows(), &Options::default()).is_err());
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// If the rows don't make a board, a state or an option is out of range, or the board is over a limit.
    pub fn from_rows(rows: &[Vec<Option<u8>>], options: &Options) -> Result<Self, ReadError> {
        let (setup, cells) = (Setup::new(options)?, rows.concat());
        let fits = |pair: &[Vec<_>]| pair[0].len().abs_diff(pair[1].len()) == usize::from(setup.is_hex());
        if cells.is_empty() || rows.iter().any(Vec::is_empty) || !rows.windows(2).all(fits) {
            let remedy = "give rows of one length; for hexagons, each a cell longer or shorter than the next";
            return Err(ReadError::new("these rows do not make a board", remedy));
        }
        if cells.len() > MAX_CELLS {
            return Err(too_many_cells());
        }
        let outline = match setup.is_hex() {
            true => Outline::centered(rows.iter().map(Vec::len)),
            false => Outline::rectangle(Size::new(rows[0].len(), rows.len())),
        };
        let outline = outline.with_holes((0..cells.len()).filter(|&cell| cells[cell].is_none()));
        setup.checked_puzzle(outline, cells.into_iter().map(Option::unwrap_or_default).collect())
    }

    /// The states row by row, with `None` for a hole.
    pub fn rows(&self) -> Vec<Vec<Option<u8>>> {
        let state = |cell| (!self.outline.is_hole(cell)).then_some(self.cells[cell]);
        self.outline.rows().map(|row| row.map(state).collect()).collect()
    }

    /// The rules, as options. A game of Flip has its own wiring, which is not among them.
    pub fn options(&self) -> Options {
        Options {
            states: self.states(),
            goal: self.goal(),
            target: match self.game.aim {
                Aim::State(_) => None,
                Aim::Equal => Some(Target::Equal),
                Aim::Cells(_) => Some(Target::Grid(Self::goal_text(std::slice::from_ref(self)))),
            },
            pattern: self.pattern().unwrap_or_default(),
            stencil: self.stencil_text(),
            wrap: self.wraps(),
            locked: self.locked().collect(),
            backward: self.game.backward,
            ..Options::default()
        }
    }

    /// The state that a cell must reach, counting cells row by row. `None` if no one state is asked of it.
    pub fn goal_of(&self, cell: usize) -> Option<u8> {
        match &self.game.aim {
            Aim::State(state) => Some(*state),
            Aim::Equal => None,
            Aim::Cells(wanted) => *wanted.get(cell)?,
        }
    }

    /// The steps that a press gives the cells around it, in rows that are centered on it. `None` for whole
    /// rows and columns, for hexagons, and for a game ID.
    pub fn stencil(&self) -> Option<Vec<Vec<u8>>> {
        let Stencil { size, steps } = match &self.game.reach {
            Reach::Stencil(stencil) => stencil.clone(),
            _ => Stencil::of(self.pattern()?)?,
        };
        Some(steps.chunks(size.width).map(Vec::from).collect())
    }
}
