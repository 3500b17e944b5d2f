//! The moves that led to a beam's states.
//!
//! Lines of descent merge within a few dozen steps, so dropping those that died out keeps this small. All steps
//! share one buffer: a vector for each, shrunk in place, leaves holes that the allocator can't use again.

use std::ops::Range;

use super::population::State;

const STEPS_BETWEEN_SWEEPS: usize = 6;
const LINKS_A_STATE: usize = 16;
pub(super) const BYTES_A_STATE: usize = LINKS_A_STATE * size_of::<(u32, u16)>();

pub(super) struct Ancestry {
    /// For each step and state, its parent and the piece that was laid.
    links: Vec<(u32, u16)>,
    generations: Vec<Range<usize>>,
}

impl Ancestry {
    /// For a beam of so many states.
    pub(super) fn new(width: usize) -> Self {
        Self { links: Vec::with_capacity(width * (LINKS_A_STATE + 1)), generations: Vec::new() }
    }

    pub(super) fn push(&mut self, states: &[State]) {
        self.generations.push(self.links.len()..self.links.len() + states.len());
        self.links.extend(states.iter().map(|state| (state.parent, state.piece)));
        if self.generations.len().is_multiple_of(STEPS_BETWEEN_SWEEPS) {
            self.sweep();
            self.close_gaps();
        }
    }

    /// The widest that the next step may be, if all this is to stay within its share of a beam of `most` states.
    pub(super) fn room(&self, most: usize) -> usize {
        (most * LINKS_A_STATE).saturating_sub(self.links.len()).max(1)
    }

    fn sweep(&mut self) {
        let (last, mut places) = (self.generations.len() - 1, Vec::new());
        for step in (1..=last).rev() {
            let (earlier, later) = self.links.split_at_mut(self.generations[step].start);
            let parents = &mut earlier[self.generations[step - 1].clone()];
            let children = &mut later[..self.generations[step].len()];
            places.clear();
            places.resize(parents.len(), 0);
            children.iter().for_each(|&(parent, _)| places[parent as usize] = 1);
            let mut kept = 0;
            for (state, place) in places.iter_mut().enumerate() {
                parents[kept as usize] = parents[state];
                kept += std::mem::replace(place, kept);
            }
            if kept as usize == parents.len() && last - step >= STEPS_BETWEEN_SWEEPS {
                break;
            }
            self.generations[step - 1].end = self.generations[step - 1].start + kept as usize;
            children.iter_mut().for_each(|(parent, _)| *parent = places[*parent as usize]);
        }
    }

    fn close_gaps(&mut self) {
        let mut end = 0;
        for generation in &mut self.generations {
            self.links.copy_within(generation.clone(), end);
            *generation = end..end + generation.len();
            end = generation.end;
        }
        self.links.truncate(end);
    }

    /// The pieces of a state of the last step, from the last to the first.
    pub(super) fn pieces_back_from(&self, mut state: usize) -> impl Iterator<Item = u16> {
        self.generations.iter().rev().map(move |generation| {
            let (parent, piece) = self.links[generation.start + state];
            state = parent as usize;
            piece
        })
    }
}
