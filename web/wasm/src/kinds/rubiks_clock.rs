//! Rubik's Clock. Its dials count from 0 to 17: the facing side row by row, and then the other.

use ninefold::Solvable;
use ninefold::rubiks_clock::{self, Answer, Puzzle};
use serde::Serialize;
use tsify::Tsify;

use super::clocks::ClockEdit;
use crate::Problem;
use crate::moves::{Move, Moving, Step, Steps, Turn, each_time, no_such_dial};
use crate::verbs::Kind;

const PINS: [&str; 4] = ["upper right", "lower right", "lower left", "upper left"];

pub struct RubiksClock;

#[derive(Serialize, Tsify)]
pub struct RubiksClockBoard {
    /// The facing side and the other, each as seen from its own side, in hours past 12.
    sides: [Vec<u8>; 2],
}

impl Kind for RubiksClock {
    type Puzzle = Puzzle;
    type Board = RubiksClockBoard;
    type Solution = Steps;

    fn board(puzzle: &Puzzle) -> RubiksClockBoard {
        RubiksClockBoard { sides: puzzle.sides().map(Vec::from) }
    }

    fn solution(_: &Puzzle, answer: &Answer) -> Steps {
        Steps { steps: answer.steps().iter().copied().map(explained).collect(), length: answer.length() }
    }
}

fn explained(step: rubiks_clock::Step) -> Step {
    let r#move = Move { name: step.to_string(), times: 1 };
    let rubiks_clock::Step::Turn { pins, hours } = step else {
        return Step { r#move, words: "Turn the puzzle over, left for right.".into(), marks: Vec::new() };
    };
    let marks: Vec<_> = (0..PINS.len()).filter(|&pin| pins[pin]).collect();
    let raised = match marks.iter().map(|&pin| PINS[pin]).collect::<Vec<_>>()[..] {
        [only] => format!("only the {only} pin"),
        [first, second] => format!("only the {first} and {second} pins"),
        [first, second, third] => format!("only the {first}, {second} and {third} pins"),
        _ => "all the pins".into(),
    };
    let amount = if hours.abs() == 1 { "1 hour".into() } else { format!("{} hours", hours.abs()) };
    let way = if hours > 0 { "clockwise" } else { "counterclockwise" };
    Step { r#move, words: format!("Raise {raised}, and turn a wheel by a raised pin {amount} {way}."), marks }
}

impl Moving for RubiksClock {
    type Edit = ClockEdit;

    fn edited(puzzle: &Puzzle, edit: ClockEdit) -> Result<Puzzle, Problem> {
        let ClockEdit::Turn(turn @ Turn { dial, .. }) = edit else { return Ok(Puzzle::default()) };
        // The facing side's hours come first, and the library knows how its corners move those behind.
        let flip = (dial >= 9).then_some(rubiks_clock::Step::TurnOver);
        let mut hours = puzzle.after(flip).hours();
        let hour = hours.get_mut(dial % 9).filter(|_| dial < 18).ok_or_else(no_such_dial)?;
        *hour = turn.of((*hour).into(), 12) as u8;
        Ok(Puzzle::from_hours(hours).after(flip))
    }

    fn after(puzzle: &Puzzle, moves: &[Move]) -> Option<Puzzle> {
        each_time(moves).try_fold(*puzzle, |puzzle, name| {
            let answer = Puzzle::read_answers(&[puzzle], name).ok()?.pop()??;
            Some(puzzle.after(answer.steps().iter().copied()))
        })
    }

    fn dials(puzzle: &Puzzle) -> Vec<u32> {
        puzzle.sides().as_flattened().iter().map(|&hour| hour.into()).collect()
    }

    fn no_moves(_: &Puzzle) -> Answer {
        Answer::default()
    }
}
