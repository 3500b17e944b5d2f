//! The geometry of a plan: which spots are filled, and which byte of a state holds each color around them.

use super::super::span::{Span, Spot, across};
use super::super::task::{Facing, Task};
use super::kernel::Surroundings;
use crate::grid::Side;

/// The part of the board that a plan has filled so far, and where the colors around it are kept.
#[derive(Clone)]
pub(super) struct Outline {
    pub(super) spans: [Span; 2],
    /// The spots that are filled, in order.
    pub(super) spots: Vec<Spot>,
    /// For each byte from `first_slot` on, the empty spot and side whose neighbor's color it holds.
    pub(super) slots: Vec<Option<(Spot, Side)>>,
    pub(super) first_slot: usize,
}

/// What filling one spot involves.
pub(super) struct Placement {
    pub(super) spot: Spot,
    pub(super) around: Surroundings,
    /// The colors of its placed neighbors, clockwise from the top.
    pub(super) reads: Vec<Read>,
    /// For each side, the byte that its color goes to, if a later step needs it.
    pub(super) writes: [Option<usize>; 4],
}

impl Placement {
    /// Its surroundings as tables see them. A rim of any color is like an empty cell there, so they share a table.
    pub(super) fn for_tables(&self) -> Surroundings {
        self.around
            .map(|facing| facing.map(|facing| if facing == Facing::Rim { Facing::Cell } else { facing }))
    }
}

pub(super) struct Read {
    pub(super) side: Side,
    pub(super) slot: usize,
}

impl Outline {
    pub(super) fn fill(&mut self, task: &Task<'_>, spot: Spot) -> Placement {
        let mut placement = Placement { spot, around: [None; 4], reads: Vec::new(), writes: [None; 4] };
        for side in Side::ALL {
            if let Some(slot) = self.slots.iter().position(|&slot| slot == Some((spot, side))) {
                self.slots[slot] = None;
                placement.reads.push(Read { side, slot: self.first_slot + slot });
            } else {
                placement.around[side as usize] = Some(self.facing(task, spot, side));
            }
        }
        for side in
            Side::ALL.into_iter().filter(|&side| placement.around[side as usize] == Some(Facing::Cell))
        {
            let slot = self.slots.iter().position(Option::is_none).unwrap_or_else(|| {
                self.slots.push(None);
                self.slots.len() - 1
            });
            self.slots[slot] = Some((across(spot, side), side.opposite()));
            placement.writes[side as usize] = Some(self.first_slot + slot);
        }
        self.spots.push(spot);
        placement
    }

    fn facing(&self, task: &Task<'_>, spot: Spot, side: Side) -> Facing {
        if self.spans.iter().all(|span| span.doubt() == 0) {
            return task.facing(cell_at(spot, self.spans, task.stock.size.width), side);
        }
        let beyond = across(spot, side);
        if (0..2).all(|axis| self.spans[axis].possible().contains(&beyond[axis])) {
            Facing::Cell
        } else {
            Facing::Rim
        }
    }
}

pub(super) fn cell_at([x, y]: Spot, spans: [Span; 2], width: usize) -> usize {
    (y + spans[1].first) as usize * width + (x + spans[0].first) as usize
}

/// How a rectangle grows from an anchor: as a square until it is `square` across, then along the `lead`
/// axis to both rims, and then along the other.
#[derive(Clone, Copy)]
pub(super) struct Growth {
    pub(super) lead: usize,
    pub(super) square: i32,
}

impl Growth {
    pub(super) const SQUARE: Self = Self { lead: 0, square: i32::MAX };

    /// The axis along which the filled rectangle grows next; `None` if it spans the board.
    pub(super) fn next_axis(self, filled: [[i32; 2]; 2], spans: [Span; 2]) -> Option<usize> {
        let extent = |axis: usize| filled[axis][1] - filled[axis][0] + 1;
        let open = [self.lead, 1 - self.lead].into_iter().filter(|&axis| extent(axis) < spans[axis].length);
        open.min_by_key(|&axis| extent(axis).min(self.square))
    }
}
