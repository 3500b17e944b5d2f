//! What a front end hears while a request runs, and at its end.

use std::any::Any;
use std::path::Path;

/// Something that happens while a request runs.
#[derive(Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// The input is read, and the work begins. It comes once, before any report.
    Started(Start<'a>),
    /// A search begins, so the next report may be a while.
    Searching,
    /// That search is over, and its progress is stale.
    Searched,
    /// The result of a case, or one of the solutions that it lists. Reports come in order.
    Report(Report<'a>),
    /// A better board than any so far, in a search for the best of one case: what the report would be if it stopped now.
    Improved(Report<'a>),
    /// The solution of a generated puzzle.
    Solution(Report<'a>),
    /// Where the tiles of a jigsaw lie, as the text of Fiji's `TileConfiguration.txt`.
    Positions(&'a str),
    /// A count's place, for the front end to save in the file that the option `checkpoint` names.
    Checkpoint(Checkpoint<'a>),
    /// The PDF file that [`Form::Book`](super::Form::Book) asks for. It comes last.
    #[cfg(feature = "pdf")]
    Book(&'a [u8]),
    /// A PDF file of generated puzzles' solutions, if they are asked for in that form.
    #[cfg(feature = "pdf")]
    SolutionBook(&'a [u8]),
    /// Something for the user to know, which is no part of the result.
    Remark(Level, String),
}

/// What is known once the input is read.
#[derive(Debug)]
#[non_exhaustive]
pub struct Start<'a> {
    /// The number of cases.
    pub cases: usize,
    /// The files that were read.
    pub paths: &'a [&'a Path],
    /// Whether the work heeds the stop signal.
    pub can_stop: bool,
}

/// Where a count has come to. These come many times a second, and any one is enough to go on from.
#[derive(Debug)]
#[non_exhaustive]
pub struct Checkpoint<'a> {
    /// The file, which should be replaced whole or not at all.
    pub path: &'a Path,
    /// Its new content.
    pub text: &'a str,
    /// Whether this is the first or the last, which should not be passed over.
    pub is_due: bool,
}

/// A result, in the forms that were asked for. The others are empty.
#[derive(Debug)]
#[non_exhaustive]
pub struct Report<'a> {
    /// The case, from 1.
    pub case: usize,
    /// The `status` of its JSON, such as `solved`.
    pub status: &'static str,
    /// One object, on one line without its break.
    pub json: &'a str,
    /// Whole lines, so that the texts of all reports make up the command's output. Under `generate` and `read`,
    /// the first report has the whole file.
    pub text: &'a str,
    /// The kind's `Answer` under `solve`, and its `Puzzle` under `generate` and `read`. For pictures,
    /// a `jigsaw::Picture` or, under `generate`, `jigsaw::Shuffled`.
    pub value: Option<Box<dyn Any + Send>>,
    /// The drawing.
    #[cfg(feature = "draw")]
    pub drawing: Option<crate::draw::Drawing>,
}

/// The weight of a remark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// What was chosen or found on the way.
    Note,
    /// What might give a better result.
    Hint,
    /// That the result is probably wrong.
    Warning,
    /// What is unproven because the stop signal came.
    Stopped,
}

impl Level {
    /// The word that the command puts before such a remark.
    pub fn name(self) -> &'static str {
        ["note", "hint", "warning", "stopped"][self as usize]
    }
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The gravest ending of any case.
    pub ending: Ending,
    /// Whether the reports have something for every case, and every solution of a list.
    pub is_whole: bool,
    /// After `generate` or `read`, the options that the file needs because its text doesn't say what they do.
    pub needs: Vec<(&'static str, String)>,
}

/// How a case ended, from the lightest to the gravest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ending {
    /// It is solved, counted, made or right.
    #[default]
    Done,
    /// It has no solution, or the answer checked is wrong.
    No,
    /// The stop signal came first.
    Stopped,
}
