//! Shares propagation's tree among threads, and still sends the boards in the tree's order.
//!
//! The tree is too lopsided to cut up in advance. So it is kept as a row of stretches, which split as they are
//! searched, and the threads always work on the earliest. That way they also reach a first board sooner.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::super::found::{Ending, Sink};
use super::super::stock::Pose;
use super::solver::Propagation;
use super::{Origin, POLL_EVERY};
use crate::budget::Budget;

/// The cells of all stretches together, each of which has a copy of the board, and of the boards that one may hold.
const MOST_CELLS: usize = 1 << 20;

struct Stretch<'a> {
    id: u64,
    state: State<'a>,
    /// Boards that wait for the stretches before, one after another.
    held: Vec<Pose>,
    origin: Origin,
}

enum State<'a> {
    Waiting(Box<Propagation<'a>>),
    Running,
    Done,
}

struct Row<'a, 's, 'k> {
    stretches: VecDeque<Stretch<'a>>,
    ids: u64,
    sink: &'s mut Sink<'k>,
    ending: Option<Ending>,
}

struct Relay<'a, 's, 'k> {
    row: Mutex<Row<'a, 's, 'k>>,
    changed: Condvar,
    /// Whether a thread has nothing to do.
    is_hungry: AtomicBool,
    cells: usize,
    most_stretches: usize,
}

/// Finishes these searches, which are in the tree's order.
pub(super) fn finish(searches: Vec<Propagation<'_>>, budget: &Budget, sink: &mut Sink<'_>) -> Ending {
    let cells = searches[0].canvas.task.fixed.len();
    let mut row = Row { stretches: VecDeque::new(), ids: 0, sink, ending: None };
    searches.into_iter().enumerate().for_each(|(place, search)| row.insert(place, search));
    let most_stretches = (MOST_CELLS / cells).clamp(2 * budget.threads(), 64 * budget.threads());
    let relay = Relay {
        row: Mutex::new(row),
        changed: Condvar::new(),
        is_hungry: AtomicBool::new(false),
        cells,
        most_stretches,
    };
    budget.on_threads(usize::MAX, |_, budget| relay.work(budget));
    relay.lock().ending.expect("a thread leaves only at the end")
}

impl<'a, 's, 'k> Relay<'a, 's, 'k> {
    fn lock(&self) -> MutexGuard<'_, Row<'a, 's, 'k>> {
        self.row.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self, budget: &Budget) {
        let _leaving = Leaving(self);
        let (mut row, mut boards) = (self.lock(), Vec::new());
        while row.ending.is_none() {
            let Some((id, mut search, is_first)) = row.take() else {
                self.is_hungry.store(true, Relaxed);
                row = budget.wait(&self.changed, row);
                continue;
            };
            drop(row);
            let goes_on = self.run_slice(&mut search, &mut boards);
            if search.poll(is_first, budget).is_break() {
                return;
            }
            row = self.lock();
            let place = row.stretches.iter().position(|stretch| stretch.id == id).expect("it was running");
            row.stretches[place].held.append(&mut boards);
            let has_spare =
                row.stretches.get(place + 1).is_some_and(|next| matches!(next.state, State::Waiting(_)));
            if goes_on && !has_spare && row.stretches.len() < self.most_stretches {
                search.split().into_iter().for_each(|later| row.insert(place + 1, later));
            }
            row.stretches[place].state = if goes_on { State::Waiting(search) } else { State::Done };
            row.deliver(self.cells);
            if self.is_hungry.swap(false, Relaxed) {
                self.changed.notify_all();
            }
        }
    }

    /// Searches for a while, or less if a thread is waiting for work. False if the stretch is done.
    fn run_slice(&self, search: &mut Propagation<'_>, boards: &mut Vec<Pose>) -> bool {
        let (start, slice) = (search.spent, POLL_EVERY.max(16 * self.cells as u64));
        loop {
            if search.examine() {
                search.canvas.append_board(boards);
            }
            if !search.try_next_option() {
                return false;
            }
            let spent = search.spent - start;
            if spent > slice || (spent > slice / 8 && self.is_hungry.load(Relaxed)) {
                return true;
            }
        }
    }
}

impl<'a> Row<'a, '_, '_> {
    fn insert(&mut self, place: usize, search: Propagation<'a>) {
        self.ids += 1;
        let stretch = Stretch {
            id: self.ids,
            origin: search.origin,
            state: State::Waiting(Box::new(search)),
            held: Vec::new(),
        };
        self.stretches.insert(place, stretch);
    }

    /// The earliest stretch that can go on, with its id and whether it is the first of all.
    fn take(&mut self) -> Option<(u64, Box<Propagation<'a>>, bool)> {
        let can_go_on = |stretch: &Stretch<'_>| {
            matches!(stretch.state, State::Waiting(_)) && stretch.held.len() < MOST_CELLS
        };
        let place = self.stretches.iter().position(can_go_on)?;
        let stretch = &mut self.stretches[place];
        let State::Waiting(search) = std::mem::replace(&mut stretch.state, State::Running) else {
            return None;
        };
        Some((stretch.id, search, place == 0))
    }

    /// Sends the boards whose turn has come.
    fn deliver(&mut self, cells: usize) {
        while let (Some(first), None) = (self.stretches.front_mut(), self.ending) {
            // A sink that panics is not called again.
            self.ending = Some(Ending::Satisfied);
            let flow = first.held.chunks(cells).try_for_each(|poses| (self.sink)(first.origin.found(poses)));
            if flow == ControlFlow::Break(()) {
                return;
            }
            first.held.clear();
            self.ending = None;
            if !matches!(first.state, State::Done) {
                return;
            }
            self.stretches.pop_front();
        }
        self.ending.get_or_insert(Ending::Exhausted);
    }
}

/// Ends the search when a thread leaves it, so also if a callback panics: others may be waiting.
struct Leaving<'r, 'a, 's, 'k>(&'r Relay<'a, 's, 'k>);

impl Drop for Leaving<'_, '_, '_, '_> {
    fn drop(&mut self) {
        self.0.lock().ending.get_or_insert(Ending::Stopped);
        self.0.changed.notify_all();
    }
}
