//! TetraVex and edge matching: a sheet of loose tiles, or the board that they make.

use std::collections::{BTreeMap, BTreeSet};

use crate::draw::color::{PAPER, Rgb, SLATE};
use crate::draw::figures::tiles::{Edge, Lie, Tile, Tiles, Widths};
use crate::draw::section::{Flow, Load, Panel, Section};
use crate::draw::{Draw, Drawing, Error, font, label};
use crate::text::plural;
use crate::tiles::Layout;
use crate::{Size, edges, tetravex};

/// The characters that fit along an edge. With a longer name, colors are numbered and listed in a key.
const LONGEST_NAME: usize = 12;
const LONGEST_KEY_NAME: usize = 40;
const MOST_KEY_NAMES: usize = 60;

/// A puzzle's tiles in file order.
struct Set {
    title: &'static str,
    rule: String,
    size: Size,
    tiles: Vec<[Edge; 4]>,
    key: Vec<String>,
    load: Load,
}

impl Set {
    fn sheet(self, lie: Lie) -> Drawing {
        let widths = Widths::of(&self.tiles);
        let summary =
            format!("Lay {} on a {} board. {}", plural(self.tiles.len(), "tile"), self.size, self.rule);
        let piece = |(number, edges)| {
            Panel::new("", Tiles { columns: 1, tiles: vec![Tile { edges, number, lie }], widths })
        };
        let section =
            Section::new(self.title, summary, self.load, (1..).zip(self.tiles).map(piece).collect());
        Drawing::of(Section { flow: Flow::Sheet(self.size.width), notes: self.key, ..section })
    }

    fn board(self, cells: impl Iterator<Item = (u32, Lie)>, guide: &str) -> Result<Drawing, Error> {
        let tile = |(number, lie): (u32, Lie)| {
            let mut edges = self.tiles.get((number as usize).checked_sub(1)?)?.clone();
            edges.rotate_right(if let Lie::Turned(turns) = lie { turns.into() } else { 0 });
            Some(Tile { edges, number, lie })
        };
        let tiles =
            cells.map(tile).collect::<Option<Vec<_>>>().filter(|tiles| tiles.len() == self.tiles.len());
        let tiles = tiles.ok_or_else(Error::foreign_answer)?;
        let board =
            Panel::new("", Tiles { columns: self.size.width, tiles, widths: Widths::of(&self.tiles) });
        let section =
            Section::new(self.title, format!("{} board. {guide}", self.size), self.load, vec![board]);
        Ok(Drawing::of(Section { notes: self.key, ..section }))
    }
}

fn ranks(colors: impl Iterator<Item = u32>) -> BTreeMap<u32, usize> {
    colors.collect::<BTreeSet<_>>().into_iter().zip(0..).collect()
}

fn tetravex_set(puzzle: &tetravex::Puzzle) -> Result<Set, Error> {
    let load = Load::of_pieces(puzzle.tiles().len())?;
    let ranks = ranks(puzzle.tiles().flatten());
    // A digit has the same hue in every puzzle.
    let are_digits = ranks.keys().all(|&color| color < 10);
    let edge = |color: u32| {
        let hue = if are_digits { color as usize } else { ranks[&color] };
        Edge { name: color.to_string(), half: String::new(), color: Rgb::hue(hue) }
    };
    let tiles = puzzle.tiles().map(|tile| tile.map(edge)).collect();
    let rule = "Touching edges must match, and no tile may turn.".into();
    Ok(Set { title: "TetraVex", rule, size: puzzle.size(), tiles, key: Vec::new(), load })
}

fn name_and_half(edge: &edges::Edge) -> (&str, &str) {
    edge.label.rsplit_once('/').filter(|_| edge.half.is_some()).unwrap_or((&edge.label, ""))
}

fn fits_on_an_edge(name: &str) -> bool {
    name.chars().count() <= LONGEST_NAME && name.chars().all(|character| font::glyph(character).is_some())
}

fn edges_set(puzzle: &edges::Puzzle) -> Result<Set, Error> {
    let load = Load::of_pieces(puzzle.tiles().len())?;
    let (tiles, frame): (Vec<_>, _) = (puzzle.tiles().collect(), puzzle.frame());
    let all = || tiles.as_flattened().iter().chain(&frame);
    let is_frame = |color| frame.as_ref().is_some_and(|frame| frame.color == color);
    let hues = ranks(all().map(|edge| edge.color).filter(|&color| !is_frame(color)));
    let needs_key =
        !all().map(name_and_half).all(|(name, half)| fits_on_an_edge(name) && fits_on_an_edge(half));
    let code = |edge: &edges::Edge| {
        let number = hues.get(&edge.color).map_or(0, |hue| hue + 1);
        format!("{number}{}", edge.half.map_or("", |half| ["a", "b"][usize::from(half)]))
    };
    let edge = |edge: &edges::Edge| {
        let hue = hues.get(&edge.color).map_or(SLATE, |&hue| Rgb::hue(hue));
        let color = if edge.half == Some(1) { hue.mixed(PAPER, 0.55) } else { hue };
        let (name, half) = name_and_half(edge);
        let (name, half) = if needs_key { (code(edge), "") } else { (name.into(), half) };
        Edge { name, half: half.into(), color }
    };
    let named: BTreeMap<_, _> =
        all().filter(|_| needs_key).map(|edge| ((edge.color, edge.half), edge)).collect();
    let entry =
        |edge: &&edges::Edge| format!("{} = {}", code(edge), label::shortened(&edge.label, LONGEST_KEY_NAME));
    let more = (named.len() > MOST_KEY_NAMES).then(|| "…".into());
    let entries: Vec<_> = named.values().take(MOST_KEY_NAMES).map(entry).chain(more).collect();
    let meeting =
        if all().any(|edge| edge.half.is_some()) { "be the two halves of a color" } else { "match" };
    let rim = frame.as_ref().map(|frame| format!(" The rim must be {}.", edge(frame).name));
    Ok(Set {
        title: "Edge matching",
        rule: format!("Tiles may turn, and touching edges must {meeting}.{}", rim.unwrap_or_default()),
        size: puzzle.size(),
        tiles: tiles.iter().map(|tile| tile.each_ref().map(edge)).collect(),
        key: Vec::from_iter(needs_key.then(|| entries.join(", "))),
        load,
    })
}

impl Draw for tetravex::Puzzle {
    fn draw(&self) -> Result<Drawing, Error> {
        Ok(tetravex_set(self)?.sheet(Lie::Fixed))
    }

    fn draw_answer(&self, answer: &tetravex::Answer) -> Result<Drawing, Error> {
        let cells = answer.tiles().iter().map(|&number| (number, Lie::Fixed));
        tetravex_set(self)?.board(cells, "A tile's number is in its middle.")
    }
}

impl Draw for edges::Puzzle {
    fn draw(&self) -> Result<Drawing, Error> {
        Ok(edges_set(self)?.sheet(Lie::Loose))
    }

    fn draw_answer(&self, layout: &Layout) -> Result<Drawing, Error> {
        if layout.size() != self.size() || layout.cells().iter().any(|cell| cell.orientation.is_flipped()) {
            return Err(Error::foreign_answer());
        }
        let cells = layout.cells().iter().map(|cell| (cell.tile, Lie::Turned(cell.orientation.turns())));
        edges_set(self)?.board(cells, "Each tile shows its number and its clockwise turn.")
    }
}
