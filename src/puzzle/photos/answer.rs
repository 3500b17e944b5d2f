//! Answers to photos, written and read.

use std::fmt;

use serde::Serialize;

use super::picture::Picture;
use super::{Puzzle, read};
use crate::puzzle::answers::{read_each, read_each_from};
use crate::puzzle::tiles::layout::LAYOUT;
use crate::puzzle::tiles::{Layout, Placement};
use crate::text::{Line, ReadError, Source};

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
    let Some(album) = puzzles.first().filter(|puzzle| !puzzle.wants_layout).map(|puzzle| &puzzle.album)
    else {
        return read_each(Source::new(text, LAYOUT), puzzles, |puzzle, first, lines| {
            Layout::read(puzzle.album.len(), puzzle.given_size, first, lines).map(Answer::from)
        });
    };
    let is_layout = |line: &Line<'_>| line.words().all(|word| Placement::parse(word).is_some());
    if let Some(line) = Source::new(text, LAYOUT)
        .lines()
        .next()
        .filter(|line| is_layout(line) && !album.cells.contains(&'/'.into()))
    {
        return Err(
            line.error("this is a layout, where a picture was expected", "give --layout to check a layout")
        );
    }
    let source = Source::new(text, read::picture_syntax(album));
    read_each_from(source, read::below_titles(source, album.style), puzzles, |puzzle, first, lines| {
        Ok(Answer::new(Some(read::picture(&puzzle.album, puzzle.shapes[0], first, lines)?), None))
    })
}
