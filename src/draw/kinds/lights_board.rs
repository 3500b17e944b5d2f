//! A value for each cell of a board of lights: as lamps while there is room, and else as a mosaic.

use crate::draw::color::{AMBER, CARD, PAPER, Rgb, SLATE};
use crate::draw::figures::cells::{Cells, Key, MOST_LABELED};
use crate::draw::figures::lamps::{Lamp, Lamps};
use crate::draw::section::Panel;
use crate::lights::Puzzle;

/// The longest side of a board whose square lights are drawn one by one.
const LONGEST_SIDE: usize = 25;

pub(super) struct Look {
    /// In a picture, and on a lamp in a terminal.
    pub(super) labels: [String; 2],
    pub(super) color: Rgb,
}

impl Look {
    pub(super) fn plain(label: String, color: Rgb) -> Self {
        Self { labels: [label.clone(), label], color }
    }

    pub(super) fn of_states(puzzle: &Puzzle) -> Vec<Self> {
        let two = |colors: [Rgb; 2]| {
            let look = |state: usize| Self {
                labels: [state.to_string(), ["·", "#"][state].into()],
                color: colors[state],
            };
            vec![look(0), look(1)]
        };
        let color = |state: u8| if state == 0 { SLATE } else { Rgb::hue(state.into()) };
        match puzzle.states() {
            _ if puzzle.is_flip() => two([CARD, SLATE]),
            2 => two([SLATE, AMBER]),
            states => (0..states).map(|state| Self::plain(state.to_string(), color(state))).collect(),
        }
    }
}

/// Hexagons make no mosaic with labels, so they are drawn one by one for as long as those would be.
pub(super) fn is_small(puzzle: &Puzzle) -> bool {
    match puzzle.outline.is_hex() {
        true => puzzle.cells().len() <= MOST_LABELED,
        false => puzzle.size().width.max(puzzle.size().height) <= LONGEST_SIDE,
    }
}

/// `look_of` gives each cell's place in `looks`. `presses` has a number for each cell, or is empty.
pub(super) fn panel(
    caption: &str,
    puzzle: &Puzzle,
    looks: &[Look],
    look_of: impl Fn(usize) -> usize,
    presses: &[i16],
) -> Panel {
    let outline = &puzzle.outline;
    let look_of = |cell: usize| (!outline.is_hole(cell)).then(|| look_of(cell));
    if is_small(puzzle) {
        let lamp = |cell: usize| {
            let Look { labels, color } = &looks[look_of(cell)?];
            let presses = presses.get(cell).copied().unwrap_or(0);
            Some(Lamp { labels: labels.clone(), color: *color, is_locked: puzzle.is_locked(cell), presses })
        };
        let rows = outline.rows().map(|row| row.map(lamp).collect()).collect();
        let counts_presses = presses.iter().any(|&times| !(0..=1).contains(&times) || puzzle.states() > 2);
        return Panel::new(caption, Lamps { rows, is_hex: outline.is_hex(), counts_presses });
    }
    // A hexagon is two by two squares, so that a row can start half a cell in.
    let (scale, width, blank) = (1 + usize::from(outline.is_hex()), puzzle.size().width, looks.len());
    let mut cells = Vec::with_capacity(scale * scale * puzzle.size().cells());
    for row in outline.rows().flat_map(|row| std::iter::repeat_n(row, scale)) {
        let margin = std::iter::repeat_n(blank, width - row.len());
        let own = row.flat_map(|cell| std::iter::repeat_n(look_of(cell).unwrap_or(blank), scale));
        cells.extend(margin.clone().chain(own).chain(margin).map(|look| look as u32));
    }
    let looks = looks.iter().map(|look| (look.labels[0].clone(), look.color)).chain([(String::new(), PAPER)]);
    let key = Key::new(looks.collect(), cells.len());
    Panel::new(caption, Cells { columns: scale * width, cells, key, seams: Default::default() })
}
