//! Tiles that the user pins to cells.

use std::fmt;
use std::str::FromStr;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Placement;
use crate::engine::tiles::{Clue, Placed, Problem, TileId};
use crate::grid::Orientation;
use crate::text::{ReadError, parse_number};

/// A tile pinned to a cell, written `ROW,COL=TILE/TURNS`. Rows, columns and tiles count from 1, and
/// `/TURNS` may be left out for 0.
///
/// ```
/// use ninefold::{Orientation, tiles::{Fix, Placement}};
///
/// assert_eq!("2,3=7/1".parse(), Ok(Fix::new(2, 3, Placement::new(7, Orientation::new(1, false)))));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fix {
    row: usize,
    column: usize,
    placement: Placement,
}

impl Fix {
    /// Pins a tile to a row and a column, both from 1.
    pub const fn new(row: usize, column: usize, placement: Placement) -> Self {
        Self { row, column, placement }
    }

    /// The row, from 1.
    pub const fn row(self) -> usize {
        self.row
    }

    /// The column, from 1.
    pub const fn column(self) -> usize {
        self.column
    }

    /// The tile, and how it lies.
    pub const fn placement(self) -> Placement {
        self.placement
    }
}

impl fmt::Display for Fix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}={}", self.row, self.column, self.placement)
    }
}

impl FromStr for Fix {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let parse = || {
            let (cell, tile) = text.split_once('=')?;
            let ((row, column), tile) = (cell.split_once(',')?, tile.trim());
            let placement = Placement::parse(tile)
                .or_else(|| Some(Placement::new(parse_number(tile)?, Orientation::UPRIGHT)))?;
            Some(Self::new(
                parse_number(row.trim())? as usize,
                parse_number(column.trim())? as usize,
                placement,
            ))
        };
        parse().ok_or_else(|| {
            ReadError::new(
                "this is not a clue",
                "write ROW,COL=TILE/TURNS, such as 2,3=7/1, with turns from 0 to 3",
            )
        })
    }
}

/// A problem's clues as the user would pin them, row by row.
pub(crate) fn fixes(problem: &Problem) -> impl Iterator<Item = Fix> {
    let width = problem.size.width;
    problem.clues.iter().map(move |&Clue { cell, placed }| {
        Fix::new(cell / width + 1, cell % width + 1, Placement::new(placed.tile.0 + 1, placed.orientation))
    })
}

/// The clues that `fixes` give a problem.
pub(crate) fn clues(problem: &Problem, fixes: &[Fix]) -> Result<Vec<Clue>, ReadError> {
    let (size, tiles) = (problem.size, problem.tiles.len());
    let mut clues: Vec<Clue> = Vec::new();
    let (mut by_cell, mut pinned) = (FxHashMap::default(), FxHashSet::default());
    for fix in fixes {
        let Fix { row, column, placement: Placement { tile, orientation } } = *fix;
        let refuse =
            |cause: &str, remedy: String| Err(ReadError::new(format!("‹fix {fix}› {cause}"), remedy));
        if !(1..=size.height).contains(&row) || !(1..=size.width).contains(&column) {
            return refuse(
                "is off the board",
                format!("rows run from 1 to {}, and columns from 1 to {}", size.height, size.width),
            );
        }
        if !(1..=tiles).contains(&(tile as usize)) {
            return refuse("names no tile", format!("tiles are numbered from 1 to {tiles}, in file order"));
        }
        if orientation.index() >= problem.orientation_count() {
            return refuse(
                "lays a tile in a way that this kind forbids",
                format!("write {row},{column}={tile}"),
            );
        }
        let clue = Clue {
            cell: (row - 1) * size.width + column - 1,
            placed: Placed { tile: TileId(tile - 1), orientation },
        };
        match by_cell.insert(clue.cell, clue) {
            None if pinned.insert(tile) => clues.push(clue),
            Some(same) if same == clue => {}
            _ => {
                return refuse(
                    "contradicts an earlier one",
                    "pin each cell and each tile once at most".into(),
                );
            }
        }
    }
    clues.sort_unstable_by_key(|clue| clue.cell);
    Ok(clues)
}
