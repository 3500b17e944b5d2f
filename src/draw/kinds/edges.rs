//! Edge matching. The frame is dark, and of a color's two halves one is strong and one pale.

use std::collections::BTreeMap;

use super::tile_set::{TileSet, ranks};
use crate::draw::color::{PAPER, Rgb, SLATE};
use crate::draw::figures::side::{self, Dye, Half};
use crate::draw::figures::tiles::Lie;
use crate::draw::section::Load;
use crate::draw::{Draw, Drawing, Error, font, label};
use crate::edges::{Edge, Puzzle};
use crate::puzzle::tiles::scored::Scored;
use crate::tiles::Layout;

/// The characters that fit along an edge.
const LONGEST_NAME: usize = 12;
const LONGEST_KEY_NAME: usize = 40;
const MOST_KEY_NAMES: usize = 60;
const TOP_HALVES: [&str; 6] = ["head", "top", "upper", "up", "front", "+"];
const BOTTOM_HALVES: [&str; 9] = ["tail", "bottom", "lower", "down", "back", "body", "feet", "legs", "-"];

impl Draw for Puzzle {
    fn draw(&self) -> Result<Drawing, Error> {
        Ok(tile_set(self)?.sheet(Lie::Loose, self.fixes()))
    }

    fn draw_answer(&self, layout: &Layout) -> Result<Drawing, Error> {
        if layout.size() != self.size() || layout.cells().iter().any(|cell| cell.orientation.is_flipped()) {
            return Err(Error::foreign_answer());
        }
        let cells = layout.cells().iter().map(|cell| (cell.tile, Lie::Turned(cell.orientation.turns())));
        tile_set(self)?.board(
            cells,
            self.laid(layout).map(|laid| laid.score()),
            "Tiles show number and clockwise turn.",
        )
    }
}

fn tile_set(puzzle: &Puzzle) -> Result<TileSet, Error> {
    let load = Load::of_pieces(puzzle.tiles().len())?;
    let palette = Palette::of(puzzle);
    let has_halves = palette.edges.keys().any(|(_, half)| half.is_some());
    let meeting = if has_halves { "be the two halves of a color" } else { "match" };
    let rim = puzzle.frame().map(|frame| format!(" The rim must be {}.", palette.look(&frame).name));
    Ok(TileSet {
        title: "Edge matching",
        rule: format!("Tiles may turn, and touching edges must {meeting}.{}", rim.unwrap_or_default()),
        size: puzzle.size(),
        tiles: puzzle.tiles().map(|tile| tile.map(|edge| palette.look(&edge))).collect(),
        notes: Vec::from_iter(palette.needs_key.then(|| palette.key())),
        load,
    })
}

struct Palette {
    /// Each different edge, by its color and half.
    edges: BTreeMap<(u32, Option<u8>), Edge>,
    /// Of all colors but the frame's.
    ranks: BTreeMap<u32, usize>,
    /// Whether a name is too long for an edge or outside the font, so that edges show codes instead.
    needs_key: bool,
    /// Whether all names are words such as "red", which should then look it.
    are_color_words: bool,
}

impl Palette {
    fn of(puzzle: &Puzzle) -> Self {
        let all = puzzle.tiles().flatten().chain(puzzle.frame());
        let edges: BTreeMap<_, _> = all.map(|edge| ((edge.color, edge.half), edge)).collect();
        let frame = puzzle.frame().map(|frame| frame.color);
        let inner = || edges.values().filter(|edge| Some(edge.color) != frame);
        let fits = |name: &str| {
            name.chars().count() <= LONGEST_NAME
                && name.chars().all(|character| font::glyph(character).is_some())
        };
        Self {
            ranks: ranks(inner().map(|edge| edge.color)),
            needs_key: !edges.values().map(name_and_half).all(|(name, half)| fits(name) && fits(half)),
            are_color_words: inner().all(|edge| Rgb::named(name_and_half(edge).0).is_some()),
            edges,
        }
    }

    /// Going by the alphabet makes the same half pale in every color: each tail, or each small letter.
    fn is_pale(&self, edge: &Edge) -> bool {
        let mate = |half: u8| self.edges.get(&(edge.color, Some(1 - half)));
        edge.half.is_some_and(|half| mate(half).map_or(half == 1, |mate| mate.label < edge.label))
    }

    /// The top half is the one whose name says so, or else the first in the alphabet.
    fn half(&self, edge: &Edge) -> Option<Half> {
        let depth = |edge: &Edge| match name_and_half(edge) {
            (_, half) if TOP_HALVES.contains(&half) => -1,
            (_, half) if BOTTOM_HALVES.contains(&half) => 1,
            (name, half) => {
                i8::from(half.is_empty() && name.starts_with(|own: char| own == '-' || own.is_lowercase()))
            }
        };
        let is_top = match self.edges.get(&(edge.color, Some(1 - edge.half?))) {
            Some(mate) => (depth(edge), &edge.label) < (depth(mate), &mate.label),
            None => depth(edge) <= 0,
        };
        Some(if is_top { Half::Top } else { Half::Bottom })
    }

    fn look(&self, edge: &Edge) -> side::Edge {
        let ((name, half), rank) = (name_and_half(edge), self.ranks.get(&edge.color).copied());
        let hue = Rgb::named(name).filter(|_| self.are_color_words).or(rank.map(Rgb::hue)).unwrap_or(SLATE);
        let (color, letter) = if self.is_pale(edge) { (hue.mixed(PAPER, 0.55), "b") } else { (hue, "a") };
        let unsigned = name.strip_prefix('-').filter(|_| edge.half.is_some() && half.is_empty());
        let dye = Dye { name: unsigned.unwrap_or(name).to_lowercase(), rank, hue, half: self.half(edge) };
        if self.needs_key {
            let code = format!("{}{}", rank.map_or(0, |rank| rank + 1), edge.half.map_or("", |_| letter));
            return side::Edge { name: code, half: String::new(), color, dye };
        }
        side::Edge { name: name.into(), half: half.into(), color, dye }
    }

    fn key(&self) -> String {
        let entry = |edge| {
            format!(
                "{}\u{a0}=\u{a0}{}",
                self.look(edge).name,
                label::shortened(&edge.label, LONGEST_KEY_NAME)
            )
        };
        let more = (self.edges.len() > MOST_KEY_NAMES).then(|| "…".into());
        self.edges.values().take(MOST_KEY_NAMES).map(entry).chain(more).collect::<Vec<_>>().join(", ")
    }
}

fn name_and_half(edge: &Edge) -> (&str, &str) {
    edge.label.rsplit_once('/').filter(|_| edge.half.is_some()).unwrap_or((&edge.label, ""))
}
