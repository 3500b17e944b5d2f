//! Rebuilds a picture from image tiles whose order and rotation are lost.
//!
//! A [`Puzzle`] is made of [`Picture`]s: one for each tile, or one of all the tiles shuffled. Its [`Answer`]
//! has the picture, the layout, and how far to trust them. [`generate`] cuts and shuffles a picture, and
//! [`check`] compares a rebuilt one with the original. [`apply`] lays out other tiles by a [`Saved`] layout.
//!
//! ```
//! use ninefold::jigsaw::{self, Cut, Options, Picture, Puzzle};
//! use ninefold::{Seed, Size};
//!
//! let color = |x: u32, y: u32| [(x * x / 40 + y) as u8, (y * y / 20) as u8, (x * y / 30) as u8, 255];
//! let pixels = (0..64).flat_map(|y| (0..96).flat_map(move |x| color(x, y))).collect();
//! let original = Picture::from_rgba(Size::new(96, 64), pixels)?;
//!
//! let cut = Cut::new(Size::new(16, 16));
//! let shuffled = jigsaw::generate(&original, &cut, Seed::new(7))?;
//! let answer = Puzzle::new(shuffled.tiles, &Options::default())?.solve()?;
//!
//! assert_eq!(answer.layout.size(), Size::new(6, 4));
//! assert!(jigsaw::check(&original, &answer.picture, &cut)?.is_perfect());
//! # Ok::<(), jigsaw::Error>(())
//! ```

mod advice;
mod answer;
mod apply;
mod assemble;
mod check;
mod codec;
mod color;
mod error;
mod exact;
mod generate;
mod lattice;
mod layout;
mod metadata;
mod mosaic;
mod picture;
mod pins;
mod puzzle;
mod samples;
mod saved;
mod sheet;
mod solve;
mod strips;
mod uneven;
mod upright;
mod verdict;
mod view;

pub use answer::{Answer, Seam};
pub use apply::apply;
pub use check::{Accuracy, check};
pub use codec::Format;
pub use error::Error;
pub use generate::{Cut, Shuffled, generate};
pub use layout::Layout;
pub use mosaic::{Overlap, Position};
pub use picture::Picture;
pub use puzzle::{Options, Puzzle};
pub use samples::Samples;
pub use saved::Saved;
