//! An answer drawn onto the player's own screenshot: where to press, or where each tile goes.

use std::fmt;

use super::color::{BLUE, INK, PAPER, RED, Rgb};
use super::scene::{Paint, Point, Scene, Text};
use crate::engine::vision::Lattice;
use crate::jigsaw::Picture;
use crate::{lights, tetravex};

const GREEN: Rgb = Rgb::hex(0x1d8348);

pub(crate) struct Overlay {
    /// At 8 bits a channel.
    pub(super) picture: Picture,
    pub(super) scene: Scene,
}

impl fmt::Debug for Overlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Overlay({:?})", self.picture)
    }
}

fn center(lattice: &Lattice, cell: usize) -> Point {
    lattice.center(cell).into()
}

impl Overlay {
    fn on(picture: &Picture) -> Option<Self> {
        let size = picture.size();
        let picture = Picture::from_rgba(size, picture.to_rgba()).ok()?;
        Some(Self { picture, scene: Scene::new(size.width as f32, size.height as f32) })
    }

    /// A disc with a rim of white and one of black, which stands out on any ground.
    fn badge(&mut self, center: Point, radius: f32, ground: Rgb, label: &str) {
        for (share, color) in [(1.0, INK), (0.94, PAPER), (0.8, ground)] {
            self.scene.circle(center, share * radius, Paint::Fill(color));
        }
        self.scene.text(Text::centered(label, center, 1.1 * radius, ground.ink()).within(1.3 * radius));
    }

    /// A badge on each cell to press, with the count if any cell takes other than one press.
    pub(crate) fn of_presses(shot: &lights::Screenshot, answer: &lights::Answer) -> Option<Self> {
        let counts = answer.counts();
        let (mut overlay, lattice) = (Self::on(&shot.picture)?, &shot.lattice);
        let needs_counts = counts.iter().any(|count| !(0..=1).contains(count));
        for (cell, count) in counts.iter().enumerate().filter(|(_, count)| **count != 0) {
            let label = if needs_counts { count.to_string() } else { String::new() };
            overlay.badge(center(lattice, cell), 0.3 * lattice.pitch[0].min(lattice.pitch[1]), RED, &label);
        }
        Some(overlay)
    }

    /// Each tile's number on the tile, and on the cell where it belongs. Nothing if the picture lacks the board.
    pub(crate) fn of_places(shot: &tetravex::Screenshot, answer: &tetravex::Answer) -> Option<Self> {
        let answer = answer.tiles();
        let (mut overlay, [board, _]) = (Self::on(&shot.picture)?, &shot.halves);
        let (cells, side) = (board.size.cells(), board.pitch[0]);
        if board.origin[0] < 0.0 {
            return None;
        }
        let numbering = shot.table.numbering();
        for (tile, &place) in (1..).zip(&numbering) {
            let ground = if answer.get(place) == Some(&tile) { GREEN } else { BLUE };
            overlay.badge(
                center(&shot.halves[place / cells], place % cells),
                0.17 * side,
                ground,
                &tile.to_string(),
            );
        }
        for (cell, &tile) in
            answer.iter().enumerate().filter(|&(cell, &tile)| numbering[tile as usize - 1] != cell)
        {
            let (x, y) = center(board, cell);
            match shot.table.places[cell] {
                None => overlay.badge((x, y), 0.3 * side, BLUE, &tile.to_string()),
                // The middle has the number of the tile that is there by mistake.
                Some(_) => {
                    overlay.badge((x - 0.31 * side, y - 0.31 * side), 0.19 * side, RED, &tile.to_string())
                }
            }
        }
        Some(overlay)
    }

    pub(super) fn warn(&mut self, warning: &str) {
        let (width, height) = (self.scene.width, (self.scene.width / 24.0).clamp(12.0, 32.0));
        self.scene.rectangle((0.0, 0.0), (width, height), 0.0, Paint::Fill(RED));
        self.scene
            .text(Text::centered(warning, (width / 2.0, height / 2.0), 0.7 * height, PAPER).within(width));
    }
}
