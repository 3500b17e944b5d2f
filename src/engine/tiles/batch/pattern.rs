//! Where the rim's color occurs inside too, the edges that have it form a puzzle of their own.
//!
//! Paint every other color gray. Few kinds of tile are left, so every way to finish the gray puzzle can be
//! worked out in advance, as an automaton over the steps of a plan. A state of the real search carries its
//! place in that automaton, and is dropped once its gray version can't be finished.

use rustc_hash::FxHashMap;

use super::super::problem::Color;
use super::super::task::{Facing, Task};
use super::outline::Placement;
use super::pieces::{Block, PieceId, Pieces, byte, byte_mut};

pub(super) const PATTERN_BYTES: usize = 2;
const DEAD: u16 = u16::MAX;
/// The gray states that are worth working out, for all steps together.
const MAX_STATES: usize = 1 << 17;
/// Three shades on four sides make this many tiles that differ when turned.
const MAX_KINDS: usize = 24;

/// One step of the automaton.
pub(super) struct Transition {
    at: usize,
    /// The gray pose of each piece, and the number of those.
    shape_of: Vec<u8>,
    shapes: usize,
    /// For each place and gray pose, the next place.
    next: Vec<u16>,
}

/// The tiles left of each kind, and two bits for the shade in each slot.
type Gray = ([u16; MAX_KINDS], u128);

/// Whether a task has a gray puzzle that says more than its frame does.
pub(super) fn has_pattern(task: &Task<'_>) -> bool {
    task.stock.rim.is_some() && !task.is_framed() && task.stock.ways == 4
}

/// A transition for each placement, on the two bytes from `at`; `None` if the gray puzzle is too large.
pub(super) fn automaton(
    task: &Task<'_>,
    pieces: &Pieces,
    placements: &[Placement],
    at: usize,
) -> Option<Vec<Transition>> {
    let rim = task.stock.rim?;
    let shade = |color: Color| {
        [rim, rim.mate()].iter().position(|&marked| marked == color).map_or(0, |index| index as u8 + 1)
    };
    // A gray pose: the shades that it shows, those that it needs, and its kind.
    let (mut shapes, mut kinds, mut start) = (Vec::new(), Vec::new(), ([0; MAX_KINDS], 0));
    let mut shape_of = Vec::new();
    for (edges, pose) in pieces.edges.iter().zip(&pieces.poses) {
        let shows = edges.map(shade);
        let kind =
            index_in(&mut kinds, (0..4).map(|turns| u32::from_le_bytes(shows).rotate_left(8 * turns)).min());
        if pose.orientation().index() == 0 {
            start.0[kind] += task.copies[pose.class().index()] as u16;
        }
        shape_of.push(index_in(&mut shapes, (shows, edges.map(|color| shade(color.mate())), kind)) as u8);
    }
    let first_slot = placements.iter().flat_map(|placement| placement.writes).flatten().min().unwrap_or(0);
    if placements.iter().flat_map(|placement| placement.writes).flatten().any(|slot| slot - first_slot >= 64)
    {
        return None;
    }
    let follow = |(mut left, mut slots): Gray,
                  placement: &Placement,
                  &(shows, needs, kind): &([u8; 4], [u8; 4], usize)| {
        left[kind] = left[kind].checked_sub(1)?;
        for read in &placement.reads {
            let shift = 2 * (read.slot - first_slot);
            (slots >> shift & 3 == needs[read.side as usize].into()).then(|| slots &= !(3 << shift))?;
        }
        for (side, &shown) in shows.iter().enumerate() {
            if matches!(placement.around[side], Some(Facing::Color(color)) if shade(color) != shown) {
                return None;
            }
            placement.writes[side].inspect(|slot| slots |= u128::from(shown) << (2 * (slot - first_slot)));
        }
        Some((left, slots))
    };

    let (mut level, mut room, mut transitions) = (vec![start], MAX_STATES, Vec::new());
    for placement in placements {
        let (mut ids, mut deeper, mut next) = (FxHashMap::default(), Vec::new(), Vec::new());
        for (&gray, shape) in level.iter().flat_map(|gray| shapes.iter().map(move |shape| (gray, shape))) {
            next.push(follow(gray, placement, shape).map_or(DEAD, |child| {
                *ids.entry(child).or_insert_with(|| {
                    deeper.push(child);
                    (deeper.len() - 1) as u16
                })
            }));
        }
        room = room.checked_sub(deeper.len()).filter(|_| deeper.len() < DEAD.into())?;
        transitions.push(Transition { at, shape_of: shape_of.clone(), shapes: shapes.len(), next });
        level = deeper;
    }
    let mut is_alive = vec![true; level.len()];
    for Transition { next, shapes, .. } in transitions.iter_mut().rev() {
        next.iter_mut()
            .filter(|place| is_alive.get(usize::from(**place)) != Some(&true))
            .for_each(|place| *place = DEAD);
        is_alive = next.chunks(*shapes).map(|places| places.iter().any(|&place| place != DEAD)).collect();
    }
    Some(transitions)
}

fn index_in<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|known| *known == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}

impl Transition {
    /// Moves a state on by a piece. False if its gray version can't be finished.
    #[inline]
    pub(super) fn apply(&self, state: &mut [Block], piece: PieceId) -> bool {
        let place = u16::from_le_bytes([byte(state, self.at), byte(state, self.at + 1)]);
        let next =
            self.next[usize::from(place) * self.shapes + usize::from(self.shape_of[usize::from(piece)])];
        let [low, high] = next.to_le_bytes();
        *byte_mut(state, self.at) = low;
        *byte_mut(state, self.at + 1) = high;
        next != DEAD
    }
}
