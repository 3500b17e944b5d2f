//! The order in which a file lists a tile's edges.

use std::str::FromStr;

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

impl SideOrder {
    pub(super) const CLOCKWISE: Self = Self { places: [0, 1, 2, 3] };

    /// Where these names have the four sides, if they have them all.
    pub(super) fn among(names: &[&str]) -> Option<Self> {
        let place = |side: usize| {
            names.iter().position(|name| NAMES[side].iter().any(|known| known.eq_ignore_ascii_case(name)))
        };
        Some(Self { places: [place(0)?, place(1)?, place(2)?, place(3)?] })
    }

    /// The first to the last of the places.
    pub(super) fn columns(self) -> [usize; 4] {
        let mut columns = self.places;
        columns.sort_unstable();
        columns
    }

    /// The same order, once the four are taken out from among other columns.
    pub(super) fn alone(self) -> Self {
        Self { places: self.places.map(|place| self.places.iter().filter(|&&other| other < place).count()) }
    }

    pub(super) fn clockwise<T: Copy>(self, listed: [T; 4]) -> [T; 4] {
        self.places.map(|place| listed[place])
    }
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
