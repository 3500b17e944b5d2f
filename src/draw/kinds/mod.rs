//! Which figures each kind of puzzle is drawn with, and the words around them.

mod clocks;
mod dials;
mod edges;
#[cfg(all(feature = "pdf", feature = "jigsaw"))]
mod jigsaw;
mod lights;
mod lights_board;
mod photos;
mod rubiks_clock;
mod steps;
mod tetravex;
mod tile_set;
