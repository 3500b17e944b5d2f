//! The things that are drawn. Each knows its shapes and its characters, and nothing of any puzzle's rules.

pub(super) mod cells;
pub(super) mod faces;
pub(super) mod lamps;
#[cfg(all(feature = "pdf", feature = "jigsaw"))]
pub(super) mod photo;
pub(super) mod pinned;
pub(super) mod side;
pub(super) mod tiles;

use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

use super::block::Block;
use super::scene::Scene;

pub(super) trait Figure: Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    fn scene(&self) -> Scene;

    fn block(&self, spacing: Spacing) -> Block;

    /// The scene as a book has it.
    #[cfg(feature = "pdf")]
    fn printed(&self, _: &mut super::book::Artwork) -> Scene {
        self.scene()
    }

    #[cfg(feature = "pdf")]
    fn grain(&self) -> Option<Grain> {
        None
    }
}

/// The square cells of a printed figure, between which it can be parted among pages.
#[cfg(feature = "pdf")]
#[derive(Clone, Copy)]
pub(super) struct Grain {
    pub pitch: f32,
    /// The least at which their labels can be read on paper.
    pub least_scale: f32,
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
