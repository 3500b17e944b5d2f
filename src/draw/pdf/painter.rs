//! Turns a scene's shapes into a PDF's operators.

use std::collections::{BTreeMap, BTreeSet};

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Ref, Str, TextStr};

use super::{Document, FONT, name_of};
use crate::draw::art::{Art, Inlay};
use crate::draw::color::Rgb;
use crate::draw::font;
use crate::draw::scene::{DASH, Paint, Point, Scene, Shape, Text, runs};

/// How far a Bézier curve's handles reach to make a quarter of a unit circle.
const KAPPA: f32 = 0.552_285;

pub(super) struct Painter<'a> {
    document: &'a mut Document,
    content: Content,
    art: BTreeSet<Ref>,
}

impl<'a> Painter<'a> {
    /// The operators, and the art that they name.
    pub(super) fn paint(
        document: &'a mut Document,
        scene: &Scene,
        matrix: [f32; 6],
    ) -> (Vec<u8>, BTreeSet<Ref>) {
        let mut painter = Self { document, content: Content::new(), art: BTreeSet::new() };
        painter.content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        painter.shapes(&scene.shapes, matrix);
        (painter.content.finish().into_vec(), painter.art)
    }

    fn shapes(&mut self, shapes: &[Shape], matrix: [f32; 6]) {
        self.content.save_state().transform(matrix);
        shapes.iter().for_each(|shape| self.shape(shape));
        self.content.restore_state();
    }

    fn shape(&mut self, shape: &Shape) {
        match *shape {
            Shape::Rectangle { corner, size, radius, paint } => {
                self.path(paint, |content| rectangle(content, corner, size, radius));
            }
            Shape::Circle { center: (x, y), radius, paint } => self.path(paint, |content| {
                rectangle(content, (x - radius, y - radius), (2.0 * radius, 2.0 * radius), radius);
            }),
            Shape::Path { ref points, paint } => self.path(paint, |content| through(content, points)),
            Shape::Text(ref text) => self.text(text),
            Shape::Mosaic { columns, ref colors } => self.mosaic(columns, colors),
            Shape::Group { corner, scale, ref shapes } => self.shapes(shapes, placing(corner, scale, 0.0)),
            Shape::Inlay(ref inlay) => self.inlay(inlay),
        }
    }

    fn path(&mut self, paint: Paint, trace: impl FnOnce(&mut Content)) {
        let content = &mut self.content;
        match paint {
            Paint::Fill(color) => {
                trace(set_fill(content, color));
                content.fill_nonzero();
            }
            Paint::Stroke(color, width) => {
                let [red, green, blue] = levels(color);
                trace(content.set_stroke_rgb(red, green, blue).set_line_width(width));
                content.stroke();
            }
            Paint::Dashes(color, width) => {
                content.save_state().set_dash_pattern([DASH], 0.0);
                self.path(Paint::Stroke(color, width), trace);
                self.content.restore_state();
            }
        }
    }

    /// A path a color, so that no hairline shows between its rows.
    fn mosaic(&mut self, columns: usize, colors: &[Rgb]) {
        let mut by_color = BTreeMap::<Rgb, Vec<_>>::new();
        for (column, row, length, color) in runs(columns, colors) {
            by_color.entry(color).or_default().push(((column as f32, row as f32), (length as f32, 1.0)));
        }
        for (color, runs) in by_color {
            self.path(Paint::Fill(color), |content| {
                runs.into_iter().for_each(|(corner, size)| rectangle(content, corner, size, 0.0));
            });
        }
    }

