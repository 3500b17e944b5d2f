//! Light chasing: the presses along a board's edge decide all the others.
//!
//! Once two rows are pressed, only the row below can still change the second one, so its presses are
//! forced. The free presses are the *seeds*, and as many cells are *left over* with no press to fix them.
//! What those show is linear in the seeds, which leaves a system the size of the edge, not of the board.
//!
//! | Pattern | Seeds | Left over |
//! |---|---|---|
//! | plus | the top row | the bottom row |
//! | x, block | the top row and the left column | the bottom row and the right column |
//! | row-column | the sum of the presses in each row and column | whether those sums come true |
//!
//! Wrapping around doubles each edge. Only three rows are held at a time.

use multiversion::multiversion;

use super::chased::Chaser;
use super::seed_effects::{Effects, side_by_side};
use super::shortest::Hints;
use super::tariff::Tariff;
use super::work_meter::Halted;
use crate::budget::Budget;
use crate::grid::Size;

/// The cells that a press changes, besides the pressed one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    Plus,
    X,
    Block,
    RowColumn,
}

/// A board that is no wider than high.
pub(super) struct Chase {
    pub(super) size: Size,
    pub(super) states: u8,
    pub(super) pattern: Pattern,
    pub(super) wraps_across: bool,
    wraps_down: bool,
    /// No press changes more cells than this.
    reach: usize,
}

/// Arithmetic on the bytes of cells. Modulo 2 it treats each bit as a number of its own.
#[derive(Clone, Copy)]
pub(super) struct Ring<const BINARY: bool>(pub(super) u8);

impl<const BINARY: bool> Ring<BINARY> {
    #[inline(always)]
    pub(super) fn subtract(self, a: u8, b: u8) -> u8 {
        let difference = a.wrapping_sub(b);
        if BINARY { a ^ b } else { difference.min(difference.wrapping_add(self.0)) }
    }

    /// Cells change in place: moving them by value keeps them out of vector registers.
    #[inline(always)]
    pub(super) fn take<const L: usize>(self, cell: &mut [u8; L], other: &[u8; L]) {
        for lane in 0..L {
            cell[lane] = self.subtract(cell[lane], other[lane]);
        }
    }
}

impl Chaser for Chase {
    fn states(&self) -> u8 {
        self.states
    }

    fn presses(&self) -> usize {
        self.size.cells()
    }

    fn seeds(&self) -> usize {
        let Size { width, height } = self.size;
        match self.pattern {
            Pattern::RowColumn => width + height,
            _ => self.seed_rows() * width + self.seed_columns() * (height - self.seed_rows()),
        }
    }

    fn left_over(&self) -> usize {
        self.seeds()
    }

    fn run<const L: usize>(
        &self,
        seeds: &[[u8; L]],
        offsets: Option<&[[u8; L]]>,
        on_row: impl FnMut(&[[u8; L]]) -> Result<(), Halted>,
    ) -> Result<Vec<[u8; L]>, Halted> {
        let (width, zeros) = (self.size.width, vec![[0; L]; self.size.width]);
        let offsets = |y: usize| offsets.map_or(&zeros[..], |offsets| &offsets[y * width..][..width]);
        match (self.pattern, self.states) {
            (Pattern::RowColumn, 2) => self.by_sums(Ring::<true>(2), seeds, offsets, on_row),
            (Pattern::RowColumn, states) => self.by_sums(Ring::<false>(states), seeds, offsets, on_row),
            (_, 2) => self.by_rows(Ring::<true>(2), seeds, offsets, on_row),
            (_, states) => self.by_rows(Ring::<false>(states), seeds, offsets, on_row),
        }
    }

    fn seed_effects(&self, budget: &Budget) -> Result<Effects<'_>, Halted> {
        if self.pattern == Pattern::Plus { self.by_recurrence(budget) } else { side_by_side(self, budget) }
    }

    /// The floor is the steps that the cells still need, over the most that one press gives.
    fn hints(&self, offsets: &[u8], tariff: Tariff) -> Hints<'_> {
        let needed = |&offset: &u8| {
            if offset == 0 { 0 } else { tariff.price((self.states - offset).into(), self.states.into()) }
        };
        let floor = offsets.iter().map(needed).sum::<u64>().div_ceil(self.reach as u64);
        Hints { floor, width: Some(self.size.width), dials: None }
    }
}

impl Chase {
    /// `states` is at most 128, so that a byte shows whether a difference is negative.
    pub(super) fn new(size: Size, states: u8, pattern: Pattern, wrap: bool) -> Self {
        let reach = match pattern {
            Pattern::Plus | Pattern::X => 5,
            Pattern::Block => 9,
            Pattern::RowColumn => size.width + size.height - 1,
        };
        // A press changes a cell once, however many ways they are neighbors: so a side under 3 has nothing
        // to wrap, and on a single column the corners either are the sides or are off the board.
        let is_column = size.width == 1 && (pattern == Pattern::Block || (pattern == Pattern::X && wrap));
        let pattern = if is_column { Pattern::Plus } else { pattern };
        Self {
            size,
            states,
            pattern,
            wraps_across: wrap && size.width > 2,
            wraps_down: wrap && size.height > 2,
            reach,
        }
    }

    fn seed_rows(&self) -> usize {
        1 + usize::from(self.wraps_down)
    }

    fn seed_columns(&self) -> usize {
        if self.pattern == Pattern::Plus { 0 } else { 1 + usize::from(self.wraps_across) }
    }

