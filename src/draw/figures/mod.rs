//! The things that are drawn. Each knows its shapes and its characters, and nothing of any puzzle's rules.

pub(super) mod cells;
pub(super) mod faces;
pub(super) mod lamps;
pub(super) mod pinned;
pub(super) mod tiles;

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use super::block::Block;
use super::scene::Scene;

pub(super) trait Figure: Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    fn scene(&self) -> Scene;

    fn block(&self, spacing: Spacing) -> Block;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spacing {
    Roomy,
    /// As narrow as can be read.
    Packed,
}

impl Spacing {
    /// The columns to leave around a label.
    fn padding(self) -> usize {
        if self == Self::Roomy { 2 } else { 0 }
    }
}
