//! How searches hand over the boards that they find, and say how they ended.

use std::ops::ControlFlow;

use super::stock::{ClassId, Pose};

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
