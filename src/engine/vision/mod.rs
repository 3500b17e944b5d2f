//! Finds boards in screenshots, from their structure alone. What is not clear is a doubt, never a silent guess.
//!
//! | Files | Job |
//! |---|---|
//! | `board` | A board of lights: chooses among grids, and checks the one chosen |
//! | `lattice`, `partition` | Grids of cells, with lines between them and without |
//! | `rim`, `banner` | Where a grid ends, and a row that is partly covered |
//! | `looks`, `diagrams`, `matched_filter` | The cells' colors, and what Flip draws in them |
//! | `tray` | A game of TetraVex: the board, the tray, and the places that hold a tile |
//! | `diamonds` | The first tiles, by their four digits |
//! | `strokes`, `correlation`, `voting` | Digits: their shapes, the match of a glyph, and the verdict of a color |
//! | `guesses` | The doubts that a reading may go on past |
//! | `raster`, `components`, `spatial_hash` | Pixels, and the areas and outlines in them |
//! | `single_linkage`, `pattern_search` | Clustering, and fitting |

mod banner;
pub(crate) mod board;
mod components;
mod correlation;
mod diagrams;
mod diamonds;
mod guesses;
mod lattice;
mod looks;
mod matched_filter;
mod partition;
mod pattern_search;
mod raster;
mod rim;
mod single_linkage;
mod spatial_hash;
mod strokes;
pub(crate) mod tray;
mod voting;

pub(crate) use lattice::Lattice;
pub(crate) use raster::{Raster, Rgb, chroma, luma};
