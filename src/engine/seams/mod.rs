//! Places image tiles so that touching edges fit best.
//!
//! [`features`] says what each side of a tile expects of its neighbor, and [`kernel`] how badly two sides
//! disagree: together, a form of Mahalanobis gradient compatibility. [`weigh`] works that out for every
//! pair, into a [`table`] that favors best buddies. [`grow`] lays tiles, the surest first; [`shape`] finds
//! the frame; [`improve`] tears out parts and grows them again; and [`search`] runs those in order.
//! [`strips`] are laid as a [`chain`] instead, [`wear`] tells how far pixels can be believed, and [`pins`] keeps
//! the tiles that the user has placed. [`trust`] knits sure patches, from which [`verdict`] judges the board,
//! and a close call gets a [`second_opinion`]; [`spot_check`] judges a board that was given. Before all that,
//! [`sheet`] finds the tiles of a shuffled picture by its [`gaps`] or [`cuts`], and [`survey`] tells how far tiles
//! overlap and whether they were turned.
//!
//! All arithmetic is exact or plain IEEE, and work is split the same way for any number of threads, so
//! every machine gives the same board.

mod board;
mod chain;
mod cuts;
mod features;
mod gaps;
mod grow;
mod improve;
mod kernel;
mod lines;
mod pins;
mod pixels;
mod search;
mod second_opinion;
mod shape;
mod sheet;
mod spot_check;
mod strips;
mod survey;
mod table;
#[cfg(test)]
mod tests;
mod trust;
mod verdict;
mod wear;
mod weigh;

pub(crate) use board::{Board, Seam};
pub(crate) use gaps::{Given, Ruling};
pub(crate) use pins::Pin;
pub(crate) use pixels::{Pixel, Tiles, along_side};
pub(crate) use search::search;
pub(crate) use second_opinion::{Opinion, reconsider};
pub(crate) use shape::Frame;
pub(crate) use sheet::likely_rulings;
pub(crate) use spot_check::poor_seams;
pub(crate) use strips::are_strips;
pub(crate) use survey::{likely_orientations, likely_overlap};
pub(crate) use table::Table;
pub(crate) use verdict::Verdict;
