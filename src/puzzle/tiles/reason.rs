//! Puts the engine's obstacles into words.

use std::fmt;

use serde::Serialize;

use super::sides::other_order;
use super::typo::Lead;
use crate::budget::Budget;
use crate::engine::tiles::{Color, Obstacle, Problem, TileId, obstacle, solve};
use crate::grid::Side;
use crate::outcome::Goal;
use crate::text::{list, plural};

/// Colors and tiles beyond these many are counted, not named.
const NAMED_COLORS: usize = 6;
const NAMED_TILES: usize = 24;
const TRIED_TILES: usize = 9;

/// A simple cause for tiles having no solution. It is nearly always a typing mistake.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reason {
    /// The cause, in a sentence.
    #[serde(skip)]
    pub cause: String,
    /// The numbers of the tiles worth looking at again, if any stand out.
    pub recheck: Vec<u32>,
    #[serde(skip)]
    noun: &'static str,
    #[serde(skip)]
    correction: Option<String>,
    #[serde(skip)]
    advice: Option<String>,
}

/// How a kind speaks of its tiles.
pub(crate) struct Vocabulary<'a> {
    pub(crate) noun: &'static str,
    pub(crate) number: &'a dyn Fn(TileId) -> u32,
    /// `None` where colors have no names that the user would know.
    pub(crate) color: Option<&'a dyn Fn(Color) -> String>,
}

impl Reason {
    pub(crate) fn find(problem: &Problem, words: &Vocabulary<'_>) -> Option<Self> {
        let (noun, size) = (words.noun, problem.size);
        let name = |color| words.color.map_or_else(String::new, |name| name(color));
        let must_be_outside = match problem.rim {
            Some(_) => "must be on the rim".into(),
            None => format!("no other {noun} meets"),
        };
        let (cause, tiles) = match obstacle(problem)? {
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
                let names = words.color.map(|name| {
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
        };
        Some(Self {
            cause,
            recheck: tiles.into_iter().map(words.number).collect(),
            noun,
            correction: None,
            advice: None,
        })
    }

    /// For tiles that have no solution, and colors that a user typed: also looks for the slip.
    pub(crate) fn find_typo(
        problem: &Problem,
        name: &dyn Fn(Color) -> String,
        budget: &Budget,
    ) -> Option<Self> {
        let words = Vocabulary { noun: "tile", number: &|tile| tile.0 + 1, color: Some(name) };
        let reason = Self::find(problem, &words).map(|reason| reason.advising(other_order(problem, budget)));
        // Clues that clash are likelier misplaced than mistyped, and are named already.
        let is_clash = matches!(obstacle(problem), Some(Obstacle::Clash { .. }));
        let Some(Lead { sentence, tiles }) = (!is_clash).then(|| Lead::find(problem, name, budget)).flatten()
        else {
            return reason;
        };
        let (cause, advice) = match reason {
            Some(Self { cause, advice, .. }) => (cause, advice),
            None => ("every way to lay the tiles has a mismatch".into(), None),
        };
        Some(Self { cause, recheck: tiles, noun: words.noun, correction: Some(sentence), advice })
    }

    /// Adds an option, such as `‹flips›`, with which the tiles would fit.
    pub(crate) fn advising(self, option: Option<String>) -> Self {
        Self { advice: option.map(|option| format!("the file may need {option}")), ..self }
    }
}

/// Whether the tiles fit; or, if they are too many to try at once, whether nothing simple rules that out.
pub(crate) fn seems_solvable(problem: &Problem, budget: &Budget) -> bool {
    obstacle(problem).is_none()
        && (problem.tiles.len() > TRIED_TILES || solve(problem, Goal::Any, budget).solved().is_some())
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

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)?;
        self.correction.iter().try_for_each(|correction| write!(f, "; {correction}"))?;
        if !self.recheck.is_empty() {
            write!(f, "; recheck {}", list(self.noun, self.recheck.iter().map(u32::to_string), NAMED_TILES))?;
        }
        self.advice.iter().try_for_each(|advice| write!(f, "; {advice}"))
    }
}
