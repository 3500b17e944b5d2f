//! Chooses where to start and in what order to go on. This matters more than anything else: the trees of
//! two sensible choices can differ a hundredfold.

use std::sync::Arc;

use super::super::stock::{ClassId, Pose};
use super::super::task::Facing;
use super::descend::Position;
use super::guess::Guess;
use super::kernel::Moves;
use super::order::narrowest;
use super::outline::Growth;
use super::pieces::{Block, PieceId};
use super::plan::{Planner, Segment};
use super::probe::{Estimate, MAX_CROWD, Probe};
use super::random::Random;
use crate::budget::Budget;
use crate::grid::{Orientation, Side, Size};

/// A tree to search.
#[derive(Clone)]
pub(super) struct Root {
    pub(super) segment: Arc<Segment>,
    /// The anchor, if there is one. `state` has it placed already, as the plan's first step.
    pub(super) first: Option<PieceId>,
    pub(super) state: Vec<Block>,
    /// The boards that each solution stands for.
    pub(super) weight: u64,
}

impl Root {
    pub(super) fn position(&self) -> Position<'_> {
        Position { segment: &self.segment, step: self.first.is_some().into() }
    }
}

/// Trees that between them hold every solution.
#[derive(Clone)]
pub(in super::super) struct Strategy {
    pub(super) roots: Vec<Root>,
    pub(super) anchor: Option<ClassId>,
    pub(super) estimate: Estimate,
    /// The share of the trees after which the caller is expected to have all the boards that it wants.
    pub(in super::super) needed: f64,
    /// The boards to expect, if colors fell at random.
    pub(in super::super) solutions: f64,
}

type Plan = (Arc<Segment>, Vec<Block>);

impl Strategy {
    /// The best way to find `wanted` boards.
    pub(in super::super) fn choose(planner: &Planner<'_>, wanted: f64, budget: &Budget) -> Self {
        Guess::new(planner, wanted).refine(planner, f64::INFINITY, budget)
    }

    /// One tree, filled line by line.
    pub(super) fn narrowest(planner: &Planner<'_>) -> Self {
        Self::whole(plan(planner, &narrowest(planner.task)))
    }

    /// Whether a small part of the trees should hold all the boards that are wanted.
    pub(in super::super) fn expects_plenty(&self) -> bool {
        self.needed < 1e-4
    }

    /// The expected time to find the boards that are wanted, in about nanoseconds.
    pub(in super::super) fn time(&self) -> f64 {
        self.estimate.cost * self.needed
    }

    /// The pieces that a full search is expected to place.
    pub(super) fn steps(&self) -> f64 {
        self.estimate.steps
    }

    /// A closer estimate of [`Self::steps`] than choosing needs.
    pub(in super::super) fn measure(mut self, planner: &Planner<'_>) -> f64 {
        let mut probe = Probe::new(planner);
        let runs = [1, 2, 3, 4, 5, 6, 7, 8].map(|seed| {
            self.probe(&mut probe, MAX_CROWD, seed);
            self.estimate.steps
        });
        runs.iter().map(|steps| steps / runs.len() as f64).sum()
    }

    fn new(roots: Vec<Root>, anchor: Option<ClassId>) -> Self {
        Self { roots, anchor, estimate: Estimate::default(), needed: 1.0, solutions: 0.0 }
    }

    fn whole((segment, state): Plan) -> Self {
        Self::new(vec![Root { segment, first: None, state, weight: 1 }], None)
    }

