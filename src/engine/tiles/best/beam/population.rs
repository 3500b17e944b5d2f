//! The states of a beam after one step.

use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::FxBuildHasher;

use super::super::row::{Row, SPAN};
use super::kernel::{BATCH, Nursery, Rows};

/// Rows are whole blocks of this many words.
const BLOCK: usize = 8;
const WORDS_A_CACHE_LINE: usize = 32;

#[derive(Clone, Copy, Default)]
pub(super) struct State {
    pub(super) worth: i32,
    pub(super) parent: u32,
    pub(super) piece: u16,
    pub(super) mismatches: u16,
}

#[derive(Default)]
pub(super) struct Population {
    pub(super) states: Vec<State>,
    /// A row for each state, and then enough words that each can be seen as the first of [`Rows`].
    words: Vec<u16>,
    stride: usize,
    /// The states that are wanted. A quarter more may be held.
    width: usize,
    /// The worth that a new state needs. It rises if too many come.
    bar: i32,
}

fn room(width: usize) -> usize {
    width + width / 4 + 1
}

impl Population {
    /// The memory for each state that is wanted.
    pub(super) fn bytes_a_state(row_length: usize) -> usize {
        room(2 * row_length.next_multiple_of(BLOCK) + size_of::<State>())
    }

    /// Makes room for the widest step of a search. It takes memory only as it is written.
    pub(super) fn reserve(&mut self, row_length: usize, widest: usize) {
        self.stride = row_length.next_multiple_of(BLOCK);
        let words = room(widest) * self.stride + 2 * SPAN;
        if self.words.len() < words {
            *self = Self { stride: self.stride, ..Self::default() };
            (self.words, self.states) = (vec![0; words], Vec::with_capacity(room(widest)));
        }
    }

    pub(super) fn clear(&mut self, width: usize, bar: i32) {
        (self.width, self.bar) = (width, bar);
        self.states.clear();
    }

    /// Makes this the one state with which a search starts.
    pub(super) fn start(&mut self, head: &[u16]) {
        self.clear(1, 0);
        self.words[..self.stride].fill(0);
        self.words[..head.len()].copy_from_slice(head);
        self.states.push(State::default());
    }

    pub(super) fn len(&self) -> usize {
        self.states.len()
    }

    pub(super) fn stride(&self) -> usize {
        self.stride
    }

    pub(super) fn batches(&self) -> impl Iterator<Item = Range<usize>> {
        let length = BATCH.min(SPAN / self.stride);
        (0..self.len()).step_by(length).map(move |first| first..self.len().min(first + length))
    }

    pub(super) fn best(&self) -> usize {
        (0..self.len()).max_by_key(|&state| self.states[state].worth).unwrap_or(0)
    }

    /// Brings rows into the cache. Loads that wait for nothing overlap, as those of a search can't.
    pub(super) fn prefetch(&self, states: Range<usize>) {
        let words = &self.words[states.start * self.stride..states.end * self.stride];
        std::hint::black_box(words.iter().step_by(WORDS_A_CACHE_LINE).fold(0, |any, word| any | word));
    }

    #[inline(always)]
    pub(super) fn row(&self, state: usize) -> &Row {
        self.words[state * self.stride..].first_chunk().expect("rows are followed by a span")
    }

    #[inline(always)]
    pub(super) fn row_mut(&mut self, state: usize) -> &mut Row {
        self.words[state * self.stride..].first_chunk_mut().expect("rows are followed by a span")
    }

    pub(super) fn rows_from(&self, state: usize) -> &Rows {
        self.words[state * self.stride..].first_chunk().expect("rows are followed by two spans")
    }

    fn retain(&mut self, mut is_kept: impl FnMut(&State) -> bool) {
        let mut kept = 0;
        for state in 0..self.len() {
            if is_kept(&self.states[state]) {
                self.words.copy_within(state * self.stride..(state + 1) * self.stride, kept * self.stride);
                self.states[kept] = self.states[state];
                kept += 1;
            }
        }
        self.states.truncate(kept);
    }

    /// Drops the states that are worth the least, down to the width.
    #[cold]
    fn cull(&mut self) {
        let mut worths: Vec<_> = self.states.iter().map(|state| state.worth).collect();
        let (_, &mut bar, above) = worths.select_nth_unstable(self.len() - self.width);
        let mut ties = (0..self.width - above.iter().filter(|&&worth| worth > bar).count()).map(drop);
        self.retain(|state| state.worth > bar || (state.worth == bar && ties.next().is_some()));
        self.bar = self.bar.max(bar);
    }

    /// Of states with the same row, keeps one with the fewest mismatches. A few may be overlooked.
    pub(super) fn merge_transpositions(&mut self) {
        const DROPPED: i32 = i32::MIN;
        let mut seen = vec![u32::MAX; 2 * self.len()];
        let mut states = std::mem::take(&mut self.states);
        for (state, row) in self.words.chunks(self.stride).take(states.len()).enumerate() {
            let place = (FxBuildHasher.hash_one(row) as u32 as u64 * seen.len() as u64) >> u32::BITS;
            let other = std::mem::replace(&mut seen[place as usize], state as u32) as usize;
            if other < state && self.row(other)[..self.stride] == *row {
                let is_better = states[state].mismatches < states[other].mismatches;
                let [winner, loser] = if is_better { [state, other] } else { [other, state] };
                (states[loser].worth, seen[place as usize]) = (DROPPED, winner as u32);
            }
        }
        self.states = states;
        self.retain(|state| state.worth != DROPPED);
    }
}

impl Nursery for Population {
    fn bar(&self) -> i32 {
        self.bar
    }

    #[inline(always)]
    fn take(&mut self, child: State, parent: &Row) -> Option<&mut Row> {
        if self.len() == room(self.width) {
            self.cull();
        }
        let (index, stride) = (self.len(), self.stride);
        self.states.push(child);
        let row = self.row_mut(index);
        row[..stride].copy_from_slice(&parent[..stride]);
        Some(row)
    }
}
