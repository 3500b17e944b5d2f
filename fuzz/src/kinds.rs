//! How each kind takes its options from a line of flags.

use ninefold::draw::Draw;
use ninefold::lights::Pattern;
use ninefold::{clocks, dials, edges, lights, photos, rubiks_clock, tetravex};

use crate::flags::Flags;

/// A kind of text puzzle.
pub trait Fuzzed: Draw {
    /// The options that a printed puzzle is read back with.
    fn rules(_: Flags) -> Self::Options {
        Default::default()
    }

    /// The rules, and the options that only say how a file is written.
    fn options(flags: Flags) -> Self::Options {
        Self::rules(flags)
    }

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
    fn options(flags: Flags) -> clocks::Options {
        let mut options = clocks::Options::default();
        options.quarters = flags.has("quarters");
        options
    }
}

impl Fuzzed for lights::Puzzle {
    fn rules(flags: Flags) -> lights::Options {
        let patterns = [("x", Pattern::X), ("block", Pattern::Block), ("row-column", Pattern::RowColumn)];
        let mut options = lights::Options::default();
        options.pattern =
            patterns.iter().find(|named| flags.has(named.0)).map_or(Pattern::Plus, |named| named.1);
        options.states = flags.get("states").unwrap_or(2);
        options.goal = flags.get("goal").unwrap_or(0);
        (options.wrap, options.size) = (flags.has("wrap"), flags.get("size"));
        options
    }
}

impl Fuzzed for dials::Puzzle {
    fn has_short_answers(&self) -> bool {
        self.positions().iter().all(|&positions| positions <= 16)
    }
}

impl Fuzzed for rubiks_clock::Puzzle {}

impl Fuzzed for tetravex::Puzzle {
    fn rules(flags: Flags) -> tetravex::Options {
        let mut options = tetravex::Options::default();
        (options.size, options.fixes) = (flags.get("size"), flags.all("fix").collect());
        options
    }
}

impl Fuzzed for edges::Puzzle {
    fn rules(flags: Flags) -> edges::Options {
        let unnamed = if flags.has("no-frame") { edges::Frame::None } else { edges::Frame::Detect };
        let mut options = edges::Options::default();
        options.frame = flags.get("frame").map_or(unnamed, edges::Frame::Color);
        (options.size, options.fixes) = (flags.get("size"), flags.all("fix").collect());
        options
    }

    fn options(flags: Flags) -> edges::Options {
        let mut options = Self::rules(flags);
        options.sides = flags.get("sides");
        options
    }
}

impl Fuzzed for photos::Puzzle {
    fn reads_back(&self) -> bool {
        !self.to_string().contains([',', ';', '"'])
    }

    fn rules(flags: Flags) -> photos::Options {
        let mut options = photos::Options::default();
        (options.size, options.overlap) = (flags.get("size"), flags.get("overlap").unwrap_or(1));
        (options.flips, options.layout) = (flags.has("flips"), flags.has("layout"));
        options
    }
}
