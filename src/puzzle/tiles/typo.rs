//! Puts into words the changes that would make a puzzle solvable.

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
}

impl Lead {
    pub(super) fn find(problem: &Problem, name: &dyn Fn(Color) -> String, budget: &Budget) -> Option<Self> {
        let (all, mut tiles, mut named) = (corrections(problem, budget), Vec::new(), Vec::new());
        for correction in &all {
            let mut with = tiles.clone();
            with.extend(correction.iter().map(|(tile, _)| tile.0 + 1));
            with.sort_unstable();
            with.dedup();
            if with.len() <= MOST_SUSPECTS {
                // A tile is better served by one correction each for four than by four of its own.
                if named.len() < MOST_NAMED && with.len() > tiles.len() {
                    named.push(describe(problem, correction, name));
                }
                tiles = with;
            }
        }
        let others = (all.len() > named.len())
            .then(|| format!(" (or with {})", plural(all.len() - named.len(), "other such change")));
        let sentence = format!("solvable if {}{}", named.join(", or if "), others.unwrap_or_default());
        (!named.is_empty()).then_some(Self { sentence, tiles })
    }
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
