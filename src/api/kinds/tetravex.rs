//! TetraVex.

use super::shared::{CASES, COLORS, DIFFICULTIES, DIFFICULTY, SIDES, size};
use crate::api::book::Pieces;
use crate::api::option::parsed;
#[cfg(feature = "images")]
use crate::api::screenshot::Screenshots;
use crate::api::setting::Setting;
use crate::api::text_kind::{Needs, Order, TextKind, need};
use crate::api::verbs::merge::Sharded;
use crate::api::verbs::{cnf, depths, generate, yes_no};
use crate::api::{Error, Guide, Kind, Request};
use crate::tetravex::{Options, Puzzle, Recipe};
use crate::tiles::Fix;
use crate::{Demands, limits};

pub(super) static KIND: Kind = Kind {
    name: Puzzle::NAME,
    about: "Tiles that don't turn, whose touching edges must match",
    guide: Some(Guide {
        input: "an optional count of cases, then a tile a line: top, right, bottom, left; or a screenshot",
        answer: "a line a case, with the smallest list of tile numbers, row by row",
        sample: "6513 7908 7709 4671 1177 5217 1556 9045 8510",
        recipe: "‹size 4› ‹unique› ‹output cut-out.svg›",
    }),
    actions: &[
        yes_no::SOLVE,
        depths::action::<Puzzle>(),
        yes_no::CHECK,
        generate::action::<Puzzle>(),
        cnf::action::<Puzzle>(),
    ],
    sharded: Sharded::of::<Puzzle>(),
};

impl TextKind for Puzzle {
    const NAME: &str = "tetravex";
    const PIECES: Pieces = Pieces::Colored;
    const READING: &[Setting<Options>] = &[
        size("The board, if it is not square").sets(|options, value| value.store_some(&mut options.size)),
        SIDES.sets(|options, value| value.store_some(&mut options.sides)),
        parsed::<Fix>("fix", "ROW,COL=TILE", "Pin a tile to a cell, all counted from 1; may be repeated")
            .repeated()
            .sets(|options, value| value.push(&mut options.fixes)),
    ];
    #[cfg(feature = "images")]
    const SCREENSHOTS: Option<Screenshots<Self>> = Some(super::screenshots::TETRAVEX);
    const MAKING: &[Setting<Order<Self>>] = &[
        size("The board").or("3x3").sets(|order, value| value.store(&mut order.recipe.size)),
        COLORS.sets(|order, value| value.store_some(&mut order.recipe.colors)),
        DIFFICULTY.sets(|order, value| DIFFICULTIES.store(value, &mut order.recipe.difficulty)),
        CASES.sets(|order, value| value.store(&mut order.cases)),
    ];

    fn demands(recipe: &mut Recipe) -> &mut Demands {
        &mut recipe.demands
    }

    fn order(request: &Request<'_>) -> Result<Order<Self>, Error> {
        let order = request.settings(Self::MAKING)?;
        let (cases, size, most) = (order.cases, order.recipe.size, limits::TILES_IN_FILE);
        if cases > 1 && size.cells() > most / cases {
            let cause = format!("{cases} cases of {size} are over the limit of {most} tiles in a file");
            return Err(Error::new(cause, "ask for fewer cases"));
        }
        Ok(order)
    }

    fn file(puzzles: &[Self]) -> String {
        Self::file_of(puzzles)
    }

    fn needs(puzzles: &[Self]) -> Needs {
        let size = puzzles[0].size();
        // Cases of one tile each look like a miscounted file.
        let is_tiny = size.cells() == 1 && puzzles.len() > 1;
        let has_size_lines = puzzles.iter().any(|case| case.size() != size);
        let sizes = [need(size.width != size.height, "size", size), need(is_tiny, "size", 1)];
        let fixes =
            puzzles[0].fixes().filter(|&fix| !puzzles[0].prints(fix)).map(|fix| ("fix", fix.to_string()));
        sizes.into_iter().flatten().filter(|_| !has_size_lines).chain(fixes).collect()
    }
}
