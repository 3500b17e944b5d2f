//! Places photographs that overlap, with nothing known of their order or offsets.
//!
//! [`detail`] keeps what two views of one place have in common: a pyramid of each tile's fine structure. [`scan`]
//! tries small copies of all pairs of sides at all offsets, by [`correlate`]. [`register`] follows the likely ones
//! down to the pixel, where [`pair`] says what a match is worth. [`rank`] puts first the links that suit the
//! [`stage`], and [`groups`] joins tiles along them. [`link`] repeats that, ever finer, for the tiles that are left.
//! [`arrange`] makes a board of the groups, and fills in blank tiles by their [`tone`]. [`adjust`] turns the offsets
//! of its seams into positions, allowing for [`warp`], and [`verdict`] says which seams to believe.
//!
//! [`stitch`](mod@stitch) runs those in order, and once more without what is [`periodic`] if that has misled them.
//! Before all that, [`rigid`] tells at little cost whether tiles were simply cut on a lattice.
//!
//! Work is split the same way for any number of threads, so all give the same answer.

mod adjust;
mod arrange;
mod correlate;
mod detail;
mod fft;
mod groups;
mod link;
mod offset;
mod pair;
mod periodic;
mod plane;
mod rank;
mod register;
mod rigid;
mod scan;
mod stage;
mod stitch;
#[cfg(test)]
mod tests;
mod tone;
mod verdict;
mod warp;

pub(crate) use rigid::rigid_depth;
pub(crate) use stitch::{Hints, Mosaic, stitch};

use crate::grid::Size;

/// Image tiles of one size. Their levels may have any scale.
pub(crate) trait Photos: Sync {
    fn count(&self) -> usize;

    fn size(&self) -> Size;

    /// The red, green and blue of a pixel, numbered row by row.
    fn color(&self, tile: usize, index: usize) -> [f32; 3];

    /// The sum of those for each pixel, or a fixed share of it.
    fn brightness(&self, tile: usize) -> Vec<f32>;
}
