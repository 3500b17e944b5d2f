//! The registry: a module a kind, with its verbs and the tables of its options.

mod clocks;
mod dials;
mod edges;
#[cfg(feature = "jigsaw")]
mod jigsaw;
mod lights;
mod photos;
mod rubiks_clock;
#[cfg(feature = "images")]
mod screenshots;
mod shared;
mod tetravex;

use super::Kind;

pub(super) static KINDS: &[&Kind] = &[
    &clocks::KIND,
    &lights::KIND,
    &dials::KIND,
    &rubiks_clock::KIND,
    &tetravex::KIND,
    &edges::KIND,
    &photos::KIND,
    #[cfg(feature = "jigsaw")]
    &jigsaw::KIND,
];

/// Every kind of puzzle, in the order of the manual.
pub fn kinds() -> impl Iterator<Item = &'static Kind> + Clone {
    #[cfg(all(feature = "chosen-kinds", target_family = "wasm"))]
    use super::chosen::KINDS;
    KINDS.iter().copied()
}
