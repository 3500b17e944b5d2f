//! Climbs towards the board whose easiest fill order is the hardest, for tiles that don't turn.
//!
//! Equal tiles gain nothing here, as the backtrackers skip them. What does is one color on most edges, with others
//! that make the tiles differ and fit only on the rim. Every climb is short and starts anew, so boards differ.

use super::fill_orders::{FillOrder, Matches, fill_orders};
use super::{Blueprint, Build, Coloring, Made, Odds, cut, meets};
use crate::budget::Budget;
use crate::engine::tiles::obstacle;
use crate::puzzle::Unmet;
use crate::puzzle::generate::{Demands, Solutions};
use crate::puzzle::tiles::tiling::Tiled;
use crate::random::SeededRng;

/// A larger board is hard in every order as it is, if it has few colors.
pub(crate) const MAX_CLIMBED: usize = 25;
/// Placements in the easiest order that end a climb.
const ENOUGH: u64 = 1_000_000;
/// The placements of one climb: on a board of up to nine tiles, and on a larger one.
const WORK: [u64; 2] = [3_000_000, 60_000_000];
/// A climb that ends below these placements is on a low peak, and another is tried.
const LOW: u64 = 600;
const CLIMBS: usize = 5;
/// What a change costs besides its placements, so that a climb ends where those are few.
const CHANGE: u64 = 300;

pub(crate) fn generate_adversarial<P: Tiled>(
    coloring: Coloring,
    odds: &Odds,
    Demands { solutions, .. }: Demands,
    build: Build<'_, P>,
    rng: &mut SeededRng,
    budget: &Budget,
) -> Result<Made<P>, Unmet> {
    let (mut best, mut most) = (cut(coloring, odds, solutions, build, rng, budget)?, 0);
    for _ in 0..CLIMBS {
        if most >= LOW || coloring.size.cells() > MAX_CLIMBED {
            break;
        }
        let start = cut(coloring, odds, solutions, build, rng, budget)?;
        let (found, placements) = climb(start, solutions, build, rng, budget)?;
        if placements > most {
            (best, most) = (found, placements);
        }
    }
    Ok(Made { puzzle: best.0, board: best.1.board() })
}

/// The hardest board met, and its placements in its easiest order.
fn climb<P: Tiled>(
    (puzzle, mut walker): (P, Blueprint),
    solutions: Solutions,
    build: Build<'_, P>,
    rng: &mut SeededRng,
    budget: &Budget,
) -> Result<((P, Blueprint), u64), Unmet> {
    let size = puzzle.likeliest_problem().size;
    let (mut orders, is_subtle) = (fill_orders(size), obstacle(puzzle.likeliest_problem()).is_none());
    let (mut work, allowed) = (0, WORK[usize::from(size.cells() > 9)]);
    let mut most = easiest(&mut orders, &walker, 0, &mut work);
    let mut best = (puzzle, walker.clone());
    if solutions == Solutions::AtLeastOne {
        walker.favor_one_color(rng);
    }
    let mut placements = easiest(&mut orders, &walker, 0, &mut work);
    while most < ENOUGH && work < allowed {
        Unmet::unless_stopped(budget)?;
        let mut changed = walker.clone();
        (0..=rng.below(2)).for_each(|_| changed.vary(rng));
        if solutions == Solutions::None && rng.one_in(4) {
            changed.swap_edges(rng);
        }
        // A step back now and then leads off a low peak.
        let least = if rng.one_in(4) { placements - placements / 10 } else { placements };
        let cost = easiest(&mut orders, &changed, least, &mut work);
        if cost >= least
            && let Some(rival) = build(&changed)
            && meets(&rival, solutions, is_subtle, budget)?
        {
            (walker, placements) = (changed, cost);
            if placements > most {
                (best, most) = ((rival, walker.clone()), placements);
            }
        }
    }
    Ok((best, most))
}

/// The fewest placements of any order, or any figure below `least` once one is.
fn easiest(orders: &mut [FillOrder], blueprint: &Blueprint, least: u64, work: &mut u64) -> u64 {
    let (matches, mut fewest) = (Matches::of(&blueprint.tiles()), ENOUGH);
    *work += CHANGE;
    for index in 0..orders.len() {
        fewest = orders[index].placements(&matches, fewest);
        *work += fewest;
        if fewest < least {
            // This order is likely to rule out the next change too.
            orders[..=index].rotate_right(1);
            break;
        }
    }
    fewest
}
