//! Photos: square grids that overlap their neighbors, in unknown order and rotation.
//!
//! ```
//! use ninefold::{Solvable, photos};
//!
//! let puzzle: photos::Puzzle = "ab\nde\n\neb\nfc\n\nde\ngh\n\nef\nhi".parse()?;
//! let answer = puzzle.solve().solved().unwrap();
//! assert_eq!(answer.to_string(), "abc\ndef\nghi");
//! assert!(puzzle.check(&answer).is_right());
//! # Ok::<(), ninefold::ReadError>(())
//! ```

mod album;
mod answer;
mod check;
mod generate;
mod picture;
mod read;
mod rows;

use std::borrow::Cow;
use std::fmt;

pub use answer::Answer;
pub use generate::Recipe;
pub use picture::Picture;

use self::album::Album;
use self::picture::Style;
use super::judge::{Rules, judge};
use super::solvable::text_puzzle;
use super::tiles::reason::Vocabulary;
use super::tiles::tiling::{self, Tiled};
use super::tiles::{Layout, Reason, refuse_too_many_tiles, shapes};
use super::{Cases, Solvable};
use crate::budget::Budget;
use crate::engine::tiles::{self, Board, Face, Problem, TileId};
use crate::grid::Size;
use crate::outcome::{Count, Goal, Outcome, Verdict};
use crate::text::ReadError;

/// The photos of one picture.
#[derive(Clone, Debug)]
pub struct Puzzle {
    album: Album,
    /// The tiles, on the likeliest board.
    problem: Problem,
    given_size: Option<Size>,
    /// The boards to try, in order.
    shapes: Vec<Size>,
    wants_layout: bool,
}

/// What a file of photos doesn't say.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The board, in photos. Left out, it is the squarest that the photos make.
    pub size: Option<Size>,
    /// The rows or columns that a photo shares with its neighbor; 1 by default.
    pub overlap: usize,
    /// Whether photos may be mirrored. Those headed `Tile 1234:` always may.
    pub flips: bool,
    /// Whether answers are written and read as layouts, rather than pictures.
    pub layout: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { size: None, overlap: 1, flips: false, layout: false }
    }
}

impl Puzzle {
    /// A puzzle of photos that are `side` cells wide and high, given one after another, each row by row.
    ///
    /// # Errors
    /// If the cells aren't whole photos, or the options don't suit them.
    pub fn new(side: usize, cells: Vec<u32>, options: &Options) -> Result<Self, ReadError> {
        let photos = side
            .checked_pow(2)
            .filter(|&area| area > 0 && cells.len().is_multiple_of(area))
            .map(|area| cells.len() / area);
        if photos.is_none_or(|photos| photos == 0 || options.size.is_some_and(|size| size.cells() != photos))
        {
            return Err(ReadError::new(
                "the cells don't make a board of whole photos",
                "give side × side cells for each photo",
            ));
        }
        Self::of(
            Album {
                side,
                overlap: options.overlap,
                flips: options.flips,
                cells,
                labels: Vec::new(),
                style: Style::Numbers,
            },
            options,
        )
    }

    /// The photos in file order, each with its number: its label, or its place from 1.
    pub fn photos(&self) -> impl Iterator<Item = (u32, Picture)> {
        let Album { side, style, .. } = self.album;
        let picture =
            move |cells: &[u32]| Picture { size: Size::new(side, side), cells: cells.to_vec(), style };
        (0..).map(|tile| self.album.number(TileId(tile))).zip(self.album.photos().map(picture))
    }

    /// The rows or columns that a photo shares with its neighbor.
    pub fn overlap(&self) -> usize {
        self.album.overlap
    }

    /// Whether photos may be mirrored.
    pub fn may_flip(&self) -> bool {
        self.album.flips
    }

    /// The board in photos, if it was given; or else the first that a search tries.
    pub fn size(&self) -> Size {
        self.problem.size
    }

    /// The picture that the photos make when laid this way; `None` unless the layout has each photo once.
    pub fn picture(&self, layout: &Layout) -> Option<Picture> {
        let numbers = (0..self.album.len() as u32).map(|tile| self.album.number(TileId(tile)));
        let board = layout.board(layout.size(), "photo", numbers).ok()?;
        let is_allowed = board.iter().all(|placed| self.album.flips || !placed.orientation.is_flipped());
        (is_allowed && board.len() == self.album.len()).then(|| self.album.picture(layout.size(), &board))
    }

