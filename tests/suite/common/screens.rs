//! Draws screenshots of games, for the tests and the benchmark.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{FilterType, resize};
use image::{ImageFormat, RgbImage};
use tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Rect, Transform};
use ttf_parser::{Face, OutlineBuilder};

pub type Color = [u8; 3];
/// Left, top, width and height.
pub type Area = [f32; 4];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    /// With this gap to the next, in pixels.
    Square(f32),
    Disc,
    /// Filled, within a line of this color.
    Outlined(Color),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Theme {
    Wedges,
    ColoredDigits,
    Monochrome,
}

const DIGIT_COLORS: [Color; 10] = [
    [20, 20, 20],
    [200, 30, 40],
    [250, 140, 30],
    [240, 220, 60],
    [60, 190, 90],
    [130, 85, 50],
    [120, 200, 240],
    [30, 70, 170],
    [170, 70, 190],
    [250, 250, 250],
];

#[derive(Clone)]
pub struct Screen(Pixmap);

impl Screen {
    pub fn blank(width: u32, height: u32, ground: Color) -> Self {
        let mut screen = Self(Pixmap::new(width, height).unwrap());
        screen.rectangle([0.0, 0.0, width as f32, height as f32], ground);
        screen
    }

    /// With a title bar 32 pixels high, and a row of buttons in the last 34.
    pub fn window(width: u32, height: u32, ground: Color) -> Self {
        let (mut screen, right, bottom) = (Self::blank(width, height, ground), width as f32, height as f32);
        screen.rectangle([0.0, 0.0, right, 32.0], [70, 74, 88]);
        screen.text("Level 12, 3 moves", [right / 2.0, 16.0], 14.0, [240; 3]);
        for (at, label) in [(0.0, "New"), (1.0, "Undo"), (2.0, "Hint")] {
            screen.rectangle([right - 26.0 * (at + 1.0), 7.0, 18.0, 18.0], [200; 3]);
            screen.rectangle([8.0 + 58.0 * at, bottom - 30.0, 52.0, 24.0], [90, 120, 160]);
            screen.text(label, [34.0 + 58.0 * at, bottom - 18.0], 12.0, [255; 3]);
        }
        screen
    }

