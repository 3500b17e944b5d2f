//! The registry of a module without pictures: every kind of text puzzle, or the plain ones that its features name.

use ninefold::api::{Kind, chosen};

// SAFETY: nothing else has this name, and the library declares it with this type.
#[unsafe(no_mangle)]
static NINEFOLD_KINDS: &[&Kind] = if cfg!(feature = "plain") { PLAIN } else { chosen::ALL };

static PLAIN: &[&Kind] = &[
    #[cfg(feature = "clocks")]
    &chosen::CLOCKS,
    #[cfg(feature = "lights")]
    &chosen::LIGHTS,
    #[cfg(feature = "dials")]
    &chosen::DIALS,
    #[cfg(feature = "rubiks-clock")]
    &chosen::RUBIKS_CLOCK,
    #[cfg(feature = "tetravex")]
    &chosen::TETRAVEX,
    #[cfg(feature = "edges")]
    &chosen::EDGES,
    #[cfg(feature = "photos")]
    &chosen::PHOTOS,
];
