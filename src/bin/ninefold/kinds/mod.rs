//! The kinds that the command knows, with the flags of each, a module an engine.

mod dials;
mod jigsaw;
mod make;
mod tiles;

use crate::action::Action;
use crate::help::Guide;

/// A kind of puzzle, as the command line knows it.
pub struct Entry {
    pub name: &'static str,
    pub about: &'static str,
    /// A kind that is not text gives its help in its actions.
    pub guide: Option<Guide>,
    pub actions: &'static [Action],
}

pub fn all() -> impl Iterator<Item = &'static Entry> {
    [dials::KINDS, tiles::KINDS, jigsaw::KINDS].into_iter().flatten()
}
