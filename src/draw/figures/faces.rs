//! Dials with a hand each. One that has just turned is lit, with the sweep of its hand shaded.

use super::{Figure, Spacing};
use crate::draw::block::{Block, Line, Style};
use crate::draw::color::{AMBER, CARD, INK, MUTED, PAPER, RED, RULE};
use crate::draw::label;
use crate::draw::scene::{Paint, Point, Scene, Text, toward};

const RADIUS: f32 = 23.0;
const PITCH: f32 = 52.0;
const PADDING: f32 = 6.0;
const NAME: f32 = 17.0;
/// More marks than this would run together.
const MOST_MARKS: u32 = 24;
const ARROWS: [char; 8] = ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'];

#[derive(Clone, Debug)]
pub(crate) struct Face {
    pub position: u32,
    /// The position one step earlier.
    pub before: u32,
    pub positions: u32,
    /// The position as people say it.
    pub reading: u32,
    pub goal: Option<u32>,
}

#[derive(Debug)]
pub(crate) struct Faces {
    pub faces: Vec<Face>,
    /// One for each face, or none.
    pub names: Vec<String>,
    /// The number of faces in each row. Short rows are centered.
    pub rows: Vec<usize>,
}

impl Faces {
    fn columns(&self) -> usize {
        self.rows.iter().copied().max().unwrap_or(0)
    }

    /// Each face's row, and how many half places it is from the left.
    fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        let columns = self.columns();
        let places = move |(row, &length)| (0..length).map(move |at| (row, columns - length + 2 * at));
        self.rows.iter().enumerate().flat_map(places)
    }
}

impl Face {
    /// A clock at `hour`, from 0 to 11.
    pub(crate) fn clock(hour: u8, before: u8) -> Self {
        let reading = if hour == 0 { 12 } else { hour.into() };
        Self { position: hour.into(), before: before.into(), positions: 12, reading, goal: Some(0) }
    }

    fn turns(&self, position: u32) -> f32 {
        position as f32 / self.positions as f32
    }

    fn has_turned(&self) -> bool {
        self.position != self.before
    }

    pub(crate) fn paint(&self, scene: &mut Scene, center: Point) {
        let (hand, before) = (self.turns(self.position), self.turns(self.before));
        scene.circle(
            center,
            RADIUS,
            Paint::Fill(if self.has_turned() { AMBER.mixed(PAPER, 0.72) } else { PAPER }),
        );
        if self.has_turned() {
            // The shorter way round, and clockwise for a half turn.
            let sweep = (hand - before + 0.499).rem_euclid(1.0) - 0.499;
            let arc = (0..=12u8).map(|step| toward(center, before + sweep * f32::from(step) / 12.0, RADIUS));
            scene.path(arc.chain([center]), Paint::Fill(AMBER));
        }
        scene.circle(center, RADIUS, Paint::Stroke(if self.has_turned() { INK } else { RULE }, 1.2));
        let marks = if self.positions <= MOST_MARKS { self.positions } else { 1 };
        for mark in (0..marks).filter(|&mark| Some(mark) != self.goal) {
            let ends =
                [RADIUS - 4.0, RADIUS - 2.0].map(|distance| toward(center, self.turns(mark), distance));
            scene.path(ends, Paint::Stroke(MUTED, 0.9));
        }
        if let Some(goal) = self.goal {
            scene.circle(toward(center, self.turns(goal), RADIUS - 1.0), 2.4, Paint::Fill(RED));
        }
        let arrow = [(0.0, RADIUS - 4.5), (0.25, 3.0), (0.75, 3.0)];
        scene.path(arrow.map(|(turns, distance)| toward(center, hand + turns, distance)), Paint::Fill(INK));
        scene.circle(center, 3.2, Paint::Fill(INK));
        let opposite = toward(center, hand + 0.5, 11.0);
        scene.text(Text::centered(&self.reading.to_string(), opposite, 10.0, INK).within(15.0));
    }

    /// An arrow and a reading of so many digits, in brackets if the dial has just turned.
    pub(crate) fn write(&self, line: &mut Line, digits: usize) {
        let eighths = self.turns(self.position) * 8.0;
        // A straight arrow is kept for a hand that is exactly there.
        let arrow = ARROWS[if eighths % 2.0 == 0.0 { eighths as usize } else { eighths as usize | 1 } % 8];
        match self.has_turned() {
            true => line.push(&format!("[{arrow}{:>digits$}]", self.reading), Style::On(AMBER)),
            false => line.push(&format!(" {arrow}{:>digits$} ", self.reading), Style::Plain),
        }
    }
}

impl Figure for Faces {
    fn scene(&self) -> Scene {
        let across = PITCH.max(label::widest(&self.names) as f32 * 6.0);
        let down = if self.names.is_empty() { PITCH } else { PITCH + NAME };
        let size =
            (self.columns() as f32 * across + 2.0 * PADDING, self.rows.len() as f32 * down + 2.0 * PADDING);
        let mut scene = Scene::new(size.0, size.1);
        scene.rectangle((0.0, 0.0), size, 12.0, Paint::Fill(CARD));
        for (index, (face, (row, halves))) in self.faces.iter().zip(self.places()).enumerate() {
            let (x, y) =
                (PADDING + (halves + 1) as f32 * across / 2.0, PADDING + row as f32 * down + PITCH / 2.0);
            face.paint(&mut scene, (x, y));
            if let Some(name) = self.names.get(index) {
                scene.text(Text::centered(name, (x, y + RADIUS + 8.0), 10.0, MUTED).within(across - 4.0));
            }
        }
        scene
    }

    fn block(&self, spacing: Spacing) -> Block {
        let highest = self.faces.iter().map(|face| face.reading.max(face.positions - 1)).max();
        let digits = highest.unwrap_or(0).to_string().len()
            + usize::from(self.names.is_empty()) * spacing.padding() / 2;
        let name_width = label::widest(&self.names);
        let stride = name_width + digits + 3 + usize::from(name_width > 0);
        let mut lines = vec![Line::default(); self.rows.len()];
        for (index, (face, (row, halves))) in self.faces.iter().zip(self.places()).enumerate() {
            let line = &mut lines[row];
            // Packed rows keep to whole places, so that they can be cut between dials.
            line.pad_to(if spacing == Spacing::Roomy { halves * stride / 2 } else { 0 });
            if let Some(name) = self.names.get(index) {
                line.push(&(" ".repeat(1 + name_width - label::columns(name)) + name), Style::Faint);
            }
            face.write(line, digits);
        }
        Block::new(lines, stride)
    }
}
