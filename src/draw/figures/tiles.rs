//! Square tiles of four colored triangles, each with its number in the middle.

use super::side::{Edge, Side};
use super::{Figure, Spacing};
use crate::draw::block::{Block, Line, Style};
use crate::draw::color::{INK, MUTED, PAPER, RED};
use crate::draw::label;
use crate::draw::scene::{Paint, Scene, Text, column_and_row, toward};
use crate::puzzle::tiles::seams::Mismatch;

pub(in crate::draw) const SIDE: f32 = 112.0;
const GAP: f32 = 4.0;
pub(super) const CENTER: (f32, f32) = (SIDE / 2.0, SIDE / 2.0);

/// Paints one side of a tile.
type Painting<'a> = dyn FnMut(&Side<'_>, Lie, &mut Scene) + 'a;

#[derive(Debug)]
pub(crate) struct Tile {
    /// Clockwise from the top, as the tile lies.
    pub edges: [Edge; 4],
    pub number: u32,
    pub lie: Lie,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lie {
    /// A tile that never turns.
    Fixed,
    /// A tile that may turn, as its file has it.
    Loose,
    /// Turned by so many clockwise quarters.
    Turned(u8),
}

/// The columns that the labels of a whole puzzle need, so that all its tiles look alike.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Widths {
    pub name: usize,
    pub half: usize,
    pub number: usize,
}

#[derive(Debug)]
pub(crate) struct Tiles {
    pub columns: usize,
    pub tiles: Vec<Tile>,
    pub widths: Widths,
    pub mismatches: Vec<Mismatch>,
}

impl Tile {
    fn scene(&self, widths: Widths, paint: &mut Painting<'_>) -> Scene {
        let mut scene = Scene::new(SIDE, SIDE);
        let corners = [(0.0, 0.0), (SIDE, 0.0), (SIDE, SIDE), (0.0, SIDE)];
        for (index, edge) in self.edges.iter().enumerate() {
            paint(&Side { index, edge, widths }, self.lie, &mut scene);
        }
        (0..2)
            .for_each(|corner| scene.path([corners[corner], corners[corner + 2]], Paint::Stroke(PAPER, 1.2)));
        scene.rectangle((0.0, 0.0), (SIDE, SIDE), 0.0, Paint::Stroke(INK, 0.8));
        self.paint_number(&mut scene);
        scene
    }

    fn paint_number(&self, scene: &mut Scene) {
        let radius = if let Lie::Turned(_) = self.lie { 17.0 } else { 13.0 };
        let turns = if let Lie::Turned(turns) = self.lie { turns } else { 0 };
        if self.lie != Lie::Fixed {
            let pointer = [(0.0, radius + 8.0), (0.1, radius - 1.0), (-0.1, radius - 1.0)];
            let pointer =
                pointer.map(|(off, distance)| toward(CENTER, f32::from(turns) / 4.0 + off, distance));
            scene.path(pointer, Paint::Fill(PAPER));
        }
        scene.circle(CENTER, radius, Paint::Fill(PAPER));
        let number = |y| Text::centered(&self.number.to_string(), (CENTER.0, y), 13.0, INK).within(21.0);
        if let Lie::Turned(turns) = self.lie {
            let degrees = format!("{}°", 90 * u32::from(turns));
            scene.text(number(CENTER.1 - 4.5));
            scene.text(Text::centered(&degrees, (CENTER.0 + 1.0, CENTER.1 + 7.5), 9.0, MUTED));
        } else {
            scene.text(number(CENTER.1));
        }
    }

    /// The tile's lines between its borders: the top, one or two for the sides, and the bottom.
    fn write(&self, lines: &mut [Line], side_width: usize, middle_width: usize, misses_right: bool) {
        let [top, right, bottom, left] = &self.edges;
        let number = match self.lie {
            Lie::Turned(turns) => format!("{}/{turns}", self.number),
            _ => format!("#{}", self.number),
        };
        let (last, indent) = (lines.len() - 1, side_width.div_ceil(2).min(2));
        for (index, line) in lines.iter_mut().enumerate() {
            if index == 0 || index == last {
                let Edge { name, half, color, .. } = if index == 0 { top } else { bottom };
                let text = if half.is_empty() { name.clone() } else { format!("{name}/{half}") };
                line.push_centered("", indent, Style::Plain);
                line.push_centered(&text, 2 * (side_width - indent) + middle_width, Style::On(*color));
                line.push_centered("", indent, Style::Plain);
            } else {
                let [on_left, on_right] =
                    [left, right].map(|edge| if index == 1 { &edge.name } else { &edge.half });
                line.push_centered(on_left, side_width, Style::On(left.color));
                line.push_centered(if index == 1 { &number } else { "" }, middle_width, Style::Bold);
                line.push_centered(on_right, side_width, Style::On(right.color));
            }
            if misses_right {
                line.push("X", Style::On(RED))
            } else {
                line.push("│", Style::Faint)
            };
        }
    }
}

