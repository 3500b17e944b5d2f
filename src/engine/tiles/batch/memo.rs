//! A depth-first search that remembers the number of ways to finish each state.
//!
//! With few colors, many partial boards use the same tiles and show the same colors, and the tree folds
//! into a far smaller graph. With many colors nothing comes back, and a look-up costs as much as twenty
//! batched steps. No formula tells the two apart, so this search runs on trial: it tracks the size of the
//! tree that it has covered, and gives up unless that keeps far enough ahead of the steps that it took.

use std::cmp::Reverse;
use std::hash::BuildHasher;
use std::ops::ControlFlow;

use hashbrown::HashTable;
use num_bigint::BigUint;
use rustc_hash::FxBuildHasher;

use super::super::found::{Ending, Found, Sink};
use super::super::stock::Pose;
use super::super::tally::Tally;
use super::choose::Strategy;
use super::descend::Position;
use super::kernel::Moves;
use super::pieces::Block;
use super::plan::Planner;
use super::probe::Probe;
use crate::budget::{Budget, Progress};

/// The time of one step here, in the units of an estimate's cost.
const STEP_COST: f64 = 80.0;
/// The first trial, and the least that a batched search must cost to be worth one.
const FIRST_TRIAL: u64 = 1 << 13;
const WORTH_A_TRIAL: f64 = 30.0 * STEP_COST * FIRST_TRIAL as f64;
/// The tree covered for each step that the trials demand. Each trial is four times as long as the last,
/// and the gain grows as the table fills.
const GAINS: [f64; 7] = [1.2, 1.5, 2.0, 3.0, 5.0, 10.0, 20.0];
const MAX_BYTES: usize = 1 << 30;

struct Known {
    ways: Tally,
    tree: f32,
}

pub(in super::super) struct Memo<'a, 'k> {
    planner: &'a Planner<'a>,
    budget: &'a Budget,
    /// With a sink every solution is visited, and only dead ends are skipped.
    sink: Option<&'a mut Sink<'k>>,
    enough: Option<BigUint>,
    cells: Vec<usize>,
    poses: Vec<Pose>,
    buffers: Vec<(Moves, Vec<Block>)>,
    table: HashTable<u32>,
    states: Vec<Block>,
    known: Vec<Known>,
    found: Tally,
    steps: u64,
    covered: f64,
    whole_tree: f64,
    rival_cost: f64,
    trials_passed: usize,
}

impl<'a, 'k> Memo<'a, 'k> {
    /// Counts boards until there are `enough`, sending each to `sink` if there is one, unless `rival`
    /// would be quicker. Once the sink has had a solution this doesn't give up.
    pub(in super::super) fn search(
        planner: &'a Planner<'a>,
        rival: &Strategy,
        enough: Option<BigUint>,
        sink: Option<&'a mut Sink<'k>>,
        budget: &'a Budget,
    ) -> (BigUint, Ending) {
        // Where states come back, each solution has many others that differ from it in a few tiles.
        if rival.estimate.cost < WORTH_A_TRIAL || rival.solutions < 1.0 {
            return (BigUint::ZERO, Ending::GaveUp);
        }
        let root = &Strategy::narrowest(planner).roots[0];
        let mut memo = Self {
            planner,
            budget,
            sink,
            enough,
            cells: planner.cells(&root.segment).collect(),
            poses: planner.task.fixed.clone(),
            buffers: vec![Default::default(); planner.task.empty_cells],
            table: HashTable::new(),
            states: Vec::new(),
            known: Vec::new(),
            found: Tally::ZERO,
            steps: 0,
            covered: 0.0,
            whole_tree: Probe::new(planner).estimate(root.position(), &root.state, 128).steps,
            rival_cost: rival.estimate.cost,
            trials_passed: 0,
        };
        let ending = memo.finish(root.position(), &root.state).break_value().unwrap_or(Ending::Exhausted);
        budget.add_steps(memo.steps);
        (memo.found.into(), ending)
    }

