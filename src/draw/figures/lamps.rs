//! A board of lights, square or hexagonal, with a ring around each that is to be pressed.

use super::{Figure, Spacing};
use crate::draw::block::{Block, Line, Style};
use crate::draw::color::{INK, PAPER, RED, Rgb};
use crate::draw::label::widest;
use crate::draw::scene::{Paint, Point, Scene, Text, toward};

const PITCH: f32 = 46.0;
const GAP: f32 = 5.0;
const PADDING: f32 = 8.0;
/// From a hexagon's center to a corner, over its width.
const CORNER: f32 = 0.577_35;

#[derive(Clone, Debug)]
pub(crate) struct Lamp {
    /// In a picture, and in a terminal.
    pub labels: [String; 2],
    pub color: Rgb,
    pub is_locked: bool,
    /// Negative for presses that go backward.
    pub presses: i16,
}

#[derive(Debug)]
pub(crate) struct Lamps {
    /// Nothing for a hole. Short rows are centered.
    pub rows: Vec<Vec<Option<Lamp>>>,
    pub is_hex: bool,
    /// Whether a ring says how many presses it stands for.
    pub counts_presses: bool,
}

impl Lamps {
    fn columns(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// Each lamp, with its row and how many half places it is from the left.
    fn places(&self) -> impl Iterator<Item = (usize, usize, &Lamp)> {
        let columns = self.columns();
        self.rows.iter().enumerate().flat_map(move |(row, lamps)| {
            let halves = (columns - lamps.len()..).step_by(2);
            halves.zip(lamps).filter_map(move |(halves, lamp)| Some((row, halves, lamp.as_ref()?)))
        })
    }

    /// A square or a hexagon that is `width` across.
    fn paint_cell(&self, scene: &mut Scene, center: Point, width: f32, radius: f32, color: Rgb) {
        match self.is_hex {
            true => scene.path(
                (0..6_u8).map(|corner| toward(center, f32::from(corner) / 6.0, width * CORNER)),
                Paint::Fill(color),
            ),
            false => scene.rectangle(
                (center.0 - width / 2.0, center.1 - width / 2.0),
                (width, width),
                radius,
                Paint::Fill(color),
            ),
        }
    }
}

fn paint_padlock(scene: &mut Scene, (x, y): Point) {
    scene.circle((x, y), 7.5, Paint::Fill(PAPER));
    scene.circle((x, y - 2.0), 2.4, Paint::Stroke(RED, 1.4));
    scene.rectangle((x - 4.0, y - 1.5), (8.0, 6.0), 1.0, Paint::Fill(RED));
}

impl Figure for Lamps {
    fn scene(&self) -> Scene {
        let (side, backing) = (PITCH - GAP, PITCH - GAP + 2.0 * PADDING);
        let (down, tall) =
            if self.is_hex { (1.5 * CORNER * PITCH, 2.0 * CORNER * backing) } else { (PITCH, backing) };
        let mut scene = Scene::new(
            (self.columns() - 1) as f32 * PITCH + backing,
            (self.rows.len() - 1) as f32 * down + tall,
        );
        let center = |row: usize, halves: usize| {
            ((halves as f32 * PITCH + backing) / 2.0, row as f32 * down + tall / 2.0)
        };
        if self.is_hex || self.rows.iter().flatten().any(Option::is_none) {
            self.places().for_each(|(row, halves, _)| {
                self.paint_cell(&mut scene, center(row, halves), backing, 10.0, INK)
            });
        } else {
            scene.rectangle((0.0, 0.0), (scene.width, scene.height), 14.0, Paint::Fill(INK));
        }
        for (row, halves, lamp) in self.places() {
            let (center, ink) = (center(row, halves), lamp.color.ink());
            let badge = (center.0 + if self.is_hex { 10.0 } else { 12.5 }, center.1 - 13.5);
            self.paint_cell(&mut scene, center, side, 7.0, lamp.color);
            scene.text(Text::centered(&lamp.labels[0], center, 14.0, ink).within(19.0));
            if lamp.is_locked {
                paint_padlock(&mut scene, badge);
            }
            if lamp.presses != 0 {
                scene.circle(center, 14.0, Paint::Stroke(ink, 3.0));
            }
            if lamp.presses != 0 && self.counts_presses {
                let (ground, ink) = if lamp.presses < 0 { (INK, PAPER) } else { (PAPER, INK) };
                scene.rectangle((badge.0 - 10.0, badge.1 - 7.0), (20.0, 14.0), 7.0, Paint::Fill(ground));
                scene.text(Text::centered(&times(lamp.presses), badge, 10.5, ink).within(18.0));
            }
        }
        scene
    }

    fn block(&self, spacing: Spacing) -> Block {
        let text = |lamp: &Lamp| match (&lamp.labels[1], lamp.presses) {
            (label, 0) if lamp.is_locked => format!("[{label}]"),
            (label, 0) => format!(" {label} "),
            (label, presses) if self.counts_presses => format!("({label}){}", times(presses)),
            (label, _) => format!("({label})"),
        };
        let texts: Vec<_> = self.places().map(|(.., lamp)| text(lamp)).collect();
        let width = widest(&texts) + usize::from(self.counts_presses) * spacing.padding() / 2;
        // Hexagons stand apart, at an even stride, so that each is half a place from those above.
        let stride = if self.is_hex { (width + 1).next_multiple_of(2) } else { width };
        let mut lines = vec![Line::default(); self.rows.len()];
        for ((row, halves, lamp), text) in self.places().zip(texts) {
            lines[row].pad_to(halves * stride / 2);
            lines[row].push(&format!("{text:width$}"), Style::On(lamp.color));
        }
        Block::new(lines, stride)
    }
}

fn times(presses: i16) -> String {
    if presses < 0 { presses.to_string() } else { format!("×{presses}") }
}
