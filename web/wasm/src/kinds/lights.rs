//! Lights Out. A move is named for its row and column, from 1: `2,3`.

use ninefold::Size;
use ninefold::lights::{Answer, Options, Puzzle};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::Problem;
use crate::moves::{Move, Moving, Step, Steps, no_such_dial, so_often, turned};
use crate::verbs::Kind;

/// The longest side that is drawn.
const MAX_SIDE: usize = 40;

pub struct Lights;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LightsBoard {
    width: usize,
    height: usize,
    max_side: usize,
    states: u8,
    goal: u8,
    cells: Vec<u8>,
    /// Flip shows 0 as light.
    is_flip: bool,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum LightsEdit {
    /// Changes one light alone.
    Turn {
        dial: usize,
        by: i32,
    },
    /// Presses a light, as in the game.
    Press {
        cell: usize,
    },
    Resize {
        width: usize,
        height: usize,
    },
    Clear,
}

impl Kind for Lights {
    type Puzzle = Puzzle;
    type Board = LightsBoard;
    type Solution = Steps;
    /// The boards of a file share their size.
    const EDITS_CASES: bool = false;

    fn is_drawn(puzzle: &Puzzle) -> bool {
        let has_stencil = puzzle.pattern().is_none() && !puzzle.is_flip();
        puzzle.is_plain() && !has_stencil && puzzle.size().width.max(puzzle.size().height) <= MAX_SIDE
    }

    fn board(puzzle: &Puzzle) -> LightsBoard {
        let (Size { width, height }, cells) = (puzzle.size(), puzzle.cells().into());
        LightsBoard {
            width,
            height,
            max_side: MAX_SIDE,
            states: puzzle.states(),
            goal: puzzle.goal(),
            cells,
            is_flip: puzzle.is_flip(),
        }
    }

    fn solution(puzzle: &Puzzle, answer: &Answer) -> Steps {
        let step = |(cell, &times): (usize, &u8)| {
            let (row, column) = (cell / puzzle.size().width + 1, cell % puzzle.size().width + 1);
            Step {
                r#move: Move { name: format!("{row},{column}"), times: times.into() },
                words: format!("Press row {row}, column {column}{}", so_often(times.into())),
                marks: vec![cell],
            }
        };
        let pressed = answer.presses().iter().enumerate().filter(|&(_, &times)| times > 0);
        Steps { steps: pressed.map(step).collect(), length: answer.length() }
    }
}

impl Moving for Lights {
    type Edit = LightsEdit;

    fn edited(puzzle: &Puzzle, edit: LightsEdit) -> Result<Puzzle, Problem> {
        let mut cells = puzzle.cells().to_vec();
        match edit {
            LightsEdit::Turn { dial, by } => {
                let state = cells.get_mut(dial).ok_or_else(no_such_dial)?;
                *state = turned((*state).into(), by, puzzle.states().into()) as u8;
            }
            LightsEdit::Press { cell } => {
                cells.fill(0);
                *cells.get_mut(cell).ok_or_else(no_such_dial)? = 1;
                return puzzle.after(&cells).ok_or_else(no_such_dial);
            }
            LightsEdit::Resize { width, height } => {
                return resized(puzzle, Size::new(width.min(MAX_SIDE), height.min(MAX_SIDE)));
            }
            LightsEdit::Clear => cells.fill(puzzle.goal()),
        }
        puzzle.with_cells(cells).ok_or_else(no_such_dial)
    }

    fn after(puzzle: &Puzzle, moves: &[Move]) -> Option<Puzzle> {
        let mut presses = vec![0; puzzle.cells().len()];
        let (index, states) =
            (|number: &str| number.parse::<usize>().ok()?.checked_sub(1), u32::from(puzzle.states()));
        for Move { name, times } in moves {
            let (row, column) = name.split_once(',')?;
            let pressed =
                presses.chunks_mut(puzzle.size().width).nth(index(row)?)?.get_mut(index(column)?)?;
            *pressed = ((u32::from(*pressed) + times % states) % states) as u8;
        }
        puzzle.after(&presses)
    }

    fn dials(puzzle: &Puzzle) -> Vec<u32> {
        puzzle.cells().iter().map(|&state| state.into()).collect()
    }

    fn no_moves(puzzle: &Puzzle) -> Answer {
        Answer::new(puzzle.size().width, vec![0; puzzle.cells().len()])
    }
}

/// Keeps the top left of the board. New lights start at the goal.
fn resized(puzzle: &Puzzle, size: Size) -> Result<Puzzle, Problem> {
    let rows: Vec<_> = puzzle.cells().chunks(puzzle.size().width).collect();
    let state = |cell: usize| rows.get(cell / size.width)?.get(cell % size.width).copied();
    let cells = (0..size.width * size.height).map(|cell| state(cell).unwrap_or(puzzle.goal())).collect();
    let mut rules = Options::default();
    (rules.states, rules.goal, rules.wrap) = (puzzle.states(), puzzle.goal(), puzzle.wraps());
    rules.pattern = puzzle.pattern().unwrap_or(rules.pattern);
    Ok(Puzzle::new(size, cells, &rules)?)
}
