//! The Clocks.

use ninefold::clocks::{Answer, Puzzle};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::Problem;
use crate::moves::{Move, Moving, Step, Steps, Turn, each_time, no_such_dial, runs, so_often};
use crate::verbs::Kind;

pub struct Clocks;

#[derive(Serialize, Tsify)]
pub struct ClocksBoard {
    /// Quarter turns past 12, row by row.
    quarters: Vec<u8>,
}

/// An edit of a board that is nothing but its dials.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ClockEdit {
    Turn(Turn),
    Clear,
}

impl Kind for Clocks {
    type Puzzle = Puzzle;
    type Board = ClocksBoard;
    type Solution = Steps;

    fn board(puzzle: &Puzzle) -> ClocksBoard {
        ClocksBoard { quarters: puzzle.quarters().into() }
    }

    fn solution(_: &Puzzle, answer: &Answer) -> Steps {
        let step = |r#move: Move| {
            let once = [Move { times: 1, ..r#move.clone() }];
            let effect =
                Self::after(&Puzzle::from_quarters([0; 9]), &once).map_or([0; 9], |after| after.quarters());
            let clocks: Vec<_> =
                ('A'..).zip(effect).filter(|&(_, by)| by != 0).map(|(name, _)| name.to_string()).collect();
            let words =
                format!("Make move {} (clocks {}){}", r#move.name, clocks.join(", "), so_often(r#move.times));
            Step { r#move, words, marks: Vec::new() }
        };
        Steps { steps: runs(answer.moves()).map(step).collect(), length: answer.moves().len() as u64 }
    }
}

impl Moving for Clocks {
    type Edit = ClockEdit;

    fn edited(puzzle: &Puzzle, edit: ClockEdit) -> Result<Puzzle, Problem> {
        let mut quarters = puzzle.quarters();
        match edit {
            ClockEdit::Turn(turn) => {
                let clock = quarters.get_mut(turn.dial).ok_or_else(no_such_dial)?;
                *clock = turn.of((*clock).into(), 4) as u8;
            }
            ClockEdit::Clear => quarters.fill(0),
        }
        Ok(Puzzle::from_quarters(quarters))
    }

    fn after(puzzle: &Puzzle, moves: &[Move]) -> Option<Puzzle> {
        each_time(moves).try_fold(*puzzle, |puzzle, name| puzzle.after([name.parse().ok()?]))
    }

    fn dials(puzzle: &Puzzle) -> Vec<u32> {
        puzzle.quarters().map(u32::from).into()
    }

    fn no_moves(_: &Puzzle) -> Answer {
        Answer::default()
    }
}
