//! The rules of a game, as they are given.

use super::setup::VARIATION;
use crate::grid::Size;

/// The cells that a press changes, besides the pressed one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pattern {
    /// The four neighbors that share a side.
    #[default]
    Plus,
    /// The four neighbors that share only a corner.
    X,
    /// All eight neighbors.
    Block,
    /// The whole row and the whole column.
    RowColumn,
    /// The six neighbors of a hexagon. Rows are centered, each one cell longer or shorter than the next.
    Hex,
}

/// A goal other than one state for all cells.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// All cells alike, in whichever state is cheapest.
    Equal,
    /// A state for each cell, written as a board is, with `?` for any: `111/1?1/111`.
    Grid(String),
}

/// The rules of the game, which the text of a board doesn't give.
///
/// ```
/// use ninefold::{Solvable, lights};
///
/// let mut rules = lights::Options::default();
/// (rules.states, rules.backward) = (4, true);
/// rules.target = Some(lights::Target::Grid("00_/0??".into()));
/// let puzzle = lights::Puzzle::read_cases("11_/132", &rules)?.only()?;
/// assert_eq!(puzzle.solve().solved().unwrap().to_string(), "-1 0 _\n0 0 0");
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The number of states of a cell, from 2 to 128.
    pub states: u8,
    /// The state that every cell must reach.
    pub goal: u8,
    /// Another goal, in place of `goal`.
    pub target: Option<Target>,
    /// The cells that a press changes.
    pub pattern: Pattern,
    /// In place of `pattern`, the steps that the cells around a press take: a grid with odd sides, such as
    /// `010/121/010`, centered on the press.
    pub stencil: Option<String>,
    /// Whether opposite sides of the board are neighbors.
    pub wrap: bool,
    /// The row and column, from 1, of each cell that changes but can't be pressed.
    pub locked: Vec<(usize, usize)>,
    /// Whether a press may also go back a step, at the same cost.
    pub backward: bool,
    /// The size of each board, where a file holds several or has all the cells of one on a line.
    pub size: Option<Size>,
    /// The characters that the text has for states 0, 1 and so on, one for each state.
    pub symbols: Option<String>,
}

impl Options {
    /// Takes `equal`, a state as a number or a symbol, or else a grid. The states and symbols are set already.
    pub(crate) fn set_goal(&mut self, text: &str) {
        let (word, symbols) = (text.trim(), self.symbols.iter().flat_map(|symbols| symbols.chars()));
        let symbol = symbols
            .filter(|&symbol| symbol != VARIATION)
            .position(|symbol| word.trim_end_matches(VARIATION).chars().eq([symbol]));
        // A number means its state, unless there is none: then `2` may be a symbol, and `101` is a row.
        let number: Option<u8> = word.parse().ok();
        let state = number.filter(|&state| state < self.states).or(symbol.map(|state| state as u8));
        match state.or(number.filter(|_| word.len() == 1)) {
            Some(state) => self.goal = state,
            None if word.eq_ignore_ascii_case("equal") => self.target = Some(Target::Equal),
            None => self.target = Some(Target::Grid(text.into())),
        }
    }

    /// Also sets as many states as there are symbols.
    pub(crate) fn set_symbols(&mut self, text: &str) {
        self.states = text.chars().filter(|&symbol| symbol != VARIATION).count().clamp(2, 255) as u8;
        self.symbols = Some(text.into());
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            states: 2,
            goal: 0,
            target: None,
            pattern: Pattern::Plus,
            stencil: None,
            wrap: false,
            locked: Vec::new(),
            backward: false,
            size: None,
            symbols: None,
        }
    }
}
