//! What the kinds with moves share: setting the board by clicks, and stepping through an answer.

use ninefold::{Budget, Goal, Solvable};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::editing::edited;
use crate::request::{Answered, Request, json};
use crate::verbs::{self, Answer, Kind};
use crate::{Problem, Source};

/// A move, and how many times in a row it is made.
#[derive(Clone, Deserialize, Serialize, Tsify)]
pub struct Move {
    pub name: String,
    pub times: u32,
}

/// One step of an answer.
#[derive(Serialize, Tsify)]
pub struct Step {
    pub r#move: Move,
    /// What to do, in a sentence.
    pub words: String,
    /// What to touch, if that is on the board: a light, pins, or a move of the table.
    pub marks: Vec<usize>,
}

#[derive(Serialize, Tsify)]
pub struct Steps {
    pub steps: Vec<Step>,
    /// The number of moves, by the kind's own way to count them.
    pub length: u64,
}

/// An edit of one dial alone.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct Turn {
    pub dial: usize,
    by: i32,
    /// Where to count from, if not from where the dial stands.
    #[tsify(optional)]
    from: Option<u32>,
}

impl Turn {
    /// Where it leaves a dial of so many positions.
    pub fn of(self, position: u32, positions: u32) -> u32 {
        turned(self.from.unwrap_or(position), self.by, positions)
    }
}

pub trait Moving: Kind<Solution = Steps, Puzzle: Clone + PartialEq> {
    type Edit: Copy + DeserializeOwned;

    fn edited(puzzle: &Self::Puzzle, edit: Self::Edit) -> Result<Self::Puzzle, Problem>;

    /// Whether the edit is of something that all cases of a file share.
    fn is_for_all_cases(_: Self::Edit) -> bool {
        false
    }

    /// `None` if the puzzle has no such move.
    fn after(puzzle: &Self::Puzzle, moves: &[Move]) -> Option<Self::Puzzle>;

    /// Where each dial stands.
    fn dials(puzzle: &Self::Puzzle) -> Vec<u32>;

    /// The answer with no moves.
    fn no_moves(puzzle: &Self::Puzzle) -> Answer<Self>;
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Position<Board> {
    board: Board,
    /// For each dial, whether the next move changes it.
    changes: Vec<bool>,
    is_solved: bool,
}

pub fn respond<K: Moving>(source: &Source, request: &Request, budget: &Budget) -> Answered {
    match request {
        Request::Edit { moves, edit, .. } => json(&edited::<K>(source, moves, K::Edit::deserialize(edit)?)?),
        Request::After { moves, next, .. } => {
            let now = after::<K>(&verbs::read::<K>(source)?.0, moves)?;
            let then = after::<K>(&now, next.as_slice())?;
            json(&Position {
                board: K::board(&now),
                changes: K::dials(&now)
                    .into_iter()
                    .zip(K::dials(&then))
                    .map(|(now, then)| now != then)
                    .collect(),
                is_solved: now.check_with(Some(&K::no_moves(&now)), Goal::Any, budget).is_right(),
            })
        }
        _ => verbs::respond::<K>(source, request, budget),
    }
}

pub fn after<K: Moving>(puzzle: &K::Puzzle, moves: &[Move]) -> Result<K::Puzzle, Problem> {
    K::after(puzzle, moves).ok_or_else(|| Problem::misuse("there is no such move"))
}

/// Gathers each run of one name into a move.
pub fn runs<T: PartialEq + ToString>(names: impl IntoIterator<Item = T>) -> impl Iterator<Item = Move> {
    let mut names = names.into_iter().peekable();
    std::iter::from_fn(move || {
        let name = names.next()?;
        let repeats = std::iter::from_fn(|| names.next_if_eq(&name)).count();
        Some(Move { name: name.to_string(), times: 1 + repeats as u32 })
    })
}

/// Each name as often as its move is made.
pub fn each_time(moves: &[Move]) -> impl Iterator<Item = &str> {
    moves.iter().flat_map(|Move { name, times }| std::iter::repeat_n(name.as_str(), *times as usize))
}

/// The end of a sentence that says what to do.
pub fn so_often(times: u32) -> String {
    match times {
        1 => ".".into(),
        2 => " twice.".into(),
        _ => format!(" {times} times."),
    }
}

/// Where a dial of so many positions stands once it is turned.
pub fn turned(position: u32, by: i32, positions: u32) -> u32 {
    (i64::from(position) + i64::from(by)).rem_euclid(positions.into()) as u32
}

pub fn no_such_dial() -> Problem {
    Problem::misuse("that is not on the board")
}
