//! A designer's picture for a color.
//!
//! For a color in halves, the picture's middle lies on the edge, and the tile shows the half that falls on it. The
//! top half is turned about that middle by 180°, just as the two tiles are to each other, so the halves join:
//!
//! ```text
//!     \  head  /     the top half, on one tile
//!   ---+------+---
//!     /  tail  \     the bottom half, on its neighbor
//! ```
//!
//! A color that meets itself shows the whole picture on both sides.

use std::sync::Arc;

use crate::draw::art::{Art, Inlay};
use crate::draw::color::{INK, PAPER};
use crate::draw::figures::side::{Half, Side};
use crate::draw::figures::tiles::SIDE;
use crate::draw::label::shortened;
use crate::draw::scene::{Paint, Point, Scene, Shape, Text, toward};
use crate::jigsaw::Picture;

/// Over 300 to the inch on a tile of 100 mm.
const LONGEST_SIDE: usize = 800;
/// How far a picture may reach into a tile, whose number is in the middle, and along the edge from its middle,
/// which leaves the corners for labels.
const DEPTH: f32 = 33.0;
const REACH: f32 = 29.0;
/// A whole picture keeps this far from the edge.
const INSET: f32 = 2.0;

pub(super) struct Motif {
    art: Arc<Art>,
    /// The largest at which nothing is cut off: of a half, and of the whole.
    scales: [f32; 2],
}

impl Motif {
    pub(super) fn of(picture: &Picture) -> Self {
        let art = Art::of(picture, LONGEST_SIDE);
        let Art::Pixels(pixels) = &*art else { unreachable!("it is made of a picture") };
        let (width, height) = art.size();
        // How far what can be seen goes from the middle: across, down, and the two together.
        let far = |at: u32, length: f32| (at as f32 + 0.5 - length / 2.0).abs() + 0.5;
        let seen = pixels.enumerate_pixels().filter(|pixel| pixel.2[3] > 0);
        let [across, down, aslant] = seen
            .map(|(x, y, _)| (far(x, width), far(y, height)))
            .fold([0.5_f32; 3], |[across, down, aslant], (x, y)| {
                [across.max(x), down.max(y), aslant.max(x + y)]
            });
        let half = (REACH / across).min(DEPTH / down).min((SIDE / 2.0 - 1.0) / aslant);
        let whole = ((DEPTH - INSET) / 2.0 / down).min((SIDE - DEPTH - INSET - 2.0) / 2.0 / aslant);
        Self { art, scales: [half, whole.min(REACH / across)] }
    }

    pub(super) fn paint(&self, side: &Side<'_>, may_turn: bool, scene: &mut Scene) {
        let (edge, outward) = (side.edge, 90.0 * side.index as f32);
        let (depth, scale, angle) = match edge.dye.half {
            Some(Half::Top) => (0.0, self.scales[0], outward + 180.0),
            Some(Half::Bottom) => (0.0, self.scales[0], outward),
            None if may_turn => ((DEPTH + INSET) / 2.0, self.scales[1], outward),
            // Upright on a left or right side, its width is what reaches in.
            None => ((DEPTH + INSET) / 2.0, self.scales[1].min(self.upright_scale()), 0.0),
        };
        scene.path(side.triangle(), Paint::Fill(edge.dye.hue.mixed(PAPER, 0.72)));
        let (art, outline, center) =
            (Arc::clone(&self.art), side.triangle().into(), side.at(SIDE / 2.0 - depth));
        scene.shapes.push(Shape::Inlay(Inlay { art, outline, center, scale, angle }));

        let half = if edge.half.is_empty() { &edge.name } else { &edge.half };
        let angle = side.angle_of_words();
        let corner =
            |way: f32| -> Point { toward(side.at(SIDE / 2.0 - 5.0), 0.25 + angle / 360.0, way * 38.5) };
        for (word, way) in [(&edge.name, -1.0), (half, 1.0)] {
            scene.text(Text::centered(&shortened(word, 6), corner(way), 7.5, INK).within(17.0).turned(angle));
        }
    }

    fn upright_scale(&self) -> f32 {
        (DEPTH - INSET) / self.art.size().0
    }
}
