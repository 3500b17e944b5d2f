//! Any dials, and any moves that turn them.

mod board;

use ninefold::dials::{Answer, Puzzle, Target};

use crate::Problem;
use crate::moves::{Move, Moving, Step, Steps, each_time, no_such_dial, runs, so_often};
use crate::verbs::Kind;
use board::{DialsBoard, DialsEdit};

/// The most dials, and the most moves, that are drawn.
const MAX_COUNT: usize = 48;

pub struct Dials;

impl Kind for Dials {
    type Puzzle = Puzzle;
    type Board = DialsBoard;
    type Solution = Steps;

    fn is_drawn(puzzle: &Puzzle) -> bool {
        puzzle.start().len().max(puzzle.moves().len()) <= MAX_COUNT
    }

    fn board(puzzle: &Puzzle) -> DialsBoard {
        DialsBoard {
            names: puzzle.dial_names().map(Vec::from),
            positions: puzzle.positions().into(),
            start: puzzle.start().into(),
            position_names: puzzle.position_names().map(Vec::from),
            goal: match puzzle.target() {
                Target::Positions(goal) => Some(goal.iter().copied().map(Some).collect()),
                Target::Partial(goal) => Some(goal.clone()),
                _ => None,
            },
            moves: puzzle.moves().map(|(name, steps)| (name.into(), steps)).collect(),
            max_count: MAX_COUNT,
        }
    }

    fn solution(puzzle: &Puzzle, answer: &Answer) -> Steps {
        let names: Vec<_> = puzzle.moves().map(|(name, _)| name).collect();
        let step = |r#move: Move| {
            let undone = r#move.name.strip_suffix('\'').filter(|_| !names.contains(&r#move.name.as_str()));
            let (verb, name) = undone.map_or(("Make", r#move.name.as_str()), |name| ("Undo", name));
            Step {
                words: format!("{verb} the move “{name}”{}", so_often(r#move.times)),
                marks: names.iter().position(|&own| own == name).into_iter().collect(),
                r#move,
            }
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
        let edited = Puzzle::new(positions, start, goal.map_or(Target::Equal, Target::Partial), moves)?;
        let named = match names {
            Some(names) => edited.with_dial_names(names),
            None => Some(edited),
        };
        named.and_then(|named| named.with_rules_of(puzzle)).ok_or_else(no_such_dial)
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
