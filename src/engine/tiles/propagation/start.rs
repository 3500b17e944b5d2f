//! Where propagation begins: at an anchor if tiles seldom fit by chance, or else at a corner.

use super::super::span::{Span, Spot, across, bounds};
use super::super::stock::{ClassId, Pose};
use super::super::task::Task;
use crate::grid::Side;

pub(super) struct Start {
    /// The anchor's pose, which goes on the origin.
    pub(super) first: Option<Pose>,
    pub(super) spans: [Span; 2],
    /// The place on the board to try first for the anchor.
    pub(super) likely: Spot,
    pub(super) weight: u64,
}

/// How often edges fit by chance.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Density {
    /// Most edges have one mate at most, so one neighbor decides a cell.
    Sparse,
    /// Two neighbors mostly decide a cell.
    Medium,
    Dense,
}

impl Density {
    pub(super) fn of(task: &Task<'_>) -> Self {
        let stock = task.stock;
        let sample = stock.classes().step_by(task.copies.len().div_ceil(64)).map(Pose::upright);
        let mut mates: Vec<usize> = sample.flat_map(|pose| task.mates(pose)).collect();
        mates.sort_unstable();
        // A quarter of the edges being unique is enough to force the tiles that have them.
        let (few, typical) = (mates[mates.len() / 4], mates[mates.len() / 2]);
        match few {
            0 | 1 => Self::Sparse,
            _ if typical * typical < task.copies.len() * stock.ways => Self::Medium,
            _ => Self::Dense,
        }
    }
}

pub(super) fn starts(task: &Task<'_>, density: Density) -> (Option<ClassId>, Vec<Start>) {
    let size = task.stock.size;
    let Some(anchor) =
        (density != Density::Dense && task.stock.rim.is_none()).then(|| best_anchor(task)).flatten()
    else {
        let spans = [Span::at(0, size.width), Span::at(0, size.height)];
        return (None, vec![Start { first: None, spans, likely: [0, 0], weight: 1 }]);
    };
    let start = |(pose, weight)| {
        // A side that nothing fits is on the rim.
        let mates = task.mates(pose);
        let span = |before: Side, length| match (mates[before as usize], mates[before.opposite() as usize]) {
            (0, _) => Span::at(0, length),
            (_, 0) => Span::at(length - 1, length),
            _ => Span::anywhere(length),
        };
        let spans = [span(Side::Left, size.width), span(Side::Top, size.height)];
        let is_in_doubt = density == Density::Sparse && spans.iter().any(|span| span.doubt() > 0);
        Start {
            first: Some(pose),
            spans,
            likely: if is_in_doubt { likely_place(task, pose) } else { [0, 0] },
            weight,
        }
    };
    (Some(anchor), task.anchor_poses(anchor).into_iter().map(start).collect())
}

/// The anchor's place if the tiles that hang on it by unique edges are centered on the board. A picture
/// with a blank margin has no corner to start from, and any place that cuts it in two is a long dead end.
fn likely_place(task: &Task<'_>, anchor: Pose) -> Spot {
    let (stock, mut is_reached) = (task.stock, vec![false; task.copies.len()]);
    is_reached[anchor.class().index()] = true;
    let (mut reached, mut next) = (vec![([0, 0], anchor)], 0);
    while let Some(&(spot, pose)) = reached.get(next) {
        next += 1;
        for (side, color) in Side::ALL.into_iter().zip(stock.edges(pose)) {
            let mut mates =
                stock.showing(side.opposite(), color.mate()).filter(|mate| mate.class() != pose.class());
            if let (Some(mate), None) = (mates.next(), mates.next())
                && !std::mem::replace(&mut is_reached[mate.class().index()], true)
            {
                reached.push((across(spot, side), mate));
            }
        }
    }
    let [[left, right], [top, bottom]] = bounds(reached.into_iter().map(|(spot, _)| spot));
    [(stock.size.width as i32 - 1 - left - right) / 2, (stock.size.height as i32 - 1 - top - bottom) / 2]
}

/// The tile with the most sides that must be on the rim, and then with the fewest mates.
fn best_anchor(task: &Task<'_>) -> Option<ClassId> {
    let stock = task.stock;
    task.anchors().min_by_key(|&class| {
        let (pose, sides) = (Pose::upright(class), Side::ALL.into_iter());
        let supply = |side: Side| stock.supply(side.opposite(), stock.edges(pose)[side as usize].mate());
        (
            sides.clone().filter(|&side| !stock.is_unmatched(pose, side)).count(),
            sides.map(supply).sum::<usize>(),
        )
    })
}
