//! Counts the boards of a frame by meeting in the middle.
//!
//! ```text
//! +-------+-------+   Two quadrants make a half if they agree on the seam between them and share no tile.
//! |       :       |   Two halves make a board if they agree on the middle seam and have all the tiles
//! +=======+=======+   between them, so each half knows its partner's key, and a hash join finds it.
//! |       :       |
//! +-------+-------+   No partial board of more than half the cells is ever made.
//! ```
//!
//! The files, in the order that work flows:
//!
//! - `codes` packs tiles and colors, and `cut` says where the seams are;
//! - `plan` chooses the cut by what `cost` makes of it, and `bands` divides it into jobs;
//! - `region` lists the ways to fill a quadrant, which `queries` and `lanes` store;
//! - `halves` joins quadrants, 256 at a time, and `meeting` joins halves, behind a Bloom `filter`;
//! - `share` deals the jobs to shards, and `run` to threads, within the memory.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod bands;
mod codes;
mod cost;
mod cut;
mod filter;
mod half_list;
mod halves;
mod lanes;
mod meeting;
mod plan;
mod pulse;
mod queries;
mod region;
mod run;
mod share;
#[cfg(test)]
mod tests;

pub(super) use plan::Join;
