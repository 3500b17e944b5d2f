//! Writes TetraVex files as the contest has them: the count of cases, then a tile a line.

use std::fmt;

use super::Puzzle;
use crate::text::write_spaced;

impl Puzzle {
    /// A file of several cases, less the last line break.
    pub fn file_of(cases: &[Self]) -> String {
        File(cases).to_string()
    }
}

struct File<'a>(&'a [Puzzle]);

impl fmt::Display for File<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tiles = || self.0.iter().flat_map(Puzzle::tiles);
        let gap = if tiles().flatten().all(|color| color < 10) { "" } else { " " };
        write!(f, "{}", self.0.len())?;
        tiles().try_for_each(|tile| {
            f.write_str("\n")?;
            write_spaced(f, tile.map(|color| color as usize), gap)
        })
    }
}

/// A file of one case. A board that is not square, and the clues, are [`Options`](super::Options) and not written.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        File(std::slice::from_ref(self)).fmt(f)
    }
}