    /// The ways to use an order that starts in a corner. A corner tile of a frame can be the anchor:
    /// its pose says which corner it is in, and the order is turned to start there.
    pub(super) fn from_corner(planner: &Planner<'_>, order: &[usize]) -> Vec<Self> {
        let (task, size) = (planner.task, planner.task.stock.size);
        let fits = |pose: Pose, cell: usize| {
            let facing = |side| task.facing(cell, side);
            Side::ALL.into_iter().all(|side| task.allows(facing(side), task.stock.edges(pose)[side as usize]))
        };
        let is_corner =
            Side::ALL.iter().filter(|&&side| task.facing(order[0], side) == Facing::Cell).count() == 2;
        let anchors =
            task.anchors().filter(|&class| task.stock.poses_of(class).any(|pose| fits(pose, order[0])));
        let anchors: Vec<ClassId> =
            anchors.filter(|_| task.is_framed() && is_corner && size.width.min(size.height) > 1).collect();
        if anchors.is_empty() {
            return vec![Self::whole(plan(planner, order))];
        }
        // Turns come first, so on a square board an order and its mirror image stay different.
        let ways: Vec<Orientation> = Orientation::first(8).filter(|way| way.size_of(size) == size).collect();
        let mut plans: [Option<Plan>; 8] = Default::default();
        let mut root = |(pose, weight)| {
            let way = ways.iter().find(|way| fits(pose, way.move_cell(size, order[0])))?;
            let turned =
                || plan(planner, &order.iter().map(|&cell| way.move_cell(size, cell)).collect::<Vec<_>>());
            anchor_root(planner, plans[way.index()].get_or_insert_with(turned), pose, weight)
        };
        let strategy = |class| {
            Self::new(task.anchor_poses(class).into_iter().filter_map(&mut root).collect(), Some(class))
        };
        anchors.into_iter().map(strategy).collect()
    }

    pub(super) fn probe(&mut self, probe: &mut Probe<'_>, crowd: usize, seed: u64) {
        probe.random = Random(seed);
        self.estimate = Estimate { crowd, ..Estimate::default() };
        for root in &self.roots {
            let Estimate { steps, cost, spent, .. } = probe.estimate(root.position(), &root.state, crowd);
            self.estimate.steps += steps;
            self.estimate.cost += cost;
            self.estimate.spent += spent;
        }
    }
}

fn plan(planner: &Planner<'_>, order: &[usize]) -> Plan {
    let (segment, state) = planner.in_order(order);
    (Arc::new(segment), state)
}

/// The tree that has `pose` as a plan's first piece; `None` if that fails at once.
fn anchor_root(planner: &Planner<'_>, (segment, state): &Plan, pose: Pose, weight: u64) -> Option<Root> {
    let piece = planner.pieces.id(pose);
    let mut moves = Moves::from_iter([(0, piece)]);
    let state = Position::start(segment).stage(planner)?.place(state, &mut moves, &mut Vec::new()).to_vec();
    (moves.len() == 1).then(|| Root { segment: Arc::clone(segment), first: Some(piece), state, weight })
}

/// The tiles that growth can start from, those with the fewest mates first.
pub(super) fn anchors(planner: &Planner<'_>) -> Vec<ClassId> {
    let task = planner.task;
    let mut anchors: Vec<ClassId> = task.anchors().filter(|_| task.stock.rim.is_none()).collect();
    anchors.sort_by_cached_key(|&class| {
        let [top, right, bottom, left] = task.mates(Pose::upright(class));
        (top + bottom) * (left + right)
    });
    anchors
}

/// Growth from each of these anchors.
pub(super) fn anchored(planner: &Planner<'_>, growth: Growth, anchors: &[ClassId]) -> Vec<Strategy> {
    let Some((segment, state)) = anchors.first().and_then(|_| planner.anchored(growth)) else {
        return Vec::new();
    };
    let plan = (Arc::new(segment), state);
    let root = |(pose, weight)| anchor_root(planner, &plan, pose, weight);
    let strategy = |&class| {
        Strategy::new(planner.task.anchor_poses(class).into_iter().filter_map(root).collect(), Some(class))
    };
    anchors.iter().map(strategy).collect()
}

/// The other ways to grow. A square of half the board is the largest that needs no second halving.
pub(super) fn growths(size: Size) -> impl Iterator<Item = Growth> {
    let half = size.width.min(size.height).div_ceil(2) as i32;
    [half, half + 1].into_iter().flat_map(|square| [0, 1].map(|lead| Growth { lead, square }))
}

#[cfg(test)]
pub(super) fn every_strategy(planner: &Planner<'_>) -> Vec<Strategy> {
    let (orders, anchors) =
        (super::order::orders(planner, &super::Model::new(planner), 1e6, true), anchors(planner));
    let growths = growths(planner.task.stock.size).chain([Growth::SQUARE]);
    let grown =
        growths.zip(anchors.chunks(1).cycle()).flat_map(|(growth, anchor)| anchored(planner, growth, anchor));
    grown.chain(orders.iter().flat_map(|order| Strategy::from_corner(planner, order))).collect()
}
