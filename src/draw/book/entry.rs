//! A puzzle or an answer as a book has it: a heading, figures in rows, and notes. It is measured before it is drawn.
//!
//! Its *size* is the longer side of a piece in millimeters if it is to be cut out, and otherwise its figures' scale.

use std::ops::Range;

use super::artwork::Artwork;
use crate::draw::color::{INK, MUTED, RED};
use crate::draw::figures::Grain;
use crate::draw::page::{MILLIMETER, between_cuts, largest, write_lines};
use crate::draw::scene::{Point, Scene, Text, column_and_row};
use crate::draw::section::{Flow, Section};

pub(super) const SMALL_PRINT: f32 = 10.0;
const CAPTION: f32 = 13.0;

pub(super) struct Entry<'a> {
    pub heading: &'a str,
    pub section: &'a Section,
    /// Those of the section's that the top of the page doesn't say.
    pub summary: &'a str,
    pub notes: Vec<&'a str>,
    /// What holds any one of its figures.
    pub cell: Point,
}

impl<'a> Entry<'a> {
    pub(super) fn new(heading: &'a str, section: &'a Section, said: &[&str], artwork: &mut Artwork) -> Self {
        let scenes: Vec<_> = section.panels.iter().map(|panel| panel.figure.printed(artwork)).collect();
        let is_new = |line: &&str| !said.contains(line);
        let summary = Some(section.summary.as_str()).filter(is_new).unwrap_or_default();
        let notes = section.notes.iter().map(String::as_str).filter(is_new).collect();
        Self { heading, section, summary, notes, cell: largest(&scenes) }
    }

    pub(super) fn is_cut_out(&self) -> bool {
        matches!(self.section.flow, Flow::Sheet(_))
    }

    pub(super) fn grain(&self) -> Option<Grain> {
        self.section.panels.first()?.figure.grain()
    }

    /// The figures' scale at a size.
    pub(super) fn scale(&self, size: f32) -> f32 {
        if self.is_cut_out() { size * MILLIMETER / self.cell.0.max(self.cell.1) } else { size }
    }

    /// The space between figures, and that for a caption above each.
    fn spacing(&self) -> (f32, f32) {
        match (self.is_cut_out(), self.section.panels.iter().any(|panel| !panel.caption.is_empty())) {
            (true, has_captions) => (MILLIMETER * if has_captions { 4.0 } else { 2.0 }, 0.0),
            (false, has_captions) => (2.0 * MILLIMETER, if has_captions { CAPTION } else { 0.0 }),
        }
    }

    /// From one figure to the next, and what the whole takes besides so many of those.
    fn pitch(&self, size: f32) -> (Point, f32) {
        let (scale, (gap, caption)) = (self.scale(size), self.spacing());
        let pitch = (self.cell.0 * scale + gap, self.cell.1 * scale + gap + caption);
        (pitch, if self.is_cut_out() { gap } else { -gap })
    }

    /// The columns and rows of figures that `room` holds, if that is any.
    pub(super) fn capacity(&self, size: f32, room: Point) -> Option<(usize, usize)> {
        let (pitch, rim) = self.pitch(size);
        let (columns, rows) = (((room.0 - rim) / pitch.0) as usize, ((room.1 - rim) / pitch.1) as usize);
        let count = self.section.panels.len().max(1);
        let columns = match self.section.flow {
            Flow::Columns(fixed) => Some(fixed).filter(|&fixed| fixed <= columns)?,
            _ => count.div_ceil(count.div_ceil(Some(columns).filter(|&columns| columns > 0)?)),
        };
        (rows > 0).then_some((columns, rows))
    }

    /// The height of the whole entry, if it fits in `room`.
    pub(super) fn height(&self, size: f32, room: Point) -> Option<f32> {
        let ((pitch, rim), count) = (self.pitch(size), self.section.panels.len());
        let figures = match count {
            0 => 0.0,
            _ => count.div_ceil(self.capacity(size, room)?.0) as f32 * pitch.1 + rim,
        };
        let words = self.head(self.heading, size, room.0).height + foot(&self.notes, room.0).height;
        Some(figures + words).filter(|&height| height <= room.1)
    }

    pub(super) fn head(&self, heading: &str, size: f32, width: f32) -> Scene {
        let mut scene = Scene::new(width, 0.0);
        write_lines(&mut scene, heading, 13.0, INK);
        if self.is_cut_out() {
            let at = (crate::draw::font::width(heading) * 13.0 + 8.0, 8.8);
            scene.text(Text::starting(&format!("{size} mm"), at, SMALL_PRINT, MUTED));
        }
        write_lines(&mut scene, self.summary, SMALL_PRINT, MUTED);
        write_lines(&mut scene, self.section.warning.unwrap_or_default(), SMALL_PRINT, RED);
        scene.height += 2.0;
        scene
    }

    pub(super) fn figures(
        &self,
        which: Range<usize>,
        columns: usize,
        size: f32,
        artwork: &mut Artwork,
    ) -> Scene {
        let (scale, (gap, caption), (pitch, rim)) = (self.scale(size), self.spacing(), self.pitch(size));
        let (panels, rows) = (&self.section.panels[which.clone()], which.len().div_ceil(columns));
        let figures = panels.iter().map(|panel| (panel.caption.as_str(), panel.figure.printed(artwork)));
        if self.is_cut_out() {
            return between_cuts(figures.collect(), columns, scale, gap);
        }
        let mut scene = Scene::new(columns as f32 * pitch.0 + rim, (rows as f32 * pitch.1 + rim).max(0.0));
        for (index, (words, figure)) in figures.enumerate() {
            let (column, row) = column_and_row(index, columns);
            let (x, y) = (column * pitch.0, row * pitch.1);
            scene.text(Text::starting(words, (x, y + 6.0), 8.5, INK).within(pitch.0 - gap));
            scene.place(figure, (x, y + caption), scale);
        }
        scene
    }

    /// The whole entry, in a `room` that has a [height](Self::height) for it.
    pub(super) fn whole(&self, size: f32, room: Point, artwork: &mut Artwork) -> Scene {
        let columns = self.capacity(size, room).map_or(1, |capacity| capacity.0);
        let figures = self.figures(0..self.section.panels.len(), columns, size, artwork);
        stacked([self.head(self.heading, size, room.0), figures, foot(&self.notes, room.0)])
    }
}

pub(super) fn foot(notes: &[&str], width: f32) -> Scene {
    let mut scene = Scene::new(width, if notes.is_empty() { 0.0 } else { 5.0 });
    notes.iter().for_each(|note| write_lines(&mut scene, note, SMALL_PRINT, MUTED));
    scene
}

/// One below another, as wide as the first.
pub(super) fn stacked<const N: usize>(parts: [Scene; N]) -> Scene {
    let mut scene = Scene::new(parts[0].width, 0.0);
    for part in parts {
        let top = scene.height;
        scene.height += part.height;
        scene.place(part, (0.0, top), 1.0);
    }
    scene
}
