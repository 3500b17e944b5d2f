//! Changes a board a little at a time, climbing towards the one that costs a plain backtracker the most.

use super::backtracker::{self, Effort};
use super::{Blueprint, Build, meets};
use crate::budget::Budget;
use crate::puzzle::generate::{Solutions, Unmet};
use crate::puzzle::tiles::tiling::Tiled;
use crate::random::Dice;

/// Placements that take a plain backtracker many seconds. Going further would slow every solver.
const ENOUGH: u64 = 1_000_000_000;
/// Changes in a row that may bring no gain.
const PATIENCE: usize = 2500;
/// The work of counting, over all changes and for one.
const WORK: u64 = 30_000_000;
const WORK_EACH: u64 = WORK / 2;

pub(super) fn harden<P: Tiled>(
    mut puzzle: P,
    mut blueprint: Blueprint,
    solutions: Solutions,
    build: Build<'_, P>,
    dice: &mut Dice,
    budget: &Budget,
) -> Result<(P, Blueprint), Unmet> {
    if puzzle.likeliest_problem().tiles.len() > backtracker::MAX_TILES {
        return Ok((puzzle, blueprint));
    }
    let effort = |puzzle: &P| {
        backtracker::effort(puzzle.likeliest_problem(), Effort { placements: ENOUGH, work: WORK_EACH })
    };
    let is_subtle = puzzle.why_unsolvable().is_none();
    let Effort { mut placements, mut work } = effort(&puzzle);

    let (mut most, mut walker, mut idle) = (placements, blueprint.clone(), 0);
    while most < ENOUGH && work < WORK && idle < PATIENCE {
        idle += 1;
        Unmet::unless_stopped(budget)?;
        let mut changed = walker.clone();
        (0..=dice.below(2)).for_each(|_| changed.vary(dice));
        if solutions == Solutions::None && dice.one_in(4) {
            changed.swap_edges(dice);
        }
        let Some(rival) = build(&changed) else { continue };
        let cost = effort(&rival);
        work += cost.work;
        // A step back now and then leads off a low peak.
        let least = if dice.one_in(8) { placements / 4 } else { placements };
        if cost.placements >= least && meets(&rival, solutions, is_subtle, budget)? {
            (walker, placements) = (changed, cost.placements);
            if placements > most {
                (puzzle, blueprint, most, idle) = (rival, walker.clone(), placements, 0);
            }
        }
    }

    Ok((puzzle, blueprint))
}
