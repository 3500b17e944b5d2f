//! What is drawn of each kind of text puzzle, and how clicks change it.

mod clocks;
mod dials;
mod edges;
mod lights;
mod photos;
mod rubiks_clock;
mod tetravex;

use ninefold::Budget;

use crate::request::{Answered, Request};
use crate::{Source, moves, tiles, verbs};

type Respond = fn(&Source, &Request, &Budget) -> Answered;

/// Each name is a feature too, which a plain module has only for its own kinds.
macro_rules! kinds {
    ($($name:literal => $respond:expr,)*) => {
        pub const NAMES: &[&str] = &[$($name),*];

        /// What answers requests about the kind of this name.
        pub fn find(name: &str) -> Option<Respond> {
            match name {
                $($name if cfg!(any(feature = $name, not(feature = "plain"))) => Some($respond),)*
                _ => None,
            }
        }
    };
}

kinds! {
    "clocks" => moves::respond::<clocks::Clocks>,
    "lights" => moves::respond::<lights::Lights>,
    "dials" => moves::respond::<dials::Dials>,
    "rubiks-clock" => moves::respond::<rubiks_clock::RubiksClock>,
    "tetravex" => tiles::respond::<tetravex::Tetravex>,
    "edges" => tiles::respond::<edges::Edges>,
    "photos" => verbs::respond::<photos::Photos>,
}