    fn fill(&mut self, path: Option<tiny_skia::Path>, [red, green, blue]: Color, transform: Transform) {
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, 255);
        path.inspect(|path| self.0.fill_path(path, &paint, FillRule::Winding, transform, None));
    }

    pub fn rectangle(&mut self, [x, y, width, height]: Area, color: Color) {
        self.fill(
            Rect::from_xywh(x, y, width, height).map(PathBuilder::from_rect),
            color,
            Transform::identity(),
        );
    }

    /// Centered on a point.
    pub fn text(&mut self, text: &str, [x, y]: [f32; 2], size: f32, color: Color) {
        let face =
            Face::parse(include_bytes!("../../../src/draw/font/Inter-SemiBold-subset.otf"), 0).unwrap();
        let scale = size / f32::from(face.units_per_em());
        let glyphs = || text.chars().filter_map(|character| face.glyph_index(character));
        let advance = |glyph| scale * f32::from(face.glyph_hor_advance(glyph).unwrap());
        let mut left = x - glyphs().map(advance).sum::<f32>() / 2.0;
        for glyph in glyphs() {
            let mut pen = Pen(PathBuilder::new());
            face.outline_glyph(glyph, &mut pen);
            self.fill(
                pen.0.finish(),
                color,
                Transform::from_row(scale, 0.0, 0.0, -scale, left, y + 0.36 * size),
            );
            left += advance(glyph);
        }
    }

    /// `board` has a digit for each cell, an index into `looks`, and `/` between rows.
    pub fn lights(&mut self, board: &str, [left, top]: [f32; 2], pitch: f32, cell: Cell, looks: &[Color]) {
        for (row, cells) in board.split('/').enumerate() {
            for (column, state) in cells.bytes().enumerate().filter(|&(_, state)| state != b'_') {
                let (x, y) = (left + column as f32 * pitch, top + row as f32 * pitch);
                let look = looks[usize::from(state - b'0')];
                match cell {
                    Cell::Square(gap) => self.rectangle([x, y, pitch - gap, pitch - gap], look),
                    Cell::Disc => {
                        let disc = PathBuilder::from_circle(x + pitch / 2.0, y + pitch / 2.0, 0.42 * pitch);
                        self.fill(disc, look, Transform::identity());
                    }
                    Cell::Outlined(line) => {
                        self.rectangle([x, y, pitch + 1.0, pitch + 1.0], line);
                        self.rectangle([x + 1.0, y + 1.0, pitch - 1.0, pitch - 1.0], look);
                    }
                }
            }
        }
    }

    /// `changes` tells whether a press on one cell changes another, both numbered row by row.
    pub fn flip(
        &mut self,
        board: &str,
        [left, top]: [f32; 2],
        pitch: f32,
        changes: impl Fn(usize, usize) -> bool,
    ) {
        const GRAY: Color = [150; 3];
        self.lights(board, [left, top], pitch, Cell::Outlined(GRAY), &[[255; 3], [80; 3]]);
        let (width, cells) = (board.find('/').unwrap(), board.replace('/', "").len());
        let (side, place) =
            (2.0 * (pitch / 16.0).floor(), |cell| [(cell % width) as f32, (cell / width) as f32]);
        for (press, cell) in
            (0..cells * cells).map(|at| (at / cells, at % cells)).filter(|&(a, b)| changes(a, b))
        {
            let [x, y] = [(0, left), (1, top)].map(|(axis, start)| {
                let middle = start + place(press)[axis] * pitch + (pitch / 2.0).floor();
                middle + side * (place(cell)[axis] - place(press)[axis] - 0.5)
            });
            let line = if press == cell { side } else { 1.0 };
            for area in [
                [x, y, side, line],
                [x, y, 1.0, side],
                [x + side, y, 1.0, side + 1.0],
                [x, y + side, side, 1.0],
            ] {
                self.rectangle(area, GRAY);
            }
        }
    }

    /// `places` are those of the board and then of the tray, each four digits or `-`.
    pub fn tetravex(&mut self, places: &[&str], [left, top]: [f32; 2], pitch: f32, theme: Theme) {
        let (cells, side) = (places.len() / 2, (places.len() / 2).isqrt());
        for (place, tile) in places.iter().enumerate() {
            let column = (place % side) as f32 + if place < cells { 0.0 } else { side as f32 + 0.5 };
            let (x, y) = (left + (column + 0.5) * pitch, top + ((place % cells / side) as f32 + 0.5) * pitch);
            let half = pitch / 2.0 - 1.5;
            self.rectangle([x - half, y - half, 2.0 * half, 2.0 * half], [175, 175, 185]);
            for (digit, (across, down)) in
                tile.matches(char::is_numeric).zip([(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)])
            {
                let value: usize = digit.parse().unwrap();
                let (ground, ink) = match theme {
                    Theme::Wedges => {
                        (DIGIT_COLORS[value], [if [0, 1, 5, 7, 8].contains(&value) { 255 } else { 0 }; 3])
                    }
                    Theme::ColoredDigits => ([150, 148, 160], DIGIT_COLORS[value]),
                    Theme::Monochrome => ([235, 225, 200], [30; 3]),
                };
                let mut wedge = PathBuilder::new();
                wedge.move_to(x, y);
                wedge.line_to(x + half * (across - down), y + half * (down - across));
                wedge.line_to(x + half * (across + down), y + half * (down + across));
                self.fill(wedge.finish(), ground, Transform::identity());
                self.text(digit, [x + 0.28 * pitch * across, y + 0.28 * pitch * down], 0.23 * pitch, ink);
            }
        }
    }

    fn image(&self) -> RgbImage {
        let bytes = self.0.data().chunks(4).flat_map(|pixel| [pixel[0], pixel[1], pixel[2]]);
        RgbImage::from_raw(self.0.width(), self.0.height(), bytes.collect()).unwrap()
    }

    pub fn png(&self) -> Vec<u8> {
        let mut file = std::io::Cursor::new(Vec::new());
        self.image().write_to(&mut file, ImageFormat::Png).unwrap();
        file.into_inner()
    }
}

/// A picture as a chat program passes it on: scaled to three quarters, and saved as JPEG at 75.
pub fn passed_on(file: &[u8]) -> Vec<u8> {
    let image = image::load_from_memory(file).unwrap().into_rgb8();
    let small = resize(&image, image.width() * 3 / 4, image.height() * 3 / 4, FilterType::Triangle);
    let mut jpeg = Vec::new();
    small.write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, 75)).unwrap();
    jpeg
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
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
