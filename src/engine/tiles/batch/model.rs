//! The size of a tree if colors fell at random: a first-moment estimate.
//!
//! The number of ways to fill a staircase would then depend on its shape alone. The order with the
//! smallest tree is a shortest path through the shapes, which a beam search finds.

use rustc_hash::FxHashMap;

use super::super::task::Facing;
use super::plan::Planner;
use crate::grid::{Orientation, Side, Size};

/// The expected number of ways to fill cells, if colors fell at random.
pub(in super::super) struct Model {
    size: Size,
    /// The kind of each cell, or `None` for a clue. Cells of a kind have the same surroundings.
    kind_of: Vec<Option<usize>>,
    kinds: Vec<Kind>,
    /// The tiles in each pool. A frame keeps corner, rim and inner tiles apart.
    pools: [f64; 5],
}

struct Kind {
    pool: usize,
    /// The different poses that fit, and the same with each counted once a copy.
    poses: f64,
    tiles: f64,
    /// For each side and color code, the share of the poses that show it, and that need it.
    shows: [Vec<f64>; 4],
    needs: [Vec<f64>; 4],
}

/// A staircase.
#[derive(Clone, Copy)]
struct Shape {
    /// Its outline from the bottom left to the top right: a 1 for each step up, a 0 for each step right.
    outline: u128,
    used: [u16; 5],
    ways: f64,
    tree: f64,
    parent: u32,
    last_cell: u32,
}

impl Model {
    pub(in super::super) fn new(planner: &Planner<'_>) -> Self {
        let task = planner.task;
        let mut model =
            Self { size: task.stock.size, kind_of: Vec::new(), kinds: Vec::new(), pools: [0.0; 5] };
        let mut ids = FxHashMap::default();
        for cell in 0..model.size.cells() {
            let kind = task.is_empty(cell).then(|| {
                let rim_sides =
                    Side::ALL.iter().filter(|&&side| model.size.neighbor(cell, side).is_none()).count();
                let pool = if task.is_framed() { rim_sides } else { 0 };
                model.pools[pool] += 1.0;
                let around = Side::ALL.map(|side| task.facing(cell, side));
                *ids.entry(around).or_insert_with(|| {
                    model.kinds.push(Kind::new(planner, around, pool));
                    model.kinds.len() - 1
                })
            });
            model.kind_of.push(kind);
        }
        model
    }

    /// The chance that a cell's tile meets the one across `side`; 1 if that is no empty cell.
    fn chance(&self, cell: usize, side: Side) -> f64 {
        let other = self.size.neighbor(cell, side).and_then(|other| self.kind_of[other]);
        let Some((own, other)) = self.kind_of[cell].zip(other) else { return 1.0 };
        let shown = &self.kinds[other].shows[side.opposite() as usize];
        self.kinds[own].needs[side as usize].iter().zip(shown).map(|(needs, shows)| needs * shows).sum()
    }

    /// The poses that could go in a cell, neighbors aside, once some tiles are used.
    fn choices(&self, kind: &Kind, used: [u16; 5]) -> f64 {
        let pool = self.pools[kind.pool];
        (kind.tiles * (pool - f64::from(used[kind.pool])) / pool).min(kind.poses)
    }

    pub(in super::super) fn solutions(&self) -> f64 {
        let (mut used, mut ways) = ([0; 5], 1.0);
        for (cell, kind) in
            self.kind_of.iter().enumerate().filter_map(|(cell, kind)| Some((cell, &self.kinds[(*kind)?])))
        {
            ways *= self.choices(kind, used) * self.chance(cell, Side::Top) * self.chance(cell, Side::Left);
            used[kind.pool] += 1;
        }
        ways
    }

