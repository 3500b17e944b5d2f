//! What a player needs to check an obstacle by eye: the edges concerned, and how many there are of each color.

use serde::Serialize;

use crate::engine::tiles::{Color, Obstacle, Problem, TileId};
use crate::grid::Side;
use crate::text::plural;

/// Nobody checks a larger board by eye.
const MOST_TILES: usize = 1024;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(super) struct Evidence {
    edges: Vec<Edge>,
    /// For each color that is left over, a sentence that counts its edges.
    counts: Vec<String>,
}

/// A side of a tile as it is listed, before any turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
struct Edge {
    tile: u32,
    side: &'static str,
}

impl Evidence {
    pub(super) fn of(problem: &Problem, obstacle: &Obstacle, name: &dyn Fn(Color) -> String) -> Self {
        if problem.tiles.len() > MOST_TILES {
            return Self::default();
        }
        let (edges, counts) = match obstacle {
            Obstacle::RimShortage { .. } => {
                (edges(problem, |_, _, color| Some(color) == problem.rim), Vec::new())
            }
            Obstacle::Misfits(tiles) | Obstacle::Corners(tiles) => (outer_edges(problem, tiles), Vec::new()),
            Obstacle::LeftOver { colors, side: only, .. } => {
                let is_left_over = |_, side, color| {
                    only.is_none_or(|only| side == only) && colors.iter().any(|&(left, _)| left == color)
                };
                let counts = colors.iter().map(|&(color, left)| count(problem, color, *only, left, name));
                (edges(problem, is_left_over), counts.collect())
            }
            &Obstacle::Clash { cell, side } => {
                let ends = [(Some(cell), side), (problem.size.neighbor(cell, side), side.opposite())];
                let listed = |(cell, side): (Option<usize>, Side)| {
                    let placed = problem.clues.iter().find(|clue| Some(clue.cell) == cell)?.placed;
                    let side = Side::ALL[(side as usize + 4 - usize::from(placed.orientation.turns())) % 4];
                    Some(Edge { tile: placed.tile.0 + 1, side: side.name() })
                };
                (ends.into_iter().filter_map(listed).collect(), Vec::new())
            }
        };
        Self { edges, counts }
    }
}

fn edges(problem: &Problem, is_wanted: impl Fn(TileId, Side, Color) -> bool) -> Vec<Edge> {
    let all = (0..problem.tiles.len() as u32).flat_map(|tile| Side::ALL.map(|side| (TileId(tile), side)));
    all.filter(|&(tile, side)| is_wanted(tile, side, problem.tiles[tile.index()][side as usize]))
        .map(|(tile, side)| Edge { tile: tile.0 + 1, side: side.name() })
        .collect()
}

/// The edges of these tiles that must be on the rim: those in a frame's color, or those that nothing meets.
fn outer_edges(problem: &Problem, tiles: &[TileId]) -> Vec<Edge> {
    let is_framed =
        edges(problem, |_, _, color| Some(color) == problem.rim).len() == problem.size.perimeter();
    let is_met = |tile: TileId, side: Side, color: Color| {
        let can_face = |other: Side| problem.orientation_count() > 1 || other == side.opposite();
        !edges(problem, |other, at, mate| other != tile && can_face(at) && mate == color.mate()).is_empty()
    };
    edges(problem, |tile, side, color| {
        tiles.contains(&tile)
            && if is_framed { Some(color) == problem.rim } else { !is_met(tile, side, color) }
    })
}

/// How a color comes to have edges `left` over, on one `side` if tiles don't turn.
fn count(
    problem: &Problem,
    color: Color,
    side: Option<Side>,
    left: usize,
    name: &dyn Fn(Color) -> String,
) -> String {
    let on = |wanted: Color, only: Option<Side>| {
        let found = edges(problem, |_, side, color| color == wanted && only.is_none_or(|only| side == only));
        plural(found.len(), &only.map_or("edge".into(), |side| format!("{} edge", side.name())))
    };
    let partners = match side {
        Some(side) => format!(" and {}", on(color, Some(side.opposite()))),
        None if color == color.mate() => ", which meet in pairs".into(),
        None => format!(" and {} on {}", name(color.mate()), on(color.mate(), None)),
    };
    let rim = problem.rim.filter(|rim| rim.name() == color.name());
    let rim = rim.map(|rim| format!(", and the rim takes {} of {}", problem.size.perimeter(), name(rim)));
    let verb = if left == 1 { "is" } else { "are" };
    format!(
        "color {} is on {}{partners}{}, so {left} {verb} left over",
        name(color),
        on(color, side),
        rim.unwrap_or_default()
    )
}
