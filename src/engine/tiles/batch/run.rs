//! Runs the jobs of a search on all threads. Each takes the next job when it is free.

use std::hash::Hasher;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, PoisonError};

use num_traits::ToPrimitive;

use super::super::fingerprint::Fingerprint;
use super::super::found::{Ending, Found, Sink, Tallied};
use super::super::journal::Page;
use super::choose::Strategy;
use super::descend::{Descent, Solutions, Visitor};
use super::jobs::{Cut, Job};
use super::plan::Planner;
use crate::budget::{Budget, Progress};
use crate::shard::Shard;

/// On fewer steps, a second thread may cost more to start and to warm up than it saves.
const STEPS_WORTH_THREADS: f64 = 2e6;
/// In about nanoseconds.
const STEP_TIME: f64 = 4.0;

pub(in super::super) struct Run<'p> {
    planner: &'p Planner<'p>,
    strategy: &'p Strategy,
    budget: &'p Budget,
    cut: Cut<'p>,
    expected_steps: f64,
    steps: AtomicU64,
    jobs_done: AtomicUsize,
    is_over: AtomicBool,
    was_stopped: AtomicBool,
}

/// Who may speak to the sink. In an ordered run it is the earliest job that isn't finished.
struct Turn<'s, 'k> {
    sink: &'s mut Sink<'k>,
    finished: Vec<bool>,
    earliest: usize,
    is_satisfied: bool,
}

impl<'p> Run<'p> {
    pub(in super::super) fn new(
        planner: &'p Planner<'p>,
        strategy: &'p Strategy,
        shard: Shard,
        budget: &'p Budget,
    ) -> Self {
        let cut = Cut::new(planner, strategy, shard);
        budget.add_steps(cut.steps);
        Self {
            planner,
            strategy,
            budget,
            cut,
            expected_steps: strategy.steps().clamp(1.0, 1e300) / shard.parts() as f64,
            steps: AtomicU64::new(0),
            jobs_done: AtomicUsize::new(0),
            is_over: AtomicBool::new(false),
            was_stopped: AtomicBool::new(false),
        }
    }

    /// Counts boards until there are `enough`, passing over the jobs that the page has as done.
    pub(in super::super) fn count(mut self, enough: u64, page: Page<'_>) -> Tallied {
        let mut plan = Fingerprint::default();
        if page.is_kept() {
            self.cut.refine(self.planner, self.expected_steps);
            plan = self.cut.fingerprint();
        }
        let jobs = self.cut.jobs(self.expected_steps);
        jobs.iter().filter(|_| page.is_kept()).for_each(|job| plan.write_u64(job.states.len() as u64));
        let checklist = match page.checklist(plan.finish()) {
            Ok(checklist) => checklist,
            Err(refused) => return refused,
        };
        let is_open = |&job: &usize| !checklist.is_done(job as u64..job as u64 + 1);
        let open: Vec<usize> = (0..jobs.len()).filter(is_open).collect();
        let (before, time_each) = (checklist.boards(), self.expected_steps / jobs.len() as f64);
        let enough = enough.saturating_sub(before.to_u64().unwrap_or(0));
        self.jobs_done.store(jobs.len() - open.len(), Relaxed);
        self.steps.store(((jobs.len() - open.len()) as f64 * time_each) as u64, Relaxed);

        let (boards, by_job) = (AtomicU64::new(0), Vec::from_iter(jobs.iter().map(|_| AtomicU64::new(0))));
        let tally = |job: usize, solutions: Solutions<'_>| {
            let found = solutions.count as u64 * jobs[job].cohort.weight;
            by_job[job].fetch_add(found, Relaxed);
            if boards.fetch_add(found, Relaxed) + found < enough {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        self.work(&jobs, open, tally, |job, is_whole| {
            if is_whole && page.is_kept() {
                checklist.tick(job as u64, by_job[job].load(Relaxed).into(), STEP_TIME * time_each);
            }
        });
        let boards = boards.into_inner();
        Tallied { boards: before + boards, ending: self.ending(boards >= enough), split: self.cut.split }
    }

    /// Sends each solution to `sink`; if `ordered`, in the same order for any number of threads.
    pub(in super::super) fn visit(&self, ordered: bool, sink: &mut Sink<'_>) -> Ending {
        let jobs = self.cut.jobs(self.expected_steps);
        let turn =
            Mutex::new(Turn { sink, finished: vec![false; jobs.len()], earliest: 0, is_satisfied: false });
        let (lock, changed) = (|| turn.lock().unwrap_or_else(PoisonError::into_inner), Condvar::new());
        let report = |job: usize, solutions: Solutions<'_>| {
            let mut turn = lock();
            while ordered && turn.earliest < job && !self.is_over.load(Relaxed) {
                turn = self.budget.wait(&changed, turn);
            }
            if turn.is_satisfied || self.is_over.load(Relaxed) {
                return ControlFlow::Break(());
            }
            // A sink that panics is not called again.
            turn.is_satisfied = true;
            let (anchor, weight) = (self.strategy.anchor, jobs[job].cohort.weight);
            let flow = solutions.for_each(
                self.planner,
                |state| jobs[job].path(state),
                |poses| (turn.sink)(Found { poses, anchor, weight }),
            );
            turn.is_satisfied = flow.is_break();
            flow
        };
        self.work(&jobs, (0..jobs.len()).collect(), report, |job, _| {
            let mut turn = lock();
            turn.finished[job] = true;
            while turn.finished.get(turn.earliest) == Some(&true) {
                turn.earliest += 1;
            }
            changed.notify_all();
        });
        self.ending(lock().is_satisfied)
    }

