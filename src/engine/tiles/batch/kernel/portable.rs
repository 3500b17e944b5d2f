//! The kernel in safe code, for any processor. It is the twin that tests compare the others with.

use super::super::pieces::{BLOCK, Block, byte, byte_mut};
use super::{Moves, Stage};

pub(super) fn list(
    stage: Stage<'_>,
    states: &[Block],
    from: usize,
    enough: usize,
    moves: &mut Moves,
) -> usize {
    let (step, mut count, mut parent) = (stage.step, 0, from);
    for state in states[from * stage.blocks..].chunks_exact(stage.blocks) {
        if count >= enough {
            break;
        }
        let (first, outlook) = step.lookup.indices(step.table.directory.as_deref(), |slot| byte(state, slot));
        for (index, bucket) in (outlook..).zip(&step.table.buckets[first..][..step.table.chunks]) {
            let mut lanes = step.viable[index];
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize;
                lanes &= lanes - 1;
                (moves.parents[count], moves.pieces[count]) = (parent as u16, bucket.pieces[lane]);
                count += usize::from(
                    state[0].0[usize::from(bucket.bytes[lane]) % BLOCK] & bucket.masks[lane] != 0,
                );
            }
        }
        parent += 1;
    }
    moves.count = count;
    parent
}

pub(super) fn place(stage: Stage<'_>, states: &[Block], moves: &Moves, children: &mut [Block]) {
    let listed = moves.parents.iter().zip(&moves.pieces).take(moves.count);
    for ((&parent, &piece), child) in listed.zip(children.chunks_exact_mut(stage.blocks)) {
        let (parent, piece) = (&states[usize::from(parent) * stage.blocks..], usize::from(piece));
        for ((child, parent), keep) in child.iter_mut().zip(parent).zip(&stage.step.keep) {
            child.0 = std::array::from_fn(|at| parent.0[at] & keep.0[at]);
        }
        child[0].0 = std::array::from_fn(|at| child[0].0[at].wrapping_sub(stage.pieces.takes()[piece].0[at]));
        for &(side, slot) in &stage.step.writes {
            *byte_mut(child, slot) = stage.pieces.shows()[piece][side];
        }
    }
}
