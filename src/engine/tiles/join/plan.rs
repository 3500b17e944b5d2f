//! Chooses the corner tile that stays put and the cut, by sampling each and then the best few more closely.

use std::hash::Hasher;

use super::super::fingerprint::Fingerprint;
use super::super::stock::{ClassId, Pose};
use super::super::task::Task;
use super::codes::{Codes, TileSet};
use super::cost::{Layout, Survey};
use super::cut::{Cut, LEFT, RIGHT};
use crate::budget::{Budget, DEFAULT_MEMORY};
use crate::grid::Side;

/// The share of the search's time that a round of samples may take, and the time of a sample for each of its
/// crowd and each cell.
const ROUND_SHARE: f64 = 0.01;
const SAMPLING: f64 = 20.0;
const CROWDS: std::ops::RangeInclusive<usize> = 192..=1 << 13;
/// No other corner or cut makes up for a first that is so many times slower than the rival.
const HOPELESS: f64 = 2.5;

/// A way to count a task by joining halves.
pub(in super::super) struct Join<'a> {
    pub(super) passes: Vec<Pass<'a>>,
    /// What the tables may take of the budget's memory, which leaves some for errors of the estimate.
    pub(super) memory: usize,
}

/// The boards that have the anchor in one corner, or all if there is no anchor.
pub(super) struct Pass<'a> {
    pub(super) codes: Codes<'a>,
    /// The boards that each stands for.
    pub(super) weight: u64,
    pub(super) layout: Layout,
}

/// The anchor, if there is one, and the cut.
pub(super) type Choice = (Option<ClassId>, Cut);

impl<'a> Join<'a> {
    /// The quickest join of a task that has about so many `boards`, unless none comes near the time of a `rival`.
    pub(in super::super) fn plan(task: &Task<'a>, boards: f64, rival: f64, budget: &Budget) -> Option<Self> {
        let (mut field, memory) = (choices(task), budget.memory());
        let first = Self::new(task, *field.first()?, *CROWDS.start(), boards, memory);
        let mut time = first.as_ref().map_or(rival, Self::time);
        if time > HOPELESS * rival {
            return None;
        }
        loop {
            let crowd = time.min(rival) * ROUND_SHARE / (SAMPLING * (field.len() * task.empty_cells) as f64);
            let crowd = (crowd as usize).clamp(*CROWDS.start(), *CROWDS.end());
            let sample = |&choice| {
                (!budget.should_stop())
                    .then(|| Some((choice, Self::new(task, choice, crowd, boards, memory)?)))?
            };
            let mut joins: Vec<_> = budget.map_each(field.iter(), sample).into_iter().flatten().collect();
            joins.sort_by(|a, b| a.1.time().total_cmp(&b.1.time()));
            time = joins.first()?.1.time();
            if joins.len() <= 4 || time > 1.5 * rival {
                return Some(joins.swap_remove(0).1);
            }
            field = joins[..3].iter().map(|join| join.0).collect();
        }
    }

    pub(super) fn new(
        task: &Task<'a>,
        (anchor, cut): Choice,
        crowd: usize,
        boards: f64,
        memory: usize,
    ) -> Option<Self> {
        fn lay_out<S: TileSet>(
            codes: &Codes<'_>,
            cut: Cut,
            crowd: usize,
            boards: f64,
            memory: usize,
        ) -> Option<Layout> {
            Survey::new::<S>(codes, cut, crowd)?.layout::<S>(codes, boards, memory)
        }
        let pass = |(task, weight): (Task<'a>, u64)| {
            let codes = Codes::new(task);
            let lay_out = if codes.is_narrow() { lay_out::<u64> } else { lay_out::<u128> };
            // More than the usual memory changes no plan, so that shards agree.
            let layout =
                lay_out(&codes, cut, crowd, boards / weight as f64, memory.min(DEFAULT_MEMORY) / 4 * 3)?;
            Some(Pass { codes, weight, layout })
        };
        let passes = anchored(task, anchor).into_iter().map(pass).collect::<Option<_>>()?;
        Some(Self { passes, memory: memory / 4 * 3 })
    }

