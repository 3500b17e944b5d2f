//! Writes a scene as SVG.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use super::color::{PAPER, Rgb};
use super::page::{MILLIMETER, Page};
use super::scene::{DASH, Paint, Scene, Shape, Text, runs};
use super::{font, label};

pub(super) fn document(page: &Page, title: &str) -> String {
    document_on("", &page.scene, page.is_for_print, title)
}

/// A scene on a picture of 8 bits a channel.
#[cfg(feature = "images")]
pub(super) fn over(picture: &crate::jigsaw::Picture, scene: &Scene, title: &str) -> String {
    let mut ground = String::from("<g xmlns:xlink=\"http://www.w3.org/1999/xlink\">\n");
    picture.embed(&mut ground).expect("a PNG holds any such picture");
    document_on(&(ground + "</g>\n"), scene, false, title)
}

fn document_on(ground: &str, scene: &Scene, is_for_print: bool, title: &str) -> String {
    let (width, height) = (scene.width, scene.height);
    let length = |pixels: f32| match is_for_print {
        true => format!("{}mm", Short(pixels / MILLIMETER)),
        false => Short(pixels).to_string(),
    };
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"0 0 {} {}\" role=\"img\" \
         font-family=\"{}\" font-weight=\"600\" text-anchor=\"middle\" stroke-linecap=\"round\" \
         stroke-linejoin=\"round\">\n<title>{}</title>\n<rect width=\"100%\" height=\"100%\" fill=\"{PAPER}\"/>\n",
        length(width),
        length(height),
        Short(width),
        Short(height),
        font::FAMILIES,
        escaped(title),
    );
    svg += ground;
    svg.extend(scene.shapes.iter().map(Shape::to_string));
    svg + "</svg>\n"
}

fn escaped(text: &str) -> String {
    let text: String = text.chars().map(label::harmless).collect();
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A length, to a hundredth.
struct Short(f32);

impl Display for Short {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // Adding zero drops the sign of a negative zero.
        ((self.0 * 100.0).round() / 100.0 + 0.0).fmt(f)
    }
}

impl Display for Rgb {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl Display for Paint {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Fill(color) => write!(f, r#"fill="{color}""#),
            Self::Stroke(color, width) => {
                write!(f, r#"fill="none" stroke="{color}" stroke-width="{}""#, Short(width))
            }
            Self::Dashes(color, width) => {
                write!(f, r#"{} stroke-dasharray="{DASH}""#, Self::Stroke(color, width))
            }
        }
    }
}

impl Display for Shape {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rectangle { corner, size, radius, paint } => {
                let [x, y, width, height, radius] = [corner.0, corner.1, size.0, size.1, *radius].map(Short);
                writeln!(
                    f,
                    r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {paint}/>"#
                )
            }
            Self::Circle { center, radius, paint } => {
                let [x, y, radius] = [center.0, center.1, *radius].map(Short);
                writeln!(f, r#"<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>"#)
            }
            Self::Path { points, paint } => {
                let points: Vec<_> =
                    points.iter().map(|&(x, y)| format!("{} {}", Short(x), Short(y))).collect();
                writeln!(f, r#"<path d="M{}" {paint}/>"#, points.join(" "))
            }
            Self::Text(text) => text.fmt(f),
            Self::Mosaic { columns, colors } => write_mosaic(f, *columns, colors),
            Self::Group { corner, scale, shapes } => {
                let scale = if *scale == 1.0 { String::new() } else { format!(" scale({scale})") };
                writeln!(f, r#"<g transform="translate({} {}){scale}">"#, Short(corner.0), Short(corner.1))?;
                shapes.iter().try_for_each(|shape| shape.fmt(f))?;
                writeln!(f, "</g>")
            }
            #[cfg(feature = "pdf")]
            Self::Inlay(_) => unreachable!("only a book has inlays"),
        }
    }
}

impl Display for Text {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // Not every viewer knows `dominant-baseline`, so the baseline is worked out here.
        let [x, y, baseline, size] =
            [self.at.0, self.at.1, self.at.1 + font::MIDLINE * self.size, self.size].map(Short);
        write!(f, r#"<text x="{x}" y="{baseline}" font-size="{size}" fill="{}""#, self.color)?;
        if !self.is_centered {
            write!(f, r#" text-anchor="start""#)?;
        }
        if self.angle != 0.0 {
            write!(f, r#" transform="rotate({} {x} {y})""#, self.angle)?;
        }
        writeln!(f, ">{}</text>", escaped(&self.content))
    }
}

/// A path a color, of lines one unit thick. Relative moves keep a run to a few bytes.
fn write_mosaic(f: &mut Formatter<'_>, columns: usize, colors: &[Rgb]) -> fmt::Result {
    let mut paths = BTreeMap::<Rgb, (String, (isize, isize))>::new();
    for (column, row, length, color) in runs(columns, colors) {
        let (path, pen) = paths.entry(color).or_default();
        // Some XML readers refuse very long lines and attributes.
        if path.len() > 1 << 16 {
            write_runs(f, color, &std::mem::take(path))?;
            *pen = (0, 0);
        }
        *path += &format!("m{} {}h{length}", column as isize - pen.0, row as isize - pen.1);
        *pen = ((column + length) as isize, row as isize);
    }
    paths.iter().try_for_each(|(&color, (path, _))| write_runs(f, color, path))
}

fn write_runs(f: &mut Formatter<'_>, color: Rgb, path: &str) -> fmt::Result {
    let style = r#"fill="none" stroke-linecap="butt" shape-rendering="crispEdges""#;
    writeln!(f, r#"<path d="M0 .5{path}" stroke="{color}" {style}/>"#)
}
