//! Photos: a sheet of them, the picture that they make, or each in its place. Low values are dark.

use std::sync::Arc;

use crate::Size;
use crate::draw::color::Rgb;
use crate::draw::figures::cells::{Cells, Key};
use crate::draw::section::{Flow, Load, Panel, Section};
use crate::draw::{Draw, Drawing, Error, label};
use crate::photos::{Answer, Picture, Puzzle};
use crate::text::plural;
use crate::tiles::{Layout, Placement};

/// What all the photos of a puzzle have in common.
struct Album {
    side: usize,
    /// From one photo's first column to the next one's.
    stride: usize,
    count: usize,
    /// The values that occur, in rising order.
    values: Vec<u32>,
    key: Arc<Key>,
    load: Load,
}

impl Album {
    fn of(puzzle: &Puzzle) -> Result<Self, Error> {
        let (_, first) = puzzle.photos().next().expect("a puzzle has a photo");
        let (side, count) = (first.size().width, puzzle.photos().count());
        // A caption and a border weigh as much as some cells do.
        let load = Load::of_cells(count * (side * side).max(16))?;
        let mut values: Vec<_> = puzzle.photos().flat_map(|(_, photo)| photo.cells().to_vec()).collect();
        values.sort_unstable();
        values.dedup();
        let look = |(rank, &value): (usize, &u32)| {
            let character = char::from_u32(value).filter(|_| first.is_characters());
            (character.map_or_else(|| value.to_string(), String::from), Rgb::ramp(rank, values.len()))
        };
        let key = Key::new(values.iter().enumerate().map(look).collect(), count * side * side);
        Ok(Self { side, stride: side - puzzle.overlap(), count, values, key, load })
    }

    fn cells<'a>(&self, columns: usize, values: impl IntoIterator<Item = &'a u32>) -> Result<Cells, Error> {
        let rank = |value| {
            self.values.binary_search(value).map(|rank| rank as u32).map_err(|_| Error::foreign_answer())
        };
        let cells = values.into_iter().map(rank).collect::<Result<_, _>>()?;
        Ok(Cells { columns, cells, key: Arc::clone(&self.key), seams: Default::default() })
    }

    /// Where photos start and end along a picture's side.
    fn seams(&self, length: usize) -> Vec<usize> {
        let is_start = |at: usize| at.is_multiple_of(self.stride) && at + self.side <= length;
        (1..length).filter(|&at| is_start(at) || at.checked_sub(self.side).is_some_and(is_start)).collect()
    }

    fn whole(&self, picture: &Picture) -> Result<Section, Error> {
        let Size { width, height } = picture.size();
        Load::of_cells(picture.cells().len())?;
        let cells =
            Cells { seams: [self.seams(width), self.seams(height)], ..self.cells(width, picture.cells())? };
        let summary =
            format!("A picture of {} from {}.", label::size(picture.size()), plural(self.count, "photo"));
        let notes = vec!["Lines mark where each photo starts and ends.".into()];
        Ok(Section { notes, ..Section::new("Photos", summary, self.load, vec![Panel::new("", cells)]) })
    }

    fn apart(&self, picture: &Picture, layout: &Layout) -> Result<Section, Error> {
        let columns = layout.size().width;
        let panel = |(cell, placement): (usize, &Placement)| {
            let rows = picture.cells().chunks(picture.size().width).skip(cell / columns * self.stride);
            let values =
                rows.take(self.side).flat_map(|row| &row[cell % columns * self.stride..][..self.side]);
            Ok(Panel::new(
                format!("{}/{}", placement.tile, placement.orientation),
                self.cells(self.side, values)?,
            ))
        };
        let panels = layout.cells().iter().enumerate().map(panel).collect::<Result<_, _>>()?;
        let summary = format!(
            "{} board. Each photo has its number/quarter turns clockwise.",
            label::size(layout.size())
        );
        let has_flips = layout.cells().iter().any(|cell| cell.orientation.is_flipped());
        let notes =
            Vec::from_iter(has_flips.then(|| "A photo with an f is mirrored left to right first.".into()));
        Ok(Section {
            flow: Flow::Columns(columns),
            notes,
            ..Section::new("Photos", summary, self.load, panels)
        })
    }
}

impl Draw for Puzzle {
    fn draw(&self) -> Result<Drawing, Error> {
        let album = Album::of(self)?;
        let panel = |(number, photo): (u32, Picture)| {
            Ok(Panel::new(format!("#{number}"), album.cells(album.side, photo.cells())?))
        };
        let panels = self.photos().map(panel).collect::<Result<_, _>>()?;
        let (photos, overlap) = (plural(album.count, "photo"), plural(self.overlap(), "cell"));
        let (board, ways) =
            (label::size(self.size()), if self.may_flip() { "turn or be mirrored" } else { "turn" });
        let summary = format!(
            "Make one picture of {photos}, {board}. They may {ways}, and neighbors overlap by {overlap}."
        );
        Ok(Drawing::of(Section {
            flow: Flow::Sheet(album.count),
            ..Section::new("Photos", summary, album.load, panels)
        }))
    }

    fn draw_answer(&self, answer: &Answer) -> Result<Drawing, Error> {
        let album = Album::of(self)?;
        let section = match (answer.picture(), answer.layout()) {
            (Some(picture), _) => match self.trim().map(|trim| album.side - 2 * trim) {
                Some(side) => Album { side, stride: side, ..album }.whole(picture),
                None => album.whole(picture),
            },
            (None, Some(layout)) => {
                album.apart(&self.picture(layout).ok_or_else(Error::foreign_answer)?, layout)
            }
            (None, None) => Err(Error::foreign_answer()),
        };
        section.map(Drawing::of)
    }
}
