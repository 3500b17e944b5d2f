//! Reading, solving and counting, written once for every kind of text puzzle.

use ninefold::{Budget, CountStatus, Goal, Outcome, Solvable};
use serde::Serialize;
use tsify::Tsify;

use crate::request::{Answered, Request, json};
use crate::source::Flags;
use crate::{Problem, Source};

/// The notes beyond these many are left out.
const MAX_NOTES: usize = 10;

pub type Options<K> = <<K as Kind>::Puzzle as Solvable>::Options;
pub type Answer<K> = <<K as Kind>::Puzzle as Solvable>::Answer;

/// How the page sees a kind of puzzle.
pub trait Kind: Sized {
    type Puzzle: Solvable;
    /// What there is to draw of a puzzle, and of its answer.
    type Board: Serialize;
    type Solution: Serialize;

    fn options(flags: &mut Flags) -> Result<Options<Self>, Problem>;

    /// Whether the puzzle is small enough to draw without freezing the page. Any other is solved as text.
    fn is_drawn(_: &Self::Puzzle) -> bool {
        true
    }

    fn board(puzzle: &Self::Puzzle) -> Self::Board;

    fn solution(puzzle: &Self::Puzzle, answer: &Answer<Self>) -> Self::Solution;
}

/// A source that has been read.
pub struct Opened<K: Kind> {
    pub options: Options<K>,
    pub puzzles: Vec<K::Puzzle>,
    pub case: usize,
    notes: Vec<String>,
}

impl<K: Kind> Opened<K> {
    pub fn new(source: &Source) -> Result<Self, Problem> {
        Self::with_options(source, Flags::read(&source.options, K::options)?)
    }

    pub fn with_options(source: &Source, options: Options<K>) -> Result<Self, Problem> {
        let cases = K::Puzzle::read_cases(&source.text, &options)
            .map_err(|error| Problem::from(error).with_other_kind(source))?;
        // The text may have lost cases since one was chosen.
        let case = source.case.min(cases.puzzles.len() - 1);
        Ok(Self { options, puzzles: cases.puzzles, case, notes: cases.notes })
    }

    pub fn puzzle(&self) -> &K::Puzzle {
        &self.puzzles[self.case]
    }

    /// Why there is no solution, where the cause is a simple one.
    pub fn reason(&self) -> Option<String> {
        self.puzzle().why_unsolvable().map(|reason| reason.to_string())
    }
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

pub fn respond<K: Kind>(source: &Source, request: &Request, budget: &Budget) -> Answered {
    let opened = Opened::<K>::new(source)?;
    let puzzle = opened.puzzle();
    match *request {
        Request::Read { .. } => json(&Reading {
            cases: opened.puzzles.len(),
            case: opened.case,
            notes: opened.notes.iter().take(MAX_NOTES).cloned().collect(),
            board: K::is_drawn(puzzle).then(|| K::board(puzzle)),
        }),
        Request::Solve { any, .. } => {
            json(&match search(puzzle, if any { Goal::Any } else { Goal::Best }, budget)? {
                Some(answer) => Solved::Solved {
                    text: answer.to_string(),
                    solution: K::is_drawn(puzzle).then(|| K::solution(puzzle, &answer)),
                },
                None => Solved::NoSolution { reason: opened.reason() },
            })
        }
        Request::Count { limit, .. } => {
            let count = puzzle.count_with(limit, budget);
            json(&Counted {
                solutions: count.solutions.to_string(),
                is_exact: count.status == CountStatus::Exact,
            })
        }
        _ => Err(Problem::misuse("this kind has no such verb")),
    }
}

/// An answer, or `None` once it is proven that there is none.
pub fn search<P: Solvable>(puzzle: &P, goal: Goal, budget: &Budget) -> Result<Option<P::Answer>, Problem> {
    match puzzle.solve_with(goal, budget) {
        Outcome::Solved(answer) => Ok(Some(answer)),
        Outcome::NoSolution => Ok(None),
        _ => Err(stopped()),
    }
}

pub fn stopped() -> Problem {
    Problem::new("the search was stopped", "let it run for longer")
}