    /// The order from this corner with the smallest expected tree, of those that a beam this wide finds.
    pub(super) fn best_order(&self, corner: Orientation, beam: usize) -> Vec<usize> {
        let Size { width, height } = self.size;
        let cells: Vec<usize> =
            (0..self.size.cells()).map(|cell| corner.move_cell(self.size, cell)).collect();
        let toward = |sides: [Side; 2], end: usize| sides[usize::from(end > 0)];
        let (up, left) = (
            toward([Side::Top, Side::Bottom], cells[0] / width),
            toward([Side::Left, Side::Right], cells[0] % width),
        );
        let fits: Vec<f64> =
            cells.iter().map(|&cell| self.chance(cell, up) * self.chance(cell, left)).collect();

        let empty =
            Shape { outline: (1 << height) - 1, used: [0; 5], ways: 1.0, tree: 0.0, parent: 0, last_cell: 0 };
        let (mut shapes, mut level, mut places) = (vec![empty], 0..1, FxHashMap::default());
        for _ in 0..cells.len() {
            let mut next: Vec<Shape> = Vec::new();
            places.clear();
            for (parent, shape) in level.clone().zip(&shapes[level.clone()]) {
                // A cell fits wherever the outline goes up and then right.
                let mut notches = shape.outline & !(shape.outline >> 1) & ((1 << (width + height - 1)) - 1);
                while notches != 0 {
                    let at = notches.trailing_zeros() as usize;
                    notches &= notches - 1;
                    let climbed = (shape.outline & ((1 << at) - 1)).count_ones() as usize;
                    let cell = (height - 1 - climbed) * width + at - climbed;
                    let outline = shape.outline ^ (3 << at);
                    let mut child =
                        Shape { outline, parent: parent as u32, last_cell: cells[cell] as u32, ..*shape };
                    if let Some(kind) = self.kind_of[cells[cell]].map(|kind| &self.kinds[kind]) {
                        child.ways = (shape.ways * self.choices(kind, shape.used) * fits[cell]).min(1e300);
                        child.tree += child.ways;
                        child.used[kind.pool] += 1;
                    }
                    let place = *places.entry(outline).or_insert(next.len());
                    match next.get_mut(place) {
                        Some(rival) if child.tree < rival.tree => *rival = child,
                        Some(_) => {}
                        None => next.push(child),
                    }
                }
            }
            // A shape's future costs about as much again as several levels like its last.
            next.sort_unstable_by_key(|shape| ((shape.tree + 8.0 * shape.ways).to_bits(), shape.outline));
            next.truncate(beam);
            level = shapes.len()..shapes.len() + next.len();
            shapes.append(&mut next);
        }
        let path = std::iter::successors(Some(shapes[level.start]), |shape| {
            (shape.parent > 0).then(|| shapes[shape.parent as usize])
        });
        let mut order: Vec<usize> =
            path.map(|shape| shape.last_cell as usize).filter(|&cell| self.kind_of[cell].is_some()).collect();
        order.reverse();
        order
    }
}

impl Kind {
    fn new(planner: &Planner<'_>, around: [Facing; 4], pool: usize) -> Self {
        let (task, pieces) = (planner.task, &planner.pieces);
        let zeros = [(); 4].map(|()| vec![0.0; pieces.colors()]);
        let mut kind = Self { pool, poses: 0.0, tiles: 0.0, shows: zeros.clone(), needs: zeros };
        for (piece, edges) in pieces.edges.iter().enumerate() {
            if (0..4).all(|side| task.allows(around[side], edges[side])) {
                kind.poses += 1.0;
                kind.tiles += f64::from(task.copies[pieces.poses[piece].class().index()]);
                for (side, &color) in edges.iter().enumerate() {
                    kind.shows[side][usize::from(pieces.shows()[piece][side])] += 1.0;
                    pieces.code_of_mate(color).inspect(|&mate| kind.needs[side][usize::from(mate)] += 1.0);
                }
            }
        }
        let poses = kind.poses.max(1.0);
        kind.shows.iter_mut().chain(&mut kind.needs).flatten().for_each(|share| *share /= poses);
        kind
    }
}
