//! The states that a memoized search has finished.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::super::super::tally::Tally;
use super::super::pieces::Block;

pub(super) struct Known {
    pub(super) ways: Tally,
    /// The size of the tree below the state.
    pub(super) tree: f32,
}

pub(super) struct Table {
    places: HashTable<u32>,
    states: Vec<Block>,
    known: Vec<Known>,
    max_bytes: usize,
}

impl Table {
    /// It takes half of the `memory`, since it is copied as it grows.
    pub(super) fn new(memory: usize) -> Self {
        Self { places: HashTable::new(), states: Vec::new(), known: Vec::new(), max_bytes: memory / 2 }
    }

    pub(super) fn get(&self, state: &[Block]) -> Option<&Known> {
        let is_it = |&index: &u32| stored(&self.states, index, state.len()) == state;
        Some(&self.known[*self.places.find(FxBuildHasher.hash_one(state), is_it)? as usize])
    }

    pub(super) fn insert(&mut self, state: &[Block], known: Known) {
        let bytes_each = size_of_val(state) + size_of::<Known>() + 16;
        if self.known.len() > (self.max_bytes / bytes_each).min(u32::MAX as usize - 1) {
            // The states that come back soonest are the latest, so starting afresh beats keeping the old.
            self.places.clear();
            self.states.clear();
            self.known.clear();
        }
        let rehash = |&index: &u32| FxBuildHasher.hash_one(stored(&self.states, index, state.len()));
        self.places.insert_unique(FxBuildHasher.hash_one(state), self.known.len() as u32, rehash);
        self.states.extend(state);
        self.known.push(known);
    }
}

fn stored(states: &[Block], index: u32, blocks: usize) -> &[Block] {
    &states[index as usize * blocks..][..blocks]
}
