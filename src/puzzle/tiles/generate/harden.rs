//! Changes a board a little at a time, climbing towards the one that costs a plain backtracker the most.

use super::backtracker::{self, Effort};
use super::{Blueprint, Build, meets};
use crate::budget::Budget;
use crate::engine::tiles::obstacle;
use crate::puzzle::Unmet;
use crate::puzzle::generate::Solutions;
use crate::puzzle::tiles::tiling::Tiled;
use crate::random::SeededRng;

/// Placements that take a plain backtracker many seconds. Going further would slow every solver.
const ENOUGH: u64 = 1_000_000_000;
/// Changes in a row that may bring no gain.
const PATIENCE: usize = 2500;
/// The work of counting in one climb.
const WORK: u64 = 30_000_000;

const SMALL: usize = 25;

/// A puzzle, and what it was built from.
type Candidate<P> = (P, Blueprint);

pub(super) fn harden<P: Tiled>(
    start: Candidate<P>,
    solutions: Solutions,
    build: Build<'_, P>,
    rng: &mut SeededRng,
    budget: &Budget,
) -> Result<Candidate<P>, Unmet> {
    // A large board whose dead ends are too many to count is hard as it is, and has more variety.
    let tiles = start.0.likeliest_problem().tiles.len();
    if tiles > backtracker::MAX_TILES || (tiles > SMALL && effort(&start.0).work >= WORK / 2) {
        return Ok(start);
    }
    let (best, reached) = climb(start, solutions, build, rng, budget)?;
    if reached.placements < ENOUGH && reached.work >= WORK && solutions == Solutions::AtLeastOne {
        // Dead ends in few colors are cheap to count, so a climb from one color gets further on the same work.
        let plain = best.1.in_one_color(rng);
        if let Some(puzzle) = build(&plain) {
            let (rival, cost) = climb((puzzle, plain), solutions, build, rng, budget)?;
            return Ok(if cost.placements > reached.placements { rival } else { best });
        }
    }
    Ok(best)
}

fn effort(puzzle: &impl Tiled) -> Effort {
    backtracker::effort(puzzle.likeliest_problem(), Effort { placements: ENOUGH, work: WORK / 2 })
}

/// The hardest puzzle met, with its placements and the work of the whole climb.
fn climb<P: Tiled>(
    mut best: Candidate<P>,
    solutions: Solutions,
    build: Build<'_, P>,
    rng: &mut SeededRng,
    budget: &Budget,
) -> Result<(Candidate<P>, Effort), Unmet> {
    let is_subtle = obstacle(best.0.likeliest_problem()).is_none();
    let Effort { mut placements, mut work } = effort(&best.0);
    let (mut most, mut walker, mut idle) = (placements, best.1.clone(), 0);
    while most < ENOUGH && work < WORK && idle < PATIENCE {
        idle += 1;
        Unmet::unless_stopped(budget)?;
        let mut changed = walker.clone();
        (0..=rng.below(2)).for_each(|_| changed.vary(rng));
        if solutions == Solutions::None && rng.one_in(4) {
            changed.swap_edges(rng);
        }
        let Some(rival) = build(&changed) else { continue };
        let cost = effort(&rival);
        work += cost.work;
        // A step back now and then leads off a low peak.
        let least = if rng.one_in(8) { placements / 4 } else { placements };
        if cost.placements >= least && meets(&rival, solutions, is_subtle, budget)? {
            (walker, placements) = (changed, cost.placements);
            if placements > most {
                (best, most, idle) = ((rival, walker.clone()), placements, 0);
            }
        }
    }
    Ok((best, Effort { placements: most, work }))
}
