//! A short try for a few of a great many solutions, before any search that could go on for long.

use std::ops::ControlFlow;

use super::super::found::{Ending, Found, Sink};
use super::choose::{Root, Strategy};
use super::descend::{Descent, Solutions, Visitor};
use super::plan::Planner;
use crate::budget::Budget;

const STEPS: u64 = 1 << 21;

/// Sends solutions to `sink` from one thread, and gives up after a fixed number of steps.
pub(in super::super) fn dive(
    planner: &Planner<'_>,
    strategy: &Strategy,
    budget: &Budget,
    sink: &mut Sink<'_>,
) -> Ending {
    let mut descent = Descent::new(planner, true);
    for root in &strategy.roots {
        let mut diver = Diver { planner, strategy, root, budget, sink, steps: 0, ending: Ending::Exhausted };
        if descent.search(root.position(), &root.state, &mut diver).is_break() {
            return diver.ending;
        }
    }
    Ending::Exhausted
}

struct Diver<'a, 'k> {
    planner: &'a Planner<'a>,
    strategy: &'a Strategy,
    root: &'a Root,
    budget: &'a Budget,
    sink: &'a mut Sink<'k>,
    steps: u64,
    ending: Ending,
}

impl Visitor for Diver<'_, '_> {
    fn solutions(&mut self, solutions: Solutions<'_>) -> ControlFlow<()> {
        let (anchor, weight) = (self.strategy.anchor, self.root.weight);
        let flow = solutions.for_each(
            self.planner,
            |_| self.root.first.as_slice(),
            |poses| (self.sink)(Found { poses, anchor, weight }),
        );
        flow.map_break(|()| self.ending = Ending::Satisfied)
    }

    fn poll(&mut self, steps: u64) -> ControlFlow<()> {
        self.budget.add_steps(steps);
        self.steps += steps;
        if self.ending == Ending::Exhausted && self.steps > STEPS {
            self.ending = Ending::GaveUp;
        } else if self.ending == Ending::Exhausted && self.budget.should_stop() {
            self.ending = Ending::Stopped;
        }
        if self.ending == Ending::Exhausted { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}
