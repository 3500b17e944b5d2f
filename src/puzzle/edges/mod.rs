//! Edge matching with tiles that turn: framed boards like Eternity II, head-and-tail puzzles like
//! Scramble Squares, and MacMahon's squares.
//!
//! ```
//! use ninefold::{Solvable, edges};
//!
//! // Upper case meets lower case.
//! let puzzle: edges::Puzzle = "xABx\nxxCa\nbDxx\ncxxd".parse()?;
//! let layout = puzzle.solve().solved().unwrap();
//! assert!(puzzle.check(&layout).is_right());
//! assert_eq!(puzzle.count().solutions.to_u64(), Some(1));
//! # Ok::<(), ninefold::ReadError>(())
//! ```

mod board;
mod generate;
mod link;
mod palette;
mod read;
mod rows;
mod spelling;
mod write;

pub use self::generate::{Recipe, Style};
use self::palette::Palette;
pub use self::write::Edge;
use super::judge::{Rules, judge};
use super::solvable::text_puzzle;
use super::tiles::link::{Link, mention_link};
use super::tiles::partial::Partial;
use super::tiles::read_layout::{read_layouts, read_partial_layouts};
use super::tiles::reason::Colors;
use super::tiles::scored::{NO_BOARD, Scored};
pub use super::tiles::sides::SideOrder;
use super::tiles::tiling::{self, Tiled};
use super::tiles::{Fix, Layout, Reason, plain_tiles, refuse_too_many_tiles, seams};
use super::{Cases, Solvable};
use crate::budget::Budget;
use crate::engine::tiles::{self, Board, Color, Freedom, Problem};
use crate::grid::Size;
use crate::outcome::{Count, Goal, Outcome, Verdict};
use crate::text::ReadError;

/// A board's worth of tiles that turn.
#[derive(Clone, Debug)]
pub struct Puzzle {
    problem: Problem,
    palette: Palette,
}

/// An answer says which tile goes where, and by how many quarters it is turned.
pub type Answer = Layout;

/// What an edges file doesn't say.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The board, for a file with no size line. Left out, it is square or the shape that the frame fits.
    pub size: Option<Size>,
    /// What the rim must show.
    pub frame: Frame,
    /// The order in which the file lists a tile's edges. Left out, it is that of a CSV header that names
    /// the sides, or else clockwise from the top.
    pub sides: Option<SideOrder>,
    /// Tiles pinned to cells.
    pub fixes: Vec<Fix>,
    /// Whether colors are halves: `3` meets `-3`, and two names that differ only after their last `_`, `-`
    /// or space meet each other.
    pub halves: bool,
}

/// What the rim of the board must show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Frame {
    /// Color 0, if that occurs exactly as often as the rim needs; otherwise anything.
    #[default]
    Detect,
    /// Anything.
    None,
    /// This color, written as in the file. It may occur inside too.
    Color(String),
}

impl Puzzle {
    /// A puzzle of tiles given clockwise from the top, whose rim must show `frame` if that is given.
    ///
    /// # Errors
    /// If the tiles don't fill the board, or a color is over 999,999,999.
    pub fn new(size: Size, tiles: &[[u32; 4]], frame: Option<u32>) -> Result<Self, ReadError> {
        let mut problem = Problem::new(size, plain_tiles(size, tiles)?, Freedom::Turning);
        problem.rim = frame
            .map(|color| plain_tiles(Size::new(1, 1), &[[color; 4]]).map(|tiles| tiles[0][0]))
            .transpose()?;
        Ok(Self { problem, palette: Palette::Numbers })
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.problem.size
    }

    /// The tiles that are pinned, row by row.
    pub fn fixes(&self) -> impl Iterator<Item = Fix> {
        super::tiles::fixes(&self.problem)
    }

    fn cells_and_size(&self) -> (usize, Option<Size>) {
        (self.size().cells(), Some(self.size()))
    }
}

text_puzzle!(Puzzle);

impl Solvable for Puzzle {
    type Options = Options;
    type Answer = Layout;
    type Reason = Reason;

    fn read_cases(text: &str, options: &Options) -> Result<Cases<Self>, ReadError> {
        options.size.map_or(Ok(()), refuse_too_many_tiles)?;
        match Link::read_all(text)? {
            Some(links) => link::cases(text, &links, options),
            None => Cases::read(text, |text| read::cases(text, options))
                .map_err(|error| mention_link(text, error)),
        }
    }

    fn read_answers(puzzles: &[Self], text: &str) -> Result<Vec<Option<Layout>>, ReadError> {
        Self::read_links_or(puzzles, text, || read_layouts(text, puzzles, Self::cells_and_size))
    }

    fn solve_with(&self, goal: Goal, budget: &Budget) -> Outcome<Layout> {
        tiles::solve(&self.problem, goal, budget).map(|board| self.answer(self.size(), board))
    }

    fn count_with(&self, limit: Option<u64>, budget: &Budget) -> Count {
        tiling::count(self, limit, budget)
    }

    fn check_with(&self, claim: Option<&Layout>, goal: Goal, budget: &Budget) -> Verdict {
        judge(self, claim, goal, budget)
    }

    fn why_unsolvable_with(&self, budget: &Budget) -> Option<Reason> {
        let (name, label) = (&|color| self.palette.name(color), &|color| self.palette.label(color));
        Reason::find_typo(&self.problem, Colors { name, label }, budget)
    }
}

impl Rules for Puzzle {
    const RANKED: bool = false;

    fn broken_rule(&self, layout: &Layout) -> Option<String> {
        seams::broken_rule(&self.problem, layout, |color| self.palette.name(color))
    }
}

impl Tiled for Puzzle {
    const KIND: &'static str = "edges";

    fn likeliest_problem(&self) -> &Problem {
        &self.problem
    }

    fn content(&self) -> impl Iterator<Item = u32> {
        self.problem.tiles.iter().flatten().copied().map(Color::code)
    }

    fn answer(&self, size: Size, board: Board) -> Layout {
        Layout::of(size, &board, |tile| tile.0 + 1)
    }
}

impl Scored for Puzzle {
    fn color_name(&self, color: Color) -> String {
        self.palette.name(color)
    }

    fn layout(&self, layout: &Layout) -> Option<Layout> {
        Some(layout.clone())
    }

    fn read_partial(puzzles: &[Self], text: &str) -> Result<Vec<Result<Partial, String>>, ReadError> {
        let boards = read_partial_layouts(text, puzzles, true, Self::cells_and_size)?;
        Ok(boards.into_iter().map(|board| board.ok_or_else(|| NO_BOARD.into())).collect())
    }
}
