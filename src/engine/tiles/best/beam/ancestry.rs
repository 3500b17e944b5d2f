//! The moves that led to a beam's states.
//!
//! Lines of descent merge within a few dozen steps, so dropping those that died out keeps this small.

use super::population::State;

const STEPS_BETWEEN_SWEEPS: usize = 6;
const LINKS_A_STATE: usize = 16;
pub(super) const BYTES_A_STATE: usize = LINKS_A_STATE * size_of::<(u32, u16)>();

#[derive(Default)]
pub(super) struct Ancestry {
    /// For each step and state, its parent and the piece that was laid.
    generations: Vec<Vec<(u32, u16)>>,
}

impl Ancestry {
    pub(super) fn push(&mut self, states: &[State]) {
        self.generations.push(states.iter().map(|state| (state.parent, state.piece)).collect());
        if self.generations.len().is_multiple_of(STEPS_BETWEEN_SWEEPS) {
            self.sweep();
        }
    }

    /// The widest that the next step may be, if all this is to stay within its share of a beam of `most` states.
    pub(super) fn room(&self, most: usize) -> usize {
        let held: usize = self.generations.iter().map(Vec::len).sum();
        (most * LINKS_A_STATE).saturating_sub(held).max(1)
    }

    fn sweep(&mut self) {
        let (last, mut places) = (self.generations.len() - 1, Vec::new());
        for step in (1..=last).rev() {
            let [parents, children] = &mut self.generations[step - 1..=step] else {
                unreachable!("two steps")
            };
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
            parents.truncate(kept as usize);
            parents.shrink_to_fit();
            children.iter_mut().for_each(|(parent, _)| *parent = places[*parent as usize]);
        }
    }

    /// The pieces of a state of the last step, from the last to the first.
    pub(super) fn pieces_back_from(&self, mut state: usize) -> impl Iterator<Item = u16> {
        self.generations.iter().rev().map(move |generation| {
            let (parent, piece) = generation[state];
            state = parent as usize;
            piece
        })
    }
}
