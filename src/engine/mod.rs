//! The algorithms. They know nothing of text, files, printing or the wall clock.

pub(crate) mod dials;
#[cfg(feature = "jigsaw")]
pub(crate) mod mosaic;
#[cfg(feature = "jigsaw")]
pub(crate) mod seams;
pub(crate) mod tiles;
#[cfg(feature = "images")]
pub(crate) mod vision;
