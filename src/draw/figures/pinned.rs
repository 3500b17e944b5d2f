//! Both sides of Rubik's Clock: nine dials each, and four pins between them.

use super::faces::Face;
use super::{Figure, Spacing};
use crate::draw::block::{Block, Line, Style};
use crate::draw::color::{AMBER, BLUE, INK, MUTED, PAPER, SLATE};
use crate::draw::scene::{Paint, Scene, Text, column_and_row};

const PITCH: f32 = 54.0;
const SIDE: f32 = 3.0 * PITCH + 12.0;
const GAP: f32 = 3.0;
/// Keeps one step's pair of sides apart from the next one's.
const MARGIN: f32 = 12.0;
const NAMES: [&str; 2] = ["facing", "behind"];

#[derive(Debug)]
pub(crate) struct Pinned {
    /// The facing side and the other, each row by row as seen from its own side.
    pub sides: [[Face; 9]; 2],
    /// Which pins are up on the facing side, row by row, where that matters.
    pub pins: Option<[bool; 4]>,
    /// Whether the side that faced at the start is behind now.
    pub is_turned_over: bool,
}

impl Pinned {
    /// From behind, a pin is on the other hand, and down where it was up.
    fn is_up(&self, side: usize, pin: usize) -> Option<bool> {
        self.pins.map(|pins| pins[pin ^ side] == (side == 0))
    }
}

impl Figure for Pinned {
    fn scene(&self) -> Scene {
        let mut scene = Scene::new(2.0 * SIDE + GAP + MARGIN, SIDE + 18.0);
        for (side, faces) in self.sides.iter().enumerate() {
            let left = side as f32 * (SIDE + GAP);
            let case = if (side == 0) == self.is_turned_over { SLATE } else { BLUE };
            let at = |(column, row): (f32, f32), shift: f32| {
                (left + SIDE / 2.0 + (column - shift) * PITCH, SIDE / 2.0 + (row - shift) * PITCH)
            };
            scene.rectangle((left, 0.0), (SIDE, SIDE), 32.0, Paint::Fill(case));
            for (dial, face) in faces.iter().enumerate() {
                face.paint(&mut scene, at(column_and_row(dial, 3), 1.0));
            }
            for pin in 0..4 {
                let center = at(column_and_row(pin, 2), 0.5);
                if self.is_up(side, pin) == Some(true) {
                    scene.circle(center, 9.0, Paint::Fill(AMBER));
                    scene.circle(center, 9.0, Paint::Stroke(PAPER, 1.5));
                } else {
                    scene.circle(center, 4.0, Paint::Fill(case.mixed(INK, 0.8)));
                }
            }
            scene.text(Text::centered(NAMES[side], (left + SIDE / 2.0, SIDE + 10.0), 11.0, MUTED));
        }
        scene
    }

    fn block(&self, _: Spacing) -> Block {
        const WIDTH: usize = 17;
        let side = |side: usize| {
            let mut lines = vec![Line::default(); 6];
            for (dial, face) in self.sides[side].iter().enumerate() {
                let line = &mut lines[dial / 3 * 2];
                line.pad_to(dial % 3 * 6);
                face.write(line, 2);
            }
            for pin in 0..4 {
                let line = &mut lines[pin / 2 * 2 + 1];
                line.pad_to(5 + pin % 2 * 6);
                match self.is_up(side, pin) {
                    Some(true) => line.push("●", Style::Bold),
                    _ => line.push("·", Style::Faint),
                }
            }
            lines[5].push_centered(
                &format!("{:─^WIDTH$}", format!(" {} ", NAMES[side])),
                WIDTH,
                Style::Faint,
            );
            Block::new(lines, WIDTH)
        };
        Block::row(&[side(0), side(1)], WIDTH + 1)
    }
}
