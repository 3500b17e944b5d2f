//! Lines of colored characters. They become escape codes only at the very end, so widths are easy to keep.

use super::color::{Colors, Rgb};
use super::label::{columns, columns_of, harmless};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Style {
    #[default]
    Plain,
    Bold,
    Faint,
    /// Text on this color, in an ink that suits it.
    On(Rgb),
    #[cfg(feature = "images")]
    Colored {
        ink: Rgb,
        ground: Rgb,
    },
}

#[derive(Clone, Default)]
pub(super) struct Line(Vec<(char, Style)>);

#[derive(Default)]
pub(super) struct Block {
    pub lines: Vec<Line>,
    /// The columns at which a block that is too wide is best cut, in rising order.
    pub breaks: Vec<usize>,
}

impl Style {
    /// The escape code that changes any style to this one.
    fn code(self, colors: Colors) -> String {
        let color = |color @ Rgb([red, green, blue]): Rgb| match colors {
            Colors::True => format!("2;{red};{green};{blue}"),
            _ => format!("5;{}", color.in_xterm().0),
        };
        let pair = |ink, ground| format!("\x1b[0;38;{};48;{}m", color(ink), color(ground));
        match self {
            _ if colors == Colors::None => String::new(),
            Self::Plain => "\x1b[0m".into(),
            Self::Bold => "\x1b[0;1m".into(),
            Self::Faint => "\x1b[0;2m".into(),
            // The ink must suit the color that the terminal really shows.
            Self::On(ground) if colors == Colors::Indexed => pair(ground.in_xterm().1.ink(), ground),
            Self::On(ground) => pair(ground.ink(), ground),
            #[cfg(feature = "images")]
            Self::Colored { ink, ground } => pair(ink, ground),
        }
    }
}

impl Line {
    pub(super) fn of(text: &str, style: Style) -> Self {
        let mut line = Self::default();
        line.push(text, style);
        line
    }

    pub(super) fn push(&mut self, text: &str, style: Style) {
        self.0.extend(text.chars().map(|character| (harmless(character), style)));
    }

    pub(super) fn push_centered(&mut self, text: &str, width: usize, style: Style) {
        let spare = width.saturating_sub(columns(text));
        self.push(&format!("{}{text}{}", " ".repeat(spare / 2), " ".repeat(spare - spare / 2)), style);
    }

    pub(super) fn pad_to(&mut self, width: usize) {
        self.push_centered("", width.saturating_sub(self.width()), Style::Plain);
    }

    pub(super) fn width(&self) -> usize {
        self.0.iter().map(|&(character, _)| columns_of(character)).sum()
    }
}

impl Block {
    /// Lines that may be cut after every `stride` columns.
    pub(super) fn new(lines: Vec<Line>, stride: usize) -> Self {
        let mut block = Self { lines, breaks: Vec::new() };
        block.breaks = (stride..block.width()).step_by(stride).collect();
        block
    }

    pub(super) fn width(&self) -> usize {
        self.lines.iter().map(Line::width).max().unwrap_or(0)
    }

    /// Blocks side by side, each in a column of `pitch`.
    pub(super) fn row(blocks: &[Self], pitch: usize) -> Self {
        let height = blocks.iter().map(|block| block.lines.len()).max().unwrap_or(0);
        let line = |index: usize| {
            let mut whole = Line::default();
            for block in blocks {
                let mut part = block.lines.get(index).cloned().unwrap_or_default();
                part.pad_to(pitch);
                whole.0.append(&mut part.0);
            }
            whole.0.truncate(
                whole.0.iter().rposition(|&cell| cell != (' ', Style::Plain)).map_or(0, |last| last + 1),
            );
            whole
        };
        Self::new((0..height).map(line).collect(), pitch)
    }

    /// Cuts the block into bands of at most `width` columns, from left to right.
    pub(super) fn bands(self, width: usize) -> Vec<Vec<Line>> {
        let (whole, mut start, mut bands) = (self.width(), 0, Vec::new());
        let mut rests: Vec<_> = self.lines.into_iter().map(|line| line.0.into_iter().peekable()).collect();
        while rests.iter_mut().any(|rest| rest.peek().is_some()) {
            let best = self.breaks[..self.breaks.partition_point(|&at| at <= start + width)].last();
            let room =
                best.filter(|&&at| at > start + 1 && start + width < whole).map_or(width, |at| at - start);
            let band = rests.iter_mut().map(|rest| {
                let mut used = 0;
                let mut fits = |&(character, _): &(char, Style)| {
                    used += columns_of(character);
                    used <= room
                };
                Line(std::iter::from_fn(|| rest.next_if(&mut fits)).collect())
            });
            bands.push(band.collect());
            start += room;
        }
        bands
    }

    pub(super) fn write(&self, colors: Colors) -> String {
        let mut text = String::new();
        for Line(cells) in &self.lines {
            let mut current = Style::Plain;
            for &(character, style) in cells {
                if style != current {
                    text += &style.code(colors);
                    current = style;
                }
                text.push(character);
            }
            if current != Style::Plain {
                text += &Style::Plain.code(colors);
            }
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
        }
        text
    }
}
