//! Which links to believe, and in what order.
//!
//! Windows in a wall or teeth of a comb match at offsets that are wrong, and sometimes better than a faint true seam
//! does. But a stage moves by much the same step each time. So the sides vote on the step, and a link at another needs
//! far more merit, and waits until all the usual ones have had their turn.

use rustc_hash::FxHashMap;

use super::offset::{Offset, QUARTER, median};
use super::register::Link;
use super::stage::Stage;
use crate::grid::{Orientation, Size};

/// The least merit of a link at a usual offset, and at an odd one.
const USUAL_MERIT: f32 = 0.04;
const ODD_MERIT: f32 = 0.3;

/// The links that are good enough to join tiles, the best first: those at a usual offset, and the others.
pub(super) fn ranked(links: &[Link], tile: Size, ways: &[Orientation]) -> [Vec<Link>; 2] {
    let voted = most_voted(links, tile, ways);
    let stage = Stage::of(&voted.iter().map(|link| link.pose.at).collect::<Vec<_>>(), tile, ways);
    let fidelity = median(voted.iter().map(|link| link.fidelity)).unwrap_or(0.0);
    let (mut usual, mut odd): (Vec<Link>, Vec<_>) =
        links.iter().partition(|link| stage.admits(link.pose.at, tile));
    // Noise excuses a faint match, but not a poor one of bold structure.
    usual.retain(|link| link.merit > USUAL_MERIT && (!link.is_bold || link.fidelity > 0.35 * fidelity));
    odd.retain(|link| link.merit > ODD_MERIT.min(0.5 * fidelity) && link.fidelity > 0.6 * fidelity);
    let rank = |link: &Link| link.fidelity + 2.0 * link.merit.min(ODD_MERIT);
    [usual, odd].map(|mut links| {
        links.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
        links
    })
}

/// The favorite links of all sides that have about the step and drift that most of them have.
fn most_voted(links: &[Link], tile: Size, ways: &[Orientation]) -> Vec<Link> {
    let mut favorites = FxHashMap::<_, Link>::default();
    for &link in links.iter().filter(|link| link.merit > USUAL_MERIT) {
        for side in link.sides() {
            let favorite = favorites.entry(side).or_insert(link);
            *favorite = if link.fidelity > favorite.fidelity { link } else { *favorite };
        }
    }
    let span = (tile.width.min(tile.height) as i32 / 16).max(2);
    let bin = |at: Offset| {
        (usize::from(!ways.contains(&QUARTER) && at.is_across()), at.step() / span, at.drift() / span)
    };
    let mut votes = FxHashMap::<_, u32>::default();
    for link in favorites.values() {
        *votes.entry(bin(link.pose.at)).or_default() += (20.0 * link.merit.min(1.0)).ceil() as u32;
    }
    let support = |link: &Link| {
        let (axis, step, drift) = bin(link.pose.at);
        let near = (-1..=1).flat_map(|a| (-1..=1).map(move |b| (axis, step + a, drift + b)));
        near.filter_map(|bin| votes.get(&bin)).sum::<u32>()
    };
    let most = [0, 1].map(|axis| {
        favorites.values().filter(|link| bin(link.pose.at).0 == axis).map(support).max().unwrap_or(0)
    });
    // In a single row, the other axis has only votes by chance.
    let is_voted = |link: &Link| {
        2 * support(link) > most[bin(link.pose.at).0] && 6 * support(link) > most[0].max(most[1])
    };
    favorites.values().copied().filter(is_voted).collect()
}