    /// The number of ways to finish a state.
    fn finish(&mut self, at: Position<'_>, state: &[Block]) -> ControlFlow<Ending, Tally> {
        let Some(stage) = at.stage(self.planner) else {
            self.found += &Tally::ONE;
            let found = Found { poses: &self.poses, anchor: None, weight: 1 };
            let is_satisfied = self.sink.as_mut().is_some_and(|sink| sink(found).is_break());
            return if is_satisfied {
                ControlFlow::Break(Ending::Satisfied)
            } else {
                ControlFlow::Continue(Tally::ONE)
            };
        };
        let (mut moves, mut buffer) = std::mem::take(&mut self.buffers[at.step]);
        stage.list(state, 0, usize::MAX, &mut moves);
        // Plentiful classes first, which keeps the stock balanced on the way to a first solution.
        moves.sort_pieces_by_key(|piece| Reverse(stage.pieces.copies_left(state, piece)));
        let children = stage.place(state, &mut moves, &mut buffer);
        // A state with one move or none is as quick to work out again as to look up.
        let is_worth_keeping = moves.len() > 1;
        let ways = match is_worth_keeping.then(|| self.recall(state)).flatten() {
            Some(ways) => ways,
            None => {
                let (mut ways, covered_before) = (Tally::ZERO, self.covered);
                for (child, &piece) in children.chunks_exact(stage.blocks).zip(moves.pieces()) {
                    self.take_step()?;
                    self.poses[self.cells[at.step]] = self.planner.pieces.poses[usize::from(piece)];
                    ways += &self.finish(at.next(), child)?;
                }
                if is_worth_keeping && (self.sink.is_none() || ways == Tally::ZERO) {
                    self.remember(
                        state,
                        Known { ways: ways.clone(), tree: (self.covered - covered_before) as f32 },
                    );
                }
                ways
            }
        };
        self.buffers[at.step] = (moves, buffer);
        ControlFlow::Continue(ways)
    }

    fn recall(&mut self, state: &[Block]) -> Option<Tally> {
        let is_it = |&index: &u32| stored(&self.states, index, state.len()) == state;
        let known = &self.known[*self.table.find(FxBuildHasher.hash_one(state), is_it)? as usize];
        self.covered += f64::from(known.tree.min(f32::MAX));
        self.found += &known.ways;
        Some(known.ways.clone())
    }

    fn remember(&mut self, state: &[Block], known: Known) {
        if self.known.len() * (size_of_val(state) + size_of::<Known>() + 16) > MAX_BYTES {
            // The states that come back soonest are the latest, so starting afresh beats keeping the old.
            self.table.clear();
            self.states.clear();
            self.known.clear();
        }
        let rehash = |&index: &u32| FxBuildHasher.hash_one(stored(&self.states, index, state.len()));
        self.table.insert_unique(FxBuildHasher.hash_one(state), self.known.len() as u32, rehash);
        self.states.extend(state);
        self.known.push(known);
    }

    fn take_step(&mut self) -> ControlFlow<Ending> {
        self.steps += 1;
        self.covered += 1.0;
        if !self.steps.is_multiple_of(FIRST_TRIAL / 8) {
            return ControlFlow::Continue(());
        }
        if self.enough.as_ref().is_some_and(|enough| BigUint::from(self.found.clone()) >= *enough) {
            return ControlFlow::Break(Ending::Satisfied);
        }
        if self.budget.should_stop_after_slice() {
            return ControlFlow::Break(Ending::Stopped);
        }
        let gain = self.covered / self.steps as f64;
        if let Some(&demanded) = GAINS.get(self.trials_passed)
            && self.steps >= FIRST_TRIAL << (2 * self.trials_passed)
        {
            let is_committed = self.sink.is_some() && self.found != Tally::ZERO;
            if !is_committed && (gain < demanded || self.steps as f64 * STEP_COST > self.rival_cost) {
                return ControlFlow::Break(Ending::GaveUp);
            }
            self.trials_passed += 1;
        }
        // The gain keeps growing, so the share of the tree that is covered would say far too little.
        let done = (self.covered / self.whole_tree).sqrt().min(0.95);
        let is_telling = self.trials_passed > GAINS.len() / 2;
        self.budget.report(Progress { done: if is_telling { done } else { 0.0 }, ..Progress::default() });
        ControlFlow::Continue(())
    }
}

fn stored(states: &[Block], index: u32, blocks: usize) -> &[Block] {
    &states[index as usize * blocks..][..blocks]
}
