//! A module for each kind of text puzzle.

mod clocks;
mod dials;
mod edges;
mod lights;
mod photos;
mod rubiks_clock;
mod tetravex;

use ninefold::Budget;

use crate::request::{Answered, Request};
use crate::{Source, moves, play, verbs};

type Respond = fn(&Source, &Request, &Budget) -> Answered;

/// What answers requests about the kind of this name.
pub fn find(name: &str) -> Option<Respond> {
    Some(match name {
        "clocks" => moves::respond::<clocks::Clocks>,
        "lights" => moves::respond::<lights::Lights>,
        "dials" => moves::respond::<dials::Dials>,
        "rubiks-clock" => moves::respond::<rubiks_clock::RubiksClock>,
        "tetravex" => play::respond::<tetravex::Tetravex>,
        "edges" => play::respond::<edges::Edges>,
        "photos" => verbs::respond::<photos::Photos>,
        _ => return None,
    })
}
