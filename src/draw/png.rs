//! Paints a scene into a PNG file. Text is filled from the font's outlines, so no installed font is needed.
//!
//! `resvg` could paint our SVG instead, but it brings 35 more crates, which take two minutes of processor time to
//! build, and with text it needs Rust 1.89.

use tiny_skia::{
    ColorU8, FillRule, LineCap, LineJoin, Path, PathBuilder, Pixmap, Rect, Stroke, StrokeDash, Transform,
};

use super::color::{PAPER, Rgb};
use super::page::MILLIMETER;
use super::scene::{DASH, Paint, Point, Scene, Shape, Text, runs, toward};
use super::{Error, font};
use crate::jigsaw::Picture;

/// Pixels for each of the scene's: the usual number, and the least at which labels can be read.
const SCALE: f32 = 2.0;
const LEAST_SCALE: f32 = 0.75;
const MOST_PIXELS: f32 = 32e6;
const LONGEST_SIDE: f32 = 32_000.0;

pub(super) fn file(scene: &Scene) -> Result<Vec<u8>, Error> {
    let Scene { width, height, .. } = *scene;
    let scale = SCALE.min((MOST_PIXELS / (width * height)).sqrt()).min(LONGEST_SIDE / width.max(height));
    if scale < LEAST_SCALE {
        return Err(too_large());
    }
    let mut pixmap = Pixmap::new((width * scale) as u32, (height * scale) as u32).ok_or_else(too_large)?;
    pixmap.fill(tiny_skia::Color::WHITE);
    scene
        .shapes
        .iter()
        .for_each(|shape| paint_shape(&mut pixmap, shape, Transform::from_scale(scale, scale)));
    Ok(encode(&pixmap, scale).expect("memory takes any write"))
}

/// A scene on a picture, pixel for pixel.
pub(super) fn over(picture: &Picture, scene: &Scene) -> Result<Vec<u8>, Error> {
    let mut pixmap = Pixmap::new(scene.width as u32, scene.height as u32).ok_or_else(too_large)?;
    for (pixel, &[red, green, blue, alpha]) in
        pixmap.pixels_mut().iter_mut().zip(picture.to_rgba().as_chunks().0)
    {
        let Rgb([red, green, blue]) = PAPER.mixed(Rgb([red, green, blue]), f32::from(alpha) / 255.0);
        *pixel = ColorU8::from_rgba(red, green, blue, u8::MAX).premultiply();
    }
    scene.shapes.iter().for_each(|shape| paint_shape(&mut pixmap, shape, Transform::identity()));
    Ok(encode(&pixmap, 1.0).expect("memory takes any write"))
}

fn too_large() -> Error {
    Error::new("this is too much to draw as a PNG", "make an SVG picture")
}

fn encode(pixmap: &Pixmap, scale: f32) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    // With its resolution, a sheet prints at its true size.
    let per_meter = (1000.0 * MILLIMETER * scale).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_meter,
        yppu: per_meter,
        unit: png::Unit::Meter,
    }));
    encoder.set_color(png::ColorType::Rgb);
    let opaque: Vec<u8> =
        pixmap.pixels().iter().flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&opaque)?;
    writer.finish()?;
    Ok(file)
}

fn paint_shape(pixmap: &mut Pixmap, shape: &Shape, transform: Transform) {
    match shape {
        Shape::Rectangle { corner, size, radius, paint } => {
            paint_path(pixmap, rectangle(*corner, *size, *radius), *paint, transform);
        }
        Shape::Circle { center, radius, paint } => {
            paint_path(pixmap, PathBuilder::from_circle(center.0, center.1, *radius), *paint, transform);
        }
        Shape::Path { points, paint } => paint_path(pixmap, through(points).finish(), *paint, transform),
        Shape::Text(text) => paint_text(pixmap, text, transform),
        Shape::Mosaic { columns, colors } => {
            for (column, row, length, color) in runs(*columns, colors) {
                let run = Rect::from_xywh(column as f32, row as f32, length as f32, 1.0);
                let crisp = tiny_skia::Paint { anti_alias: false, ..solid(color) };
                run.inspect(|&run| {
                    pixmap.fill_path(&PathBuilder::from_rect(run), &crisp, FillRule::Winding, transform, None)
                });
            }
        }
        Shape::Group { corner, scale, shapes } => {
            let transform = transform.pre_translate(corner.0, corner.1).pre_scale(*scale, *scale);
            shapes.iter().for_each(|shape| paint_shape(pixmap, shape, transform));
        }
        #[cfg(feature = "pdf")]
        Shape::Inlay(_) => unreachable!("only a book has inlays"),
    }
}

fn solid(Rgb([red, green, blue]): Rgb) -> tiny_skia::Paint<'static> {
    let mut paint = tiny_skia::Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn paint_path(pixmap: &mut Pixmap, path: Option<Path>, paint: Paint, transform: Transform) {
    let Some(path) = path else { return };
    let (color, width, dash) = match paint {
        Paint::Fill(color) => {
            return pixmap.fill_path(&path, &solid(color), FillRule::Winding, transform, None);
        }
        Paint::Stroke(color, width) => (color, width, None),
        Paint::Dashes(color, width) => (color, width, StrokeDash::new(vec![DASH; 2], 0.0)),
    };
    let stroke =
        Stroke { width, dash, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
    pixmap.stroke_path(&path, &solid(color), &stroke, transform, None);
}

fn through(points: &[Point]) -> PathBuilder {
    let mut path = PathBuilder::new();
    points.iter().take(1).for_each(|&(x, y)| path.move_to(x, y));
    points.iter().skip(1).for_each(|&(x, y)| path.line_to(x, y));
    path
}

fn rectangle((x, y): Point, (width, height): Point, radius: f32) -> Option<Path> {
    const STEPS: u8 = 8;
    let (left, right, top, bottom) = (x + radius, x + width - radius, y + radius, y + height - radius);
    let centers = [(right, top), (right, bottom), (left, bottom), (left, top)];
    let corners = (0..).zip(centers).flat_map(|(quarter, center): (u8, _)| {
        (0..=STEPS)
            .map(move |step| toward(center, f32::from(quarter * STEPS + step) / f32::from(4 * STEPS), radius))
    });
    let mut path = through(&corners.collect::<Vec<_>>());
    path.close();
    path.finish()
}

fn paint_text(pixmap: &mut Pixmap, text: &Text, transform: Transform) {
    let start = if text.is_centered { -font::width(&text.content) / 2.0 } else { 0.0 };
    let mut pen = transform
        .pre_translate(text.at.0, text.at.1)
        .pre_rotate(text.angle)
        .pre_scale(text.size, text.size)
        .pre_translate(start, font::MIDLINE);
    let unit = f32::from(font::FACE.units_per_em()).recip();
    for character in text.content.chars() {
        if let Some(glyph) = font::glyph(character) {
            let mut outline = Outline(PathBuilder::new());
            font::FACE.outline_glyph(glyph, &mut outline);
            paint_path(pixmap, outline.0.finish(), Paint::Fill(text.color), pen.pre_scale(unit, -unit));
        } else {
            let stand_in = Scene::stand_in(character, text.color);
            let scale = stand_in.height.recip();
            let pen = pen.pre_translate(0.0, -font::MIDLINE - 0.5).pre_scale(scale, scale);
            stand_in.shapes.iter().for_each(|shape| paint_shape(pixmap, shape, pen));
        }
        pen = pen.pre_translate(font::advance(character), 0.0);
    }
}

struct Outline(PathBuilder);

impl ttf_parser::OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
