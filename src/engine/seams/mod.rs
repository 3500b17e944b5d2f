//! Places image tiles so that touching edges fit best.
//!
//! [`features`] says what each side of a tile expects of its neighbor, and [`kernel`] how badly two sides
//! disagree: together, a form of Mahalanobis gradient compatibility. [`weigh`] works that out for every
//! pair, into a [`table`] that favors best buddies. [`grow`] lays tiles, the surest first; [`shape`] finds
//! the frame; [`improve`] tears out parts and grows them again; and [`search`] runs those in order.
//! [`trust`] then says which seams to believe. Before all that, [`cuts`] finds the tiles of a shuffled
//! picture, and [`survey`] tells how far tiles overlap and whether they were turned.
//!
//! All arithmetic is exact or plain IEEE, and work is split the same way for any number of threads, so
//! every machine gives the same board.

mod board;
mod cuts;
mod features;
mod grow;
mod improve;
mod kernel;
mod pixels;
mod search;
mod shape;
mod survey;
mod table;
#[cfg(test)]
mod tests;
mod trust;
mod weigh;

pub(crate) use board::{Board, Seam};
pub(crate) use cuts::likely_tile_size;
pub(crate) use pixels::{Pixel, Tiles, along_side};
pub(crate) use search::search;
pub(crate) use shape::Frame;
pub(crate) use survey::{likely_orientations, likely_overlap};
pub(crate) use table::Table;
pub(crate) use trust::Trust;
