//! Each search that keeps a place is stopped again and again, and must come to the count that it has in one run.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::batch::{Memo, Planner, Run, Trial, testing};
use super::found::{Ending, Tallied};
use super::journal::{Journal, Page, Places};
use super::problem::Freedom;
use super::samples::cut_board;
use super::stock::Stock;
use super::task::Task;
use crate::budget::Budget;
use crate::shard::Shard;

/// The first run may look at the stop signal so many times, and each later one as many more.
pub(super) fn check(task: &Task<'_>, polls: usize, search: impl Fn(Page<'_>, &Budget) -> Tallied) {
    let (whole, mut places) = (search(Journal::default().page(task), &Budget::default()), Places::new());
    let mut advances = 0;
    for run in 1.. {
        let (asked, journal) = (AtomicUsize::new(0), Journal::new(Some(places.clone()), &|_| ()));
        let budget = Budget::default().with_threads(run % 3 + 1);
        let tallied =
            search(journal.page(task), &budget.with_stop(move || asked.fetch_add(1, Relaxed) > polls * run));
        if tallied.ending == Ending::Exhausted {
            assert_eq!((tallied.boards, tallied.split), (whole.boards, whole.split));
            break;
        }
        assert!(tallied.boards <= whole.boards && !journal.is_foreign());
        advances += usize::from(std::mem::replace(&mut places, journal.places()) != places);
    }
    assert!(advances >= 2, "{advances}");

    places.values_mut().for_each(|place| place.plan ^= 1);
    let journal = Journal::new(Some(places.clone()), &|_| ());
    assert_eq!(search(journal.page(task), &Budget::default()).ending, Ending::Stopped);
    assert!(journal.is_foreign() && journal.places() == places);
}

#[test]
fn a_batched_count_goes_on_from_its_place() {
    let stock = Stock::new(&cut_board(5, 4, 4, Freedom::Upright, false));
    let task = Task::new(&stock, &[]).unwrap();
    let planner = Planner::new(&task).unwrap();
    let strategy = testing::overestimated(&planner);
    for shard in [Shard::WHOLE, Shard::new(2, 3).unwrap()] {
        check(&task, 8, |page, budget| Run::new(&planner, &strategy, shard, budget).count(u64::MAX, page));
    }
}

#[test]
fn a_memoized_count_goes_on_from_its_place() {
    let stock = Stock::new(&cut_board(3, 6, 2, Freedom::Upright, false));
    let task = Task::new(&stock, &[]).unwrap();
    let planner = Planner::new(&task).unwrap();
    check(&task, 2, |mut page, budget| {
        Memo::count(&planner, Some(Trial::won()), None, Shard::WHOLE, &mut page, budget)
    });
}
