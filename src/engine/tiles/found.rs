//! How searches hand over the boards that they find, and say how they ended.

use std::ops::ControlFlow;

use num_bigint::BigUint;

use super::stock::{ClassId, Pose};
use crate::shard::Shard;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    /// There are no more boards.
    Exhausted,
    /// The caller has as many as it wants.
    Satisfied,
    /// The stop signal came.
    Stopped,
    /// The search used up the effort that it was allowed. Another may do better.
    GaveUp,
}

/// The boards that a search counted.
pub(super) struct Tallied {
    pub(super) boards: BigUint,
    pub(super) ending: Ending,
    /// How the search was split among shards; 0 if the first shard has it all.
    pub(super) split: u64,
}

impl Tallied {
    pub(super) fn nothing(ending: Ending) -> Self {
        Self { boards: BigUint::ZERO, ending, split: 0 }
    }

    pub(super) fn unsplit(boards: BigUint, ending: Ending, shard: Shard) -> Self {
        if shard.part() == 1 { Self { boards, ending, split: 0 } } else { Self::nothing(ending) }
    }
}

/// A solution, as the pose in each cell.
#[derive(Clone, Copy)]
pub(super) struct Found<'a> {
    pub(super) poses: &'a [Pose],
    /// If the search has an anchor, it finds only the boards with that in one of its anchor poses.
    pub(super) anchor: Option<ClassId>,
    /// The boards that this one stands for: itself, and turns of it that the search passes over.
    pub(super) weight: u64,
}

pub(super) type Sink<'a> = dyn FnMut(Found<'_>) -> ControlFlow<()> + Send + 'a;
