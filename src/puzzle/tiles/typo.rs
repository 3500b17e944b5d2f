//! The changes that would make a puzzle solvable, in words and as data.

use serde::Serialize;

use super::reason::Colors;
use crate::budget::Budget;
use crate::engine::tiles::{Color, Correction, Problem, Slip, TileId, corrections};
use crate::grid::Side;
use crate::text::plural;

/// More tiles than these are no lead.
const MOST_SUSPECTS: usize = 4;
const MOST_NAMED: usize = 4;

pub(super) struct Lead {
    /// "solvable if …"
    pub(super) sentence: String,
    /// The numbers of the tiles that it names.
    pub(super) tiles: Vec<u32>,
    /// The corrections that it names, but for any that needs a color which the file has no word for.
    pub(super) offers: Vec<Offer>,
}

/// One correction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Offer {
    sentence: String,
    changes: Vec<Change>,
}

/// A side of a tile, and the color that it should have, as a file writes that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Change {
    tile: u32,
    side: &'static str,
    color: String,
}

impl Lead {
    pub(super) fn find(problem: &Problem, colors: Colors<'_>, budget: &Budget) -> Option<Self> {
        let (all, mut tiles, mut named) = (corrections(problem, budget), Vec::new(), Vec::new());
        for correction in &all {
            let mut with = tiles.clone();
            with.extend(correction.iter().map(|(tile, _)| tile.0 + 1));
            with.sort_unstable();
            with.dedup();
            if with.len() <= MOST_SUSPECTS {
                // A tile is better served by one correction each for four than by four of its own.
                if named.len() < MOST_NAMED && with.len() > tiles.len() {
                    named.push((describe(problem, correction, colors.name), correction));
                }
                tiles = with;
            }
        }
        let others = (all.len() > named.len())
            .then(|| format!(" (or with {})", plural(all.len() - named.len(), "other such change")));
        let clauses: Vec<&str> = named.iter().map(|(clause, _)| clause.as_str()).collect();
        let sentence = format!("solvable if {}{}", clauses.join(", or if "), others.unwrap_or_default());
        let offer =
            |(sentence, correction)| Some(Offer { sentence, changes: changes(problem, correction, colors)? });
        (!named.is_empty()).then(|| Self {
            sentence,
            tiles,
            offers: named.into_iter().filter_map(offer).collect(),
        })
    }
}

fn changes(problem: &Problem, correction: &Correction, colors: Colors<'_>) -> Option<Vec<Change>> {
    let mut changes = Vec::new();
    for &(tile, slip) in correction {
        let typed = problem.tiles[tile.index()];
        let mut meant = typed.map(Some);
        match slip {
            Slip::Color(side, color) => meant[side] = Some(color),
            Slip::Swap(one, other) => meant.swap(one, other),
            Slip::Repeat(colors) => meant = colors,
        }
        for side in Side::ALL {
            if let Some(color) = meant[side as usize].filter(|&color| color != typed[side as usize]) {
                changes.push(Change { tile: tile.0 + 1, side: side.name(), color: (colors.label)(color)? });
            }
        }
    }
    Some(changes)
}

fn describe(problem: &Problem, correction: &Correction, name: &dyn Fn(Color) -> String) -> String {
    let slip = |&(tile, slip): &(TileId, Slip)| {
        let (number, typed, side) =
            (tile.0 + 1, problem.tiles[tile.index()], |side: usize| Side::ALL[side].name());
        match slip {
            Slip::Color(at, color) => {
                format!("tile {number}'s {} side is {}, not {}", side(at), name(color), name(typed[at]))
            }
            Slip::Swap(1, 3) => format!(
                "tile {number}'s right and left sides are swapped, as when it is entered counterclockwise"
            ),
            Slip::Swap(one, other) => {
                format!("tile {number}'s {} and {} sides are swapped", side(one), side(other))
            }
            Slip::Repeat(colors) => {
                let colors = colors.map(|color| color.map_or("anything".into(), name)).join(", ");
                format!("tile {number}, which repeats another, is {colors} (clockwise from the top)")
            }
        }
    };
    correction.iter().map(slip).collect::<Vec<_>>().join(" and ")
}