    /// Rows have one more cell at each end: 0, or the cell across the wrap.
    fn by_rows<'a, const L: usize, const BINARY: bool>(
        &self,
        ring: Ring<BINARY>,
        mut seeds: &[[u8; L]],
        offsets: impl Fn(usize) -> &'a [[u8; L]],
        mut on_row: impl FnMut(&[[u8; L]]) -> Result<(), Halted>,
    ) -> Result<Vec<[u8; L]>, Halted> {
        let Size { width, height } = self.size;
        let blank = vec![[0; L]; width + 2];
        let [mut above, mut own, mut below] = [(); 3].map(|()| blank.clone());
        let (mut top_rows, mut left_over, mut needs) = (Vec::new(), Vec::new(), vec![[0; L]; width]);
        for y in 0..height {
            let seeded = if y < self.seed_rows() { width } else { self.seed_columns() };
            below[1..=seeded]
                .copy_from_slice(seeds.split_off(..seeded).expect("there is a value for each seed"));
            if y >= self.seed_rows() && seeded == 0 {
                self.needs(ring, &mut below[1..=width], offsets(y - 1), &above, &own);
            } else if y >= self.seed_rows() {
                self.needs(ring, &mut needs, offsets(y - 1), &above, &own);
                below[0] = [0; L];
                below[seeded + 1..=width].copy_from_slice(&needs[seeded - 1..width - 1]);
                for x in seeded..width {
                    let [left, center, right] = &mut below[x - 1..=x + 1] else {
                        unreachable!("these are three")
                    };
                    ring.take(right, left);
                    if self.pattern == Pattern::Block {
                        ring.take(right, center);
                    }
                }
            }
            if self.wraps_across {
                (below[0], below[width + 1]) = (below[width], below[1]);
            }
            if y < self.seed_rows() {
                top_rows.push(below.clone());
            } else {
                let columns = [width - 1, 0].into_iter().take(seeded);
                left_over.extend(columns.map(|x| self.less_below(ring, needs[x], &below[x..])));
            }
            on_row(&below[1..=width])?;
            (above, own, below) = (own, below, above);
        }
        let mut leave = |y: usize, above: &[_], own: &[_], below: &[_]| {
            self.needs(ring, &mut needs, offsets(y), above, own);
            left_over.extend((0..width).map(|x| self.less_below(ring, needs[x], &below[x..])));
        };
        leave(height - 1, &above, &own, if self.wraps_down { &top_rows[0] } else { &blank });
        if self.wraps_down {
            leave(0, &own, &top_rows[0], &top_rows[1]);
        }
        Ok(left_over)
    }

    /// What each cell of a row needs from the row below, after the presses `above` it and its `own`.
    fn needs<const L: usize, const BINARY: bool>(
        &self,
        ring: Ring<BINARY>,
        needs: &mut [[u8; L]],
        offsets: &[[u8; L]],
        above: &[[u8; L]],
        own: &[[u8; L]],
    ) {
        let [[up_left, up, up_right], [left, center, right]] =
            [above, own].map(|row| [0, 1, 2].map(|shift| row[shift..].as_flattened()));
        let (needs, offsets) = (needs.as_flattened_mut(), offsets.as_flattened());
        match self.pattern {
            Pattern::X => negated_sum(ring, needs, [offsets, up_left, up_right, center]),
            Pattern::Block => negated_sum(ring, needs, [offsets, up_left, up, up_right, left, center, right]),
            _ => negated_sum(ring, needs, [offsets, up, left, center, right]),
        }
    }

    /// A cell's `need` less what it gets from the three presses that `below` starts with.
    fn less_below<const L: usize, const BINARY: bool>(
        &self,
        ring: Ring<BINARY>,
        mut need: [u8; L],
        below: &[[u8; L]],
    ) -> [u8; L] {
        let reaching: &[usize] = match self.pattern {
            Pattern::X => &[0, 2],
            Pattern::Block => &[0, 1, 2],
            _ => &[1],
        };
        reaching.iter().for_each(|&at| ring.take(&mut need, &below[at]));
        need
    }

    /// A cell gets its row's presses and its column's, less its own, which are among both.
    /// The seeds are those sums negated.
    fn by_sums<'a, const L: usize, const BINARY: bool>(
        &self,
        ring: Ring<BINARY>,
        seeds: &[[u8; L]],
        offsets: impl Fn(usize) -> &'a [[u8; L]],
        mut on_row: impl FnMut(&[[u8; L]]) -> Result<(), Halted>,
    ) -> Result<Vec<[u8; L]>, Halted> {
        let mut left_over = vec![[0; L]; seeds.len()];
        negated_sum(ring, left_over.as_flattened_mut(), [seeds.as_flattened()]);
        let (columns_left, rows_left) = left_over.split_at_mut(self.size.width);
        let (columns, rows) = seeds.split_at(self.size.width);
        let mut presses = vec![[0; L]; columns.len()];
        for (y, (row, row_left)) in rows.iter().zip(rows_left).enumerate() {
            presses.copy_from_slice(offsets(y));
            for ((press, column), column_left) in presses.iter_mut().zip(columns).zip(&mut *columns_left) {
                ring.take(press, row);
                ring.take(press, column);
                ring.take(row_left, press);
                ring.take(column_left, press);
            }
            on_row(&presses)?;
        }
        Ok(left_over)
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn negated_sum<const N: usize, const BINARY: bool>(
    ring: Ring<BINARY>,
    sums: &mut [u8],
    mut terms: [&[u8]; N],
) {
    for term in &mut terms {
        *term = &term[..sums.len()];
    }
    for (at, sum) in sums.iter_mut().enumerate() {
        let mut total = 0;
        for term in terms {
            total = ring.subtract(total, term[at]);
        }
        *sum = total;
    }
}
