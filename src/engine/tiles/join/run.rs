//! Does the jobs in rounds. A round lists as many right bands as the memory holds; then each thread draws a left
//! band, lists it and joins it with all of those. Less memory means more rounds, which list the left bands again.

use std::hash::Hasher;
use std::ops::{ControlFlow, Range};

use super::super::checklist::Checklist;
use super::super::found::{Ending, Tallied};
use super::super::journal::{Futility, Page};
use super::codes::TileSet;
use super::cost::room_for_halves;
use super::cut::{LEFT, LOWER, RIGHT, UPPER};
use super::lanes::Lanes;
use super::meeting::{Job, Meeting};
use super::plan::{Join, Pass};
use super::pulse::Pulse;
use super::queries::Queries;
use super::region::Region;
use super::share::Grid;
use crate::budget::{Budget, Progress};
use crate::shard::Shard;

/// A round takes no more memory once listing its left bands is this share of its time.
const NEGLIGIBLE: f64 = 0.02;
/// The time that the first round may take to list its bands, where the first jobs are wanted soon.
const SOON: f64 = 5e7;

impl Join<'_> {
    /// Counts the boards of a shard, until there are `enough`.
    pub(in super::super) fn count(
        &self,
        shard: Shard,
        enough: u64,
        page: Page<'_>,
        budget: &Budget,
    ) -> Tallied {
        let grids: Vec<Grid> =
            self.passes.iter().map(|pass| Grid::new(&pass.layout, shard.parts())).collect();
        let mut split = self.fingerprint();
        grids
            .iter()
            .flat_map(|grid| [grid.shards, grid.columns])
            .for_each(|number| split.write_u64(number as u64));
        let busy = grids.iter().map(|grid| grid.shards).max().unwrap_or(1);
        if busy < shard.parts() {
            page.warn(Futility::Idle { busy });
        }
        let checklist = match page.checklist(split.finish()) {
            Ok(checklist) => checklist,
            Err(refused) => return refused,
        };
        let bands = |(pass, grid): (&Pass<'_>, &Grid)| grid.bands(&pass.layout, shard.part() - 1);
        let bands: Vec<_> = self.passes.iter().zip(&grids).map(bands).collect();
        let jobs = |[lefts, rights]: &[Vec<usize>; 2]| lefts.len() as u64 * rights.len() as u64;
        let (all_jobs, mut first_job, checklist) = (bands.iter().map(jobs).sum(), 0, &checklist);
        let flow = self.passes.iter().zip(&bands).try_for_each(|(pass, bands)| {
            let is_hurried = enough < u64::MAX || page.is_kept();
            let run =
                Run { pass, bands, first_job, all_jobs, checklist, enough, is_hurried, memory: self.memory };
            first_job += jobs(bands);
            if pass.codes.is_narrow() { run.rounds::<u64>(budget) } else { run.rounds::<u128>(budget) }
        });
        let ending = match flow {
            _ if checklist.has(enough) => Ending::Satisfied,
            ControlFlow::Break(()) => Ending::Stopped,
            ControlFlow::Continue(()) => Ending::Exhausted,
        };
        Tallied { boards: checklist.boards(), ending, split: split.finish() }
    }
}

/// One shard's part of a pass.
struct Run<'a> {
    pass: &'a Pass<'a>,
    bands: &'a [Vec<usize>; 2],
    first_job: u64,
    all_jobs: u64,
    checklist: &'a Checklist<'a>,
    enough: u64,
    is_hurried: bool,
    memory: usize,
}

