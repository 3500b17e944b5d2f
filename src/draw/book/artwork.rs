//! How a book prints the colors of tiles: each as the designer's picture, or else with a texture behind its label.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

#[cfg(feature = "jigsaw")]
use super::motif::Motif;
use super::texture::{TEXTURES, texture};
use crate::draw::art::{Art, Inlay};
use crate::draw::color::Rgb;
use crate::draw::figures::side::Side;
use crate::draw::figures::tiles::SIDE;
use crate::draw::font;
use crate::draw::scene::{Paint, Scene, Shape, toward};

#[derive(Default)]
pub(in crate::draw) struct Artwork {
    /// By the color's name.
    #[cfg(feature = "jigsaw")]
    pub(super) motifs: BTreeMap<String, Motif>,
    textures: BTreeMap<(usize, Rgb), Arc<Art>>,
    /// The names of those that were painted.
    pub(super) colors: BTreeSet<String>,
}

impl Artwork {
    /// `may_turn` tells that no way is up for the tile.
    #[cfg_attr(not(feature = "jigsaw"), expect(unused_variables, reason = "only pictures have an up"))]
    pub(in crate::draw) fn paint(&mut self, side: &Side<'_>, may_turn: bool, scene: &mut Scene) {
        let (ground, dye) = (side.edge.color, &side.edge.dye);
        if !self.colors.contains(&dye.name) {
            self.colors.insert(dye.name.clone());
        }
        #[cfg(feature = "jigsaw")]
        if let Some(motif) = self.motifs.get(&dye.name) {
            return motif.paint(side, may_turn, scene);
        }
        let Some(index) = dye.rank.map(|rank| rank % TEXTURES) else { return side.paint(scene) };
        let art = self.textures.entry((index, ground));
        let art = Arc::clone(art.or_insert_with(|| Arc::new(Art::Shapes(texture(index, ground)))));
        scene.path(side.triangle(), Paint::Fill(ground));
        let (outline, center, angle) =
            (side.triangle().into(), side.at(SIDE / 4.0), 90.0 * side.index as f32);
        scene.shapes.push(Shape::Inlay(Inlay { art, outline, center, scale: 1.0, angle }));

        // A plain patch keeps each label legible.
        let labels = side.labels();
        for label in &labels {
            let reach = (font::width(&label.content) - 0.6).max(0.01) * label.size / 2.0;
            let ends = [-reach, reach].map(|reach| toward(label.at, 0.25 + label.angle / 360.0, reach));
            scene.path(ends, Paint::Stroke(ground, 1.25 * label.size));
        }
        labels.into_iter().for_each(|label| scene.text(label));
    }
}
