//! Deals the jobs to shards. The jobs are a grid of left bands by right bands, and a shard must list each band
//! that it uses, so it gets a block of that grid that is as square, in time, as can be.

use super::cost::Layout;
use super::cut::{LEFT, RIGHT};

/// What listing bands again may add to the time. Shards beyond that get no work.
const MAX_WASTE: f64 = 0.35;

/// Columns of shards. Each column has some of the right bands, and its shards share all the left ones.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub(super) shards: usize,
    pub(super) columns: usize,
}

impl Grid {
    /// The grid that gives work to the most of so many shards.
    pub(super) fn new(layout: &Layout, shards: usize) -> Self {
        let ([left, right], spare) = (layout.listing, MAX_WASTE * layout.time());
        let grid = |columns: usize| {
            let left_over = spare - (columns - 1) as f64 * left;
            let rows = ((left_over / right) as usize).saturating_add(1).min(layout.bands[LEFT].count());
            (left_over >= 0.0).then(|| Self { shards: shards.min(columns.saturating_mul(rows)), columns })
        };
        let waste =
            |grid: &Self| grid.columns as f64 * left + grid.shards as f64 / grid.columns as f64 * right;
        let grids = (1..=shards.min(layout.bands[RIGHT].count())).map_while(grid);
        grids
            .min_by(|a, b| b.shards.cmp(&a.shards).then(waste(a).total_cmp(&waste(b))))
            .expect("one column will do")
    }

    /// The left and the right bands of a shard, from 0.
    pub(super) fn bands(self, layout: &Layout, shard: usize) -> [Vec<usize>; 2] {
        if shard >= self.shards {
            return Default::default();
        }
        let (column, row) = (shard % self.columns, shard / self.columns);
        let rows = |column: usize| (self.shards - column).div_ceil(self.columns);
        // Each right band goes to the column that then has the fewest for its shards.
        let mut dealt = vec![0; self.columns];
        let is_own = |_: &usize| {
            let load = |a: &usize, b: &usize| {
                ((2 * dealt[*a] + 1) * rows(*b)).cmp(&((2 * dealt[*b] + 1) * rows(*a)))
            };
            let owner = (0..self.columns).min_by(load).expect("there is a column");
            dealt[owner] += 1;
            owner == column
        };
        let [lefts, rights] = [LEFT, RIGHT].map(|wing| layout.bands[wing].count());
        [(row..lefts).step_by(rows(column)).collect(), (0..rights).filter(is_own).collect()]
    }
}
