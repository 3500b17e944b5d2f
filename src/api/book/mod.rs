//! Books: a verb runs as ever, the `binder` keeps the drawings of its reports, and at the end they make a PDF file.
//!
//! Without the feature `pdf`, `absent` stands in for all this, so that no verb has to know.

#[cfg(not(feature = "pdf"))]
mod absent;
#[cfg(feature = "pdf")]
mod binder;
#[cfg(all(feature = "pdf", feature = "jigsaw"))]
mod illustrations;
#[cfg(all(feature = "pdf", feature = "jigsaw"))]
mod jigsaw;
#[cfg(feature = "pdf")]
mod options;
#[cfg(feature = "pdf")]
mod run;

#[cfg(not(feature = "pdf"))]
pub(super) use absent::{is_wanted, run, with_options};
#[cfg(feature = "pdf")]
pub(super) use {
    binder::Binder,
    options::with_options,
    run::{is_wanted, run},
};

/// What a kind has to cut out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pieces {
    None,
    /// Tiles with a color on each side.
    Colored,
    /// Grids of values.
    Grids,
    #[cfg_attr(
        not(any(feature = "pdf", feature = "jigsaw")),
        expect(dead_code, reason = "only a jigsaw has them")
    )]
    OfPicture,
}
