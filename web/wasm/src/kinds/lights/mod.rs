//! Lights Out. A move is named for its row and column, from 1: `2,3`, or `2,3'` for a press backward.

mod edit;
mod sketch;

use ninefold::Size;
use ninefold::lights::{Answer, Puzzle};
use serde::Serialize;
use tsify::Tsify;

use crate::Problem;
use crate::moves::{Move, Moving, Step, Steps, so_often, turned};
use crate::verbs::Kind;
use edit::LightsEdit;
use sketch::{Light, Sketch, padded_stencil};

/// The longest side that is drawn.
const MAX_SIDE: usize = 40;
const BACKWARD: &str = "'";

pub struct Lights;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LightsBoard {
    width: usize,
    height: usize,
    max_side: usize,
    states: u8,
    rows: Vec<Vec<Light>>,
    stencil: Vec<Vec<u8>>,
    wants_equal: bool,
    is_hex: bool,
    /// Flip shows 0 as light.
    is_flip: bool,
}

/// The row and column of each cell, from 1.
fn places(puzzle: &Puzzle) -> impl Iterator<Item = (usize, usize)> {
    (1..).zip(puzzle.rows()).flat_map(|(row, cells)| (1..=cells.len()).map(move |column| (row, column)))
}

impl Kind for Lights {
    type Puzzle = Puzzle;
    type Board = LightsBoard;
    type Solution = Steps;

    fn is_drawn(puzzle: &Puzzle) -> bool {
        let reach = || puzzle.stencil().map_or(0, |rows| rows.len().max(rows[0].len()));
        puzzle.size().width.max(puzzle.size().height) <= MAX_SIDE && reach() <= MAX_SIDE
    }

    fn board(puzzle: &Puzzle) -> LightsBoard {
        let (Size { width, height }, sketch) = (puzzle.size(), Sketch::of(puzzle));
        LightsBoard {
            width,
            height,
            max_side: MAX_SIDE,
            states: puzzle.states(),
            stencil: padded_stencil(puzzle),
            wants_equal: sketch.wants_equal(),
            is_hex: sketch.is_hex(),
            is_flip: puzzle.is_flip(),
            rows: sketch.rows,
        }
    }

    fn solution(puzzle: &Puzzle, answer: &Answer) -> Steps {
        let step = |(cell, ((row, column), count)): (usize, (_, i16))| {
            let (mark, way) = if count < 0 { (BACKWARD, " backward") } else { ("", "") };
            let times = count.unsigned_abs().into();
            (times > 0).then(|| Step {
                r#move: Move { name: format!("{row},{column}{mark}"), times },
                words: format!("Press row {row}, column {column}{way}{}", so_often(times)),
                marks: vec![cell],
            })
        };
        let steps = places(puzzle).zip(answer.counts()).enumerate().filter_map(step);
        Steps { steps: steps.collect(), length: answer.length() }
    }
}

impl Moving for Lights {
    type Edit = LightsEdit;

    fn edited(puzzle: &Puzzle, edit: LightsEdit) -> Result<Puzzle, Problem> {
        edit.apply(puzzle)
    }

    fn is_for_all_cases(edit: LightsEdit) -> bool {
        edit.is_for_all_cases()
    }

    fn after(puzzle: &Puzzle, moves: &[Move]) -> Option<Puzzle> {
        let (places, states): (Vec<_>, u32) = (places(puzzle).collect(), puzzle.states().into());
        let mut presses = vec![0; places.len()];
        for Move { name, times } in moves {
            let (place, way) = name.strip_suffix(BACKWARD).map_or((name.as_str(), 1), |place| (place, -1));
            let (row, column) = place.split_once(',')?;
            let cell = places.binary_search(&(row.parse().ok()?, column.parse().ok()?)).ok()?;
            presses[cell] = turned(presses[cell].into(), way * (times % states) as i32, states) as u8;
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
