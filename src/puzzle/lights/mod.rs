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

mod answer;
mod check;
mod flip;
mod generate;
mod grid;
mod marks;
mod read;
mod read_presses;
mod size_line;
mod verbs;
mod write;

pub use answer::{Answer, Reason};
pub(super) use flip::is_game_id;
pub use generate::Recipe;

pub use crate::engine::dials::Pattern;
use crate::engine::dials::{Board, System};
use crate::grid::Size;
use crate::text::ReadError;

const MAX_CELLS: usize = 25_000_000;
/// The most unknowns that chasing may leave, with 2 states and with more.
const MAX_UNKNOWNS: [usize; 2] = [20_000, 10_000];

/// A board of lights, and the rules that it is played by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    size: Size,
    cells: Vec<u8>,
    states: u8,
    goal: u8,
    wiring: Wiring,
}

/// Which cells a press changes.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Wiring {
    Pattern(Board),
    /// A list for each cell, from a game ID of Flip.
    Listed(System),
}

/// The rules of the game, which the text of a board doesn't give.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The number of states of a cell, from 2 to 128.
    pub states: u8,
    /// The state that every cell must reach.
    pub goal: u8,
    /// The cells that a press changes.
    pub pattern: Pattern,
    /// Whether opposite sides of the board are neighbors.
    pub wrap: bool,
    /// The board, where all its cells are on one line.
    pub size: Option<Size>,
}

impl Default for Options {
    fn default() -> Self {
        Self { states: 2, goal: 0, pattern: Pattern::Plus, wrap: false, size: None }
    }
}

impl Options {
    fn validate(&self) -> Result<(), ReadError> {
        let Self { states, goal, .. } = *self;
        if !(2..=Board::MAX_STATES).contains(&states) {
            let remedy = format!("give ‹states› a number from 2 to {}", Board::MAX_STATES);
            return Err(ReadError::new(format!("a cell cannot have {states} states"), remedy));
        }
        if goal >= states {
            let remedy = format!("give ‹goal› a number from 0 to {}, or raise ‹states›", states - 1);
            return Err(ReadError::new(format!("the goal {goal} is not one of {states} states"), remedy));
        }
        Ok(())
    }
}

impl Puzzle {
    /// A board from the states of its cells, row by row.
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
        options.validate()?;
        let Options { states, goal, pattern, wrap, .. } = *options;
        if cells.len() != size.cells() || cells.is_empty() {
            let cause = format!("{} cells do not make a board of {size}", cells.len());
            return Err(ReadError::new(cause, "give one state for each cell, and at least one cell"));
        }
        if cells.len() > MAX_CELLS {
            return Err(too_many_cells());
        }
        let highest = cells.iter().fold(0, |highest, &state| state.max(highest));
        if highest >= states {
            return Err(ReadError::new(
                format!("{highest} is not one of {states} states"),
                "states count from 0",
            ));
        }
        let (board, most) = (Board { size, states, pattern, wrap }, MAX_UNKNOWNS[usize::from(states > 2)]);
        if board.unknowns() > most {
            let cause = format!(
                "the edge of this board leaves {} unknowns, over the limit of {most}",
                board.unknowns()
            );
            return Err(ReadError::new(cause, "use a board with shorter sides"));
        }
        Ok(Self { size, cells, states, goal, wiring: Wiring::Pattern(board) })
    }

    /// Other states on the same board and by the same rules; `None` unless there is a state for each cell.
    ///
    /// ```
    /// let flip: ninefold::lights::Puzzle = "2x2:edb7,f".parse()?;
    /// assert_eq!(flip.with_cells(vec![1, 0, 0, 0]).unwrap().to_string(), "2x2:edb7,8");
    /// assert_eq!(flip.with_cells(vec![2, 0, 0, 0]), None);
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    pub fn with_cells(&self, cells: Vec<u8>) -> Option<Self> {
        let fits = cells.len() == self.cells.len() && cells.iter().all(|&state| state < self.states);
        fits.then(|| Self { cells, wiring: self.wiring.clone(), ..*self })
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The state of each cell, row by row.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// The number of states of a cell.
    pub fn states(&self) -> u8 {
        self.states
    }

    /// The state that every cell must reach.
    pub fn goal(&self) -> u8 {
        self.goal
    }

    /// The cells that a press changes; `None` for a game ID, which lists them for each cell.
    pub fn pattern(&self) -> Option<Pattern> {
        if let Wiring::Pattern(board) = self.wiring { Some(board.pattern) } else { None }
    }

    /// Whether the pattern reaches across to the opposite side.
    pub fn wraps(&self) -> bool {
        matches!(self.wiring, Wiring::Pattern(Board { wrap: true, .. }))
    }
}

fn too_many_cells() -> ReadError {
    ReadError::new(format!("the board is over the limit of {MAX_CELLS} cells"), "use a smaller board")
}
