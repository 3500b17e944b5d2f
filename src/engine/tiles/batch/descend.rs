//! Takes a batch of states down the tree: depth first over batches, breadth first within one.

use std::ops::ControlFlow;

use super::super::stock::Pose;
use super::kernel::{Batch, Moves, Stage};
use super::pieces::{Block, PieceId};
use super::plan::{Planner, Segment};
use super::random::Random;

/// Large enough to hide the cost of a call, and small enough for a few levels to stay in the cache.
const BATCH: usize = 1024;
const SCATTERED_BATCH: usize = 256;
const STEPS_BETWEEN_POLLS: u64 = 1 << 17;
/// Putting a move in random order takes as long as this many steps.
const SCATTER_COST: u64 = 8;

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
    last: &'d Segment,
    levels: &'d [Level],
}

impl Solutions<'_> {
    /// Hands `visit` each board. `start` gives the pieces that led to a state that the descent began with.
    pub(super) fn for_each<'s>(
        &self,
        planner: &Planner<'_>,
        start: impl Fn(usize) -> &'s [PieceId],
        mut visit: impl FnMut(&[Pose]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let (mut poses, mut path) = (planner.task.fixed.clone(), Vec::new());
        (0..self.count).try_for_each(|mut index| {
            path.clear();
            for level in self.levels.iter().rev() {
                path.push(level.moves.pieces()[index]);
                index = level.moves.parents()[index].into();
            }
            for (cell, &piece) in planner.cells(self.last).zip(start(index).iter().chain(path.iter().rev())) {
                poses[cell] = planner.pieces.poses[usize::from(piece)];
            }
            visit(&poses)
        })
    }
}

pub(super) trait Visitor {
    fn solutions(&mut self, solutions: Solutions<'_>) -> ControlFlow<()>;
    /// Called every millisecond or so, with the pieces placed since the last call.
    fn poll(&mut self, steps: u64) -> ControlFlow<()>;
}

#[derive(Default)]
struct Level {
    moves: Moves,
    children: Vec<Block>,
    is_visited: bool,
}

/// One thread's buffers.
pub(super) struct Descent<'p> {
    planner: &'p Planner<'p>,
    levels: Vec<Level>,
    steps: u64,
    /// Other work since the last poll, in the time of as many steps.
    unpolled: u64,
    /// Present if the search is for a few of many solutions.
    random: Option<Random>,
}

impl<'p> Descent<'p> {
    pub(super) fn new(planner: &'p Planner<'p>, scatters: bool) -> Self {
        Self {
            planner,
            levels: (0..planner.task.empty_cells).map(|_| Level::default()).collect(),
            steps: 0,
            unpolled: 0,
            random: scatters.then(Random::default),
        }
    }

    pub(super) fn search(
        &mut self,
        at: Position<'p>,
        states: &[Block],
        visitor: &mut impl Visitor,
    ) -> ControlFlow<()> {
        if let Some(random) = &mut self.random {
            *random = Random::default();
            self.levels.iter_mut().for_each(|level| level.is_visited = false);
        }
        let flow = self.descend(at, 0, Batch::new(states), visitor);
        let poll = visitor.poll(std::mem::take(&mut self.steps));
        flow?;
        poll
    }

    fn descend(
        &mut self,
        at: Position<'p>,
        depth: usize,
        batch: Batch<'_>,
        visitor: &mut impl Visitor,
    ) -> ControlFlow<()> {
        let count = batch.states().len() >> at.segment.blocks.trailing_zeros();
        let Some(stage) = at.stage(self.planner) else {
            return match self.planner.forks(at.segment) {
                [] => visitor.solutions(Solutions { count, last: at.segment, levels: &self.levels[..depth] }),
                forks => forks
                    .iter()
                    .try_for_each(|fork| self.descend(Position::start(fork), depth, batch, visitor)),
            };
        };
        let batch = batch.checked_for(stage);
        let mut buffer = std::mem::take(&mut self.levels[depth].children);
        let is_first_visit = !std::mem::replace(&mut self.levels[depth].is_visited, true);
        let random = self.random.as_mut().filter(|_| is_first_visit);
        let (mut next, mut scattered) =
            random.map_or((0, Vec::new()), |random| (count, scatter(stage, batch.states(), random)));
        self.unpolled += SCATTER_COST * scattered.len() as u64;
        while next < count || !scattered.is_empty() {
            let moves = &mut self.levels[depth].moves;
            if scattered.is_empty() {
                next = stage.list_batch(batch, next, BATCH, moves);
            } else {
                let last = scattered.drain(scattered.len().saturating_sub(SCATTERED_BATCH)..);
                *moves = last.map(|(_, parent, piece)| (parent, piece)).collect();
            }
            self.steps += moves.len() as u64;
            let children = stage.place_batch(batch, moves, &mut buffer);
            if self.steps + self.unpolled > STEPS_BETWEEN_POLLS {
                self.unpolled = 0;
                visitor.poll(std::mem::take(&mut self.steps))?;
            }
            if !children.states().is_empty() {
                self.descend(at.next(), depth + 1, children, visitor)?;
            }
        }
        self.levels[depth].children = buffer;
        ControlFlow::Continue(())
    }
}

/// All the moves of a batch in a random order, with those of the most plentiful classes likelier to be last.
///
/// Taking moves as listed uses up the first classes and leaves a lopsided stock that can't finish the
/// board, which takes forever to find out. A fair sample on the first way down keeps the stock balanced.
fn scatter(stage: Stage<'_>, states: &[Block], random: &mut Random) -> Vec<(u32, u16, PieceId)> {
    let mut moves = Moves::default();
    stage.list(states, 0, usize::MAX, &mut moves);
    let ranked = |(&parent, &piece): (&u16, &PieceId)| {
        let copies = stage.pieces.copies_left(&states[usize::from(parent) * stage.blocks..], piece);
        (u32::MAX - random.below(1 << 30) as u32 / u32::from(copies).pow(2), parent, piece)
    };
    let mut ranked: Vec<_> = moves.parents().iter().zip(moves.pieces()).map(ranked).collect();
    ranked.sort_unstable();
    ranked
}