impl Run<'_> {
    fn rounds<S: TileSet>(&self, budget: &Budget) -> ControlFlow<()> {
        let (layout, memory) = (&self.pass.layout, self.memory as f64);
        let most_threads = ((memory - layout.band_bytes).min(0.75 * memory) / layout.thread_bytes) as usize;
        let budget = budget.clone().with_threads(budget.threads().min(most_threads.max(1)));
        let room = memory - layout.thread_bytes * budget.threads() as f64;
        let all_bands = layout.bands[RIGHT].count() as f64;
        let mut wanted =
            if self.is_hurried { SOON * all_bands / layout.listing[RIGHT] } else { f64::INFINITY };
        let ample = all_bands * layout.listing[LEFT] / (NEGLIGIBLE * layout.joining);
        let is_open = |&right: &usize| !self.checklist.is_done(self.jobs(right));
        let open: Vec<usize> = (0..self.bands[RIGHT].len()).filter(is_open).collect();
        let (mut open, mut band_bytes) = (&open[..], layout.band_bytes);
        while !open.is_empty() {
            let most = (wanted.min(ample).min(room / band_bytes) as usize).max(1);
            let round;
            (round, open) = open.split_at(open.len().div_ceil(open.len().div_ceil(most)));
            let list = |item: usize| self.lanes::<S>(round[item / 2], item % 2, &budget).continue_value();
            let lanes: Option<Vec<Lanes>> = budget.map_jobs(2 * round.len(), list).into_iter().collect();
            let Some(lanes) = lanes else { return ControlFlow::Break(()) };
            let work = |drawn: &crate::threads::Jobs, budget: &Budget| {
                self.work::<S>(drawn.of(self.bands[LEFT].len()), round, lanes.as_chunks().0, budget)
            };
            budget.on_threads(self.bands[LEFT].len(), work).into_iter().try_for_each(|flow| flow)?;
            band_bytes = band_bytes.max((lanes.iter().map(Lanes::bytes).sum::<usize>() / round.len()) as f64);
            wanted = 4.0 * wanted.max(1.0);
        }
        ControlFlow::Continue(())
    }

    /// The jobs of one of the shard's right bands, in the order of its left ones.
    fn jobs(&self, right: usize) -> Range<u64> {
        let (right, lefts) = (right as u64, self.bands[LEFT].len() as u64);
        self.first_job + right * lefts..self.first_job + (right + 1) * lefts
    }

    fn region<S: TileSet>(&self, half: usize, wing: usize, band: usize) -> Region<S> {
        let Pass { codes, layout, .. } = self.pass;
        let area = layout.cut.quadrant(codes.task.stock.size, half, wing);
        Region::new(codes, area, &layout.bands[wing].band(self.bands[wing][band]))
    }

    fn lanes<S: TileSet>(&self, right: usize, half: usize, budget: &Budget) -> ControlFlow<(), Lanes> {
        if budget.should_stop() {
            return ControlFlow::Break(());
        }
        let Pass { codes, layout, .. } = self.pass;
        let size = (layout.seams[half], layout.slabs[half] / 4 * 5);
        Lanes::list(codes, &self.region::<S>(half, RIGHT, right), size, &Pulse::new(budget))
    }

    /// Joins each left band that this thread draws with the right bands of a round.
    fn work<S: TileSet>(
        &self,
        lefts: impl Iterator<Item = usize>,
        round: &[usize],
        lanes: &[[Lanes; 2]],
        budget: &Budget,
    ) -> ControlFlow<()> {
        let (Pass { codes, weight, layout }, pulse) = (self.pass, &Pulse::new(budget));
        let (mut queries, mut unsorted) = ([Queries::<S>::new(), Queries::new()], Vec::new());
        let (mut meeting, room) = (Meeting::default(), room_for_halves(self.memory));
        let time_each =
            layout.joining / (layout.bands[LEFT].count() as f64 * layout.bands[RIGHT].count() as f64);
        for left in lefts {
            let jobs = round.iter().map(|&right| self.jobs(right).start + left as u64).zip(lanes);
            let jobs: Vec<_> = jobs.filter(|&(job, _)| !self.checklist.is_done(job..job + 1)).collect();
            for half in [UPPER, LOWER].into_iter().filter(|_| !jobs.is_empty()) {
                queries[half].list(
                    &self.region(half, LEFT, left),
                    layout.seams[half],
                    &mut unsorted,
                    pulse,
                )?;
            }
            for (job, lanes) in jobs {
                if self.checklist.has(self.enough) {
                    return ControlFlow::Break(());
                }
                let boards = meeting.count(&Job { codes, queries: &queries, lanes, room, pulse })?;
                let done = self.checklist.tick(job, boards * u128::from(*weight), time_each);
                budget.report(Progress { done: done as f64 / self.all_jobs as f64, ..Progress::default() });
            }
        }
        ControlFlow::Continue(())
    }
}