    fn ending(&self, is_satisfied: bool) -> Ending {
        match self.was_stopped.load(Relaxed) {
            _ if is_satisfied => Ending::Satisfied,
            true => Ending::Stopped,
            false => Ending::Exhausted,
        }
    }

    /// Does the `open` jobs. `on_end` is told whether a job was done to its end.
    fn work(
        &self,
        jobs: &[Job<'_, 'p>],
        open: Vec<usize>,
        on_solutions: impl Fn(usize, Solutions<'_>) -> ControlFlow<()> + Sync,
        on_end: impl Fn(usize, bool) + Sync,
    ) {
        let budget = self.budget.alone_if(self.expected_steps < STEPS_WORTH_THREADS);
        budget.on_threads(open.len(), |drawn, _| {
            let mut descent = Descent::new(self.planner, self.strategy.expects_plenty());
            let mut drawn = drawn.of(open.len()).map(|at| open[at]);
            while !self.is_over.load(Relaxed)
                && let Some(index) = drawn.next()
            {
                let mut end =
                    JobEnd { run: self, ends_run: true, on_end: |is_whole| on_end(index, is_whole) };
                let mut visitor = Worker {
                    run: self,
                    jobs: jobs.len(),
                    on_solutions: |found: Solutions<'_>| on_solutions(index, found),
                };
                let job = &jobs[index];
                end.ends_run = descent.search(job.cohort.at, job.states, &mut visitor).is_break();
            }
        });
    }
}

/// Ends a job when it is dropped, so also if a callback panics: later jobs may be waiting for their turn.
struct JobEnd<'r, 'p, F: Fn(bool)> {
    run: &'r Run<'p>,
    ends_run: bool,
    on_end: F,
}

impl<F: Fn(bool)> Drop for JobEnd<'_, '_, F> {
    fn drop(&mut self) {
        if self.ends_run {
            self.run.is_over.store(true, Relaxed);
        }
        self.run.jobs_done.fetch_add(1, Relaxed);
        (self.on_end)(!self.ends_run);
    }
}

struct Worker<'r, 'p, F> {
    run: &'r Run<'p>,
    jobs: usize,
    on_solutions: F,
}

impl<F: Fn(Solutions<'_>) -> ControlFlow<()>> Visitor for Worker<'_, '_, F> {
    fn solutions(&mut self, solutions: Solutions<'_>) -> ControlFlow<()> {
        (self.on_solutions)(solutions)
    }

    fn poll(&mut self, steps: u64) -> ControlFlow<()> {
        let run = self.run;
        run.budget.add_steps(steps);
        // The estimate of the tree is the best guide at first, and the share of jobs done at the end.
        let by_steps = ((run.steps.fetch_add(steps, Relaxed) + steps) as f64 / run.expected_steps).min(1.0);
        let by_jobs = run.jobs_done.load(Relaxed) as f64 / self.jobs as f64;
        let done = by_steps * (1.0 - by_jobs) + by_jobs * by_jobs;
        run.budget.report(Progress {
            done: (done / run.strategy.needed).min(done.max(0.9)),
            ..Progress::default()
        });
        if run.budget.should_stop_after_slice() {
            run.was_stopped.store(true, Relaxed);
            return ControlFlow::Break(());
        }
        if run.is_over.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
