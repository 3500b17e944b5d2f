//! Counts the tiles that a plain backtracker places: row by row, trying tiles in file order, until a board is full.
//!
//! It remembers what each dead end cost, so it counts billions without making them. It is apart from the
//! engine on purpose: the engine may get faster, and what a seed gives must not change.

use rustc_hash::FxHashMap;

use crate::engine::tiles::{Edges, Placed, Problem, TileId};
use crate::grid::Side;

pub(super) const MAX_TILES: usize = u64::BITS as usize;

pub(super) struct Effort {
    pub(super) placements: u64,
    /// The tiles that the counting itself had to try.
    pub(super) work: u64,
}

struct Backtracker<'a> {
    problem: &'a Problem,
    /// Each way to lay each tile, with the tile's bit.
    poses: Vec<(u64, Edges)>,
    laid: Vec<Edges>,
    /// By the tiles used and a hash of the edges that are still open.
    dead_ends: FxHashMap<(u64, u64), u64>,
    effort: Effort,
    most: Effort,
}

/// Gives up once either figure of `most` is reached. The board has up to [`MAX_TILES`].
pub(super) fn effort(problem: &Problem, most: Effort) -> Effort {
    let poses = |tile| {
        problem.orientations().map(move |orientation| {
            (1_u64 << tile, problem.edges(Placed { tile: TileId(tile), orientation }))
        })
    };
    let poses = (0..problem.tiles.len() as u32).flat_map(poses).collect();
    let effort = Effort { placements: 0, work: 0 };
    let mut search =
        Backtracker { problem, poses, laid: Vec::new(), dead_ends: FxHashMap::default(), effort, most };
    search.ends_from(0);
    search.effort
}

impl Backtracker<'_> {
    /// Whether the search ends below here, rather than backing up.
    fn ends_from(&mut self, used: u64) -> bool {
        let (cell, size) = (self.laid.len(), self.problem.size);
        if cell == size.cells()
            || self.effort.placements >= self.most.placements
            || self.effort.work >= self.most.work
        {
            return true;
        }
        let shown = |cell: usize, side: Side| self.laid[cell][side as usize];
        let needs = Side::ALL.map(|side| match size.neighbor(cell, side) {
            Some(other) => (other < cell).then(|| shown(other, side.opposite()).mate()),
            None => self.problem.rim,
        });
        let above_open = cell.saturating_sub(size.width)..cell.min(size.cells() - size.width);
        let open = above_open.map(|cell| shown(cell, Side::Bottom)).chain(needs[Side::Left as usize]);
        let key = (
            used,
            open.fold(0_u64, |hash, color| {
                (hash.rotate_left(23) ^ u64::from(color.code()))
                    .wrapping_mul(0x9E37_79B9_7F4A_7C15)
                    .wrapping_add(1)
            }),
        );
        if let Some(placements) = self.dead_ends.get(&key) {
            self.effort.placements += placements;
            return false;
        }
        let before = self.effort.placements;
        self.effort.work += self.poses.len() as u64;
        for index in 0..self.poses.len() {
            let (tile, edges) = self.poses[index];
            if used & tile == 0
                && needs.iter().zip(edges).all(|(need, edge)| need.is_none_or(|need| need == edge))
            {
                self.effort.placements += 1;
                self.laid.push(edges);
                if self.ends_from(used | tile) {
                    return true;
                }
                self.laid.pop();
            }
        }
        self.dead_ends.insert(key, self.effort.placements - before);
        false
    }
}