    fn of(album: Album, options: &Options) -> Result<Self, ReadError> {
        refuse_bad_overlap(album.side, album.overlap)?;
        let mut shapes: Vec<Size> =
            options.size.map_or_else(|| shapes(album.len()).collect(), |size| vec![size]);
        refuse_too_many_tiles(shapes[0])?;
        let problem = album.problem(shapes[0]);
        if shapes.len() > 1 && shapes[0].width == shapes[0].height {
            // Photos that could make a square are meant to, unless they have more outer edges than it.
            let outer = tiles::unmatched_edges(&problem);
            let square = shapes[0];
            shapes.retain(|size| {
                *size == square
                    || (outer > square.perimeter() && (size.height > 1 || outer == size.perimeter()))
            });
        }
        Ok(Self { album, problem, given_size: options.size, shapes, wants_layout: options.layout })
    }

    fn problem_on(&self, size: Size) -> Cow<'_, Problem> {
        if size == self.problem.size {
            Cow::Borrowed(&self.problem)
        } else {
            Cow::Owned(Problem { size, ..self.problem.clone() })
        }
    }

    /// A board of the first shape that has one.
    fn search(&self, goal: Goal, budget: &Budget) -> Outcome<(Size, Board)> {
        let mut outcomes = self
            .shapes
            .iter()
            .map(|&size| tiles::solve(&self.problem_on(size), goal, budget).map(|board| (size, board)));
        outcomes.find(|outcome| *outcome != Outcome::NoSolution).unwrap_or(Outcome::NoSolution)
    }
}

fn refuse_bad_overlap(side: usize, overlap: usize) -> Result<(), ReadError> {
    if (1..side).contains(&overlap) {
        return Ok(());
    }
    let cause = format!("photos of {side}x{side} can't overlap by {overlap}");
    Err(ReadError::new(cause, "--overlap must be at least 1, and less than a photo's width"))
}

/// The photos, with an empty line between them.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (number, photo)) in self.photos().enumerate() {
            f.write_str(if index == 0 { "" } else { "\n\n" })?;
            if !self.album.labels.is_empty() {
                writeln!(f, "Tile {number}:")?;
            }
            photo.fmt(f)?;
        }
        Ok(())
    }
}

text_puzzle!(Puzzle);

impl Solvable for Puzzle {
    type Options = Options;
    type Answer = Answer;
    type Reason = Reason;

    fn read_cases(text: &str, options: &Options) -> Result<Cases<Self>, ReadError> {
        read::cases(text, options)
    }

    fn read_answers(puzzles: &[Self], text: &str) -> Result<Vec<Option<Answer>>, ReadError> {
        answer::read(puzzles, text)
    }

    fn solve_with(&self, goal: Goal, budget: &Budget) -> Outcome<Answer> {
        self.search(goal, budget).map(|(size, board)| self.answer(size, board))
    }

    fn count_with(&self, limit: Option<u64>, budget: &Budget) -> Count {
        tiling::count(self, limit, budget)
    }

    fn check_with(&self, claim: Option<&Answer>, goal: Goal, budget: &Budget) -> Verdict {
        judge(self, claim, goal, budget)
    }

    fn why_unsolvable(&self) -> Option<Reason> {
        let words = Vocabulary { noun: "photo", number: &|tile| self.album.number(tile), color: None };
        let reasons: Option<Vec<Reason>> =
            self.shapes.iter().map(|&size| Reason::find(&self.problem_on(size), &words)).collect();
        reasons?.into_iter().next()
    }
}

impl Rules for Puzzle {
    const RANKED: bool = false;

    fn broken_rule(&self, answer: &Answer) -> Option<String> {
        let (album, given, shapes) = (&self.album, self.given_size, &self.shapes[..]);
        let in_picture =
            answer.picture().and_then(|picture| check::picture_fault(album, given, shapes, picture));
        in_picture.or_else(|| check::layout_fault(album, given, shapes, answer.layout()?))
    }
}

impl Tiled for Puzzle {
    const KIND: &'static str = "photos";

    fn likeliest_problem(&self) -> &Problem {
        &self.problem
    }

    fn problem(&self, budget: &Budget) -> Outcome<Cow<'_, Problem>> {
        match self.shapes[..] {
            [size] => Outcome::Solved(self.problem_on(size)),
            _ => self.search(Goal::Any, budget).map(|(size, _)| self.problem_on(size)),
        }
    }

    fn content(&self) -> impl Iterator<Item = u32> {
        self.album.cells.iter().copied().chain([self.album.side as u32])
    }

    fn with_face<R>(&self, work: impl FnOnce(Face<'_>) -> R) -> R {
        work(Some(&|placed| self.album.face(placed)))
    }

    fn answer(&self, size: Size, board: Board) -> Answer {
        let picture = (!self.wants_layout).then(|| self.album.picture(size, &board));
        Answer::new(picture, Some(Layout::of(size, &board, |tile| self.album.number(tile))))
    }
}
