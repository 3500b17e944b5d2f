//! What the verbs need to know of a kind of text puzzle.

use clap::Args;
use ninefold::Solvable;
use ninefold::draw::Draw;

/// The type holds the flags that say how to read the kind.
pub trait Kind: Args {
    const NAME: &str;
    type Puzzle: Draw;

    fn options(self) -> <Self::Puzzle as Solvable>::Options;
}
