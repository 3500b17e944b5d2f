//! What TetraVex and edge matching share: a sheet of loose tiles, or the board that they make.

use std::collections::{BTreeMap, BTreeSet};

use crate::Size;
use crate::draw::figures::side::Edge;
use crate::draw::figures::tiles::{Lie, Tile, Tiles, Widths};
use crate::draw::section::{Flow, Load, Panel, Section};
use crate::draw::{Drawing, Error, label};
use crate::puzzle::tiles::seams::Score;
use crate::text::{list, plural};
use crate::tiles::{Fix, Placement};

const MOST_CLUES: usize = 100;

pub(super) struct TileSet {
    pub title: &'static str,
    pub rule: String,
    pub size: Size,
    /// In file order.
    pub tiles: Vec<[Edge; 4]>,
    pub notes: Vec<String>,
    pub load: Load,
}

impl TileSet {
    pub(super) fn sheet(mut self, lie: Lie, fixes: impl Iterator<Item = Fix>) -> Drawing {
        let clue = |fix: Fix| {
            let Placement { tile, orientation } = fix.placement();
            let turn = match orientation.turns() {
                _ if lie == Lie::Fixed => String::new(),
                0 => " unturned".into(),
                turns => format!(" turned {}° clockwise", 90 * u32::from(turns)),
            };
            format!("{tile}{turn} at ({},\u{a0}{})", fix.row(), fix.column())
        };
        let clues: Vec<_> = fixes.map(clue).collect();
        if !clues.is_empty() {
            self.notes
                .push(format!("Pinned, by row and column: {}.", list("tile", clues.into_iter(), MOST_CLUES)));
        }
        let (widths, tiles) = (Widths::of(&self.tiles), plural(self.tiles.len(), "tile"));
        let summary = format!("Lay {tiles} on a board of {}. {}", label::size(self.size), self.rule);
        let piece = |(number, edges)| {
            Panel::new(
                "",
                Tiles {
                    columns: 1,
                    tiles: vec![Tile { edges, number, lie }],
                    widths,
                    mismatches: Vec::new(),
                },
            )
        };
        let section =
            Section::new(self.title, summary, self.load, (1..).zip(self.tiles).map(piece).collect());
        Drawing::of(Section { flow: Flow::Sheet(self.size.width), notes: self.notes, ..section })
    }

    /// `cells` are each cell's tile number, and how the tile lies.
    pub(super) fn board(
        self,
        cells: impl Iterator<Item = (u32, Lie)>,
        score: Option<Score>,
        guide: &str,
    ) -> Result<Drawing, Error> {
        let tile = |(number, lie): (u32, Lie)| {
            let mut edges = self.tiles.get((number as usize).checked_sub(1)?)?.clone();
            edges.rotate_right(if let Lie::Turned(turns) = lie { turns.into() } else { 0 });
            Some(Tile { edges, number, lie })
        };
        let tiles =
            cells.map(tile).collect::<Option<Vec<_>>>().filter(|tiles| tiles.len() == self.tiles.len());
        let tiles = tiles.ok_or_else(Error::foreign_answer)?;
        let score = score.filter(|score| !score.mismatches.is_empty());
        let marked =
            score.as_ref().map(|score| format!(" {score}; the others have a cross.")).unwrap_or_default();
        let mismatches = score.map(|score| score.mismatches).unwrap_or_default();
        let board = Panel::new(
            "",
            Tiles { columns: self.size.width, tiles, widths: Widths::of(&self.tiles), mismatches },
        );
        let summary = format!("{} board. {guide}{marked}", label::size(self.size));
        Ok(Drawing::of(Section {
            notes: self.notes,
            ..Section::new(self.title, summary, self.load, vec![board])
        }))
    }
}

/// Each color's place among them all, from the lowest.
pub(super) fn ranks(colors: impl Iterator<Item = u32>) -> BTreeMap<u32, usize> {
    colors.collect::<BTreeSet<_>>().into_iter().zip(0..).collect()
}
