//! One independent part of a puzzle, and the choice among the searches for it.

use super::Hints;
use super::brouwer_zimmermann::BrouwerZimmermann;
use super::coset::Coset;
use super::frontier_dp::FrontierDp;
use super::incumbent::{Backdrop, Incumbent, Standing};
use super::meet_in_the_middle::MeetInTheMiddle;
use super::parity_classes::ParityClasses;
use super::sweep::{Sweepable, sweep};
use crate::budget::Budget;
use crate::engine::dials::packing::{Bits, Bytes, Words};
use crate::engine::dials::work_meter::Halted;

/// A search of less work is simply run.
const TRIFLE: f64 = 2e5;
/// The most work of a first glance, and of the later try, at proving that an answer is short.
const GLANCE: f64 = 2e7;
const LONG_TRY: f64 = 1e9;

/// A part in any layout.
pub(super) trait Search {
    /// Spends a little on improving the answer, and may prove it.
    fn glance(&mut self, backdrop: Backdrop, budget: &Budget) -> Result<(), Halted>;
    /// Proves the answer.
    fn finish(&mut self, backdrop: Backdrop, budget: &Budget) -> Result<(), Halted>;
    fn work_left(&self) -> f64;
    fn standing(&self) -> Standing;
    fn write_best(&self, write: &mut dyn FnMut(usize, u32));
}

/// The layouts that may have the structure of [`ParityClasses`].
pub(super) trait Layout: Sweepable {
    fn parity_classes(_: &Coset<Self>, _class_of: impl Fn(usize) -> usize) -> Option<ParityClasses> {
        None
    }
}

impl Layout for Bits {
    fn parity_classes(coset: &Coset<Self>, class_of: impl Fn(usize) -> usize) -> Option<ParityClasses> {
        ParityClasses::detect(coset, class_of)
    }
}
impl Layout for Bytes {}
impl Layout for Words {}

pub(super) struct Part<'a, P: Layout> {
    coset: Coset<P>,
    /// The puzzle's number for each counter.
    moves: Vec<u32>,
    hints: Hints<'a>,
    incumbent: Incumbent<P::Vector>,
    sets: BrouwerZimmermann,
    sure: Sure,
    sure_work: f64,
}

/// The searches that take about as long whatever the answer is.
enum Sure {
    Sweep,
    ParityClasses(Box<ParityClasses>),
    FrontierDp(FrontierDp),
}

impl<'a, P: Layout> Part<'a, P> {
    pub(super) fn new(coset: Coset<P>, moves: Vec<u32>, hints: Hints<'a>) -> Self {
        let (mut sure, mut sure_work) = (Sure::Sweep, P::sweep_work(&coset));
        let class_of = |cell: usize, width: usize| cell / width % 2 * 2 + cell % width % 2;
        if let Some(width) = hints.width.filter(|_| sure_work > TRIFLE)
            && let Some(classes) = P::parity_classes(&coset, |at| class_of(moves[at] as usize, width))
            && classes.work() < sure_work
        {
            (sure_work, sure) = (classes.work(), Sure::ParityClasses(Box::new(classes)));
        }
        if let Some(dials) = hints.dials.filter(|_| sure_work > TRIFLE)
            && let Some(plan) = FrontierDp::plan(dials.system, &moves, &coset)
            && plan.work() < sure_work
        {
            (sure_work, sure) = (plan.work(), Sure::FrontierDp(plan));
        }
        let incumbent = Incumbent::new(coset.base.clone(), coset.weight(&coset.base));
        Self { sets: BrouwerZimmermann::new(&coset), coset, moves, hints, incumbent, sure, sure_work }
    }

    fn try_sets(&mut self, most: f64, budget: &Budget) -> Result<(), Halted> {
        self.sets.search(&self.coset, &mut self.incumbent, most.min(self.sure_work / 32.0), budget)
    }

    fn sets_work(&self) -> f64 {
        self.sets.work_to_prove(&self.incumbent, self.sure_work)
    }
}

impl<P: Layout> Search for Part<'_, P> {
    fn glance(&mut self, backdrop: Backdrop, budget: &Budget) -> Result<(), Halted> {
        if self.sure_work <= TRIFLE {
            return self.finish(backdrop, budget);
        }
        self.incumbent.backdrop = backdrop;
        self.try_sets(GLANCE, budget)
    }

    fn finish(&mut self, backdrop: Backdrop, budget: &Budget) -> Result<(), Halted> {
        if self.sure_work > TRIFLE && !self.incumbent.is_proven() {
            // These tries may end early or not at all, so they give no estimate.
            self.incumbent.backdrop = Backdrop { share: 0.0, ..backdrop };
            if let Some(middle) =
                self.hints.dials.and_then(|dials| MeetInTheMiddle::new(dials, &self.moves, self.coset.tariff))
            {
                let most = self.sure_work.min(self.sets_work()) / 4.0;
                middle.search(&self.coset, &mut self.incumbent, most, budget)?;
            }
            self.try_sets(LONG_TRY, budget)?;
        }
        self.incumbent.backdrop = backdrop;
        if self.incumbent.is_proven() {
            return Ok(());
        }
        match &self.sure {
            _ if self.sure_work > TRIFLE && self.sets_work() < self.sure_work => {
                self.sets.search(&self.coset, &mut self.incumbent, f64::INFINITY, budget)
            }
            Sure::FrontierDp(plan) => plan.search(&self.coset.packing, &mut self.incumbent, budget),
            Sure::ParityClasses(classes) => {
                classes.search(|choice| self.coset.solution(choice), &mut self.incumbent, budget)
            }
            Sure::Sweep => sweep(&self.coset, &mut self.incumbent, budget),
        }
    }

    fn work_left(&self) -> f64 {
        if self.incumbent.is_proven() { 0.0 } else { self.sure_work }
    }

    fn standing(&self) -> Standing {
        self.incumbent.standing()
    }

    fn write_best(&self, write: &mut dyn FnMut(usize, u32)) {
        let best = self.incumbent.vector();
        self.moves
            .iter()
            .zip(self.coset.packing.unpack(&best))
            .for_each(|(&at, uses)| write(at as usize, uses));
    }
}