    fn text(&mut self, Text { content: text, at, is_centered, size, angle, color }: &Text) {
        self.document.characters.extend(text.chars());
        self.content.save_state().transform(placing(*at, *size, *angle));
        let mut pen = if *is_centered { -font::width(text) / 2.0 } else { 0.0 };
        let glyphs: Vec<_> = text.chars().map(|character| (character, font::glyph(character))).collect();
        for run in glyphs.chunk_by(|one, next| one.1.is_some() && next.1.is_some()) {
            if let [(character, None)] = run {
                let mut span = self.content.begin_marked_content_with_properties(Name(b"Span"));
                span.properties().actual_text(TextStr(&character.to_string()));
                drop(span);
                let stand_in = Scene::stand_in(*character, *color);
                self.shapes(&stand_in.shapes, placing((pen, -0.5), stand_in.height.recip(), 0.0));
                self.content.end_marked_content();
            } else {
                let codes: Vec<_> =
                    run.iter().flat_map(|own| own.1).flat_map(|id| id.0.to_be_bytes()).collect();
                set_fill(&mut self.content, *color)
                    .begin_text()
                    .set_font(Name(name_of(FONT).as_bytes()), 1.0);
                self.content.set_text_matrix([1.0, 0.0, 0.0, -1.0, pen, font::MIDLINE]);
                self.content.show(Str(&codes)).end_text();
            }
            pen += run.iter().map(|own| font::advance(own.0)).sum::<f32>();
        }
        self.content.restore_state();
    }

    fn inlay(&mut self, Inlay { art, outline, center, scale, angle }: &Inlay) {
        let (id, (width, height)) = (self.document.object_of(art), art.size());
        through(self.content.save_state(), outline);
        self.content.clip_nonzero().end_path().transform(placing(*center, *scale, *angle));
        self.content.transform(match **art {
            Art::Shapes(_) => placing((-width / 2.0, -height / 2.0), 1.0, 0.0),
            // An image fills the unit square, with its first row at 1.
            #[cfg(feature = "jigsaw")]
            Art::Pixels(_) => [width, 0.0, 0.0, -height, -width / 2.0, height / 2.0],
        });
        self.content.x_object(Name(name_of(id).as_bytes())).restore_state();
        self.art.insert(id);
    }
}

/// The matrix that turns by `angle` degrees, scales, and moves the origin to a point.
fn placing((x, y): Point, scale: f32, angle: f32) -> [f32; 6] {
    let (sine, cosine) = angle.to_radians().sin_cos();
    let [sine, cosine] = [sine, cosine].map(|share| short(share) * scale);
    [cosine, sine, -sine, cosine, short(x), short(y)]
}

/// A number to a thousandth, which takes fewer digits.
fn short(number: f32) -> f32 {
    (number * 1000.0).round() / 1000.0
}

fn levels(color: Rgb) -> [f32; 3] {
    color.0.map(|level| short(f32::from(level) / 255.0))
}

fn set_fill(content: &mut Content, color: Rgb) -> &mut Content {
    let [red, green, blue] = levels(color);
    content.set_fill_rgb(red, green, blue)
}

fn through(content: &mut Content, points: &[Point]) {
    for (index, &(x, y)) in points.iter().enumerate() {
        if index == 0 {
            content.move_to(short(x), short(y))
        } else {
            content.line_to(short(x), short(y))
        };
    }
}

fn rectangle(content: &mut Content, (x, y): Point, (width, height): Point, radius: f32) {
    if radius == 0.0 {
        content.rect(x, y, width, height);
        return;
    }
    // Each corner, clockwise, with the way that the outline is going as it gets there.
    let corners = [
        (x + width, y, 1.0, 0.0),
        (x + width, y + height, 0.0, 1.0),
        (x, y + height, -1.0, 0.0),
        (x, y, 0.0, -1.0),
    ];
    content.move_to(short(x + radius), short(y));
    for (x, y, dx, dy) in corners {
        let before = |distance: f32| [x - dx * distance, y - dy * distance].map(short);
        let after = |distance: f32| [x - dy * distance, y + dx * distance].map(short);
        let handle = (1.0 - KAPPA) * radius;
        let [start, first, second, end] = [before(radius), before(handle), after(handle), after(radius)];
        content
            .line_to(start[0], start[1])
            .cubic_to(first[0], first[1], second[0], second[1], end[0], end[1]);
    }
    content.close_path();
}
