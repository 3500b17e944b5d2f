//! One thread's course: ever wider beams over the whole board, with repairs of the best board between them.
//!
//! It isn't told how long it has. Each stage takes about as long as all before it, so whenever it is stopped,
//! a good part of the time has gone into the widest beams.

use super::beam::Beam;
use super::frame::Frame;
use super::patch::Patch;
use super::record::Record;
use super::tuner::{self, Tuner};
use super::window;
use crate::budget::Budget;
use crate::random::SeededRng;

const FIRST_WIDTH: usize = 40;
const WIDENING: usize = 4;
/// A stage has so many runs, over the root of the states in one. Narrow beams are many, to tune the wide ones.
const RUNS: f64 = 16_000.0;
const MOST_RUNS: usize = 32;
/// Beams narrower than this only give a quick first board: their scores say little of a wide one's.
const TELLING_WIDTH: usize = 2000;

pub(super) struct Worker<'a> {
    frame: &'a Frame<'a>,
    /// All the cells but the clues, unless they are too many for a beam.
    whole: Option<&'a Patch<'a>>,
    tuner: Option<Tuner>,
    beam: Beam,
    random: SeededRng,
    width: usize,
    /// Past this, the memory holds even the steps that should be narrow no wider.
    most_width: usize,
    runs_left: usize,
    /// The work that went into repairs, and the share of all work that they should have.
    repair_work: u64,
    repair_share: f64,
}

impl<'a> Worker<'a> {
    pub(super) fn new(
        frame: &'a Frame<'a>,
        whole: Option<&'a Patch<'a>>,
        memory: usize,
        repair_share: f64,
        random: SeededRng,
    ) -> Self {
        let beam = Beam::new(memory);
        Self {
            frame,
            whole,
            tuner: None,
            beam,
            random,
            width: FIRST_WIDTH,
            most_width: memory,
            runs_left: 1,
            repair_work: 0,
            repair_share,
        }
    }

    /// The states that its beams have made.
    pub(super) fn work(&self) -> u64 {
        self.beam.work
    }

    /// Runs one beam, or part of one if `is_over` says so.
    pub(super) fn run_once(&mut self, record: &Record<'_>, budget: &Budget) -> Option<()> {
        let is_over = || budget.should_stop() || record.is_proven();
        let (before, is_repair_due) =
            (self.work(), (self.repair_work as f64) < self.repair_share * self.work() as f64);
        if self.runs_left == 0 {
            self.widen();
        }
        let Some(whole) = self.whole.filter(|_| !is_repair_due) else {
            self.runs_left -= usize::from(self.whole.is_none());
            let repaired = self.repair(record, &is_over, budget);
            self.repair_work += (self.work() - before).max(self.width as u64);
            return repaired;
        };
        self.runs_left -= 1;
        let tuner = self.tuner.get_or_insert_with(|| Tuner::new(whole, &mut self.random));
        let daring = (2.0 * runs(self.width, whole) as f64 / MOST_RUNS as f64).clamp(0.4, 1.0);
        let (choices, recipe) = tuner.suggest(daring, &mut self.random);
        let board = self.beam.search(whole, &recipe, self.width, &mut self.random, &is_over, budget)?;
        self.most_width = 2 * self.beam.widest;
        tuner.learn(choices, record.offer(board, budget));
        Some(())
    }

    fn widen(&mut self) {
        let width = (self.width * WIDENING).min(self.most_width);
        if width >= TELLING_WIDTH && width > self.width {
            self.tuner.iter_mut().for_each(Tuner::start_stage);
        }
        self.width = width;
        let windows = self.frame.stock.size.cells() / window::MOST_CELLS;
        self.runs_left = self.whole.map_or(8 * (windows + 1), |whole| runs(width, whole));
    }

    fn repair(&mut self, record: &Record<'_>, is_over: &dyn Fn() -> bool, budget: &Budget) -> Option<()> {
        let strip = self.whole.map_or(1, tuner::usual_strip);
        let (patch, order) = window::choose(self.frame, record.board(), strip, &mut self.random)?;
        let recipe = tuner::untuned(&patch, order, &mut self.random);
        record
            .offer(self.beam.search(&patch, &recipe, self.width, &mut self.random, is_over, budget)?, budget);
        Some(())
    }

    /// Lays the empty cells of a board that the user has begun.
    pub(super) fn complete(&mut self, patch: &Patch<'_>, record: &Record<'_>, budget: &Budget) {
        let tuner = Tuner::new(patch, &mut self.random);
        for width in [FIRST_WIDTH, TELLING_WIDTH, TELLING_WIDTH] {
            let (_, recipe) = tuner.suggest(1.0, &mut self.random);
            let board =
                self.beam.search(patch, &recipe, width, &mut self.random, &|| budget.should_stop(), budget);
            board.into_iter().for_each(|board| _ = record.offer(board, budget));
        }
    }
}

fn runs(width: usize, whole: &Patch<'_>) -> usize {
    let states = width as f64 * whole.cells.len() as f64;
    if width < TELLING_WIDTH { 1 } else { ((RUNS / states.sqrt()) as usize).clamp(1, MOST_RUNS) }
}
