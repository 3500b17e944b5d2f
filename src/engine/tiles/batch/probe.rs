//! Knuth's estimate of the size of a tree, without searching it.
//!
//! This is his random probe with a crowd in place of one walker: take a sample of states down the tree,
//! thin it whenever it grows too large, and weigh the survivors by what they stand for. A crowd doesn't die
//! out in the narrow places, so its estimate is far steadier. It is seeded, and the same on every machine.

use super::descend::Position;
use super::kernel::Moves;
use super::pieces::Block;
use super::plan::{Planner, Segment};
use super::random::Random;

pub(super) const MAX_CROWD: usize = 1 << 13;
const SMALLEST_SPLIT: usize = 16;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Estimate {
    /// The pieces that the search would place.
    pub(super) steps: f64,
    /// Its time, in units of about a nanosecond.
    pub(super) cost: f64,
    /// The time that this estimate took, in the same units.
    pub(super) spent: f64,
    pub(super) crowd: usize,
}

pub(super) struct Probe<'p> {
    planner: &'p Planner<'p>,
    moves: Moves,
    spare_buffers: Vec<Vec<Block>>,
    pub(super) random: Random,
    total: Estimate,
}

impl<'p> Probe<'p> {
    pub(super) fn new(planner: &'p Planner<'p>) -> Self {
        Self {
            planner,
            moves: Moves::default(),
            spare_buffers: Vec::new(),
            random: Random::default(),
            total: Estimate::default(),
        }
    }

    /// The tree below these states, by a crowd of at most `crowd`.
    pub(super) fn estimate(&mut self, at: Position<'_>, states: &[Block], crowd: usize) -> Estimate {
        self.descend(at, states, 1.0, crowd);
        Estimate { crowd, ..std::mem::take(&mut self.total) }
    }

    fn descend(&mut self, mut at: Position<'_>, first: &[Block], mut weight: f64, crowd: usize) {
        let (planner, blocks) = (self.planner, at.segment.blocks);
        let [mut states, mut children] = [(); 2].map(|()| self.spare_buffers.pop().unwrap_or_default());
        states.clear();
        states.extend(first);
        let mut count = first.len() / blocks;
        while let Some(stage) = at.stage(planner).filter(|_| count > 0) {
            stage.list(&states[..count * blocks], 0, usize::MAX, &mut self.moves);
            let listing = (count * (1 + stage.step.chunks())) as f64;
            let sieves = stage.step.charges.len() + usize::from(stage.step.pattern.is_some());
            let placing = (1 + blocks + 4 * sieves) as f64 / 2.0;
            self.total.steps += weight * self.moves.len() as f64;
            self.total.cost += weight * (listing + placing * self.moves.len() as f64);
            if self.moves.len() > crowd {
                weight *= self.moves.len() as f64 / crowd as f64;
                self.thin(crowd);
            }
            self.total.spent += 50.0 + listing + 3.0 * placing * self.moves.len() as f64;
            count = stage.place(&states[..count * blocks], &mut self.moves, &mut children).len() / blocks;
            (states, children, at) = (children, states, at.next());
        }
        self.spare_buffers.push(children);
        if count > 0 {
            self.fork(planner.forks(at.segment), &states[..count * blocks], weight, crowd);
        }
        self.spare_buffers.push(states);
    }

    /// Splits the crowd among the forks; or sends it down one of them, once it is too small to split.
    fn fork(&mut self, forks: &[Segment], states: &[Block], weight: f64, crowd: usize) {
        if crowd <= SMALLEST_SPLIT && !forks.is_empty() {
            let fork = &forks[self.random.below(forks.len())];
            return self.descend(Position::start(fork), states, weight * forks.len() as f64, crowd);
        }
        let crowd = if weight > 1.0 { crowd / 2 } else { crowd };
        forks.iter().for_each(|fork| self.descend(Position::start(fork), states, weight, crowd));
    }

    /// Keeps `crowd` moves: one from each of as many equal stretches of the list.
    fn thin(&mut self, crowd: usize) {
        let stretch = ((self.moves.len() as u64) << 16) / crowd as u64;
        self.moves.thin(crowd, |kept| {
            ((kept as u64 * stretch + self.random.below(stretch as usize) as u64) >> 16) as usize
        });
    }
}
