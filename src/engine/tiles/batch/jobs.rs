//! Cuts the top off a tree, and hands out what hangs below as jobs.
//!
//! The cut depends on the puzzle and the number of shards alone, never on the threads or the machine.

use std::hash::Hasher;

use super::super::fingerprint::Fingerprint;
use super::choose::Strategy;
use super::descend::Position;
use super::kernel::Moves;
use super::pieces::{Block, PieceId};
use super::plan::Planner;
use crate::shard::Shard;

/// Enough states that their subtrees even out, however they differ.
const STATES: usize = 1 << 13;
const STATES_PER_SHARD: usize = 1 << 10;
const MAX_STATES: usize = 1 << 18;
/// Where hundreds of pieces fit a cell, one more level would fill the memory, and the states so far will do.
const MAX_GROWN_STATES: usize = 8 * STATES;
const MAX_JOBS: usize = 1 << 14;
/// A job should be worth its overhead: it starts with a small batch, and ends with one on every level.
const STEPS_PER_JOB: f64 = 50_000.0;
const STEPS_AT_STAKE: f64 = 1e7;

/// States at one place in a plan, and the pieces that led to each.
pub(super) struct Cohort<'p> {
    pub(super) at: Position<'p>,
    pub(super) weight: u64,
    states: Vec<Block>,
    depth: usize,
    paths: Vec<PieceId>,
}

pub(super) struct Job<'c, 'p> {
    pub(super) cohort: &'c Cohort<'p>,
    pub(super) states: &'c [Block],
    first: usize,
}

impl Job<'_, '_> {
    /// The pieces that led to one of the job's states.
    pub(super) fn path(&self, state: usize) -> &[PieceId] {
        self.cohort.path(self.first + state)
    }
}

pub(super) struct Cut<'p> {
    cohorts: Vec<Cohort<'p>>,
    /// The same for all shards of one split, and different for any other.
    pub(super) split: u64,
    pub(super) steps: u64,
    most_jobs: usize,
}

impl<'p> Cut<'p> {
    pub(super) fn new(planner: &'p Planner<'p>, strategy: &'p Strategy, shard: Shard) -> Self {
        let cohorts: Vec<Cohort<'p>> = (strategy.roots.iter())
            .map(|root| Cohort {
                at: root.position(),
                weight: root.weight,
                states: root.state.clone(),
                depth: root.first.is_some().into(),
                paths: root.first.into_iter().collect(),
            })
            .collect();
        let wanted =
            STATES.min((strategy.steps() / 2_000.0) as usize).max(STATES_PER_SHARD * (shard.parts() - 1));
        let mut cut = Self { cohorts, split: 0, steps: 0, most_jobs: MAX_JOBS };
        // Stored shards were cut without a bound, and must still fit new ones.
        cut.deepen(planner, wanted, (shard.parts() == 1).then_some(MAX_GROWN_STATES));
        cut.split = cut.fingerprint().finish();
        let mut dealt = 0;
        cut.cohorts
            .iter_mut()
            .filter(|_| shard.parts() > 1)
            .for_each(|cohort| cohort.keep_share(shard, &mut dealt));
        cut
    }

    /// Makes the jobs of a search of this many steps so short that little is lost with those under way.
    pub(super) fn refine(&mut self, planner: &'p Planner<'p>, steps: f64) {
        let wanted = ((steps / STEPS_AT_STAKE) as usize).min(MAX_STATES);
        self.deepen(planner, wanted, Some(MAX_GROWN_STATES.max(4 * wanted)));
        self.most_jobs = MAX_JOBS.max(wanted);
    }

    fn deepen(&mut self, planner: &'p Planner<'p>, wanted: usize, bound: Option<usize>) {
        let (mut moves, mut buffer) = (Moves::default(), Vec::new());
        while self.cohorts.first().is_some_and(|first| first.depth < planner.task.empty_cells)
            && self.states() < wanted.min(MAX_STATES)
        {
            let growth = self.cohorts.iter().map(|cohort| cohort.count_moves(planner, cohort.at, &mut moves));
            if bound.is_some_and(|bound| growth.sum::<usize>() > bound) {
                return;
            }
            for cohort in std::mem::take(&mut self.cohorts) {
                cohort.expand(planner, cohort.at, &mut moves, &mut buffer, &mut self.cohorts);
            }
            self.steps += self.states() as u64;
        }
    }

    fn states(&self) -> usize {
        self.cohorts.iter().map(Cohort::len).sum()
    }

