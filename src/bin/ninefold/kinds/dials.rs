//! The kinds whose moves turn dials.

use clap::Args;
use ninefold::clocks;

use super::Kind;
use crate::command::Entry;
use crate::verbs::{check, count, solve};

pub const KINDS: &[Entry] = &[Entry {
    name: "clocks",
    about: "Nine clocks, and nine moves that each turn some of them",
    actions: &[solve::action::<Clocks>(), count::action::<Clocks>(), check::action::<Clocks>()],
}];

#[derive(Args)]
struct Clocks {
    /// Read the numbers as quarter turns past 12, even where they could be hours
    #[arg(long)]
    quarters: bool,
}

impl Kind for Clocks {
    type Puzzle = clocks::Puzzle;

    fn options(self) -> clocks::Options {
        let mut options = clocks::Options::default();
        options.quarters = self.quarters;
        options
    }
}
