//! Overlapping grids of numbers or characters.

use super::shared::{COLORS, size};
use crate::Demands;
use crate::api::book::Pieces;
use crate::api::option::{number, switch};
use crate::api::setting::{ANY_U32, Setting};
use crate::api::text_kind::{Needs, Order, TextKind, need};
use crate::api::verbs::merge::Sharded;
use crate::api::verbs::{check, cnf, depths, generate, list};
use crate::api::{Guide, Kind, OptionSpec};
use crate::photos::{Options, Puzzle, Recipe};

pub(super) static KIND: Kind = Kind {
    name: Puzzle::NAME,
    about: "Overlapping grids of numbers or characters, shuffled and turned",
    guide: Some(Guide {
        input: "square grids of numbers or characters, one after another",
        answer: "the picture that they make",
        sample: "ab\nde\n\neb\nfc\n\nde\ngh\n\nef\nhi",
        recipe: "‹hard›",
    }),
    actions: &[
        list::action::<Puzzle>(),
        depths::action::<Puzzle>(),
        check::action::<Puzzle>(),
        generate::action::<Puzzle>(),
        cnf::action::<Puzzle>(),
    ],
    sharded: Sharded::of::<Puzzle>(),
};

const OVERLAP: OptionSpec = number("overlap", ANY_U32, "The rows or columns that neighbors share").or("1");

impl TextKind for Puzzle {
    const NAME: &str = "photos";
    const PIECES: Pieces = Pieces::Grids;
    const READING: &[Setting<Options>] = &[
        size("The board, in photos [default: the squarest that works]")
            .sets(|options, value| value.store_some(&mut options.size)),
        OVERLAP.sets(|options, value| value.store(&mut options.overlap)),
        switch("flips", "Photos may be mirrored").sets(|options, value| value.store(&mut options.flips)),
        switch("layout", "Answers say which photo goes where, instead of being the picture")
            .sets(|options, value| value.store(&mut options.layout)),
        number(
            "trim",
            ANY_U32,
            "Drop this many cells from every side of every photo, and print the picture of their insides",
        )
        .sets(|options, value| value.store_some(&mut options.trim)),
    ];
    const MAKING: &[Setting<Order<Self>>] = &[
        size("The board").or("3x3").sets(|order, value| value.store(&mut order.recipe.size)),
        COLORS.sets(|order, value| value.store_some(&mut order.recipe.colors)),
        number("side", ANY_U32, "The width and height of a photo, in cells")
            .or("4")
            .sets(|order, value| value.store(&mut order.recipe.side)),
        OVERLAP.sets(|order, value| value.store(&mut order.recipe.overlap)),
        switch("flips", "Mirror the photos too").sets(|order, value| value.store(&mut order.recipe.flips)),
    ];

    fn demands(recipe: &mut Recipe) -> &mut Demands {
        &mut recipe.demands
    }

    fn needs(puzzles: &[Self]) -> Needs {
        let options = puzzles[0].options();
        let needs = [
            options.size.map(|size| ("size", size.to_string())),
            need(options.overlap != Options::default().overlap, "overlap", options.overlap),
            need(options.flips, "flips", true),
            options.trim.map(|trim| ("trim", trim.to_string())),
            need(options.layout, "layout", true),
        ];
        needs.into_iter().flatten().collect()
    }
}
