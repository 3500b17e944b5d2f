//! Reading, solving and counting, with what the page draws of the puzzle and of its answer.

use ninefold::api::{Form, Verb};
use ninefold::{Budget, Solvable};
use serde::Serialize;
use tsify::Tsify;

use crate::request::{Answered, Request, json};
use crate::source::Heard;
use crate::{Problem, Source};

/// The notes beyond these many are left out.
const MAX_NOTES: usize = 10;

pub type Answer<K> = <<K as Kind>::Puzzle as Solvable>::Answer;

/// How the page draws a kind of puzzle.
pub trait Kind: Sized {
    type Puzzle: Solvable + 'static;
    /// What there is to draw of a puzzle, and of its answer.
    type Board: Serialize;
    type Solution: Serialize;

    /// Whether the page can draw the puzzle without freezing. Any other is solved as text.
    fn is_drawn(_: &Self::Puzzle) -> bool {
        true
    }

    fn board(puzzle: &Self::Puzzle) -> Self::Board;
    fn solution(puzzle: &Self::Puzzle, answer: &Answer<Self>) -> Self::Solution;
}

#[derive(Serialize, Tsify)]
struct Reading<Board> {
    cases: usize,
    case: usize,
    notes: Vec<String>,
    #[tsify(type = "Board | null")]
    board: Option<Board>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "status", rename_all = "camelCase")]
enum Solved<Solution> {
    /// `text` is the answer as the command prints it.
    Solved {
        text: String,
        #[tsify(type = "Solution | null")]
        solution: Option<Solution>,
        /// If so, the answer is valid, but a shorter or smaller one may exist.
        #[serde(rename = "isStopped")]
        is_stopped: bool,
    },
    NoSolution {
        #[tsify(type = "string | null")]
        reason: Option<String>,
    },
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Counted {
    /// In digits, as it may be more than a double holds.
    solutions: String,
    /// If not, there are at least that many.
    is_exact: bool,
}

/// The case that is shown, and what its reader said.
pub fn read<K: Kind>(source: &Source) -> Result<(K::Puzzle, Heard), Problem> {
    let mut request = source.request(Verb::Read);
    request.forms = &[Form::Value];
    let mut heard = Heard::of(&request, &Budget::default())?;
    Ok((heard.value()?, heard))
}

pub fn respond<K: Kind>(source: &Source, request: &Request, budget: &Budget) -> Answered {
    match *request {
        Request::Read { .. } => {
            let (puzzle, Heard { cases, case, mut notes, .. }) = read::<K>(source)?;
            notes.truncate(MAX_NOTES);
            json(&Reading { cases, case, notes, board: K::is_drawn(&puzzle).then(|| K::board(&puzzle)) })
        }
        Request::Solve { any, .. } => {
            let ((puzzle, _), mut request) = (read::<K>(source)?, source.request(Verb::Solve));
            request.set("any", any.to_string());
            let mut heard = Heard::so_far(&request, budget)?;
            json(&match heard.values().pop() {
                Some(answer) => Solved::Solved {
                    text: heard.text.trim_end_matches('\n').into(),
                    solution: K::is_drawn(&puzzle).then(|| K::solution(&puzzle, &answer)),
                    is_stopped: heard.is_stopped(),
                },
                None if heard.is_stopped() => return Err(Problem::stopped()),
                None => Solved::NoSolution { reason: heard.remarks.pop() },
            })
        }
        Request::Count { limit, .. } => {
            let mut request = source.request(Verb::Count);
            limit.inspect(|limit| request.set("limit", limit.to_string()));
            let heard = Heard::of(&request, budget)?;
            json(&Counted { solutions: heard.text.trim_end().into(), is_exact: heard.status == "counted" })
        }
        _ => Err(Problem::misuse("this kind has no such verb")),
    }
}
