//! Entries that are too large for a page, in parts that each fit one.

use std::sync::Arc;

use super::artwork::Artwork;
use super::entry::{Entry, foot, stacked};
use super::shelves::Shelves;
use crate::draw::art::Art;
use crate::draw::scene::{Point, Scene};

impl Entry<'_> {
    /// As many rows of figures on each page as it holds.
    pub(super) fn add_paged(&self, size: f32, artwork: &mut Artwork, shelves: &mut Shelves<'_>) {
        let (room, count) = (self.below_head(size, shelves.room), self.section.panels.len());
        let (columns, rows) = self.capacity(size, room).unwrap_or((1, 1));
        let parts = count.div_ceil(columns * rows);
        for (part, first) in (1..).zip((0..count).step_by(columns * rows)) {
            let label = if parts > 1 { format!(", part {part} of {parts}") } else { String::new() };
            let head = self.head(&format!("{}{label}", self.heading), size, room.0);
            let figures = self.figures(first..count.min(first + columns * rows), columns, size, artwork);
            shelves.add(stacked([head, figures]));
        }
        self.add_notes(shelves);
    }

    /// Each figure in rectangles of whole cells, which are named by their rows and columns.
    pub(super) fn add_poster(&self, scale: f32, artwork: &mut Artwork, shelves: &mut Shelves<'_>) {
        let room = self.below_head(scale, shelves.room);
        for panel in &self.section.panels {
            let art = Arc::new(Art::Shapes(panel.figure.printed(artwork)));
            let whole = art.size();
            let pitch = panel.figure.grain().map_or(whole.0.max(whole.1), |grain| grain.pitch);
            // Bands of even length, each as its first cell and its number of cells.
            let bands = |length: f32, room: f32| {
                let (cells, most) =
                    (((length / pitch).round() as usize).max(1), (room / (pitch * scale)) as usize);
                let each = cells.div_ceil(cells.div_ceil(most.max(1)));
                (0..cells).step_by(each).map(move |first| (first, each.min(cells - first)))
            };
            for (top, rows) in bands(whole.1, room.1) {
                for (left, columns) in bands(whole.0, room.0) {
                    let name = format!("{}, {}", self.heading, panel.caption.to_lowercase());
                    let place = format!(
                        "rows {} to {}, columns {} to {}",
                        top + 1,
                        top + rows,
                        left + 1,
                        left + columns
                    );
                    let head = self.head(&format!("{}: {place}", name.trim_end_matches(", ")), scale, room.0);
                    let [x, y, width, height] =
                        [left, top, columns, rows].map(|cells| cells as f32 * pitch * scale);
                    shelves.add(stacked([head, Scene::window(&art, scale, (x, y), (width, height))]));
                }
            }
        }
        self.add_notes(shelves);
    }

    pub(super) fn below_head(&self, size: f32, (width, height): Point) -> Point {
        (width, height - self.head(self.heading, size, width).height)
    }

    fn add_notes(&self, shelves: &mut Shelves<'_>) {
        let ((width, height), mut notes) = (shelves.room, &self.notes[..]);
        while !notes.is_empty() {
            let fitting =
                (2..=notes.len()).take_while(|&count| foot(&notes[..count], width).height <= height);
            let (now, later) = notes.split_at(fitting.last().unwrap_or(1));
            shelves.add(foot(now, width));
            notes = later;
        }
    }
}