/// A bar along the seam, with a cross for those who can't tell its color.
fn paint_cross(scene: &mut Scene, Mismatch { row, column, below }: Mismatch, gap: f32) {
    let (right, bottom) = (column as f32 * (SIDE + gap) - gap / 2.0, row as f32 * (SIDE + gap) - gap / 2.0);
    let (dx, dy) = if below { ((SIDE + gap) / 2.0, 0.0) } else { (0.0, (SIDE + gap) / 2.0) };
    let (x, y) = (right - dx, bottom - dy);
    for (color, width) in [(PAPER, 11.0), (RED, 7.0)] {
        scene.path([(x - 0.9 * dx, y - 0.9 * dy), (x + 0.9 * dx, y + 0.9 * dy)], Paint::Stroke(color, width));
    }
    // The sides' names are at the middle.
    let (x, y) = (x + dx / 2.0, y + dy / 2.0);
    scene.circle((x, y), 12.0, Paint::Fill(PAPER));
    scene.circle((x, y), 10.0, Paint::Fill(RED));
    for slope in [-4.5, 4.5] {
        scene.path([(x - 4.5, y - slope), (x + 4.5, y + slope)], Paint::Stroke(PAPER, 2.5));
    }
}

impl Widths {
    pub(crate) fn of(tiles: &[[Edge; 4]]) -> Self {
        let edges = tiles.as_flattened();
        Self {
            name: label::widest(edges.iter().map(|edge| &edge.name)).max(1),
            half: label::widest(edges.iter().map(|edge| &edge.half)),
            number: tiles.len().to_string().len(),
        }
    }
}

impl Tiles {
    fn laid(&self, gap: f32, paint: &mut Painting<'_>) -> Scene {
        let length = |tiles: usize| tiles as f32 * (SIDE + gap) - gap;
        let mut scene = Scene::new(length(self.columns), length(self.tiles.len() / self.columns));
        for (index, tile) in self.tiles.iter().enumerate() {
            let (column, row) = column_and_row(index, self.columns);
            scene.place(tile.scene(self.widths, paint), (column * (SIDE + gap), row * (SIDE + gap)), 1.0);
        }
        self.mismatches.iter().for_each(|&mismatch| paint_cross(&mut scene, mismatch, gap));
        scene
    }
}

impl Figure for Tiles {
    fn scene(&self) -> Scene {
        self.laid(GAP, &mut |side, _, scene| side.paint(scene))
    }

    /// The tiles touch, so that the halves of a picture join.
    #[cfg(feature = "pdf")]
    fn printed(&self, artwork: &mut crate::draw::book::Artwork) -> Scene {
        self.laid(0.0, &mut |side, lie, scene| artwork.paint(side, lie != Lie::Fixed, scene))
    }

    #[cfg(feature = "pdf")]
    fn grain(&self) -> Option<super::Grain> {
        Some(super::Grain { pitch: SIDE, least_scale: 0.33 })
    }

    fn block(&self, spacing: Spacing) -> Block {
        let Widths { name, half, number } = self.widths;
        let side_width = name.max(half) + spacing.padding();
        // An odd width has a middle for the labels above and below, and a space parts the number from the sides.
        let marks = if let Lie::Turned(_) = self.tiles[0].lie { 2 } else { 1 };
        let middle_width = (number + marks + 2) | 1;
        let width = 2 * side_width + middle_width;
        let misses = |row, column, below| {
            self.mismatches.iter().any(|at| (at.row, at.column, at.below) == (row, column, below))
        };
        let rule_below = |row: usize, [left, between, right]: [&str; 3]| {
            let mut line = Line::of(left, Style::Faint);
            for column in 1..=self.columns {
                let (mark, style) =
                    if misses(row, column, true) { ("X", Style::On(RED)) } else { ("─", Style::Faint) };
                line.push(&mark.repeat(width), style);
                line.push(if column < self.columns { between } else { right }, Style::Faint);
            }
            line
        };
        let mut lines = Vec::new();
        for (above, tiles) in self.tiles.chunks(self.columns).enumerate() {
            lines.push(rule_below(above, if above == 0 { ["┌", "┬", "┐"] } else { ["├", "┼", "┤"] }));
            let mut inner = vec![Line::of("│", Style::Faint); 3 + usize::from(half > 0)];
            for (tile, column) in tiles.iter().zip(1..) {
                tile.write(&mut inner, side_width, middle_width, misses(above + 1, column, false));
            }
            lines.append(&mut inner);
        }
        lines.push(rule_below(self.tiles.len() / self.columns, ["└", "┴", "┘"]));
        Block::new(lines, width + 1)
    }
}
