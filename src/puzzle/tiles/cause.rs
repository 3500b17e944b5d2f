//! Puts the engine's obstacles into words.

use crate::engine::tiles::{Color, Obstacle, Problem, TileId};
use crate::grid::Side;
use crate::text::{list, plural};

/// Colors beyond these many are counted, not named.
const NAMED_COLORS: usize = 6;

/// How a kind speaks of its tiles.
pub(crate) struct Vocabulary<'a> {
    pub(crate) noun: &'static str,
    pub(crate) number: &'a dyn Fn(TileId) -> u32,
    /// `None` where colors have no names that the user would know.
    pub(crate) color: Option<&'a dyn Fn(Color) -> String>,
}

impl Vocabulary<'_> {
    /// The cause in a sentence, and the tiles to look at again.
    pub(super) fn describe(&self, problem: &Problem, obstacle: Obstacle) -> Option<(String, Vec<TileId>)> {
        let (noun, size) = (self.noun, problem.size);
        let name = |color| self.color.map_or_else(String::new, |name| name(color));
        let must_be_outside = match problem.rim {
            Some(_) => "must be on the rim".into(),
            None => format!("no other {noun} meets"),
        };
        Some(match obstacle {
            Obstacle::RimShortage { edges } => {
                let (color, needed) = (name(problem.rim?), size.perimeter());
                (
                    format!(
                        "color {color} is on {}, and the rim of a {size} board needs {needed}",
                        plural(edges, "edge")
                    ),
                    Vec::new(),
                )
            }
            Obstacle::Misfits(tiles) => (
                format!(
                    "{} can't go anywhere, having two opposite edges that {must_be_outside}",
                    plural(tiles.len(), noun)
                ),
                tiles,
            ),
            Obstacle::Corners(tiles) => {
                let corners = plural(tiles.len(), &format!("corner {noun}"));
                (
                    format!("{corners} (with two edges that {must_be_outside}), and a board has 4 corners"),
                    tiles,
                )
            }
            Obstacle::LeftOver { colors, suspects, .. } if problem.rim.is_some() => {
                (unpaired(&colors, name), suspects)
            }
            Obstacle::LeftOver { colors, side, places, suspects } => {
                let edges =
                    plural(colors.iter().map(|&(_, times)| times).sum(), &format!("{}edge", side_word(side)));
                let names = self.color.map(|name| {
                    format!(
                        " (of {})",
                        list("color", colors.iter().map(|&(color, _)| name(color)), NAMED_COLORS)
                    )
                });
                let rim = format!("the {}rim of a {size} board", side_word(side));
                (
                    format!(
                        "{edges}{} can't be paired, and {rim} has room for {places}",
                        names.unwrap_or_default()
                    ),
                    suspects,
                )
            }
            Obstacle::Clash { cell, side } => {
                let other = size.neighbor(cell, side);
                let faced =
                    other.map_or("the rim".into(), |other| format!("the one at {}", size.place(other)));
                let clues = problem.clues.iter().filter(|clue| clue.cell == cell || Some(clue.cell) == other);
                (
                    format!("the clue at {} doesn't meet {faced}", size.place(cell)),
                    clues.map(|clue| clue.placed.tile).collect(),
                )
            }
        })
    }
}

fn side_word(side: Option<Side>) -> String {
    side.map_or_else(String::new, |side| format!("{} ", side.name()))
}

fn unpaired(colors: &[(Color, usize)], name: impl Fn(Color) -> String) -> String {
    let fault = |&(color, times): &(Color, usize)| match color == color.mate() {
        true => format!("color {} is on an odd number of inner edges", name(color)),
        false => format!("{} is on {times} more of the inner edges than {}", name(color), name(color.mate())),
    };
    colors.iter().take(NAMED_COLORS).map(fault).collect::<Vec<_>>().join(", and ")
}
