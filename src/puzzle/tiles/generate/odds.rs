//! What to expect of a random board, from the chance that two edges meet.
//!
//! The ways to fill the first k cells are about the ways to choose their tiles, times that chance for each
//! seam among them. At the last cell these are the solutions, and their sum is the size of the search.
//! The figures decide what a seed gives, so they use only the arithmetic that every platform rounds alike.

use crate::grid::{Side, Size};

/// Searches that take about a moment, some seconds, and some minutes.
pub(super) const QUICK: f64 = 3e7;
pub(super) const HARD: f64 = 1e9;
const PROVABLE: f64 = 1e11;
/// The longest side of a small board.
const SMALL: usize = 16;
/// With more solutions than this in a typical board, no try will have just one.
const HOPELESS: f64 = 1e6;

pub(crate) struct Odds<'a> {
    pub(crate) size: Size,
    /// The ways that a tile may lie.
    pub(crate) orientations: usize,
    pub(crate) is_framed: bool,
    /// For a number of colors, the number of edges of which a given one meets one.
    pub(crate) kinds_of_edge: &'a dyn Fn(f64) -> f64,
}

struct Expected {
    steps: f64,
    /// Apart from the one that the board is built around.
    solutions: f64,
}

impl Odds<'_> {
    pub(super) fn kinds(&self, colors: u32) -> f64 {
        (self.kinds_of_edge)(colors.into())
    }

    /// The ways to choose a tile and lay it.
    pub(super) fn poses(&self) -> f64 {
        (self.size.cells() * self.orientations) as f64
    }

    /// The boards that are worth drawing in search of one with one solution, or with none.
    pub(crate) fn tries(&self, colors: u32) -> usize {
        let Expected { steps, solutions } = self.expect(colors);
        // A search that finds many solutions ends early, and the engine prunes most of the steps.
        let cost = 2000.0 * self.size.cells() as f64 + steps.min(PROVABLE) / solutions.max(1.0) / 100.0;
        ((2e8 / cost) as usize).clamp(24, 50_000)
    }

    pub(super) fn has_countless_solutions(&self, colors: u32) -> bool {
        self.expect(colors).solutions > HOPELESS
    }

    /// Whether a whole search of such a board ends within minutes, as a rule.
    pub(super) fn is_searchable(&self, colors: u32) -> bool {
        self.expect(colors).steps <= PROVABLE && self.is_small_or_forced(colors, 4.0)
    }

    pub(super) fn suits(&self, colors: u32, most_steps: f64, wants_few_solutions: bool) -> bool {
        let Expected { steps, solutions } = self.expect(colors);
        // In a single row, two colors that each come twice can give a second solution.
        let repeats_few =
            || !self.is_strip() || 8.0 * self.kinds(colors) >= self.size.cells() as f64 * self.poses();
        steps <= most_steps
            && self.is_small_or_forced(colors, 12.0)
            && (!wants_few_solutions || (solutions <= 1.0 && repeats_few()))
    }

    fn is_strip(&self) -> bool {
        self.size.width.min(self.size.height) == 1
    }

    /// On a large board every false start grows a long way, which the figures miss. So the edges that a cell
    /// meets must nearly always settle its tile, with this `margin`.
    fn is_small_or_forced(&self, colors: u32, margin: f64) -> bool {
        let kinds = self.kinds(colors);
        let choice = if self.is_strip() { 4.0 * kinds } else { kinds * kinds };
        self.size.width.max(self.size.height) <= SMALL || choice >= margin * self.poses()
    }

    /// Fills a growing square from a corner, which meets about as many seams early as any order does.
    fn expect(&self, colors: u32) -> Expected {
        let (size, kinds) = (self.size, self.kinds(colors));
        let rim_sides = |cell| {
            Side::ALL.iter().filter(|&&side| self.is_framed && size.neighbor(cell, side).is_none()).count()
        };
        let mut unused = [0.0; 5];
        (0..size.cells()).for_each(|cell| unused[rim_sides(cell)] += 1.0);
        // Whole-board turns are no further solutions.
        let mut ways = 1.0 / self.orientations as f64;
        let mut steps = 0.0;
        for shell in 0..size.width.max(size.height) {
            let column = (0..shell.min(size.height)).map(|y| (shell, y)).take_while(|_| shell < size.width);
            let row = (0..size.width.min(shell + 1)).map(|x| (x, shell)).take_while(|_| shell < size.height);
            for (x, y) in column.chain(row) {
                let class = rim_sides(y * size.width + x);
                ways *= unused[class] * if class == 0 { self.orientations as f64 } else { 1.0 };
                unused[class] -= 1.0;
                ways /= if x > 0 { kinds } else { 1.0 } * if y > 0 { kinds } else { 1.0 };
                steps += ways;
            }
        }
        Expected { steps, solutions: ways }
    }
}
