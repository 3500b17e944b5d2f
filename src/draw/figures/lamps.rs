//! A board of lights, with a ring around each that is to be pressed.

use super::{Figure, Spacing};
use crate::draw::block::{Block, Line, Style};
use crate::draw::color::{AMBER, INK, PAPER, Rgb, SLATE};
use crate::draw::label::widest;
use crate::draw::scene::{Paint, Scene, Text, column_and_row};

const PITCH: f32 = 46.0;
const GAP: f32 = 5.0;
const PADDING: f32 = 8.0;

#[derive(Debug)]
pub(crate) struct Lamps {
    pub columns: usize,
    pub states: u8,
    pub cells: Vec<u8>,
    /// One for each cell, or none.
    pub presses: Vec<u8>,
}

pub(crate) fn color(state: u8, states: u8) -> Rgb {
    match state {
        0 => SLATE,
        _ if states == 2 => AMBER,
        _ => Rgb::hue(state.into()),
    }
}

fn label(state: u8, states: u8) -> String {
    if states == 2 { ["·", "#"][usize::from(state)].into() } else { state.to_string() }
}

impl Lamps {
    fn presses(&self, cell: usize) -> u8 {
        self.presses.get(cell).copied().unwrap_or(0)
    }

    fn counts_presses(&self) -> bool {
        self.presses.iter().any(|&presses| presses > 1 || self.states > 2)
    }
}

impl Figure for Lamps {
    fn scene(&self) -> Scene {
        let length = |cells: usize| cells as f32 * PITCH - GAP + 2.0 * PADDING;
        let size = (length(self.columns), length(self.cells.len() / self.columns));
        let (mut scene, side, counts_presses) =
            (Scene::new(size.0, size.1), PITCH - GAP, self.counts_presses());
        scene.rectangle((0.0, 0.0), size, 14.0, Paint::Fill(INK));
        for (cell, &state) in self.cells.iter().enumerate() {
            let ((column, row), color) = (column_and_row(cell, self.columns), color(state, self.states));
            let (x, y) = (PADDING + column * PITCH, PADDING + row * PITCH);
            let center = (x + side / 2.0, y + side / 2.0);
            scene.rectangle((x, y), (side, side), 7.0, Paint::Fill(color));
            scene.text(Text::centered(&state.to_string(), center, 14.0, color.ink()).within(19.0));
            if self.presses(cell) > 0 {
                scene.circle(center, 14.0, Paint::Stroke(color.ink(), 3.0));
            }
            if self.presses(cell) > 0 && counts_presses {
                let (badge, times) = ((x + side - 8.0, y + 7.0), format!("×{}", self.presses(cell)));
                scene.rectangle((badge.0 - 10.0, badge.1 - 7.0), (20.0, 14.0), 7.0, Paint::Fill(PAPER));
                scene.text(Text::centered(&times, badge, 10.5, INK).within(18.0));
            }
        }
        scene
    }

    fn block(&self, spacing: Spacing) -> Block {
        let counts_presses = self.counts_presses();
        let text = |(cell, &state): (usize, &u8)| match (label(state, self.states), self.presses(cell)) {
            (label, 0) => format!(" {label} "),
            (label, times) if counts_presses => format!("({label})×{times}"),
            (label, _) => format!("({label})"),
        };
        let texts: Vec<_> = self.cells.iter().enumerate().map(text).collect();
        let width = widest(&texts) + usize::from(counts_presses) * spacing.padding() / 2;
        let mut lines = vec![Line::default(); self.cells.len() / self.columns];
        for (cell, (text, &state)) in texts.iter().zip(&self.cells).enumerate() {
            lines[cell / self.columns].push(&format!("{text:width$}"), Style::On(color(state, self.states)));
        }
        Block::new(lines, width)
    }
}
