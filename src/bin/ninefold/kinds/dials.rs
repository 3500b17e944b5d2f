//! The kinds whose moves turn dials.

use clap::{Args, ValueEnum};
use ninefold::{Size, clocks, dials, lights, rubiks_clock};

use super::{Entry, make};
use crate::help::Guide;
use crate::verbs::{Kind, check, count, generate, solve};

pub const KINDS: &[Entry] = &[
    Entry {
        name: Clocks::NAME,
        about: "Nine clocks, and nine moves that each turn some of them",
        guide: Some(Guide {
            input: "three rows of three clocks, each 12, 3, 6 or 9; any number of grids",
            answer: "a line a grid, with the fewest moves from 1 to 9 that set all to 12",
            sample: r#"echo "9 9 12 / 6 6 6 / 6 3 6""#,
            recipe: "--moves 20 --cases 2",
        }),
        actions: &[
            solve::action::<Clocks>(),
            count::action::<Clocks>(),
            check::action::<Clocks>(),
            generate::action::<make::dials::Clocks>(),
        ],
    },
    Entry {
        name: Lights::NAME,
        about: "Lights Out and Flip, on any board and with any number of states",
        guide: Some(Guide {
            input: "rows of digits, or of . and #; or a game ID of Flip",
            answer: "how often to press each cell, with the smallest total",
            sample: r#"echo "010 / 111 / 010""#,
            recipe: "--size 7 --moves 12",
        }),
        actions: &[
            solve::action::<Lights>(),
            count::action::<Lights>(),
            check::action::<Lights>(),
            generate::action::<make::dials::Lights>(),
        ],
    },
    Entry {
        name: Dials::NAME,
        about: "Any dials, and any moves that turn them, from a TOML file",
        guide: Some(Guide {
            input: "TOML with `positions`, `start`, `goal`, and under [moves] the dials that each turns",
            answer: "the fewest moves, by name",
            sample: r"printf 'positions = 4\nstart = [2, 3]\n[moves]\na = [1, 2]\nb = [1]'",
            recipe: "--size 3x2 --states 6",
        }),
        actions: &[
            solve::action::<Dials>(),
            count::action::<Dials>(),
            check::action::<Dials>(),
            generate::action::<make::dials::Dials>(),
        ],
    },
    Entry {
        name: RubiksClock::NAME,
        about: "Rubik's Clock, from a scramble or from its 14 dials",
        guide: Some(Guide {
            input: "a line a position: a WCA scramble, or the hours of 14 dials",
            answer: "a line a position, with the fewest moves",
            sample: r#"echo "UR2+ DL2+ y2 ALL5-""#,
            recipe: "--cases 5",
        }),
        actions: &[
            solve::action::<RubiksClock>(),
            count::action::<RubiksClock>(),
            check::action::<RubiksClock>(),
            generate::action::<make::dials::RubiksClock>(),
        ],
    },
];

#[derive(Args)]
struct Clocks {
    /// Read the numbers as quarter turns past 12, even where they could be hours
    #[arg(long)]
    quarters: bool,
}

impl Kind for Clocks {
    const NAME: &str = "clocks";
    type Puzzle = clocks::Puzzle;

    fn options(self) -> clocks::Options {
        let mut options = clocks::Options::default();
        options.quarters = self.quarters;
        options
    }
}

#[derive(Args)]
struct Lights {
    #[command(flatten)]
    rules: LightsRules,
    /// The board, if all its cells are on one line
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
}

#[derive(Args)]
pub(super) struct LightsRules {
    /// The number of states of a cell
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(2..=128))]
    states: u8,
    /// The state that every cell must reach
    #[arg(long, value_name = "N", default_value_t = 0)]
    goal: u8,
    /// The cells that a press changes, besides its own
    #[arg(long, value_enum, default_value = "plus")]
    pattern: Pattern,
    /// Make opposite sides of the board neighbors
    #[arg(long)]
    wrap: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Pattern {
    /// The four that share a side
    Plus,
    /// The four that share only a corner
    X,
    /// All eight around it
    Block,
    /// Its whole row and column
    RowColumn,
}

impl Kind for Lights {
    const NAME: &str = "lights";
    type Puzzle = lights::Puzzle;

    fn options(self) -> lights::Options {
        let mut options = self.rules.options();
        options.size = self.size;
        options
    }
}

impl LightsRules {
    /// The flags that differ from the usual rules.
    pub(super) fn unusual(&self) -> Vec<Option<String>> {
        let pattern = self.pattern.to_possible_value().filter(|_| self.pattern != Pattern::Plus);
        vec![
            (self.states != 2).then(|| format!("--states {}", self.states)),
            (self.goal != 0).then(|| format!("--goal {}", self.goal)),
            pattern.map(|pattern| format!("--pattern {}", pattern.get_name())),
            self.wrap.then(|| "--wrap".into()),
        ]
    }

    pub(super) fn options(&self) -> lights::Options {
        let mut options = lights::Options::default();
        (options.states, options.goal, options.wrap) = (self.states, self.goal, self.wrap);
        options.pattern = match self.pattern {
            Pattern::Plus => lights::Pattern::Plus,
            Pattern::X => lights::Pattern::X,
            Pattern::Block => lights::Pattern::Block,
            Pattern::RowColumn => lights::Pattern::RowColumn,
        };
        options
    }
}

#[derive(Args)]
struct Dials {}

impl Kind for Dials {
    const NAME: &str = "dials";
    type Puzzle = dials::Puzzle;

    fn options(self) -> dials::Options {
        dials::Options::default()
    }
}

#[derive(Args)]
struct RubiksClock {}

impl Kind for RubiksClock {
    const NAME: &str = "rubiks-clock";
    type Puzzle = rubiks_clock::Puzzle;

    fn options(self) -> rubiks_clock::Options {
        rubiks_clock::Options::default()
    }
}
