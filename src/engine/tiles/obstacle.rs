//! Simple causes for having no solution. They nearly always come from a typing mistake, so each names
//! the tiles to look at again.

use super::problem::{Color, Placed, Problem, TileId};
use super::stock::{ClassId, Pose, Stock};
use super::surplus::Surplus;
use crate::grid::{Orientation, Side};

/// More tiles than this are no help to name.
const MAX_SUSPECTS: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// The rim's color is on fewer edges than the rim has.
    RimShortage { edges: usize },
    /// These tiles must be on the rim on two opposite sides.
    Misfits(Vec<TileId>),
    /// These tiles must be in corners, and they are not four.
    Corners(Vec<TileId>),
    /// Each of these colors is left over so many times once edges pair up, and the rim has only so many
    /// places for them: on one side where tiles don't turn, and none if it has a color of its own.
    LeftOver { colors: Vec<(Color, usize)>, side: Option<Side>, places: usize, suspects: Vec<TileId> },
    /// The clue in this cell doesn't meet the clue, or the rim, on this side.
    Clash { cell: usize, side: Side },
}

/// Generators avoid what this finds, so finding more would change what seeds give. Put new causes beside it.
pub(crate) fn obstacle(problem: &Problem) -> Option<Obstacle> {
    let stock = Stock::new(problem);
    clash(problem).or_else(|| shape_obstacle(&stock)).or_else(|| left_over(problem, &stock))
}

/// The edges that no other tile can meet.
pub(crate) fn unmatched_edges(problem: &Problem) -> usize {
    let stock = Stock::new(problem);
    let unmatched =
        |class| Side::ALL.iter().filter(|&&side| stock.is_unmatched(Pose::upright(class), side)).count();
    stock.classes().map(|class| unmatched(class) * stock.members(class).len()).sum()
}

pub(super) fn clash(problem: &Problem) -> Option<Obstacle> {
    let mut edges = vec![None; problem.tiles.len()];
    problem.clues.iter().for_each(|clue| edges[clue.cell] = Some(problem.edges(clue.placed)));
    let clashes = |cell: usize, side: Side| {
        let needed = match problem.size.neighbor(cell, side) {
            Some(other) => edges[other]?[side.opposite() as usize].mate(),
            None => problem.rim?,
        };
        (edges[cell]?[side as usize] != needed).then_some(Obstacle::Clash { cell, side })
    };
    problem.clues.iter().find_map(|clue| Side::ALL.into_iter().find_map(|side| clashes(clue.cell, side)))
}

/// Looks at the sides that must be on the rim: those in the frame's color, or those that nothing meets.
pub(super) fn shape_obstacle(stock: &Stock) -> Option<Obstacle> {
    let rim_length = stock.size.perimeter();
    let has_rim_color =
        |class, side: Side| Some(stock.edges(Pose::upright(class))[side as usize]) == stock.rim;
    let rim_edges = |class| {
        Side::ALL.iter().filter(|&&side| has_rim_color(class, side)).count() * stock.members(class).len()
    };
    let edges = stock.rim.map(|_| stock.classes().map(rim_edges).sum::<usize>());
    if let Some(edges) = edges.filter(|&edges| edges < rim_length) {
        return Some(Obstacle::RimShortage { edges });
    }
    if stock.size.width.min(stock.size.height) < 2 {
        return None;
    }
    let is_framed = edges == Some(rim_length);
    let on_rim = |class: ClassId| {
        Side::ALL.map(|side| {
            if is_framed {
                has_rim_color(class, side)
            } else {
                stock.is_unmatched(Pose::upright(class), side)
            }
        })
    };
    let (mut misfits, mut corners) = (Vec::new(), Vec::new());
    for class in stock.classes() {
        let [top, right, bottom, left] = on_rim(class);
        if (top && bottom) || (left && right) {
            misfits.extend(stock.members(class));
        } else if (top || bottom) && (left || right) {
            corners.extend(stock.members(class));
        }
    }
    misfits.sort_unstable();
    corners.sort_unstable();
    match corners.len() {
        _ if !misfits.is_empty() => Some(Obstacle::Misfits(misfits)),
        count if count > 4 || (is_framed && count < 4) => Some(Obstacle::Corners(corners)),
        _ => None,
    }
}

fn left_over(problem: &Problem, stock: &Stock) -> Option<Obstacle> {
    let surplus = Surplus::new(stock);
    let side = Side::ALL.into_iter().find(|&side| surplus.spare(side) < 0)?;
    let sides: Vec<Side> =
        Side::ALL.into_iter().filter(|&other| surplus.ledger(other) == surplus.ledger(side)).collect();
    let mut edges = Vec::new();
    for tile in (0..problem.tiles.len() as u32).map(TileId) {
        let shown = stock.edges(stock.pose(Placed { tile, orientation: Orientation::UPRIGHT }));
        for &side in &sides {
            let (color, own_name) = (shown[side as usize], problem.tiles[tile.index()][side as usize]);
            edges.push((surplus.entry(side, color), surplus.owed(side, color), own_name, tile));
        }
    }
    edges.retain(|&(_, owed, ..)| owed > 0);
    edges.sort_unstable();
    let mut by_color: Vec<_> = edges.chunk_by(|a, b| a.0 == b.0).collect();
    // A mistyped color is likelier to be a rare one.
    by_color.sort_by_cached_key(|edges| edges.len());
    let colors: Vec<(Color, usize)> = by_color.iter().map(|edges| (edges[0].2, edges[0].1)).collect();
    let places = colors
        .iter()
        .map(|&(_, owed)| owed)
        .sum::<usize>()
        .saturating_add_signed(surplus.spare(side) as isize);
    let tiles = |colors: usize| {
        let mut tiles: Vec<TileId> =
            by_color.iter().take(colors).flat_map(|edges| edges.iter().map(|edge| edge.3)).collect();
        tiles.sort_unstable();
        tiles.dedup();
        Some(tiles).filter(|tiles| tiles.len() <= MAX_SUSPECTS)
    };
    // With a colored rim every color left over is at fault, so the rarest is a fair place to start.
    let suspects = tiles(colors.len()).or_else(|| stock.rim.and_then(|_| tiles(1))).unwrap_or_default();
    Some(Obstacle::LeftOver { colors, side: (stock.ways == 1).then_some(side), places, suspects })
}
