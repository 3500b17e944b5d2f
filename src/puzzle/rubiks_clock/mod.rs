//! Rubik's Clock, in the fewest moves. A move is a turn of any size with any set of pins up.
//!
//! ```
//! use ninefold::{Solvable, rubiks_clock};
//!
//! let puzzle: rubiks_clock::Puzzle = "UR2+ DL2+ y2 ALL5-".parse()?;
//! let answer = puzzle.solve().solved().expect("every position has a solution");
//! assert_eq!(answer.to_string(), "ALL5+ y2 UR2- DL2-");
//! assert_eq!(answer.length(), 3);
//! # Ok::<(), ninefold::ReadError>(())
//! ```

mod answer;
mod check;
mod generate;
mod moves;
mod notation;
mod read;
mod scramble;
mod timer;

use std::fmt;
use std::sync::LazyLock;

pub use answer::{Answer, Step};
pub use generate::Recipe;
pub use notation::Notation;
use num_bigint::BigUint;
pub(super) use read::is_scramble;

pub use super::dials::shared::AlwaysSolvable;
use super::dials::shared::counted;
use super::incidental::Incidental;
use super::judge::judge;
use super::solvable::text_puzzle;
use super::{Cases, Solvable};
use crate::budget::Budget;
use crate::engine::dials::two_sided::{self, Inner};
use crate::engine::dials::{Halted, Move, System};
use crate::outcome::{Count, Goal, Outcome, Verdict};
use crate::text::{ReadError, read_pasted, write_spaced};

/// Places among a side's nine dials, row by row: the corners clockwise from the upper right, the edge
/// that follows each, and the five dials that the other side has no part in.
const CORNERS: [usize; 4] = [2, 8, 6, 0];
const EDGES: [usize; 4] = [5, 7, 3, 1];
const INNER: [usize; 5] = [1, 3, 4, 5, 7];

/// The moves reach every position, so all have as many solutions as the solved one.
static SOLUTIONS: LazyLock<Result<BigUint, Halted>> = LazyLock::new(|| {
    let effect = |before: &[Step], pins| {
        let steps = before.iter().copied().chain([Step::turn(pins, 1)]).chain(before.iter().copied());
        let turns = (0..).zip(Puzzle::default().after(steps).hours().map(u32::from)).collect();
        Move { turns, order: 12 }
    };
    let moves = (1..16).flat_map(|pins| [effect(&[], pins), effect(&[Step::TurnOver], pins)]).collect();
    System { positions: vec![12; 14], moves, width: None }
        .count([vec![0; 14]].into_iter(), &Budget::default())
});

/// A position, as it is held. The default is the solved one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Puzzle {
    /// The facing side and the other, each row by row as seen from its own side, in hours past 12.
    sides: [[u8; 9]; 2],
    notation: Incidental<Notation>,
}

/// How to read a file of positions.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// How their answers are written. Every notation is always read.
    pub notation: Notation,
}

impl Puzzle {
    /// The facing side row by row, then the other side's top, left, center, right and bottom, modulo 12.
    ///
    /// ```
    /// use ninefold::rubiks_clock::Puzzle;
    ///
    /// assert_eq!(Ok(Puzzle::from_hours([0, 1, 1, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0])), "UR1+".parse());
    /// ```
    pub fn from_hours(hours: [u8; 14]) -> Self {
        let [mut front, mut back] = [[0; 9]; 2];
        front
            .iter_mut()
            .chain(back.get_disjoint_mut(INNER).into_iter().flatten())
            .zip(hours)
            .for_each(|(dial, hour)| *dial = hour % 12);
        for (corner, behind) in CORNERS.into_iter().zip(CORNERS.into_iter().rev()) {
            back[behind] = (12 - front[corner]) % 12;
        }
        Self { sides: [front, back], ..Self::default() }
    }

    pub(crate) fn notation(&self) -> Notation {
        self.notation.0
    }

    fn in_notation(self, notation: Notation) -> Self {
        Self { notation: Incidental(notation), ..self }
    }

    /// The facing side and the other, each row by row as seen from its own side, from 0 to 11.
    pub fn sides(&self) -> [[u8; 9]; 2] {
        self.sides
    }

    /// The dials in the order of [`Self::from_hours`], from 0 to 11.
    pub fn hours(&self) -> [u8; 14] {
        std::array::from_fn(|dial| {
            dial.checked_sub(9).map_or_else(|| self.sides[0][dial], |inner| self.sides[1][INNER[inner]])
        })
    }
}

/// The 14 numbers of [`Puzzle::hours`].
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_spaced(f, self.hours().map(usize::from), " ")
    }
}

text_puzzle!(Puzzle);

impl Solvable for Puzzle {
    type Options = Options;
    type Answer = Answer;
    type Reason = AlwaysSolvable;

    fn read_cases(text: &str, options: &Options) -> Result<Cases<Self>, ReadError> {
        Cases::read(text, |text| read::cases(text, options))
    }

    fn read_answers(puzzles: &[Self], text: &str) -> Result<Vec<Option<Answer>>, ReadError> {
        read_pasted(text, |text| read::answers(puzzles, text))
    }

    fn solve_with(&self, _: Goal, _: &Budget) -> Outcome<Answer> {
        let needs = self.sides.map(|side| side.map(|hour| usize::from(12 - hour) % 12));
        let [front, back] = needs.map(|side| Inner { edges: EDGES.map(|edge| side[edge]), center: side[4] });
        let turns = two_sided::solve(CORNERS.map(|corner| needs[0][corner]), front, back);
        Outcome::Solved(Answer::from_turns(turns).in_notation(self.notation()))
    }

    fn count_with(&self, limit: Option<u64>, _: &Budget) -> Count {
        counted(SOLUTIONS.clone(), limit)
    }

    fn check_with(&self, claim: Option<&Answer>, goal: Goal, budget: &Budget) -> Verdict {
        judge(self, claim, goal, budget)
    }

    fn why_unsolvable_with(&self, _: &Budget) -> Option<AlwaysSolvable> {
        None
    }
}
