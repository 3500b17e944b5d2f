//! A grid of colored cells, with a label in each while there is room, and lines where its parts end.

use std::sync::Arc;

use super::{Figure, Spacing};
use crate::draw::block::{Block, Line, Style};
use crate::draw::color::{INK, Rgb, SEAM};
use crate::draw::label;
use crate::draw::scene::{Paint, Scene, Shape, Text, column_and_row};

/// With more cells than this in a section, a picture has only their colors.
pub(crate) const MOST_LABELED: usize = 20_000;

/// The label and color of each kind of cell.
#[derive(Debug)]
pub(crate) struct Key {
    looks: Vec<(String, Rgb)>,
    label_width: usize,
    /// The side of a cell in a picture.
    pitch: f32,
    has_labels: bool,
}

#[derive(Debug)]
pub(crate) struct Cells {
    pub columns: usize,
    /// Places in the key, row by row.
    pub cells: Vec<u32>,
    pub key: Arc<Key>,
    /// The columns, and the rows, that have a line before them, in rising order.
    pub seams: [Vec<usize>; 2],
}

impl Key {
    /// A key for a section of so many `cells`.
    pub(crate) fn new(looks: Vec<(String, Rgb)>, cells: usize) -> Arc<Self> {
        let label_width = label::widest(looks.iter().map(|(label, _)| label)).max(1);
        let (has_labels, filling) = (cells <= MOST_LABELED, (900.0 / (cells as f32).sqrt()).floor());
        let pitch = if has_labels { filling.clamp(16.0, 36.0) } else { filling.max(1.0) };
        Arc::new(Self { looks, label_width, pitch, has_labels })
    }

    fn label_size(&self) -> f32 {
        5.0 + self.pitch / 4.0
    }
}

impl Cells {
    fn looks(&self) -> impl Iterator<Item = &(String, Rgb)> {
        self.cells.iter().map(|&cell| &self.key.looks[cell as usize])
    }
}

impl Figure for Cells {
    fn scene(&self) -> Scene {
        let pitch = self.key.pitch;
        let (width, height) = (self.columns as f32 * pitch, (self.cells.len() / self.columns) as f32 * pitch);
        let mosaic =
            Shape::Mosaic { columns: self.columns, colors: self.looks().map(|look| look.1).collect() };
        let mut scene = Scene::new(width, height);
        scene.shapes.push(Shape::Group { corner: (0.0, 0.0), scale: pitch, shapes: vec![mosaic] });
        for (cell, (label, color)) in self.looks().enumerate().filter(|_| self.key.has_labels) {
            let (column, row) = column_and_row(cell, self.columns);
            let center = ((column + 0.5) * pitch, (row + 0.5) * pitch);
            scene.text(Text::centered(label, center, self.key.label_size(), color.ink()).within(pitch * 0.8));
        }
        let [columns, rows] =
            self.seams.each_ref().map(|seams| seams.iter().map(|&seam| seam as f32 * pitch));
        let lines = columns.map(|x| [(x, 0.0), (x, height)]).chain(rows.map(|y| [(0.0, y), (width, y)]));
        lines.for_each(|ends| scene.path(ends, Paint::Stroke(SEAM, (pitch / 16.0).max(0.5))));
        scene.rectangle((0.0, 0.0), (width, height), 0.0, Paint::Stroke(INK, (pitch / 16.0).min(1.0)));
        scene
    }

    #[cfg(feature = "pdf")]
    fn grain(&self) -> Option<super::Grain> {
        let Key { pitch, has_labels, .. } = *self.key;
        has_labels.then(|| super::Grain { pitch, least_scale: 5.5 / self.key.label_size() })
    }

    fn block(&self, spacing: Spacing) -> Block {
        // Labels of several characters need a space between them.
        let width = self.key.label_width + spacing.padding().max(usize::from(self.key.label_width > 1));
        let [has_bar, has_rule] = self.seams.each_ref().map(|seams| |at| seams.binary_search(&at).is_ok());
        let (mut rule, mut breaks) = (String::new(), Vec::new());
        for column in 0..self.columns {
            rule += &format!("{}{}", if has_bar(column) { "┼" } else { "" }, "─".repeat(width));
            breaks.push(breaks.last().unwrap_or(&0) + usize::from(has_bar(column)) + width);
        }
        let (mut lines, mut looks) = (Vec::new(), self.looks());
        for row in 0..self.cells.len() / self.columns {
            lines.extend(has_rule(row).then(|| Line::of(&rule, Style::Faint)));
            let mut line = Line::default();
            for (column, (label, color)) in looks.by_ref().take(self.columns).enumerate() {
                line.push(if has_bar(column) { "│" } else { "" }, Style::Faint);
                line.push_centered(label, width, Style::On(*color));
            }
            lines.push(line);
        }
        Block { lines, breaks }
    }
}
