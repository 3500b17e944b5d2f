//! TetraVex: tiles that don't turn, laid so that touching edges have the same color.
//!
//! ```
//! use ninefold::{Size, Solvable, tetravex};
//!
//! let puzzle = tetravex::Puzzle::new(Size::new(2, 1), &[[0, 5, 0, 7], [1, 7, 2, 3]])?;
//! assert_eq!(puzzle.solve().solved().unwrap().tiles(), [2, 1]);
//! # Ok::<(), ninefold::ReadError>(())
//! ```

mod answer;
mod generate;
mod gnome_save;
mod read;
mod rows;
mod scored;
#[cfg(feature = "images")]
mod screenshot;
mod size;
mod size_lines;
mod table;
mod write;

pub use answer::Answer;
pub use generate::Recipe;
pub(super) use gnome_save::is_gnome_save;
#[cfg(feature = "images")]
pub(crate) use screenshot::Screenshot;

use super::judge::{Rules, judge};
use super::solvable::text_puzzle;
use super::tiles::reason::Colors;
use super::tiles::scored::Scored;
pub use super::tiles::sides::SideOrder;
use super::tiles::tiling::{self, Tiled};
use super::tiles::{Fix, Reason, plain_tiles, seams};
use super::{Cases, Solvable};
use crate::budget::Budget;
use crate::engine::tiles::{self, Board, Color, Freedom, Problem};
use crate::grid::Size;
use crate::outcome::{Count, Goal, Outcome, Verdict};
use crate::text::{ReadError, read_pasted};

/// A board's worth of tiles.
#[derive(Clone, Debug)]
pub struct Puzzle {
    problem: Problem,
    /// Whether its file had an `@`, so that it prints with them.
    has_pins: bool,
}

/// What a TetraVex file doesn't say.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The board; square if left out.
    pub size: Option<Size>,
    /// Tiles pinned to cells, in every case.
    pub fixes: Vec<Fix>,
    /// The order in which the file lists a tile's edges. Left out, it is that of a header that names
    /// the sides, or else clockwise from the top.
    pub sides: Option<SideOrder>,
}

impl Puzzle {
    /// A puzzle of tiles given as top, right, bottom, left.
    ///
    /// # Errors
    /// If the tiles don't fill the board, or a color is over 999,999,999.
    pub fn new(size: Size, tiles: &[[u32; 4]]) -> Result<Self, ReadError> {
        Ok(Self { problem: Problem::new(size, plain_tiles(size, tiles)?, Freedom::Upright), has_pins: false })
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.problem.size
    }

    /// The tiles in file order, each as top, right, bottom, left.
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = [u32; 4]> {
        self.problem.tiles.iter().map(|tile| tile.map(Color::name))
    }

    /// The tiles that are pinned, row by row.
    ///
    /// ```
    /// use ninefold::{Solvable, tetravex};
    ///
    /// let mut options = tetravex::Options::default();
    /// options.fixes = vec!["2,1=3".parse()?];
    /// let puzzle = tetravex::Puzzle::read_cases("0000 0000 0000 0000", &options)?.only()?;
    /// assert_eq!(puzzle.fixes().collect::<Vec<_>>(), options.fixes);
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    pub fn fixes(&self) -> impl Iterator<Item = Fix> {
        super::tiles::fixes(&self.problem)
    }

    /// Reads `Case 1: YES` or `Case 1: NO` for each puzzle.
    ///
    /// # Errors
    /// If the text isn't that many such lines, numbered in order.
    pub fn read_yes_no(puzzles: &[Self], text: &str) -> Result<Vec<bool>, ReadError> {
        read_pasted(text, |text| answer::read_yes_no(puzzles, text))
    }

    /// Judges the claim that the puzzle has a solution, or that it has none.
    pub fn check_yes_no(&self, has_solution: bool, budget: &Budget) -> Verdict {
        match self.check_with(None, Goal::Any, budget) {
            Verdict::Right if has_solution => {
                Verdict::Wrong("the answer says YES, but there is no solution".into())
            }
            Verdict::Wrong(_) if has_solution => Verdict::Right,
            verdict => verdict,
        }
    }

    fn wrong_length(&self, length: usize) -> String {
        format!("the answer's length is {length}, and the board has {} cells", self.size().cells())
    }
}

text_puzzle!(Puzzle);

fn color_name(color: Color) -> String {
    color.name().to_string()
}

impl Solvable for Puzzle {
    type Options = Options;
    type Answer = Answer;
    type Reason = Reason;

    fn read_cases(text: &str, options: &Options) -> Result<Cases<Self>, ReadError> {
        gnome_save::read(text, options)
            .unwrap_or_else(|| Cases::read(text, |text| read::cases(text, options)))
    }

    fn read_answers(puzzles: &[Self], text: &str) -> Result<Vec<Option<Answer>>, ReadError> {
        Self::read_links_or(puzzles, text, || read_pasted(text, |text| answer::read(puzzles, text)))
    }

    fn solve_with(&self, goal: Goal, budget: &Budget) -> Outcome<Answer> {
        let outcome = match goal {
            Goal::Best => tiles::smallest(&self.problem, budget),
            Goal::Any => tiles::solve(&self.problem, goal, budget),
        };
        outcome.map(|board| self.answer(self.size(), board))
    }

    fn count_with(&self, limit: Option<u64>, budget: &Budget) -> Count {
        tiling::count(self, limit, budget)
    }

    fn check_with(&self, claim: Option<&Answer>, goal: Goal, budget: &Budget) -> Verdict {
        judge(self, claim, goal, budget)
    }

    fn why_unsolvable_with(&self, budget: &Budget) -> Option<Reason> {
        let colors = Colors { name: &color_name, label: &|color| Some(color_name(color)) };
        Reason::find_typo(&self.problem, colors, budget)
    }
}

impl Rules for Puzzle {
    const RANKED: bool = true;

    fn broken_rule(&self, answer: &Answer) -> Option<String> {
        match self.layout(answer) {
            Some(layout) => seams::broken_rule(&self.problem, &layout, color_name),
            None => Some(self.wrong_length(answer.tiles().len())),
        }
    }

    fn shortfall(&self, answer: &Answer, rival: &Answer) -> Option<String> {
        let cell = answer.tiles().iter().zip(rival.tiles()).position(|(own, other)| own != other)?;
        let (own, other) = (answer.tiles()[cell], rival.tiles()[cell]);
        (other < own).then(|| {
            format!(
                "the tiles fit, but a smaller answer exists, with tile {other} at {}",
                self.size().place(cell)
            )
        })
    }
}

impl Tiled for Puzzle {
    const KIND: &'static str = "tetravex";

    fn likeliest_problem(&self) -> &Problem {
        &self.problem
    }

    fn content(&self) -> impl Iterator<Item = u32> {
        self.problem.colors().map(Color::name)
    }

    fn answer(&self, _: Size, board: Board) -> Answer {
        Answer::new(board.into_iter().map(|placed| placed.tile.0 + 1).collect())
    }
}