    /// The expected time on one thread, were there memory for all the right bands at once.
    pub(super) fn time(&self) -> f64 {
        self.passes.iter().map(|pass| pass.layout.time()).sum()
    }

    /// The expected time to do this share of the jobs, within the memory.
    pub(in super::super) fn time_for(&self, needed: f64) -> f64 {
        let time = |Pass { layout, .. }: &Pass<'_>| {
            let bands = layout.bands[RIGHT].count() as f64;
            let rounds =
                (bands * layout.band_bytes / (self.memory as f64 - layout.thread_bytes)).clamp(1.0, bands);
            let first_job = layout.listing[RIGHT] / bands + layout.listing[LEFT] * needed.sqrt();
            (layout.time() + (rounds - 1.0) * layout.listing[LEFT]) * needed + first_job * (1.0 - needed)
        };
        self.passes.iter().map(time).sum()
    }

    /// A close estimate of the tiles that it would place and the halves that it would make.
    pub(in super::super) fn measure(&self) -> f64 {
        let steps = |Pass { codes, layout, .. }: &Pass<'_>, crowd| match codes.is_narrow() {
            true => Survey::new::<u64>(codes, layout.cut, crowd).map_or(0.0, Survey::steps),
            false => Survey::new::<u128>(codes, layout.cut, crowd).map_or(0.0, Survey::steps),
        };
        self.passes.iter().map(|pass| steps(pass, 4 * CROWDS.end())).sum()
    }

    /// The same for all shards of one split, and different for any other, or for another search.
    pub(super) fn fingerprint(&self) -> Fingerprint {
        let mut hasher = Fingerprint::default();
        hasher.write(b"join 1");
        for Pass { codes, layout: Layout { cut, bands, .. }, .. } in &self.passes {
            hasher.write_u64(codes.task.fingerprint());
            let shape = [[cut.down as usize, cut.across as usize], cut.rows, cut.columns];
            let parts = bands.iter().flat_map(|bands| &bands.parts);
            shape.as_flattened().iter().chain(parts).for_each(|&number| hasher.write_u64(number as u64));
        }
        hasher
    }
}

/// None unless the board has a frame, and tiles that fit a set.
pub(super) fn choices(task: &Task<'_>) -> Vec<Choice> {
    let (stock, size) = (task.stock, task.stock.size);
    if !task.is_framed() || size.width.min(size.height) < 2 || task.empty_cells > u128::BITS as usize {
        return Vec::new();
    }
    let is_corner = |&class: &ClassId| stock.ways == 4 && corner_of(task, Pose::upright(class)).is_some();
    let mut anchors: Vec<_> = task.anchors().filter(is_corner).map(Some).collect();
    anchors.extend(anchors.is_empty().then_some(None));
    let downs =
        if size.width > size.height { [Side::Right, Side::Bottom] } else { [Side::Bottom, Side::Right] };
    let cuts = downs.into_iter().flat_map(|down| Cut::all(size, down));
    cuts.flat_map(|cut| anchors.iter().map(move |&anchor| (anchor, cut))).collect()
}

/// The corner that a pose fits.
fn corner_of(task: &Task<'_>, pose: Pose) -> Option<usize> {
    let (size, edges) = (task.stock.size, task.stock.edges(pose));
    let fits = |&cell: &usize| {
        Side::ALL.iter().all(|&side| task.allows(task.facing(cell, side), edges[side as usize]))
    };
    [0, size.width - 1, size.cells() - size.width, size.cells() - 1].into_iter().find(fits)
}

/// The anchor is a clue in each corner that no turn of the board takes to another of them.
fn anchored<'a>(task: &Task<'a>, anchor: Option<ClassId>) -> Vec<(Task<'a>, u64)> {
    let with = |clue: Option<Pose>, weight| {
        let mut fixed = task.fixed.clone();
        if let Some(pose) = clue {
            fixed[corner_of(task, pose)?] = pose;
        }
        Some((Task::around(task.stock, fixed)?, weight))
    };
    match anchor {
        Some(class) => task
            .anchor_poses(class)
            .into_iter()
            .filter_map(|(pose, weight)| with(Some(pose), weight))
            .collect(),
        None => with(None, 1).into_iter().collect(),
    }
}
