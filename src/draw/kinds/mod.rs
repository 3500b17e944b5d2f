//! Which figures each kind of puzzle is drawn with, and the words around them.

mod dials;
mod lights;
mod photos;
mod tiles;
