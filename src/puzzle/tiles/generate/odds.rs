//! What to expect of a random board, from the chance that two edges meet.
//!
//! The ways to fill the first k cells are about the ways to choose their tiles, times that chance for each
//! seam among them. At the last cell these are the solutions, and their sum is the size of the search.
//! The figures decide what a seed gives, so they use only the arithmetic that every platform rounds alike.

use super::backtracker::MAX_TILES;
use crate::engine::tiles::Color;
use crate::grid::{Side, Size};
use crate::puzzle::generate::{Demands, Solutions, Unmet};
use crate::puzzle::tiles::refuse_too_many_tiles;
use crate::text::plural;

/// Searches that take about a moment, some seconds, and some minutes.
const QUICK: f64 = 3e7;
const HARD: f64 = 1e9;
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
    /// The colors `asked` for, if they give the demands a chance; else the fewest from `usual` on that suit them.
    pub(crate) fn colors(&self, asked: Option<u32>, usual: u32, demands: Demands) -> Result<u32, Unmet> {
        refuse_too_many_tiles(self.size)?;
        if self.size.cells() == 1 && demands.solutions == Solutions::None {
            return Err(Unmet::new(
                "none exists: a single tile has nothing to clash with",
                "ask for a larger size",
            ));
        }
        let Some(colors) = asked else {
            let wants_few = demands.hard || demands.solutions != Solutions::AtLeastOne;
            return Ok(if demands.hard {
                self.fewest(2, HARD, true)
            } else {
                self.fewest(usual, QUICK, wants_few)
            });
        };
        if !(1..=Color::MAX_NAME).contains(&colors) {
            return Err(Unmet::new(
                format!("{colors} colors are not within the limit of 1 to {}", Color::MAX_NAME),
                "ask for another number",
            ));
        }
        self.refuse_hopeless(colors, demands).map(|()| colors)
    }

    fn refuse_hopeless(&self, colors: u32, demands: Demands) -> Result<(), Unmet> {
        let (size, named, kinds) =
            (self.size, plural(colors as usize, "color"), (self.kinds_of_edge)(colors.into()));

        let is_bare = !self.is_framed;
        let cause = match demands.solutions {
            Solutions::One if is_bare && kinds == 1.0 && size.cells() > 1 => Some(format!(
                "none exists: in {named} all tiles are alike, so any two of a {size} board can be swapped"
            )),
            Solutions::None if is_bare && kinds == 1.0 => {
                Some(format!("none exists: in {named} any tile fits anywhere"))
            }
            _ if demands.hard && kinds == 1.0 => {
                Some(format!("none exists: in {named} any tile fits anywhere"))
            }
            _ if demands.hard
                && size.cells() > MAX_TILES
                && 2.0 * kinds > (size.cells() * self.orientations) as f64 =>
            {
                return Err(Unmet::new(
                    format!("in {named} one edge all but settles a tile, so no search is slow"),
                    "ask for fewer colors",
                ));
            }
            Solutions::AtLeastOne => None,
            _ => match self.expect(colors) {
                Expected { solutions, .. } if solutions > HOPELESS => Some(format!(
                    "none is likely to be found: a {size} board in {named} has millions of solutions as a rule"
                )),
                Expected { steps, .. } if steps > PROVABLE => Some(format!(
                    "a proof is out of reach: searching a {size} board in {named} takes hours or more"
                )),
                _ => None,
            },
        };
        cause.map_or(Ok(()), |cause| Err(Unmet::new(cause, self.advice(colors))))
    }

    pub(super) fn advice(&self, colors: u32) -> String {
        format!(
            "ask for {} colors or more, or leave the number out",
            self.fewest(colors.saturating_add(1), QUICK, true)
        )
    }

    pub(super) fn tries(&self, colors: u32) -> usize {
        let Expected { steps, solutions } = self.expect(colors);
        // A search that finds many solutions ends early, and the engine prunes most of the steps.
        let cost = 2000.0 * self.size.cells() as f64 + steps.min(PROVABLE) / solutions.max(1.0) / 100.0;
        ((2e8 / cost) as usize).clamp(24, 50_000)
    }

    /// Whether a whole search of such a board ends within minutes, as a rule.
    pub(crate) fn is_searchable(&self, colors: u32) -> bool {
        self.expect(colors).steps <= PROVABLE
    }

    fn fewest(&self, mut colors: u32, most_steps: f64, wants_few_solutions: bool) -> u32 {
        loop {
            let Expected { steps, solutions } = self.expect(colors);
            let suits = steps <= most_steps && (solutions <= 1.0 || !wants_few_solutions);
            if colors >= Color::MAX_NAME / 2 || (suits && self.is_small_or_forced(colors)) {
                return colors;
            }
            colors += 1 + colors / 16;
        }
    }

    /// On a large board every false start grows a long way, so two edges must nearly always settle a tile.
    fn is_small_or_forced(&self, colors: u32) -> bool {
        let (cells, kinds) = (self.size.cells(), (self.kinds_of_edge)(colors.into()));
        self.size.width.max(self.size.height) <= SMALL
            || kinds * kinds >= 12.0 * (cells * self.orientations) as f64
    }

    /// Fills a growing square from a corner, which meets about as many seams early as any order does.
    fn expect(&self, colors: u32) -> Expected {
        let (size, kinds) = (self.size, (self.kinds_of_edge)(colors.into()));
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
