//! One of a tile's four triangles, with its labels.

use super::tiles::{CENTER, SIDE, Widths};
use crate::draw::color::Rgb;
use crate::draw::scene::{Paint, Point, Scene, Text, toward};

#[derive(Clone, Debug)]
pub(crate) struct Edge {
    pub name: String,
    /// Empty, unless the color has halves with names.
    pub half: String,
    pub color: Rgb,
    #[cfg_attr(not(feature = "pdf"), expect(dead_code, reason = "only books use it"))]
    pub dye: Dye,
}

/// Which color an edge is of, whatever its labels say.
#[derive(Clone, Debug)]
#[cfg_attr(
    not(all(feature = "pdf", feature = "jigsaw")),
    allow(dead_code, reason = "for books with pictures")
)]
pub(crate) struct Dye {
    /// In small letters, and the same for both halves.
    pub name: String,
    /// Its place among the puzzle's colors, unless it is the frame's.
    pub rank: Option<usize>,
    /// That of the strong half.
    pub hue: Rgb,
    pub half: Option<Half>,
}

/// The half of a picture that an edge shows.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Half {
    Top,
    Bottom,
}

pub(in crate::draw) struct Side<'a> {
    /// Clockwise from the top.
    pub index: usize,
    pub edge: &'a Edge,
    pub widths: Widths,
}

impl Side<'_> {
    pub(in crate::draw) fn paint(&self, scene: &mut Scene) {
        scene.path(self.triangle(), Paint::Fill(self.edge.color));
        self.labels().into_iter().for_each(|label| scene.text(label));
    }

    pub(in crate::draw) fn triangle(&self) -> [Point; 3] {
        let corners = [(0.0, 0.0), (SIDE, 0.0), (SIDE, SIDE), (0.0, SIDE)];
        [corners[self.index], corners[(self.index + 1) % 4], CENTER]
    }

    /// The point at `distance` from the tile's center, on the way to the middle of the edge.
    pub(in crate::draw) fn at(&self, distance: f32) -> Point {
        toward(CENTER, self.index as f32 / 4.0, distance)
    }

    /// Words run along their edge, where the triangle is widest.
    pub(in crate::draw) fn angle_of_words(&self) -> f32 {
        [0.0, 90.0, 0.0, -90.0][self.index]
    }

    pub(in crate::draw) fn labels(&self) -> Vec<Text> {
        let (Edge { name, half, color, .. }, angle) = (self.edge, self.angle_of_words());
        let text = |content, distance, size| Text::centered(content, self.at(distance), size, color.ink());
        if self.widths.half > 0 && !half.is_empty() {
            let (upper, lower) = if self.index == 2 { (34.0, 46.5) } else { (46.0, 34.0) };
            vec![
                text(name, upper, 12.5).within(2.0 * upper - 16.0).turned(angle),
                text(half, lower, 10.0).within(2.0 * lower - 16.0).turned(angle),
            ]
        } else if self.widths.name > 2 {
            vec![text(name, 43.0, 14.0).within(68.0).turned(angle)]
        } else {
            vec![text(name, 39.5, 20.0).within(24.0)]
        }
    }
}
