//! Lets a WebAssembly module choose its own registry, so that the linker drops every other kind and verb, and
//! one build of the library serves several small modules. The module defines the symbol `NINEFOLD_KINDS`.

use super::text_kind::TextKind;
use super::verbs::{count, read, solve};
use super::{Action, Kind};
use crate::{clocks, dials, edges, lights, photos, rubiks_clock, tetravex};

// SAFETY: the page's crate defines this symbol with this type.
unsafe extern "Rust" {
    #[link_name = "NINEFOLD_KINDS"]
    pub(super) safe static KINDS: &'static [&'static Kind];
}

/// Every kind with all its verbs, whichever are chosen.
pub static ALL: &[&Kind] = super::kinds::KINDS;

pub static CLOCKS: Kind = plain::<clocks::Puzzle>();
pub static LIGHTS: Kind = plain::<lights::Puzzle>();
pub static DIALS: Kind = plain::<dials::Puzzle>();
pub static RUBIKS_CLOCK: Kind = plain::<rubiks_clock::Puzzle>();
pub static TETRAVEX: Kind = plain::<tetravex::Puzzle>();
pub static EDGES: Kind = plain::<edges::Puzzle>();
pub static PHOTOS: Kind = plain::<photos::Puzzle>();

/// A kind that only reads, solves and counts, with no options but those for reading, `any` and `limit`.
const fn plain<P: TextKind>() -> Kind {
    let actions: &[Action] = const { &[solve::action::<P>(), count::action::<P>(), read::action::<P>()] };
    Kind { name: P::NAME, about: "", guide: None, actions, sharded: None }
}
