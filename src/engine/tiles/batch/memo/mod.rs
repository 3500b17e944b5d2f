//! A depth-first search that remembers the number of ways to finish each state.
//!
//! With few colors, many partial boards use the same tiles and show the same colors, and the tree folds
//! into a far smaller graph. With many colors nothing comes back, and a look-up costs as much as twenty
//! batched steps. So this search runs on `trial`. What only a count needs is in `count`.

mod count;
mod table;
mod trial;

use std::cmp::Reverse;
use std::ops::ControlFlow;

use num_bigint::BigUint;

use self::count::Counting;
use self::table::{Known, Table};
use self::trial::FIRST_TRIAL;
pub(in super::super) use self::trial::Trial;
use super::super::found::{Ending, Found, Sink};
use super::super::stock::Pose;
use super::super::tally::Tally;
use super::choose::{Root, Strategy};
use super::descend::Position;
use super::kernel::Moves;
use super::pieces::{Block, PieceId};
use super::plan::Planner;
use super::probe::Probe;
use crate::budget::{Budget, Progress};

pub(in super::super) struct Memo<'a, 'k> {
    planner: &'a Planner<'a>,
    budget: &'a Budget,
    /// With a sink every solution is visited, and only dead ends are skipped.
    sink: Option<&'a mut Sink<'k>>,
    counting: Option<Counting<'a>>,
    cells: Vec<usize>,
    poses: Vec<Pose>,
    buffers: Vec<(Moves, Vec<Block>)>,
    /// At each depth down to the present one, the pieces that were tried. All but the last are done.
    tried: Vec<Vec<PieceId>>,
    table: Table,
    found: Tally,
    whole_tree: f64,
    trial: Trial,
}

impl<'a, 'k> Memo<'a, 'k> {
    /// Sends each board to `sink`, unless `rival` would be quicker. Once the sink has had one this doesn't give up.
    pub(in super::super) fn visit(
        planner: &'a Planner<'a>,
        rival: &Strategy,
        sink: &'a mut Sink<'k>,
        budget: &'a Budget,
    ) -> Ending {
        let Some(trial) = Trial::against(rival) else { return Ending::GaveUp };
        let root = &Strategy::narrowest(planner).roots[0];
        let mut memo = Self { sink: Some(sink), ..Self::new(planner, root, trial, budget) };
        let ending = memo.finish(root.position(), &root.state).break_value();
        budget.add_steps(memo.trial.steps);
        ending.unwrap_or(Ending::Exhausted)
    }

    fn new(planner: &'a Planner<'a>, root: &Root, trial: Trial, budget: &'a Budget) -> Self {
        Self {
            planner,
            budget,
            sink: None,
            counting: None,
            cells: planner.cells(&root.segment).collect(),
            poses: planner.task.fixed.clone(),
            buffers: vec![Default::default(); planner.task.empty_cells],
            tried: vec![Vec::new(); planner.task.empty_cells],
            table: Table::new(budget.memory()),
            found: Tally::ZERO,
            whole_tree: Probe::new(planner).estimate(root.position(), &root.state, 128).steps,
            trial,
        }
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
        let ways = match is_worth_keeping.then(|| self.table.get(state)).flatten() {
            Some(known) => {
                self.trial.covered += f64::from(known.tree.min(f32::MAX));
                self.found += &known.ways;
                known.ways.clone()
            }
            None => {
                let (mut ways, covered_before) = (Tally::ZERO, self.trial.covered);
                self.tried[at.step].clear();
                for (child, &piece) in children.chunks_exact(stage.blocks).zip(moves.pieces()) {
                    self.take_step(at.step, piece)?;
                    ways += &self.finish(at.next(), child)?;
                }
                if is_worth_keeping && (self.sink.is_none() || ways == Tally::ZERO) {
                    let tree = (self.trial.covered - covered_before) as f32;
                    self.table.insert(state, Known { ways: ways.clone(), tree });
                }
                ways
            }
        };
        self.buffers[at.step] = (moves, buffer);
        ControlFlow::Continue(ways)
    }

    fn take_step(&mut self, depth: usize, piece: PieceId) -> ControlFlow<Ending> {
        self.tried[depth].push(piece);
        self.poses[self.cells[depth]] = self.planner.pieces.poses[usize::from(piece)];
        self.trial.steps += 1;
        self.trial.covered += 1.0;
        if self.trial.steps.is_multiple_of(FIRST_TRIAL / 8) {
            self.poll(depth)
        } else {
            ControlFlow::Continue(())
        }
    }

    fn poll(&mut self, depth: usize) -> ControlFlow<Ending> {
        let is_committed = self.sink.is_some() && self.found != Tally::ZERO;
        let is_lost = self.trial.is_lost() && !is_committed;
        if let Some(counting) = self.counting.as_mut().filter(|_| !is_lost) {
            counting.poll(&self.trial, BigUint::from(self.found.clone()), &self.tried[..=depth])?;
        }
        if self.budget.should_stop_after_slice() {
            return ControlFlow::Break(Ending::Stopped);
        }
        if is_lost {
            return ControlFlow::Break(Ending::GaveUp);
        }
        // The gain keeps growing, so the share of the tree that is covered would say far too little.
        let done = (self.trial.covered / self.whole_tree).sqrt().min(0.95);
        self.budget.report(Progress {
            done: if self.trial.is_telling() { done } else { 0.0 },
            ..Progress::default()
        });
        ControlFlow::Continue(())
    }
}
