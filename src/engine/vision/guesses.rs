//! The doubts that a reading may go on past, because someone will check them against the picture.

use std::collections::BTreeSet;

/// With more than one part in this many in doubt, what was found may be no board at all.
const PARTS_A_GUESS: usize = 4;

/// The cells or sides that were guessed. By default none may be.
#[derive(Default)]
pub(super) struct Guesses {
    allowed: usize,
    made: BTreeSet<usize>,
}

impl Guesses {
    /// Allows some among so many parts.
    pub(super) fn among(parts: usize) -> Self {
        Self { allowed: parts / PARTS_A_GUESS, made: BTreeSet::new() }
    }

    /// Notes that these parts are guessed. If that makes too many, the reading ends with `doubt`.
    pub(super) fn make<D>(&mut self, parts: impl IntoIterator<Item = usize>, doubt: D) -> Result<(), D> {
        self.made.extend(parts);
        if self.made.len() > self.allowed { Err(doubt) } else { Ok(()) }
    }

    pub(super) fn has(&self, part: usize) -> bool {
        self.made.contains(&part)
    }

    pub(super) fn parts(&self) -> Vec<usize> {
        self.made.iter().copied().collect()
    }
}
