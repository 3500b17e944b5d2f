//! Propagation on threads against propagation alone.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::super::problem::Freedom;
use super::super::samples::cut_board;
use super::super::stock::Stock;
use super::*;

#[test]
fn threads_send_the_same_boards_in_the_same_order() {
    let boards = [
        (6, 3, 3, Freedom::Upright, usize::MAX),
        (7, 7, 9, Freedom::Upright, usize::MAX),
        (5, 4, 9, Freedom::Turning, usize::MAX),
        (6, 5, 2, Freedom::Upright, 30_000),
    ];
    for (width, height, colors, freedom, wanted) in boards {
        let stock = Stock::new(&cut_board(width, height, colors, freedom, false));
        let task = Task::new(&stock, &[]).unwrap();
        let list = |threads, effort| {
            let (mut boards, budget) = (Vec::new(), Budget::default().with_threads(threads));
            let ending = search(&task, effort, &budget, &mut |found| {
                boards.push((found.poses.to_vec(), found.weight));
                if boards.len() < wanted { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
            (ending, boards)
        };
        assert_eq!(list(1, 2 * SOLO_EFFORT[0]).0, Ending::GaveUp, "{width}x{height} is too easy for threads");
        assert!(list(3, u64::MAX) == list(1, u64::MAX), "{width}x{height}");
    }
}

#[test]
fn a_stop_or_a_panic_ends_all_threads() {
    let stock = Stock::new(&cut_board(9, 9, 9, Freedom::Turning, false));
    let task = Task::new(&stock, &[]).unwrap();
    for panics in [false, true] {
        let asked = AtomicU32::new(0);
        let budget = Budget::default().with_threads(3).with_stop(move || match asked.fetch_add(1, Relaxed) {
            12 if panics => resume_unwind(Box::new(())),
            times => times > 12 && !panics,
        });
        let ending = catch_unwind(AssertUnwindSafe(|| {
            search(&task, u64::MAX, &budget, &mut |_| ControlFlow::Continue(()))
        }));
        assert_eq!(ending.ok(), (!panics).then_some(Ending::Stopped));
    }
}
