//! Mosaics: tiles that lie at positions of their own, as overlapping photographs do.
//!
//! [`choose`] decides between the engines. [`stitch`] runs the one for mosaics, and [`recut`] brings tiles whose
//! overlap differs by axis, or in the last row, to the one for lattices. [`blend`] makes the picture.

mod blend;
mod choose;
mod positions;
mod recut;
mod stitch;

pub(super) use positions::on_lattice;
pub use positions::{Overlap, Position};
