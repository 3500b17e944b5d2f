//! Takes a batch of states down the tree: depth first over batches, breadth first within one.

use std::ops::ControlFlow;

use super::kernel::{Moves, Stage};
use super::pieces::{Block, PieceId};
use super::plan::{Planner, Segment};

/// Large enough to hide the cost of a call, and small enough for a few levels to stay in the cache.
const BATCH: usize = 1024;
const STEPS_BETWEEN_PULSES: u64 = 1 << 17;

/// A place in a plan: the step that a batch takes next.
#[derive(Clone, Copy)]
pub(super) struct Position<'p> {
    pub(super) segment: &'p Segment,
    pub(super) step: usize,
}

impl<'p> Position<'p> {
    pub(super) fn start(segment: &'p Segment) -> Self {
        Self { segment, step: 0 }
    }

    pub(super) fn next(self) -> Self {
        Self { step: self.step + 1, ..self }
    }

    /// The step to take; `None` at the end of the segment.
    pub(super) fn stage(self, planner: &'p Planner<'_>) -> Option<Stage<'p>> {
        let Self { segment, step } = self;
        let step = segment.steps.get(step)?;
        Some(Stage { kernel: planner.kernel, pieces: &planner.pieces, step, blocks: segment.blocks })
    }
}

/// Full boards, and the moves that led to them.
pub(super) struct Solutions<'d> {
    pub(super) count: usize,
    pub(super) last: &'d Segment,
    levels: &'d [Level],
}

impl Solutions<'_> {
    /// The pieces placed on the way to a solution, last first, and the state that they were placed on.
    pub(super) fn trace(&self, mut index: usize, pieces: &mut Vec<PieceId>) -> usize {
        for level in self.levels.iter().rev() {
            pieces.push(level.moves.pieces[index]);
            index = level.moves.parents[index].into();
        }
        index
    }
}

pub(super) trait Visitor {
    fn solutions(&mut self, solutions: Solutions<'_>) -> ControlFlow<()>;
    /// Called every millisecond or so, with the pieces placed since the last call.
    fn pulse(&mut self, steps: u64) -> ControlFlow<()>;
}

#[derive(Default)]
struct Level {
    moves: Moves,
    children: Vec<Block>,
}

/// One thread's buffers.
pub(super) struct Descent<'p> {
    planner: &'p Planner<'p>,
    levels: Vec<Level>,
    steps: u64,
}

impl<'p> Descent<'p> {
    pub(super) fn new(planner: &'p Planner<'p>) -> Self {
        Self { planner, levels: (0..planner.task.empty_cells).map(|_| Level::default()).collect(), steps: 0 }
    }

    pub(super) fn search(
        &mut self,
        at: Position<'p>,
        states: &[Block],
        visitor: &mut impl Visitor,
    ) -> ControlFlow<()> {
        let flow = self.descend(at, 0, states, visitor);
        let pulse = visitor.pulse(std::mem::take(&mut self.steps));
        flow?;
        pulse
    }

    fn descend(
        &mut self,
        at: Position<'p>,
        depth: usize,
        states: &[Block],
        visitor: &mut impl Visitor,
    ) -> ControlFlow<()> {
        let count = states.len() >> at.segment.blocks.trailing_zeros();
        let Some(stage) = at.stage(self.planner) else {
            return match self.planner.forks(at.segment) {
                [] => visitor.solutions(Solutions { count, last: at.segment, levels: &self.levels[..depth] }),
                forks => forks
                    .iter()
                    .try_for_each(|fork| self.descend(Position::start(fork), depth, states, visitor)),
            };
        };
        let mut buffer = std::mem::take(&mut self.levels[depth].children);
        let mut next = 0;
        while next < count {
            let moves = &mut self.levels[depth].moves;
            next = stage.list(states, next, BATCH, moves);
            self.steps += moves.count as u64;
            let children = stage.place(states, moves, &mut buffer);
            if self.steps > STEPS_BETWEEN_PULSES {
                visitor.pulse(std::mem::take(&mut self.steps))?;
            }
            if !children.is_empty() {
                self.descend(at.next(), depth + 1, children, visitor)?;
            }
        }
        self.levels[depth].children = buffer;
        ControlFlow::Continue(())
    }
}
