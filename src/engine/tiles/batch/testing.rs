//! Runs a task through every plan and kernel. Left to itself, a board small enough for brute force would
//! never get this far.

use super::super::found::{Ending, Sink, Tallied};
use super::super::journal::Journal;
use super::super::task::Task;
use super::choose::every_strategy;
use super::kernel::Kernel;
use super::{Memo, Planner, Run, Strategy, Trial, dive};
use crate::budget::Budget;
use crate::shard::Shard;

/// Counts must come to `boards`, and `check` must pass each way of listing them.
pub(in super::super) fn check_every_plan(
    task: &Task<'_>,
    boards: u64,
    check: impl Fn(&mut dyn FnMut(&mut Sink<'_>) -> Ending),
) {
    let (budget, journal) = (Budget::default(), Journal::default());
    let Some(mut planner) = Planner::new(task) else { return assert_eq!(task.empty_cells, 0) };
    for kernel in Kernel::available() {
        planner.kernel = kernel;
        let chosen = Strategy::choose(&planner, f64::INFINITY, &budget);
        for strategy in every_strategy(&planner).into_iter().chain([chosen.clone()]) {
            check(&mut |sink| Run::new(&planner, &strategy, Shard::WHOLE, &budget).visit(true, sink));
        }
        check(&mut |sink| dive(&planner, &chosen, &budget, sink));
        let run = |part| Run::new(&planner, &chosen, Shard::new(part, 3).unwrap(), &budget);
        let count = |part| run(part).count(u64::MAX, journal.page(task)).boards;
        assert_eq!(count(1) + count(2) + count(3), boards.into());

        let mut hopeless = chosen;
        (hopeless.estimate.cost, hopeless.solutions) = (f64::INFINITY, f64::INFINITY);
        let Tallied { boards: counted, ending, .. } = Memo::count(
            &planner,
            Trial::against(&hopeless),
            None,
            Shard::WHOLE,
            &mut journal.page(task),
            &budget,
        );
        if ending == Ending::GaveUp {
            assert!(hopeless.steps() > 100.0, "only a tree too large for the first trial may be given up");
        } else {
            assert_eq!((counted, ending), (boards.into(), Ending::Exhausted));
            check(&mut |sink| Memo::visit(&planner, &hopeless, sink, &budget));
        }
    }
}

/// A strategy that is cut into many jobs, however small its tree.
pub(in super::super) fn overestimated(planner: &Planner<'_>) -> Strategy {
    let mut strategy = Strategy::narrowest(planner);
    strategy.estimate.steps = 1e7;
    strategy
}
