//! Puzzles to time, and ways to time them.

use std::process::{Command, Stdio};

use ninefold::{Budget, Goal, Size, Solvable, dials, lights};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::common::timed;

/// Times a search on so many threads, and checks its answer against the rules.
pub fn timed_solve<P: Solvable>(puzzle: &P, goal: Goal, threads: usize) -> (f64, P::Answer) {
    let budget = Budget::default().with_threads(threads);
    let (seconds, answer) = timed(|| puzzle.solve_with(goal, &budget).solved().expect("it has a solution"));
    assert!(puzzle.check_with(Some(&answer), Goal::Any, &budget).is_right());
    (seconds, answer)
}

/// Times a whole command that must succeed, with its output thrown away.
pub fn timed_command(mut command: Command) -> f64 {
    timed(|| assert!(command.stdout(Stdio::null()).status().unwrap().success())).0
}

pub fn with_states(states: u8) -> lights::Options {
    let mut options = lights::Options::default();
    options.states = states;
    options
}

/// A solvable square board: what random presses make of a dark one.
pub fn scrambled(side: usize, states: u8) -> lights::Puzzle {
    let mut random = ChaCha8Rng::seed_from_u64(side as u64);
    let mut cells = vec![0; side * side];
    for (x, y) in (0..side * side).map(|cell| (cell % side, cell / side)) {
        let times = (random.next_u32() % u32::from(states)) as u8;
        let reached = [(x, y), (x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
        for (x, y) in reached.into_iter().filter(|&(x, y)| x < side && y < side) {
            cells[y * side + x] = (cells[y * side + x] + times) % states;
        }
    }
    lights::Puzzle::new(Size::new(side, side), cells, &with_states(states)).unwrap()
}

/// A board of up to ten states as rows of digits.
pub fn board_text(puzzle: &lights::Puzzle) -> String {
    let rows = puzzle.cells().chunks(puzzle.size().width);
    rows.flat_map(|row| row.iter().map(|state| char::from(b'0' + state)).chain(['\n'])).collect()
}

/// Dials and moves as plain numbers, which a peer can be given too.
#[derive(serde::Serialize)]
pub struct Equations {
    pub modulus: u32,
    pub start: Vec<u32>,
    pub moves: Vec<Vec<i64>>,
}

impl Equations {
    /// A solvable puzzle in which each move turns about half of the dials.
    pub fn random(modulus: u32, dials: usize, moves: usize) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(moves as u64);
        let mut below = |end: u32| i64::from(random.next_u32() % end);
        let moves: Vec<Vec<_>> =
            (0..moves).map(|_| (0..dials).map(|_| below(2) * (1 + below(modulus - 1))).collect()).collect();
        Self::scrambled(modulus, moves)
    }

    /// A ring of dials, where a move turns two neighbors or three.
    pub fn ring(modulus: u32, dials: usize) -> Self {
        let run = |first: usize, count: usize| {
            (0..dials).map(|dial| i64::from((dial + dials - first) % dials < count)).collect()
        };
        Self::scrambled(modulus, (0..2 * dials).map(|index| run(index / 2, 2 + index % 2)).collect())
    }

    fn scrambled(modulus: u32, moves: Vec<Vec<i64>>) -> Self {
        let (mut random, dials) = (ChaCha8Rng::seed_from_u64(1), moves[0].len());
        let uses: Vec<_> = moves.iter().map(|_| i64::from(random.next_u32() % modulus)).collect();
        let turned =
            |dial: usize| moves.iter().zip(&uses).map(|(steps, uses)| steps[dial] * uses).sum::<i64>();
        Self { modulus, start: (0..dials).map(|dial| turned(dial) as u32 % modulus).collect(), moves }
    }

    pub fn of_board(puzzle: &lights::Puzzle, states: u8) -> Self {
        let (width, cells) = (puzzle.size().width, 0..puzzle.cells().len());
        let distance = |a: usize, b: usize| (a % width).abs_diff(b % width) + (a / width).abs_diff(b / width);
        let press = |cell| cells.clone().map(|other| i64::from(distance(cell, other) <= 1)).collect();
        let start = puzzle.cells().iter().map(|&state| state.into()).collect();
        Self { modulus: states.into(), start, moves: cells.clone().map(press).collect() }
    }

    pub fn puzzle(&self) -> dials::Puzzle {
        let moves = self.moves.iter().enumerate().map(|(index, steps)| (index.to_string(), steps.clone()));
        let goal = dials::Target::Positions(vec![0; self.start.len()]);
        dials::Puzzle::new(vec![self.modulus; self.start.len()], self.start.clone(), goal, moves).unwrap()
    }
}
