//! The Clocks (IOI 1994): nine clocks, and nine moves that each turn some of them by a quarter.
//!
//! ```
//! use ninefold::{Solvable, clocks};
//!
//! let puzzle: clocks::Puzzle = "9 9 12 / 6 6 6 / 6 3 6".parse()?;
//! let answer = puzzle.solve().solved().expect("every grid has a solution");
//! assert_eq!(answer.moves(), [4, 5, 8, 9]);
//! assert!(puzzle.check(&answer).is_right());
//! # Ok::<(), ninefold::ReadError>(())
//! ```

mod check;
mod count_line;
mod generate;
mod read;

use std::fmt;
use std::sync::LazyLock;

use serde::Serialize;

pub use self::generate::Recipe;
pub use super::dials::shared::AlwaysSolvable;
use super::incidental::Incidental;
use super::judge::judge;
use super::solvable::text_puzzle;
use super::{Cases, Solvable};
use crate::budget::Budget;
use crate::engine::dials::{Move, System};
use crate::outcome::{Count, CountStatus, Goal, Outcome, Verdict};
use crate::text::{ReadError, read_pasted, write_spaced};

/// The clocks that moves 1 to 9 turn. Clocks are A to I, row by row.
pub(crate) const MOVES: [&str; 9] = ["ABDE", "ABC", "BCEF", "ADG", "BDEFH", "CFI", "DEGH", "GHI", "EFHI"];

/// For each clock, the uses of each move that turn it a quarter back and leave the others be.
/// That these exist shows that the 4⁹ lists of moves and the 4⁹ grids pair off one to one.
static QUARTER_BACK: LazyLock<[[u8; 9]; 9]> = LazyLock::new(|| {
    let turns = |clocks: &str| clocks.bytes().map(|clock| (u32::from(clock - b'A'), 1)).collect();
    let moves = MOVES.iter().map(|clocks| Move { turns: turns(clocks), order: 4 }).collect();
    let steps = System { positions: vec![4; 9], moves, width: None }
        .single_steps()
        .expect("the moves reach every grid");
    std::array::from_fn(|clock| std::array::from_fn(|index| steps[clock][index] as u8))
});

/// Nine clocks, to be set to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    quarters: [u8; 9],
    form: Incidental<Form>,
}

/// The contest whose rules an answer keeps.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    /// Clocks in hours. The moves must be ascending.
    Usaco,
    /// Clocks in quarter turns. The moves may come in any order, spaced or not.
    Ioi { prints_quarters: bool },
}

/// How to read a file of clocks.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Reads the numbers as quarter turns past 12, even where they could be hours.
    pub quarters: bool,
}

/// A list of moves, numbered from 1 to 9.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Answer {
    moves: Vec<u32>,
    /// It was read as one word, and prints so: a judge compares the two.
    #[serde(skip)]
    is_unspaced: Incidental<bool>,
}

impl Puzzle {
    /// Clocks row by row, in quarter turns past 12, modulo 4.
    ///
    /// ```
    /// let puzzle = ninefold::clocks::Puzzle::from_quarters([3, 3, 0, 2, 2, 2, 2, 1, 2]);
    /// assert_eq!(Ok(puzzle), "9 9 12 / 6 6 6 / 6 3 6".parse());
    /// ```
    pub fn from_quarters(quarters: [u8; 9]) -> Self {
        Self { quarters: quarters.map(|quarters| quarters % 4), form: Incidental(Form::Usaco) }
    }

    fn in_form(self, form: Form) -> Self {
        Self { form: Incidental(form), ..self }
    }

    /// Whether it prints in quarter turns that could be taken for hours.
    pub(crate) fn prints_as_threes_in_quarters(&self) -> bool {
        self.prints_quarters() && self.quarters == [3; 9]
    }

    fn prints_quarters(&self) -> bool {
        self.form.0 == Form::Ioi { prints_quarters: true }
    }

    /// Whether the moves of an answer may come in any order, spaced or not.
    fn is_in_ioi_form(&self) -> bool {
        self.form.0 != Form::Usaco
    }

    /// The clocks row by row, in quarter turns past 12.
    pub fn quarters(&self) -> [u8; 9] {
        self.quarters
    }
}

/// Three rows of hours, unless a [`Recipe`] asked for quarter turns.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let marks = if self.prints_quarters() { [0, 1, 2, 3] } else { [12, 3, 6, 9] };
        for (index, row) in self.quarters.chunks(3).enumerate() {
            f.write_str(if index == 0 { "" } else { "\n" })?;
            write_spaced(f, row.iter().map(|&quarters| marks[usize::from(quarters)]), " ")?;
        }
        Ok(())
    }
}

impl Answer {
    /// A list of moves to check.
    pub fn new(moves: Vec<u32>) -> Self {
        Self { moves, is_unspaced: Incidental(false) }
    }

    /// The moves in order.
    pub fn moves(&self) -> &[u32] {
        &self.moves
    }

    /// The number of moves.
    pub fn length(&self) -> u64 {
        self.moves.len() as u64
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_spaced(
            f,
            self.moves.iter().map(|&number| number as usize),
            if self.is_unspaced.0 { "" } else { " " },
        )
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
        let mut uses = [0; 9];
        for (&quarters, back) in self.quarters.iter().zip(&*QUARTER_BACK) {
            uses.iter_mut().zip(back).for_each(|(uses, back)| *uses += quarters * back);
        }
        // Writing each move three times and keeping some has no branch to mispredict.
        let (mut moves, mut length) = ([0; 27], 0);
        for (number, uses) in (1..).zip(uses) {
            moves[length..length + 3].fill(number);
            length += usize::from(uses % 4);
        }
        Outcome::Solved(Answer::new(moves[..length].to_vec()))
    }

    fn count_with(&self, limit: Option<u64>, _: &Budget) -> Count {
        Count::new(CountStatus::Exact, 1.into()).limited_to(limit)
    }

    fn check_with(&self, claim: Option<&Answer>, goal: Goal, budget: &Budget) -> Verdict {
        judge(self, claim, goal, budget)
    }

    fn why_unsolvable_with(&self, _: &Budget) -> Option<AlwaysSolvable> {
        None
    }
}
