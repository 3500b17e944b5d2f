//! Writes TetraVex files as the contest has them: the count of cases, then a tile a line.
//! Cases of several sizes get a size line each instead.

use std::fmt;

use super::Puzzle;
use crate::puzzle::tiles::Fix;
use crate::text::write_spaced;

impl Puzzle {
    /// A file of several cases, less the last line break.
    pub fn file_of(cases: &[Self]) -> String {
        File(cases).to_string()
    }

    /// Whether a clue prints as an `@`.
    pub(crate) fn prints(&self, fix: Fix) -> bool {
        self.has_pins && (fix.row() - 1) * self.size().width + fix.column() == fix.placement().tile as usize
    }
}

struct File<'a>(&'a [Puzzle]);

impl fmt::Display for File<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tiles = || self.0.iter().flat_map(Puzzle::tiles);
        let gap = if tiles().flatten().all(|color| color < 10) { "" } else { " " };
        let has_size_lines = self.0.iter().any(|case| case.size() != self.0[0].size());
        if !has_size_lines {
            write!(f, "{}", self.0.len())?;
        }
        for (index, case) in self.0.iter().enumerate() {
            if has_size_lines {
                write!(
                    f,
                    "{}{} {}",
                    if index > 0 { "\n" } else { "" },
                    case.size().width,
                    case.size().height
                )?;
            }
            let mut pins = case.fixes().filter(|&fix| case.prints(fix)).peekable();
            for (number, tile) in (1..).zip(case.tiles()) {
                f.write_str("\n")?;
                write_spaced(f, tile.map(|color| color as usize), gap)?;
                f.write_str(pins.next_if(|fix| fix.placement().tile == number).map_or("", |_| " @"))?;
            }
        }
        Ok(())
    }
}

/// A file of one case. A board that is not square, and clues that had no `@`, are [`Options`](super::Options) and not written.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        File(std::slice::from_ref(self)).fmt(f)
    }
}
