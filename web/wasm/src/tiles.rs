//! Tiles as the page draws and places them.

use ninefold::api::{Form, Verb};
use ninefold::tiles::{self, Fix, Placement, Play};
use ninefold::{Budget, Orientation, Size, edges};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::request::{Answered, Request, json};
use crate::source::Heard;
use crate::verbs::{self, Kind};
use crate::{Problem, Source};

/// The most tiles that are drawn.
pub const MAX_TILES: usize = 256;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TileBoard {
    pub width: usize,
    pub height: usize,
    /// Each tile clockwise from the top.
    pub tiles: Vec<[Edge; 4]>,
    pub may_turn: bool,
    #[tsify(type = "Edge | null")]
    pub frame: Option<Edge>,
    pub clues: Vec<Placed>,
}

#[derive(Serialize, Tsify)]
pub struct Edge {
    pub color: u32,
    #[tsify(type = "0 | 1 | null")]
    pub half: Option<u8>,
    pub label: String,
}

/// A tile in a cell, both counted from 0, turned by clockwise quarters.
#[derive(Clone, Copy, Deserialize, Serialize, Tsify)]
pub struct Placed {
    pub cell: usize,
    pub tile: u32,
    pub turns: u8,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Review {
    /// For each cell, whether its top, right, bottom and left fail to meet what they face.
    clashes: Vec<[bool; 4]>,
    is_solved: bool,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "advice", rename_all = "camelCase")]
enum Hint {
    Place {
        placed: Placed,
    },
    Lift {
        tiles: Vec<u32>,
        /// If not, the search was stopped before it had a proof.
        #[serde(rename = "isFewest")]
        is_fewest: bool,
    },
    AlreadySolved,
    NoSolution,
}

impl From<edges::Edge> for Edge {
    fn from(edges::Edge { color, half, label, .. }: edges::Edge) -> Self {
        Self { color, half, label }
    }
}

impl Placed {
    pub fn of(cell: usize, placement: Placement) -> Self {
        Self { cell, tile: placement.tile - 1, turns: placement.orientation.turns() }
    }

    pub fn of_fix(fix: Fix, size: Size) -> Self {
        Self::of((fix.row() - 1) * size.width + fix.column() - 1, fix.placement())
    }

    fn fix(self, size: Size) -> Fix {
        let placement = Placement::new(self.tile.saturating_add(1), Orientation::new(self.turns, false));
        Fix::new((self.cell / size.width).saturating_add(1), self.cell % size.width + 1, placement)
    }
}

pub fn respond<K: Kind<Puzzle: Play, Board = TileBoard>>(
    source: &Source,
    request: &Request,
    budget: &Budget,
) -> Answered {
    let open = |placed: &[Placed]| -> Result<_, Problem> {
        let puzzle = verbs::read::<K>(source)?.0;
        let TileBoard { width, height, .. } = K::board(&puzzle);
        let size = Size::new(width, height);
        Ok((puzzle, size, placed.iter().map(|placed| placed.fix(size)).collect::<Vec<_>>()))
    };
    match request {
        Request::Review { placed, .. } => {
            let (puzzle, _, placed) = open(placed)?;
            let tiles::Review { clashes, is_solved, .. } = puzzle.review(&placed)?;
            json(&Review { clashes, is_solved })
        }
        Request::Hint { placed, .. } => {
            let (puzzle, size, placed) = open(placed)?;
            json(&match puzzle.hint(&placed, budget)? {
                tiles::Hint::Place(fix) => Hint::Place { placed: Placed::of_fix(fix, size) },
                tiles::Hint::Lift { tiles, is_fewest } => {
                    Hint::Lift { tiles: tiles.iter().map(|tile| tile - 1).collect(), is_fewest }
                }
                tiles::Hint::AlreadySolved => Hint::AlreadySolved,
                tiles::Hint::NoSolution => Hint::NoSolution,
                _ => return Err(Problem::stopped()),
            })
        }
        Request::Generate { side, style, seed, .. } => {
            let mut request = ninefold::api::Request::new(Verb::Generate, &source.kind);
            request.forms = &[Form::Text];
            request.set("size", side.to_string());
            request.set("seed", seed.to_string());
            request.set("unique", "on");
            style.iter().for_each(|style| request.set("style", style));
            json(&Source::of_file(&source.kind, Heard::of(&request, budget)?, 0))
        }
        _ => verbs::respond::<K>(source, request, budget),
    }
}
