//! A jigsaw's tile or its whole picture, for a book.

use std::sync::Arc;

use super::{Figure, Spacing};
use crate::draw::art::Art;
use crate::draw::block::Block;
use crate::draw::color::{INK, PAPER};
use crate::draw::scene::{Paint, Point, Scene, Text, column_and_row};

#[derive(Debug)]
pub(crate) struct Photo {
    pub(in crate::draw) art: Arc<Art>,
    pub size: Point,
    /// One for each cell of a grid over the picture, row by row; or none.
    pub labels: Vec<String>,
    pub columns: usize,
}

impl Figure for Photo {
    fn scene(&self) -> Scene {
        let (width, height) = self.size;
        let mut scene = Scene::window(&self.art, width / self.art.size().0, (0.0, 0.0), self.size);
        let pitch = (width / self.columns as f32, height / self.labels.len().div_ceil(self.columns) as f32);
        let tall = (0.3 * pitch.1).min(0.35 * pitch.0).min(16.0);
        for (cell, label) in self.labels.iter().enumerate() {
            let (column, row) = column_and_row(cell, self.columns);
            let (x, y) = (column * pitch.0, row * pitch.1);
            scene.rectangle((x, y), pitch, 0.0, Paint::Stroke(PAPER, 0.05 * tall));
            if !label.is_empty() {
                scene.rectangle((x, y), (2.2 * tall, tall), 0.0, Paint::Fill(PAPER));
                let center = (x + 1.1 * tall, y + tall / 2.0);
                scene.text(Text::centered(label, center, 0.8 * tall, INK).within(2.0 * tall));
            }
        }
        scene
    }

    /// A terminal gets a jigsaw from its picture instead.
    fn block(&self, _: Spacing) -> Block {
        Block::default()
    }
}
