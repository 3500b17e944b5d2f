//! Any dials, and any moves that turn them.

use ninefold::dials::{Answer, Puzzle, Target};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::Problem;
use crate::moves::{Move, Moving, Step, Steps, each_time, no_such_dial, runs, so_often, turned};
use crate::verbs::Kind;

/// The most dials, and the most moves, that are drawn.
const MAX_COUNT: usize = 48;

pub struct Dials;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DialsBoard {
    #[tsify(type = "string[] | null")]
    names: Option<Vec<String>>,
    positions: Vec<u32>,
    start: Vec<u32>,
    /// `None` if the dials must only be equal.
    #[tsify(type = "number[] | null")]
    goal: Option<Vec<u32>>,
    /// Each name, and the steps forwards that it turns each dial.
    moves: Vec<(String, Vec<u32>)>,
    max_count: usize,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum DialsEdit {
    Turn {
        dial: usize,
        by: i32,
    },
    /// Sets the steps that a move turns a dial.
    Wire {
        r#move: usize,
        dial: usize,
        steps: i32,
    },
    Dials(usize),
    Moves(usize),
    Positions(u32),
    /// Whether the dials must only be equal, rather than at 0.
    Equal(bool),
    Clear,
}

impl Kind for Dials {
    type Puzzle = Puzzle;
    type Board = DialsBoard;
    type Solution = Steps;
    /// An edited button line becomes TOML, which holds one case.
    const EDITS_CASES: bool = false;

    fn is_drawn(puzzle: &Puzzle) -> bool {
        let has_more_rules = puzzle.allows_backward()
            || puzzle.most_uses().is_some()
            || puzzle.position_names().is_some()
            || matches!(puzzle.target(), Target::Partial(_));
        !has_more_rules && puzzle.start().len().max(puzzle.moves().len()) <= MAX_COUNT
    }

    fn board(puzzle: &Puzzle) -> DialsBoard {
        DialsBoard {
            names: puzzle.dial_names().map(Vec::from),
            positions: puzzle.positions().into(),
            start: puzzle.start().into(),
            goal: if let Target::Positions(goal) = puzzle.target() { Some(goal.clone()) } else { None },
            moves: puzzle.moves().map(|(name, steps)| (name.into(), steps)).collect(),
            max_count: MAX_COUNT,
        }
    }

    fn solution(_: &Puzzle, answer: &Answer) -> Steps {
        let step = |r#move: Move| Step {
            words: format!("Make the move “{}”{}", r#move.name, so_often(r#move.times)),
            r#move,
            marks: Vec::new(),
        };
        Steps { steps: runs(answer.moves()).map(step).collect(), length: answer.length() }
    }
}

impl Moving for Dials {
    type Edit = DialsEdit;

    fn edited(puzzle: &Puzzle, edit: DialsEdit) -> Result<Puzzle, Problem> {
        let mut board = Self::board(puzzle);
        board.apply(edit).ok_or_else(no_such_dial)?;
        let DialsBoard { names, positions, start, goal, moves, .. } = board;
        let moves = moves.into_iter().map(|(name, steps)| (name, steps.into_iter().map(i64::from).collect()));
        let puzzle = Puzzle::new(positions, start, goal.map_or(Target::Equal, Target::Positions), moves)?;
        match names {
            Some(names) => puzzle.with_dial_names(names).ok_or_else(no_such_dial),
            None => Ok(puzzle),
        }
    }

    fn after(puzzle: &Puzzle, moves: &[Move]) -> Option<Puzzle> {
        puzzle.after(each_time(moves))
    }

    fn dials(puzzle: &Puzzle) -> Vec<u32> {
        puzzle.start().into()
    }

    fn no_moves(_: &Puzzle) -> Answer {
        Answer::default()
    }
}

impl DialsBoard {
    fn apply(&mut self, edit: DialsEdit) -> Option<()> {
        match edit {
            DialsEdit::Turn { dial, by } => {
                self.start[dial] = turned(*self.start.get(dial)?, by, self.positions[dial])
            }
            DialsEdit::Wire { r#move, dial, steps } => {
                *self.moves.get_mut(r#move)?.1.get_mut(dial)? = turned(0, steps, *self.positions.get(dial)?);
            }
            DialsEdit::Dials(count) => self.set_dials(count.clamp(1, MAX_COUNT)),
            DialsEdit::Moves(count) => {
                self.moves.truncate(count.max(1));
                while self.moves.len() < count.min(MAX_COUNT) {
                    let taken: Vec<_> = self.moves.iter().map(|(name, _)| name.clone()).collect();
                    self.moves.push((fresh_name("move", &taken), vec![0; self.start.len()]));
                }
            }
            DialsEdit::Positions(count) => self.set_positions(count.max(1)),
            DialsEdit::Equal(is_equal) => self.goal = (!is_equal).then(|| vec![0; self.start.len()]),
            DialsEdit::Clear => self.start = self.goal.clone().unwrap_or_else(|| vec![0; self.start.len()]),
        }
        Some(())
    }

    fn set_dials(&mut self, count: usize) {
        self.positions.resize(count, self.positions[self.positions.len() - 1]);
        let lists =
            self.moves.iter_mut().map(|(_, steps)| steps).chain(&mut self.goal).chain([&mut self.start]);
        lists.for_each(|list| list.resize(count, 0));
        if let Some(names) = &mut self.names {
            names.truncate(count);
            while names.len() < count {
                names.push(fresh_name("dial", names));
            }
        }
    }

    fn set_positions(&mut self, count: u32) {
        for (_, steps) in &mut self.moves {
            for (steps, &old) in steps.iter_mut().zip(&self.positions) {
                // A step back stays a step back.
                *steps = if *steps > old / 2 { turned(0, *steps as i32 - old as i32, count) } else { *steps };
            }
        }
        self.goal.iter_mut().chain([&mut self.start]).flatten().for_each(|position| *position %= count);
        self.positions.fill(count);
    }
}

/// `move-5` for a fifth move, or the next such name that is free.
fn fresh_name(noun: &str, taken: &[String]) -> String {
    let mut names = (taken.len() + 1..).map(|number| format!("{noun}-{number}"));
    names.find(|name| !taken.contains(name)).expect("the numbers outlast the names")
}
