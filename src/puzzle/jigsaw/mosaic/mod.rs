//! Mosaics: tiles that lie at positions of their own, as overlapping photographs do.

mod blend;
mod positions;

pub(super) use positions::on_lattice;
pub use positions::{Overlap, Position};
