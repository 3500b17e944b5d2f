//! Tests the options once, and fits them to each board of a file.

use super::alphabet::{Alphabet, Cells, Extra};
use super::option_grid::{OptionGrid, option_grid};
use super::outline::Outline;
use super::stencil::Stencil;
use super::{Aim, Game, MAX_CELLS, Options, Pattern, Puzzle, Reach, Target, too_many_cells};
use crate::engine::dials::Board;
use crate::grid::Size;
use crate::text::{ReadError, plural, quoted};

pub(super) struct Setup<'a> {
    pub(super) options: &'a Options,
    /// Empty unless the options name some.
    pub(super) symbols: Vec<char>,
    pub(super) goal: Option<OptionGrid>,
    reach: Reach,
}

/// Follows an emoji to choose its look, and is no character of its own.
pub(super) const VARIATION: char = '\u{FE0F}';

fn symbols(text: &str, states: u8) -> Result<Vec<char>, ReadError> {
    let symbols: Vec<char> = text.chars().filter(|&symbol| symbol != VARIATION).collect();
    let remedy = "give a visible character of its own for each state, from 0 up, as in ‹symbols wb›";
    let is_unfit = |&(at, symbol): &(usize, &char)| {
        symbol.is_whitespace() || symbol.is_control() || symbols[..at].contains(symbol)
    };
    if symbols.len() != usize::from(states) {
        let cause = format!("‹symbols› has {} for {states} states", plural(symbols.len(), "character"));
        return Err(ReadError::new(cause, remedy));
    }
    match symbols.iter().enumerate().find(is_unfit) {
        Some((state, symbol)) => Err(ReadError::new(
            format!("{} cannot stand for state {state}", quoted(&symbol.to_string())),
            remedy,
        )),
        None => Ok(symbols),
    }
}

impl<'a> Setup<'a> {
    pub(super) fn new(options: &'a Options) -> Result<Self, ReadError> {
        let Options { states, goal, pattern, wrap, .. } = *options;
        if !(2..=Board::MAX_STATES).contains(&states) {
            let remedy = format!("give ‹states› a number from 2 to {}", Board::MAX_STATES);
            return Err(ReadError::new(format!("a cell cannot have {states} states"), remedy));
        }
        if goal >= states {
            let remedy = format!("give ‹goal› a number from 0 to {}, or raise ‹states›", states - 1);
            return Err(ReadError::new(format!("the goal {goal} is not one of {states} states"), remedy));
        }
        let reach = match options.stencil.as_deref().map(|text| Stencil::read(text, states)).transpose()? {
            Some(stencil) => stencil.pattern().map_or(Reach::Stencil(stencil), Reach::Pattern),
            None => Reach::Pattern(pattern),
        };
        let symbols = options.symbols.as_deref().map_or(Ok(Vec::new()), |text| symbols(text, states))?;
        let mut setup = Self { options, symbols, goal: None, reach };
        if wrap && setup.is_hex() {
            return Err(ReadError::new(
                "centered rows of hexagons have no opposite sides to join",
                "leave out ‹wrap›",
            ));
        }
        if let Some(Target::Grid(text)) = &options.target {
            setup.goal = Some(setup.read_goal(text)?);
        }
        Ok(setup)
    }

    pub(super) fn is_hex(&self) -> bool {
        self.reach == Reach::Pattern(Pattern::Hex)
    }

    /// The goal may be in the board's symbols, or in digits all the same.
    fn read_goal(&self, text: &str) -> Result<OptionGrid, ReadError> {
        let highest = self.options.states - 1;
        let remedy = format!(
            "expected `equal`, a state from 0 to {highest}, or a grid of states and `?`, such as 111/1?1/111"
        );
        let read = |alphabet| {
            let cells = Cells { extra: Extra::Any, ..Cells::new(alphabet, highest, "a state", &remedy) };
            option_grid("‹goal›", text, cells, self.is_hex())
        };
        match self.symbols.is_empty() {
            true => read(Alphabet::Numbers),
            false => {
                read(Alphabet::Symbols(&self.symbols)).or_else(|error| read(Alphabet::Numbers).or(Err(error)))
            }
        }
    }

