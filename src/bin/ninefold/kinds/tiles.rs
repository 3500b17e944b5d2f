//! The kinds whose tiles must match.

use clap::Args;
use ninefold::edges::{Frame, SideOrder};
use ninefold::tiles::Fix;
use ninefold::{Size, edges, photos, tetravex};

use super::{Entry, make};
use crate::help::Guide;
use crate::verbs::{Kind, all, check, generate, large_count, yes_no};

pub const KINDS: &[Entry] = &[
    Entry {
        name: Tetravex::NAME,
        about: "Tiles that don't turn, whose touching edges must match",
        guide: Some(Guide {
            input: "an optional count of cases, then a tile a line: top, right, bottom, left",
            answer: "a line a case, with the smallest list of tile numbers, row by row",
            sample: r#"echo "6513 7908 7709 4671 1177 5217 1556 9045 8510""#,
            recipe: "--size 4 --unique -o cut-out.svg",
        }),
        actions: &[
            yes_no::solve::<Tetravex>(),
            large_count::action::<Tetravex>(),
            yes_no::check::<Tetravex>(),
            generate::action::<make::tiles::Tetravex>(),
        ],
    },
    Entry {
        name: Edges::NAME,
        about: "Tiles that turn: Eternity II, Scramble Squares, MacMahon's squares",
        guide: Some(Guide {
            input: "an optional `W H`, then a tile a line, clockwise from the top: 1 0 0 2, AbDC, or fox/head,owl/tail,…",
            answer: "a line a row of the board, each cell as tile/turns",
            sample: r"printf 'xABx\nxxCa\nbDxx\ncxxd'",
            recipe: "--size 5 --style framed --unique",
        }),
        actions: &[
            all::action::<Edges>(),
            large_count::action::<Edges>(),
            check::action::<Edges>(),
            generate::action::<make::tiles::Edges>(),
        ],
    },
    Entry {
        name: Photos::NAME,
        about: "Overlapping grids of numbers or characters, shuffled and turned",
        guide: Some(Guide {
            input: "square grids of numbers or characters, one after another",
            answer: "the picture that they make",
            sample: r"printf 'ab\nde\n\neb\nfc\n\nde\ngh\n\nef\nhi'",
            recipe: "--hard",
        }),
        actions: &[
            all::action::<Photos>(),
            large_count::action::<Photos>(),
            check::action::<Photos>(),
            generate::action::<make::tiles::Photos>(),
        ],
    },
];

#[derive(Args)]
struct Tetravex {
    /// The board, if it is not square
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Pin a tile to a cell, all counted from 1; may be repeated
    #[arg(long, value_name = "ROW,COL=TILE")]
    fix: Vec<Fix>,
}

impl Kind for Tetravex {
    const NAME: &str = "tetravex";
    type Puzzle = tetravex::Puzzle;

    fn options(self) -> tetravex::Options {
        let mut options = tetravex::Options::default();
        (options.size, options.fixes) = (self.size, self.fix);
        options
    }
}

#[derive(Args)]
struct Edges {
    /// The board, if the file doesn't say and it is not square
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// The color that the rim must show; it may occur inside too
    #[arg(long, value_name = "COLOR")]
    frame: Option<String>,
    /// Don't take color 0 as a frame
    #[arg(long, conflicts_with = "frame")]
    no_frame: bool,
    /// The order of a tile's edges in the file, such as ltrb [default: trbl]
    #[arg(long, value_name = "ORDER")]
    sides: Option<SideOrder>,
    /// Pin a tile to a cell, counted from 1, turned clockwise; may be repeated
    #[arg(long, value_name = "ROW,COL=TILE/TURNS")]
    fix: Vec<Fix>,
}

impl Kind for Edges {
    const NAME: &str = "edges";
    type Puzzle = edges::Puzzle;

    fn options(self) -> edges::Options {
        let mut options = edges::Options::default();
        options.frame =
            self.frame.map_or(if self.no_frame { Frame::None } else { Frame::Detect }, Frame::Color);
        (options.size, options.sides, options.fixes) = (self.size, self.sides, self.fix);
        options
    }
}

#[derive(Args)]
struct Photos {
    /// The board, in photos [default: the squarest that works]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// The rows or columns that neighbors share
    #[arg(long, value_name = "N", default_value_t = 1)]
    overlap: usize,
    /// Photos may be mirrored
    #[arg(long)]
    flips: bool,
    /// Answers say which photo goes where, instead of being the picture
    #[arg(long)]
    layout: bool,
}

impl Kind for Photos {
    const NAME: &str = "photos";
    type Puzzle = photos::Puzzle;

    fn options(self) -> photos::Options {
        let mut options = photos::Options::default();
        (options.size, options.overlap, options.flips, options.layout) =
            (self.size, self.overlap, self.flips, self.layout);
        options
    }
}
