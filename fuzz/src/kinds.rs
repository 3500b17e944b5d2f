//! The name of each kind, and what is not asked of it.

use ninefold::draw::Draw;
use ninefold::{clocks, dials, edges, lights, photos, rubiks_clock, tetravex};

/// A kind of text puzzle.
pub trait Fuzzed: Draw + Clone + 'static {
    const NAME: &str;
    /// Options that a puzzle remembers being given, even where it could do without them.
    const REMEMBERED: &[&str] = &[];

    /// Whether an answer is small enough to write many times a second.
    fn has_short_answers(&self) -> bool {
        true
    }

    /// Whether the manual promises that it reads back as it prints.
    fn reads_back(&self) -> bool {
        true
    }
}

impl Fuzzed for clocks::Puzzle {
    const NAME: &str = "clocks";
}

impl Fuzzed for lights::Puzzle {
    const NAME: &str = "lights";
}

impl Fuzzed for dials::Puzzle {
    const NAME: &str = "dials";

    fn has_short_answers(&self) -> bool {
        self.positions().iter().all(|&positions| positions <= 16)
    }
}

impl Fuzzed for rubiks_clock::Puzzle {
    const NAME: &str = "rubiks-clock";
}

impl Fuzzed for tetravex::Puzzle {
    const NAME: &str = "tetravex";
}

impl Fuzzed for edges::Puzzle {
    const NAME: &str = "edges";
}

impl Fuzzed for photos::Puzzle {
    const NAME: &str = "photos";
    const REMEMBERED: &[&str] = &["size"];

    fn reads_back(&self) -> bool {
        !self.to_string().contains([',', ';', '"'])
    }
}
