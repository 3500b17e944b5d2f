//! The kinds that the command knows, with the flags of each, a module an engine.

mod dials;
mod jigsaw;
mod make;
mod tiles;

use clap::Args;
use ninefold::Solvable;
use ninefold::draw::Draw;

use crate::command::Entry;

/// A kind of text puzzle. The type holds the flags that say how to read it.
pub trait Kind: Args {
    type Puzzle: Draw;

    fn options(self) -> <Self::Puzzle as Solvable>::Options;
}

pub fn all() -> impl Iterator<Item = &'static Entry> {
    [dials::KINDS, tiles::KINDS, jigsaw::KINDS].into_iter().flatten()
}
