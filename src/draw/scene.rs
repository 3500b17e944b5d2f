//! Shapes on a plane, in CSS pixels from the top left. SVG, PNG and PDF are three ways to write the same scene.

use super::color::Rgb;
use super::{font, label};

pub(super) type Point = (f32, f32);

#[derive(Default)]
pub(super) struct Scene {
    pub width: f32,
    pub height: f32,
    pub shapes: Vec<Shape>,
}

pub(super) enum Shape {
    Rectangle {
        corner: Point,
        size: Point,
        radius: f32,
        paint: Paint,
    },
    Circle {
        center: Point,
        radius: f32,
        paint: Paint,
    },
    /// A polygon if it is filled, and an open line if not.
    Path {
        points: Vec<Point>,
        paint: Paint,
    },
    Text(Text),
    /// Squares of one unit, row by row: far cheaper than a rectangle each.
    Mosaic {
        columns: usize,
        colors: Vec<Rgb>,
    },
    Group {
        corner: Point,
        scale: f32,
        shapes: Vec<Shape>,
    },
    /// Only the scenes of a book have these.
    #[cfg(feature = "pdf")]
    Inlay(super::art::Inlay),
}

#[derive(Clone, Copy)]
pub(super) enum Paint {
    Fill(Rgb),
    Stroke(Rgb, f32),
    Dashes(Rgb, f32),
}

/// The length of a dash, and of the gap after it.
pub(super) const DASH: f32 = 4.0;

pub(super) struct Text {
    pub content: String,
    /// A point halfway up the digits: at the start of the text, or in its middle.
    pub at: Point,
    pub is_centered: bool,
    pub size: f32,
    /// Degrees clockwise about `at`.
    pub angle: f32,
    pub color: Rgb,
}

impl Scene {
    pub(super) fn new(width: f32, height: f32) -> Self {
        Self { width, height, shapes: Vec::new() }
    }

    pub(super) fn rectangle(&mut self, corner: Point, size: Point, radius: f32, paint: Paint) {
        self.shapes.push(Shape::Rectangle { corner, size, radius, paint });
    }

    pub(super) fn circle(&mut self, center: Point, radius: f32, paint: Paint) {
        self.shapes.push(Shape::Circle { center, radius, paint });
    }

    pub(super) fn path(&mut self, points: impl IntoIterator<Item = Point>, paint: Paint) {
        self.shapes.push(Shape::Path { points: points.into_iter().collect(), paint });
    }

    pub(super) fn text(&mut self, text: Text) {
        if !text.content.is_empty() {
            self.shapes.push(Shape::Text(text));
        }
    }

    pub(super) fn place(&mut self, part: Self, corner: Point, scale: f32) {
        self.shapes.push(Shape::Group { corner, scale, shapes: part.shapes });
    }

    /// A square for a character that the font lacks: a box with its code, so that different names still look different.
    #[cfg(any(feature = "images", feature = "pdf"))]
    pub(super) fn stand_in(character: char, color: Rgb) -> Self {
        let (mut scene, code) = (Self::new(100.0, 100.0), format!("{:04X}", u32::from(character)));
        let (upper, lower) = code.split_at(code.len() / 2);
        scene.rectangle((5.0, 0.0), (90.0, 100.0), 8.0, Paint::Stroke(color, 4.0));
        for (digits, y) in [(upper, 28.0), (lower, 72.0)] {
            scene.text(Text::centered(digits, (50.0, y), 48.0, color).within(76.0));
        }
        scene
    }
}

impl Text {
    pub(super) fn centered(content: &str, at: Point, size: f32, color: Rgb) -> Self {
        let content = content.chars().map(label::harmless).collect();
        Self { content, at, is_centered: true, size, angle: 0.0, color }
    }

    pub(super) fn starting(content: &str, at: Point, size: f32, color: Rgb) -> Self {
        Self { is_centered: false, ..Self::centered(content, at, size, color) }
    }

    /// Makes the text smaller if it is wider than `room`.
    pub(super) fn within(self, room: f32) -> Self {
        Self { size: self.size.min(room / font::width(&self.content)), ..self }
    }

    pub(super) fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }
}

/// The point at `distance` from `center`, in a direction given in whole turns clockwise from the top.
pub(super) fn toward(center: Point, turns: f32, distance: f32) -> Point {
    let (sine, cosine) = (turns * std::f32::consts::TAU).sin_cos();
    (center.0 + distance * sine, center.1 - distance * cosine)
}

/// The column and row of a cell, with cells numbered row by row.
pub(super) fn column_and_row(cell: usize, columns: usize) -> Point {
    ((cell % columns) as f32, (cell / columns) as f32)
}

/// Each stretch of one color in a mosaic: its column, row, length and color.
pub(super) fn runs(columns: usize, colors: &[Rgb]) -> impl Iterator<Item = (usize, usize, usize, Rgb)> {
    colors.chunks(columns).enumerate().flat_map(|(row, colors)| {
        colors.chunk_by(Rgb::eq).scan(0, move |next, run| {
            *next += run.len();
            Some((*next - run.len(), row, run.len(), run[0]))
        })
    })
}
