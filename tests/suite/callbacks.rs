//! A callback that panics ends the search on every thread, and its panic reaches the caller.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use ninefold::tiles::Tiling;
use ninefold::{Budget, Goal, Seed, Size, Solvable, jigsaw, lights, tetravex};

use crate::common::boards::{Dice, text};
use crate::common::pictures::{picture, snow};

struct Fuse(AtomicU32);
struct Blown;

impl Fuse {
    /// Panics at one call alone, so the other threads learn of it only from the library.
    fn burn(&self) {
        if self.0.fetch_sub(1, Ordering::Relaxed) == 1 {
            resume_unwind(Box::new(Blown));
        }
    }
}

fn assert_reaches_the_caller(calls: u32, search: impl FnOnce(Budget, Arc<Fuse>) + Send + 'static) {
    let (sender, receiver) = mpsc::channel();
    let (budget, fuse) = (Budget::default().with_threads(3), Arc::new(Fuse(calls.into())));
    std::thread::spawn(move || sender.send(catch_unwind(AssertUnwindSafe(|| search(budget, fuse)))));
    let ending = receiver.recv_timeout(Duration::from_secs(120)).expect("the search hangs");
    assert!(ending.expect_err("the search ended in peace").is::<Blown>(), "another panic took its place");
}

/// Tries the stop signal and the progress callback, at their first call and at a `late` one.
fn assert_both_reach_the_caller<P: Clone + Send + 'static>(puzzle: &P, late: u32, search: fn(&P, &Budget)) {
    for (calls, is_stop) in [(1, true), (1, false), (late, true), (late, false)] {
        let puzzle = puzzle.clone();
        assert_reaches_the_caller(calls, move |budget, fuse| {
            let budget = match is_stop {
                true => budget.with_stop(move || {
                    fuse.burn();
                    false
                }),
                false => budget.with_progress(move |_| fuse.burn()),
            };
            search(&puzzle, &budget);
        });
    }
}

fn tiles(side: usize, colors: usize) -> tetravex::Puzzle {
    format!("1\n{}", text(&Dice::new(1).tiles(side, side, colors))).parse().unwrap()
}

#[test]
fn in_an_endless_search_of_tiles() {
    let puzzle = tiles(12, 10);
    assert_both_reach_the_caller(&puzzle, 60, |puzzle, budget| drop(puzzle.count_with(None, budget)));
}

#[test]
fn in_a_list_of_solutions() {
    for calls in [1, 300] {
        assert_reaches_the_caller(calls, |budget, fuse| {
            tiles(5, 3).for_each_solution(&budget, |_| {
                fuse.burn();
                ControlFlow::Continue(())
            });
        });
    }
}

#[test]
fn in_an_endless_search_of_lights() {
    let puzzle = lights::Puzzle::new(Size::new(123, 123), vec![1; 123 * 123], &Default::default()).unwrap();
    assert_both_reach_the_caller(&puzzle, 200, |puzzle, budget| drop(puzzle.solve_with(Goal::Best, budget)));
}

#[test]
fn in_a_jigsaw() {
    let made = jigsaw::generate(&picture(&snow(64, 48)), &jigsaw::Cut::new(Size::new(8, 8)), Seed::new(1));
    let puzzle = jigsaw::Puzzle::new(made.unwrap().tiles, &Default::default()).unwrap();
    assert_both_reach_the_caller(&puzzle, 3, |puzzle, budget| drop(puzzle.solve_with(budget)));
}
