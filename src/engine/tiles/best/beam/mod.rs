//! Beam search: fills a patch cell by cell, and keeps the states that are worth the most after each.
//!
//! A mismatch is allowed anywhere, at a price, so the search spends them where they buy the most. The files:
//!
//! - `population` holds the states after a step, and `ancestry` how they came about;
//! - `level` makes an `index` of the pieces for a cell, and `kernel` takes batches of states through it;
//! - `pilot` finds, on a sample, the worth that a child needs in order to be kept.

mod ancestry;
mod index;
mod kernel;
mod level;
mod pilot;
mod population;

use self::ancestry::Ancestry;
use self::kernel::Buffers;
use self::level::Level;
use self::population::{Population, State};
use super::super::stock::Pose;
use super::patch::Patch;
use super::plan::{Plan, Step};
use super::recipe::{Recipe, Stage};
use super::worth::Worths;
use crate::budget::Budget;
use crate::random::SeededRng;

const BATCHES_BETWEEN_POLLS: usize = 256;
const STEPS_BETWEEN_REFRESHES: usize = 8;
/// Transpositions are looked for after every step while one state in so many is one, and in the last steps.
const RARE_TRANSPOSITIONS: usize = 16;
const LAST_STEPS: usize = 16;
/// What culling and merging take for each state, for a moment.
const SCRATCH_BYTES: usize = 10;

/// One thread's buffers.
pub(super) struct Beam {
    parents: Population,
    children: Population,
    worths: Worths,
    buffers: Buffers,
    /// The bytes that it may take.
    memory: usize,
    /// The states that this left room for, in the last search.
    pub(super) widest: usize,
    /// The states that it has made.
    pub(super) work: u64,
}

impl Beam {
    pub(super) fn new(memory: usize) -> Self {
        let (parents, children) = Default::default();
        Self { parents, children, worths: Worths::new(), buffers: Buffers::new(), memory, widest: 1, work: 0 }
    }

    /// The best board that a beam this wide finds, or as wide as its memory allows. `None` if it is stopped.
    pub(super) fn search(
        &mut self,
        patch: &Patch<'_>,
        recipe: &Recipe,
        width: usize,
        random: &mut SeededRng,
        is_over: &dyn Fn() -> bool,
        budget: &Budget,
    ) -> Option<Vec<Pose>> {
        let plan = Plan::new(patch, recipe.order);
        let bytes_a_state =
            2 * Population::bytes_a_state(plan.row_length) + ancestry::BYTES_A_STATE + SCRATCH_BYTES;
        let widest = (self.memory / bytes_a_state).max(1);
        self.widest = widest;
        for population in [&mut self.parents, &mut self.children] {
            population.reserve(plan.row_length, width.min(widest));
        }
        self.parents.start(&patch.start);
        let (mut ancestry, mut has_transpositions) = (Ancestry::new(width.min(widest)), false);
        for depth in 0..plan.steps.len() {
            let (step, ahead) = (&plan.steps[depth], &plan.steps[depth..]);
            let is_due = depth.is_multiple_of(STEPS_BETWEEN_REFRESHES.max(ahead.len() / 32));
            if is_due {
                self.reweigh(patch, recipe, ahead);
            }
            self.settle(patch, step);
            let share = Stage::new(patch, ahead).width;
            let width = ((width as f64 * share) as usize).clamp(1, ancestry.room(widest).min(widest));
            self.take_step(patch, &plan, step, width, random.below(u32::MAX) | 1, is_over)?;
            self.work += self.parents.len() as u64;
            budget.add_steps(self.parents.len() as u64);
            if has_transpositions || is_due || ahead.len() < LAST_STEPS {
                let before = self.parents.len();
                self.parents.merge_transpositions();
                has_transpositions = before - self.parents.len() > before / RARE_TRANSPOSITIONS;
            }
            ancestry.push(&self.parents.states);
        }
        let best = (0..self.parents.len()).min_by_key(|&state| self.parents.states[state].mismatches)?;
        let mut board = patch.kept.clone();
        for (step, piece) in plan.steps.iter().rev().zip(ancestry.pieces_back_from(best)) {
            board[step.cell] = plan.pieces[step.pieces][usize::from(piece)].pose;
        }
        Some(board)
    }

    /// Brings the table of worths up to date, and the states' worths with it.
    fn reweigh(&mut self, patch: &Patch<'_>, recipe: &Recipe, ahead: &[Step]) {
        self.worths.refresh(patch, recipe, ahead, self.parents.row(self.parents.best()));
        for state in 0..self.parents.len() {
            let counters = &self.parents.row(state)[patch.census.words.clone()];
            self.parents.states[state].worth =
                self.worths.of(counters, self.parents.states[state].mismatches);
        }
    }

    /// Takes what the rim and kept tiles need of a cell off the census.
    fn settle(&mut self, patch: &Patch<'_>, step: &Step) {
        let changes = step.settled.iter().flat_map(|&kind| patch.census.add(kind, 0, -1));
        let changes: Vec<_> = changes.filter(|change| change.by != 0).collect();
        for state in (0..self.parents.len()).take_while(|_| !changes.is_empty()) {
            for &change in &changes {
                self.parents.states[state].worth += self.worths.preview(change, self.parents.row(state));
                change.apply(self.parents.row_mut(state));
            }
        }
    }

    fn take_step(
        &mut self,
        patch: &Patch<'_>,
        plan: &Plan,
        step: &Step,
        width: usize,
        salt: u32,
        is_over: &dyn Fn() -> bool,
    ) -> Option<()> {
        let Self { parents, children, worths, buffers, .. } = self;
        let mut level = Level::new(&patch.census, step, &plan.pieces[step.pieces], parents, worths, salt);
        let (bars, mut chosen) = (pilot::bars(&mut level, width, buffers), Vec::new());
        children.clear(width, bars.child);
        for (number, batch) in parents.batches().enumerate() {
            if number.is_multiple_of(BATCHES_BETWEEN_POLLS) && is_over() {
                return None;
            }
            parents.prefetch(batch.clone());
            let states = &parents.states[batch.clone()];
            chosen.clear();
            chosen.extend(0..states.len() as u8);
            for (pattern, least) in bars.parents.into_iter().enumerate() {
                if pattern > 0 && least > bars.parents[pattern - 1] {
                    keep_worth(least, states, &mut chosen);
                }
                level.expand(batch.start, &chosen, pattern, buffers, children);
            }
        }
        std::mem::swap(parents, children);
        Some(())
    }
}

/// As `retain`, with no branch to mispredict.
fn keep_worth(least: i32, states: &[State], chosen: &mut Vec<u8>) {
    let mut kept = 0;
    for index in 0..chosen.len() {
        let state = chosen[index];
        chosen[kept] = state;
        kept += usize::from(states[usize::from(state)].worth >= least);
    }
    chosen.truncate(kept);
}