    /// The board with no holes that has this size.
    pub(super) fn outline(&self, size: Size) -> Result<Outline, ReadError> {
        match self.is_hex() {
            _ if size.cells() > MAX_CELLS => Err(too_many_cells()),
            true => Outline::hexagon(size),
            false => Ok(Outline::rectangle(size)),
        }
    }

    /// There is a number for each cell of the outline, which may be no state.
    pub(super) fn checked_puzzle(&self, outline: Outline, cells: Vec<u8>) -> Result<Puzzle, ReadError> {
        let (highest, states) =
            (cells.iter().fold(0, |highest, &state| state.max(highest)), self.options.states);
        if highest >= states {
            return Err(ReadError::new(
                format!("{highest} is not one of {states} states"),
                "states count from 0",
            ));
        }
        self.puzzle(outline, cells)
    }

    /// There is a state in range for each cell of the outline.
    pub(super) fn puzzle(&self, outline: Outline, cells: Vec<u8>) -> Result<Puzzle, ReadError> {
        if outline.holes.len() == cells.len() {
            return Err(ReadError::new("the board has only holes", "give at least one cell a state"));
        }
        let Options { states, wrap, backward, .. } = *self.options;
        let (aim, locked) = (self.aim(&outline)?, self.locked(&outline)?);
        let puzzle = Puzzle {
            outline,
            cells,
            game: Game { states, aim, reach: self.reach.clone(), wrap, locked, backward },
        };
        puzzle.test_limits().map(|()| puzzle)
    }

    fn aim(&self, board: &Outline) -> Result<Aim, ReadError> {
        let Some(OptionGrid { outline, values, any }) = &self.goal else {
            return Ok(if self.options.target.is_some() {
                Aim::Equal
            } else {
                Aim::State(self.options.goal)
            });
        };
        let is_one_line = outline.size.height == 1 && outline.cells() == board.cells();
        if !is_one_line && !outline.rows().eq(board.rows()) {
            let cause = format!(
                "‹goal› is a grid of {}, and the board is {}",
                outline.description(),
                board.description()
            );
            return Err(ReadError::new(cause, "give a state or `?` for each cell, or one state for all"));
        }
        if let Some(&cell) = outline.holes.iter().find(|&&cell| !board.is_hole(cell)) {
            let cause = format!("‹goal› has a hole at {}, where the board has a cell", board.place(cell));
            return Err(ReadError::new(cause, "write `?` for a cell that may end in any state"));
        }
        let mut states = (0..values.len()).filter(|&cell| !outline.is_hole(cell)).map(|cell| values[cell]);
        if let Some(state) =
            states.next().filter(|&first| any.is_empty() && states.all(|state| state == first))
        {
            return Ok(Aim::State(state));
        }
        let mut wanted: Vec<_> = values.iter().copied().map(Some).collect();
        any.iter().chain(&board.holes).for_each(|&cell| wanted[cell] = None);
        Ok(Aim::Cells(wanted))
    }

    pub(super) fn locked(&self, board: &Outline) -> Result<Vec<usize>, ReadError> {
        let cell = |&(row, column): &(usize, usize)| {
            board.cell(row.wrapping_sub(1), column.wrapping_sub(1)).ok_or_else(|| {
                let cause = format!(
                    "‹locked {row},{column}› is no cell of the board, which is {}",
                    board.description()
                );
                ReadError::new(
                    cause,
                    "give the row and then the column of a cell that is no hole, each from 1",
                )
            })
        };
        let mut locked = self.options.locked.iter().map(cell).collect::<Result<Vec<_>, _>>()?;
        locked.sort_unstable();
        locked.dedup();
        Ok(locked)
    }
}
