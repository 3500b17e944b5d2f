//! The tree that papers on edge matching describe: row by row, and with no pruning but that edges must match.
//! This counts its nodes at each depth, or estimates them as `probe` does.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::super::problem::Problem;
use super::super::stock::Stock;
use super::super::task::Task;
use super::descend::Position;
use super::kernel::{Batch, Moves};
use super::pieces::Block;
use super::plan::Planner;
use super::random::Random;
use crate::budget::{Budget, Progress};

const BATCH: usize = 1024;
/// The states from which threads start, at the least.
const JOBS: usize = 1 << 11;
const STEPS_BETWEEN_POLLS: u64 = 1 << 17;
/// An estimate is the mean of so many crowds, each with about this many candidates.
const CROWDS: usize = 32;
const CROWD_CANDIDATES: usize = 1 << 17;

/// The ways to fill the first empty cell, the first two, and so on.
#[derive(Debug, PartialEq)]
pub(crate) enum Depths {
    Counted(Vec<u64>),
    /// The count was stopped, having come this far.
    AtLeast(Vec<u64>),
    /// `None` if stopped.
    Estimated(Option<Vec<f64>>),
    /// Counting the colors shows that there is no solution, so there is no search.
    RuledOut,
    /// The tiles are too many for a state.
    TooLarge,
}

pub(crate) fn depths(problem: &Problem, estimates: bool, budget: &Budget) -> Depths {
    let stock = Stock::new(problem);
    let Some(task) = Task::new(&stock, &problem.clues) else { return Depths::RuledOut };
    let Some(planner) = Planner::new(&task).map(Planner::without_pruning) else {
        return if task.empty_cells == 0 { Depths::Counted(Vec::new()) } else { Depths::TooLarge };
    };
    let (segment, state) =
        planner.in_order(&Vec::from_iter((0..task.fixed.len()).filter(|&cell| task.is_empty(cell))));
    let start = Position::start(&segment);
    if !estimates {
        return count(&planner, start, state, budget);
    }
    let crowds = budget.map_jobs(CROWDS, |seed| sample(&planner, start, &state, Random(seed as u64), budget));
    let mean = |crowds: Vec<Vec<f64>>| {
        (0..task.empty_cells)
            .map(|depth| crowds.iter().map(|crowd| crowd[depth] / CROWDS as f64).sum())
            .collect()
    };
    Depths::Estimated(crowds.into_iter().collect::<Option<_>>().map(mean))
}

fn sample(
    planner: &Planner<'_>,
    mut at: Position<'_>,
    first: &[Block],
    mut random: Random,
    budget: &Budget,
) -> Option<Vec<f64>> {
    let (mut states, mut moves, mut buffer) = (first.to_vec(), Moves::default(), Vec::new());
    let (mut weight, mut ways) = (1.0, Vec::new());
    while let Some(stage) = at.stage(planner) {
        if budget.should_stop() {
            return None;
        }
        stage.list(&states, 0, usize::MAX, &mut moves);
        ways.push(weight * moves.len() as f64);
        at = at.next();
        let crowd = at.stage(planner).map_or(1, |next| CROWD_CANDIDATES / (8 * next.step.chunks()));
        let listed = moves.len();
        if listed > crowd {
            weight *= listed as f64 / crowd as f64;
            moves.thin(crowd, |kept| {
                ((kept as u64 * listed as u64 + random.below(listed) as u64) / crowd as u64) as usize
            });
        }
        states = stage.place(&states, &mut moves, &mut buffer).to_vec();
    }
    Some(ways)
}

fn count<'p>(
    planner: &'p Planner<'p>,
    mut at: Position<'p>,
    mut states: Vec<Block>,
    budget: &Budget,
) -> Depths {
    let (blocks, mut ways, mut moves) =
        (at.segment.blocks, vec![0; planner.task.empty_cells], Moves::default());
    while let Some(stage) = at.stage(planner).filter(|_| states.len() < JOBS * blocks) {
        stage.list(&states, 0, usize::MAX, &mut moves);
        states = stage.place(&states, &mut moves, &mut Vec::new()).to_vec();
        (ways[at.step], at) = (moves.len() as u64, at.next());
    }
    let jobs: Vec<&[Block]> = states.chunks(blocks * (states.len() / blocks / JOBS).max(1)).collect();
    let done = AtomicUsize::new(0);
    let shares = budget.on_threads(jobs.len(), |drawn, budget| {
        let mut counter = Counter { planner, budget, ways: vec![0; ways.len()], unpolled: 0 };
        let mut buffers = vec![Default::default(); ways.len()];
        _ = drawn.of(jobs.len()).try_for_each(|job| {
            counter.descend(at, Batch::new(jobs[job]), &mut buffers)?;
            let done = (done.fetch_add(1, Relaxed) + 1) as f64 / jobs.len() as f64;
            budget.report(Progress { done, ..Progress::default() });
            Some(())
        });
        counter.ways
    });
    shares.iter().for_each(|share| ways.iter_mut().zip(share).for_each(|(all, own)| *all += own));
    budget.add_steps(ways.iter().sum());
    if done.into_inner() == jobs.len() { Depths::Counted(ways) } else { Depths::AtLeast(ways) }
}

/// One thread's share of a count.
struct Counter<'p> {
    planner: &'p Planner<'p>,
    budget: &'p Budget,
    ways: Vec<u64>,
    unpolled: u64,
}

impl Counter<'_> {
    /// `None` if stopped.
    fn descend(
        &mut self,
        at: Position<'_>,
        batch: Batch<'_>,
        buffers: &mut [(Moves, Vec<Block>)],
    ) -> Option<()> {
        let (Some(stage), [(moves, children), deeper @ ..]) = (at.stage(self.planner), buffers) else {
            return Some(());
        };
        let (batch, mut next) = (batch.checked_for(stage), 0);
        while next < batch.states().len() / stage.blocks {
            next = stage.list_batch(batch, next, BATCH, moves);
            self.ways[at.step] += moves.len() as u64;
            self.unpolled += moves.len() as u64;
            if self.unpolled > STEPS_BETWEEN_POLLS {
                self.unpolled = 0;
                (!self.budget.should_stop()).then_some(())?;
            }
            self.descend(at.next(), stage.place_batch(batch, moves, children), deeper)?;
        }
        Some(())
    }
}
