//! The order in which a file lists a tile's edges.

use std::str::FromStr;

use super::reason::{Advice, seems_solvable};
use crate::budget::Budget;
use crate::engine::tiles::Problem;
use crate::grid::Side;
use crate::text::ReadError;

/// An order of the four sides, written with `t r b l` or with `n e s w`.
///
/// ```
/// use ninefold::edges::SideOrder;
///
/// assert_eq!("ltrb".parse::<SideOrder>()?, "WNES".parse()?);
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SideOrder {
    /// Where the top, right, bottom and left edges are listed.
    places: [usize; 4],
}

const NAMES: [&[&str]; 4] = [
    &["t", "n", "u", "top", "north", "up"],
    &["r", "e", "right", "east"],
    &["b", "s", "d", "bottom", "south", "down"],
    &["l", "w", "left", "west"],
];

fn place(side: usize, names: &[&str]) -> Option<usize> {
    let is_known = |word: &str| NAMES[side].iter().any(|known| known.eq_ignore_ascii_case(word));
    // As in `top_color` or `Top edge`.
    let has_known_word =
        |name: &str| name.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 1 && is_known(word));
    names.iter().position(|name| is_known(name) || (!name.contains('/') && has_known_word(name)))
}

impl SideOrder {
    pub(crate) const CLOCKWISE: Self = Self { places: [0, 1, 2, 3] };

    pub(super) fn among(names: &[&str]) -> Option<Self> {
        let places = [place(0, names)?, place(1, names)?, place(2, names)?, place(3, names)?];
        (1..4).all(|side| !places[..side].contains(&places[side])).then_some(Self { places })
    }

    /// The side that has no name, if all others have one.
    pub(super) fn only_missing(names: &[&str]) -> Option<Side> {
        let mut missing = Side::ALL.into_iter().filter(|&side| place(side as usize, names).is_none());
        missing.next().filter(|_| missing.next().is_none())
    }

    /// The same order, for a list of the four edges and nothing else.
    pub(super) fn without_gaps(self) -> Self {
        Self { places: self.places.map(|place| self.places.iter().filter(|&&other| other < place).count()) }
    }

    /// The edges among the values of a row, clockwise from the top; or in the order that `sides` says they are in.
    pub(super) fn pick<'a>(self, row: &[&'a str], sides: Option<Self>) -> [&'a str; 4] {
        let mut columns = self.places;
        sides.inspect(|_| columns.sort_unstable());
        sides.unwrap_or(Self::CLOCKWISE).clockwise(columns.map(|column| row[column]))
    }

    pub(crate) fn clockwise<T: Copy>(self, listed: [T; 4]) -> [T; 4] {
        self.places.map(|place| listed[place])
    }
}

/// The option for another order of sides, if the tiles would fit in that one and have no clues.
/// All orders are mirror images or turns of these and the usual one.
pub(crate) fn other_order(problem: &Problem, budget: &Budget) -> Option<Advice> {
    let fits = |name: &&str| {
        let order: SideOrder = name.parse().expect("it names each side once");
        let tiles = problem.tiles.iter().map(|&tile| order.clockwise(tile)).collect();
        problem.clues.is_empty() && seems_solvable(&Problem { tiles, ..problem.clone() }, budget)
    };
    let orders = if problem.size.width == problem.size.height { 2 } else { 5 };
    let name = ["tlrb", "tblr", "ltrb", "lrtb", "ltbr"].into_iter().take(orders).find(fits)?;
    Some(("sides", name.into()))
}

impl FromStr for SideOrder {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let letters: Vec<&str> = text.split_inclusive(|_| true).collect();
        let order = Self::among(&letters).filter(|_| letters.len() == 4);
        order.ok_or_else(|| {
            ReadError::new("this is not an order of sides", "name each of t, r, b and l once, such as ltrb")
        })
    }
}
