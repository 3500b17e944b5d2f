//! Answers to photos, written and read.

use std::fmt;

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::album::Album;
use super::picture::{Picture, Style};
use super::{Puzzle, read};
use crate::grid::Size;
use crate::puzzle::answers::read_each;
use crate::puzzle::tiles::Layout;
use crate::puzzle::tiles::read_layout::{opening_row, read_layouts};
use crate::text::{Content, Line, Lines, ReadError, Source, Syntax, read_pasted, tidied};

/// A picture, a layout, or both. It prints as the picture if it has one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Answer {
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<Picture>,
    #[serde(flatten)]
    layout: Option<Layout>,
}

impl Answer {
    pub(super) fn new(picture: Option<Picture>, layout: Option<Layout>) -> Self {
        Self { picture, layout }
    }

    /// The picture, unless [`Options::layout`](super::Options::layout) is set.
    pub fn picture(&self) -> Option<&Picture> {
        self.picture.as_ref()
    }

    /// Which photo lies where, unless the answer was read as a picture.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }
}

impl From<Layout> for Answer {
    fn from(layout: Layout) -> Self {
        Self::new(None, Some(layout))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.picture {
            Some(picture) => picture.fmt(f),
            None => self.layout.iter().try_for_each(|layout| layout.fmt(f)),
        }
    }
}

pub(super) fn read(puzzles: &[Puzzle], text: &str) -> Result<Vec<Option<Answer>>, ReadError> {
    let Some(album) = puzzles.first().filter(|puzzle| !puzzle.wants_layout).map(Puzzle::shown) else {
        let layouts = read_layouts(text, puzzles, |puzzle| (puzzle.album.len(), puzzle.given_size))?;
        return Ok(layouts.into_iter().map(|layout| layout.map(Answer::from)).collect());
    };
    let has_slashes = || album.style != Style::Numbers && album.cells.contains(&'/'.into());
    if let Some(line) = opening_row(text).filter(|_| !has_slashes()) {
        return Err(
            line.error("this is a layout, where a picture was expected", "give ‹layout› to check a layout")
        );
    }
    let picture = |puzzle: &Puzzle, first: Line<'_>, lines: &mut Lines<'_>| {
        Ok(Answer::new(Some(read_picture(puzzle.shown(), puzzle.shapes[0], first, lines)?), None))
    };
    let below_titles = |text: &str| {
        let source = Source::new(text, read::picture_syntax(album));
        read_each(source, read::below_titles(source, album.style), puzzles, picture)
    };
    if album.style == Style::Numbers {
        return read_pasted(text, below_titles);
    }
    // A row may spell anything, a title too. A text of nothing but cells is taken as it stands, if it can be.
    let (cells, literal) =
        (album.cells.iter().copied().collect::<FxHashSet<u32>>(), Source::new(text, Syntax::LITERAL));
    let is_all_cells =
        literal.lines().flat_map(Line::words).flat_map(str::chars).all(|cell| cells.contains(&cell.into()));
    match is_all_cells.then(|| read_each(literal, literal.lines(), puzzles, picture)) {
        Some(Ok(answers)) => Ok(answers),
        _ => below_titles(&tidied(text, Content::Characters)?),
    }
}

/// Reads a picture from `first` to the end of the text, or to as many rows as a picture that wide can have.
fn read_picture(
    album: &Album,
    known: Size,
    first: Line<'_>,
    lines: &mut Lines<'_>,
) -> Result<Picture, ReadError> {
    let mut cells = Vec::new();
    album.style.read_row(first, &mut cells)?;
    let expected = album.picture_size(known);
    if cells.len() == expected.cells() {
        return Ok(Picture { size: expected, cells, style: album.style });
    }
    let width = read::usual_width(album.style, cells.len(), lines.clone());
    if width != cells.len() {
        return Err(album.style.wrong_length(first, cells.len(), width));
    }
    let across = width.saturating_sub(album.overlap).div_ceil(album.stride()).max(1);
    let height = album.picture_size(Size::new(across, album.len().div_ceil(across))).height;
    let is_plausible =
        album.len().is_multiple_of(across) && album.picture_size(Size::new(across, 1)).width == width;
    for line in lines.take(if is_plausible { height - 1 } else { usize::MAX }) {
        let before = cells.len();
        album.style.read_row(line, &mut cells)?;
        if cells.len() - before != width {
            return Err(album.style.wrong_length(line, cells.len() - before, width));
        }
    }
    Ok(Picture { size: Size::new(width, cells.len() / width), cells, style: album.style })
}
