//! A jigsaw's picture in a terminal.

use image::imageops::thumbnail;

use super::block::{Block, Line, Style};
use super::color::{Colors, Rgb};
use crate::Size;
use crate::jigsaw::Picture;

/// The most pixels across and down in a terminal, where a character is one across and two down.
const MOST: Size = Size::new(160, 120);
const SHADES: [&str; 5] = [" ", "░", "▒", "▓", "█"];

impl Picture {
    /// The picture in lines of at most `width` columns: in half blocks, or without colors in shades.
    pub fn to_terminal(&self, width: usize, colors: Colors) -> String {
        let (across, down) = (self.size().width as f32, self.size().height as f32);
        let scale = (width.min(MOST.width) as f32 / across).min(MOST.height as f32 / down).min(1.0);
        let (columns, rows) = ((across * scale).round().max(1.0), (down * scale / 2.0).round().max(1.0));
        let small = thumbnail(&self.to_image().into_rgba8(), columns as u32, 2 * rows as u32);
        let pixel = |x, y| {
            let [red, green, blue, alpha] = small.get_pixel(x, y).0;
            Rgb([0; 3]).mixed(Rgb([red, green, blue]), f32::from(alpha) / 255.0)
        };
        let line = |row| {
            let mut line = Line::default();
            for (upper, lower) in (0..small.width()).map(|x| (pixel(x, 2 * row), pixel(x, 2 * row + 1))) {
                if colors == Colors::None {
                    let lightness = upper.mixed(lower, 0.5).luminance().sqrt();
                    line.push(
                        SHADES[((lightness * SHADES.len() as f32) as usize).min(SHADES.len() - 1)],
                        Style::Plain,
                    );
                } else {
                    line.push("▄", Style::Colored { ink: lower, ground: upper });
                }
            }
            line
        };
        Block::new((0..rows as u32).map(line).collect(), 1).write(colors)
    }
}