    pub(super) fn fingerprint(&self) -> Fingerprint {
        let mut fingerprint = Fingerprint::default();
        for cohort in &self.cohorts {
            fingerprint.write_u64(cohort.len() as u64);
            cohort.at.segment.describe(&mut fingerprint);
            cohort.states.iter().for_each(|block| fingerprint.write(&block.0));
        }
        fingerprint
    }

    /// The jobs in the tree's order, for a search of about this many steps.
    pub(super) fn jobs(&self, steps: f64) -> Vec<Job<'_, 'p>> {
        let wanted = ((steps / STEPS_PER_JOB) as usize).clamp(1, self.most_jobs);
        let length = self.states().div_ceil(wanted).clamp(1, 1 << 12);
        let mut jobs = Vec::new();
        for cohort in &self.cohorts {
            let runs = cohort.states.chunks(length * cohort.at.segment.blocks).zip((0..).step_by(length));
            jobs.extend(runs.map(|(states, first)| Job { cohort, states, first }));
        }
        jobs
    }
}

impl<'p> Cohort<'p> {
    fn len(&self) -> usize {
        self.states.len() / self.at.segment.blocks
    }

    fn path(&self, state: usize) -> &[PieceId] {
        &self.paths[state * self.depth..][..self.depth]
    }

    /// The most states that [`Self::expand`] would make.
    fn count_moves(&self, planner: &'p Planner<'p>, at: Position<'p>, moves: &mut Moves) -> usize {
        let Some(stage) = at.stage(planner) else {
            let forks = planner.forks(at.segment).iter();
            return forks.map(|fork| self.count_moves(planner, Position::start(fork), moves)).sum();
        };
        let count = |states| {
            stage.list(states, 0, usize::MAX, moves);
            moves.len()
        };
        self.states.chunks(stage.blocks << 10).map(count).sum()
    }

    /// Adds to `deeper` the cohorts that are one piece further on.
    fn expand(
        &self,
        planner: &'p Planner<'p>,
        at: Position<'p>,
        moves: &mut Moves,
        buffer: &mut Vec<Block>,
        deeper: &mut Vec<Self>,
    ) {
        let Some(stage) = at.stage(planner) else {
            let forks = planner.forks(at.segment).iter();
            return forks.for_each(|fork| self.expand(planner, Position::start(fork), moves, buffer, deeper));
        };
        let mut next = Self {
            at: at.next(),
            weight: self.weight,
            states: Vec::new(),
            depth: self.depth + 1,
            paths: Vec::new(),
        };
        for (states, first) in self.states.chunks(stage.blocks << 10).zip((0..).step_by(1 << 10)) {
            stage.list(states, 0, usize::MAX, moves);
            next.states.extend(stage.place(states, moves, buffer));
            for (&parent, &piece) in moves.parents().iter().zip(moves.pieces()) {
                next.paths.extend(self.path(first + usize::from(parent)));
                next.paths.push(piece);
            }
        }
        deeper.extend((next.len() > 0).then_some(next));
    }

    /// Deals the states round the shards like cards, so that each gets some from every part of the tree.
    fn keep_share(&mut self, shard: Shard, dealt: &mut usize) {
        let own = (0..self.len()).filter(|state| (*dealt + state) % shard.parts() + 1 == shard.part());
        let blocks = self.at.segment.blocks;
        let states =
            own.clone().flat_map(|state| &self.states[state * blocks..][..blocks]).copied().collect();
        let paths = own.flat_map(|state| self.path(state)).copied().collect();
        *dealt += self.len();
        (self.states, self.paths) = (states, paths);
    }
}

#[cfg(test)]
mod tests {
    use super::super::super::problem::{Color, Freedom, Problem};
    use super::super::super::{stock::Stock, task::Task};
    use super::super::testing::overestimated;
    use super::*;
    use crate::grid::Size;

    #[test]
    fn a_cut_stops_short_of_a_level_that_is_far_too_wide() {
        // Any of these tiles can follow any other.
        let tiles = (1..=196).map(|own| [0, 0, own, own % 196 + 1].map(Color::plain)).collect();
        let problem = Problem::new(Size::new(14, 14), tiles, Freedom::Turning);
        let stock = Stock::new(&problem);
        let task = Task::new(&stock, &[]).unwrap();
        let planner = Planner::new(&task).unwrap().without_pruning();
        let strategy = overestimated(&planner);
        let states = |shard| Cut::new(&planner, &strategy, shard).states();
        assert!(2 * states(Shard::new(1, 2).unwrap()) > MAX_GROWN_STATES);
        assert!((64..=MAX_GROWN_STATES).contains(&states(Shard::WHOLE)));
    }
}
