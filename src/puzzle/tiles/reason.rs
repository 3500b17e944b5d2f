//! Why tiles have no solution, and what would give them one.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::cause::Vocabulary;
use super::evidence::Evidence;
use super::play::numbers;
use super::sides::other_order;
use super::typo::{Lead, Offer};
use crate::budget::Budget;
use crate::engine::tiles::{Color, Obstacle, Problem, fewest_lifts, obstacle, solve};
use crate::outcome::Goal;
use crate::text::list;

/// Tiles beyond these many are counted, not named.
const NAMED_TILES: usize = 24;
const TRIED_TILES: usize = 9;
/// The work of looking for pins at fault: a few tenths of a second, on boards of up to so many tiles.
const PIN_SLICES: u64 = 300;
const MOST_UNPINNED: usize = 1024;

/// A simple cause for tiles having no solution. It is nearly always a typing mistake.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Reason {
    /// The cause, in a sentence.
    pub cause: String,
    /// The numbers of the tiles worth looking at again, if any stand out.
    pub recheck: Vec<u32>,
    #[serde(flatten)]
    evidence: Evidence,
    corrections: Vec<Offer>,
    /// The fewest pinned tiles that, if they were loose, would leave a solution.
    unpin: Vec<u32>,
    /// Options with which the tiles may fit, as a request gives them.
    try_options: BTreeMap<&'static str, String>,
    #[serde(skip)]
    noun: &'static str,
    #[serde(skip)]
    correction: Option<String>,
}

/// An option's name and its value, which for a switch is `on`.
pub(crate) type Advice = (&'static str, String);

/// The words for colors that a user typed: in a message, and in a file.
#[derive(Clone, Copy)]
pub(crate) struct Colors<'a> {
    pub(crate) name: &'a dyn Fn(Color) -> String,
    pub(crate) label: &'a dyn Fn(Color) -> Option<String>,
}

impl Reason {
    pub(crate) fn find(problem: &Problem, words: &Vocabulary<'_>) -> Option<Self> {
        let obstacle = obstacle(problem)?;
        let evidence = words.color.map(|name| Evidence::of(problem, &obstacle, name)).unwrap_or_default();
        let (cause, tiles) = words.describe(problem, obstacle)?;
        Some(Self { evidence, ..Self::new(words.noun, cause, tiles.into_iter().map(words.number).collect()) })
    }

    fn new(noun: &'static str, cause: String, recheck: Vec<u32>) -> Self {
        let (evidence, corrections, unpin, try_options, correction) = Default::default();
        Self { cause, recheck, evidence, corrections, unpin, try_options, noun, correction }
    }

    /// For tiles that have no solution, and colors that a user typed: also looks for the slip, or the pin at fault.
    pub(crate) fn find_typo(problem: &Problem, colors: Colors<'_>, budget: &Budget) -> Option<Self> {
        let words = Vocabulary { noun: "tile", number: &|tile| tile.0 + 1, color: Some(colors.name) };
        let simple = Self::find(problem, &words).map(|reason| reason.advising(other_order(problem, budget)));
        // Clues that clash are likelier misplaced than mistyped, and are named already.
        let is_clash = matches!(obstacle(problem), Some(Obstacle::Clash { .. }));
        let lead = (!is_clash).then(|| Lead::find(problem, colors, budget)).flatten();
        let unpin = pins_at_fault(problem, budget);
        let by_search = || match &unpin[..] {
            [] => lead.as_ref().map(|_| "every way to lay the tiles has a mismatch"),
            _ => Some("the tiles fit, but not with all that are pinned where they are"),
        };
        let reason = simple.or_else(|| Some(Self::new(words.noun, by_search()?.into(), unpin.clone())))?;
        let reason = Self { unpin, ..reason };
        Some(match lead {
            Some(Lead { sentence, tiles, offers }) => {
                Self { recheck: tiles, correction: Some(sentence), corrections: offers, ..reason }
            }
            None => reason,
        })
    }

    /// Adds an option with which the tiles would fit.
    pub(crate) fn advising(self, option: Option<Advice>) -> Self {
        Self { try_options: option.into_iter().collect(), ..self }
    }
}

fn pins_at_fault(problem: &Problem, budget: &Budget) -> Vec<u32> {
    if problem.clues.is_empty() || problem.tiles.len() > MOST_UNPINNED {
        return Vec::new();
    }
    let loose = Problem { clues: Vec::new(), ..problem.clone() };
    let short = budget.clone().with_threads(1).with_progress(|_| ()).with_work_limit(PIN_SLICES);
    numbers(&problem.clues, &fewest_lifts(&loose, &problem.clues, &short).solved().unwrap_or_default())
}

/// Whether the tiles fit; or, if they are too many to try at once, whether nothing simple rules that out.
pub(crate) fn seems_solvable(problem: &Problem, budget: &Budget) -> bool {
    obstacle(problem).is_none()
        && (problem.tiles.len() > TRIED_TILES || solve(problem, Goal::Any, budget).solved().is_some())
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)?;
        self.correction.iter().try_for_each(|correction| write!(f, "; {correction}"))?;
        if !self.recheck.is_empty() {
            write!(f, "; recheck {}", list(self.noun, self.recheck.iter().map(u32::to_string), NAMED_TILES))?;
        }
        self.try_options.iter().try_for_each(|(&name, value)| match (name, value.as_str()) {
            ("sides", _) => write!(f, "; the file may need another order of sides, such as ‹{name} {value}›"),
            (_, "on") => write!(f, "; the file may need ‹{name}›"),
            _ => write!(f, "; the file may need ‹{name} {value}›"),
        })
    }
}
