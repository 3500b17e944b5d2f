//! Edge matching with tiles that turn.

use super::shared::{COLORS, DIFFICULTIES, DIFFICULTY, SIDES, size};
use crate::Demands;
use crate::api::book::Pieces;
use crate::api::option::{choice, parsed, switch, text};
use crate::api::setting::{Choices, Setting, assign};
use crate::api::text_kind::{Needs, Order, TextKind, need};
use crate::api::verbs::merge::Sharded;
use crate::api::verbs::{best, cnf, depths, generate, score};
use crate::api::{Guide, Kind};
use crate::edges::{Frame, Options, Puzzle, Recipe, Style};
use crate::tiles::Fix;

pub(super) static KIND: Kind = Kind {
    name: Puzzle::NAME,
    about: "Tiles that turn: Eternity II, Scramble Squares, MacMahon's squares",
    guide: Some(Guide {
        input: "an optional `W H`, then a tile a line, clockwise from the top: 1 0 0 2, AbDC, or fox/head,owl/tail,…; or a link to the Eternity II viewer",
        answer: "a line a row of the board, each cell as tile/turns",
        sample: "xABx\nxxCa\nbDxx\ncxxd",
        recipe: "‹size 5› ‹style framed› ‹unique›",
    }),
    actions: &[
        best::action::<Puzzle>(),
        depths::action::<Puzzle>(),
        score::action::<Puzzle>(),
        generate::action::<Puzzle>(),
        cnf::action::<Puzzle>(),
    ],
    sharded: Sharded::of::<Puzzle>(),
};

const STYLES: Choices<Style, 3> = Choices::new([
    (Style::HeadAndTail, "head-and-tail", "A head meets its tail, as in Scramble Squares"),
    (Style::Framed, "framed", "A color meets itself, and the rim is color 0, as in Eternity II"),
    (Style::Plain, "plain", "A color meets itself, and the rim is anything"),
]);

impl TextKind for Puzzle {
    const NAME: &str = "edges";
    const PIECES: Pieces = Pieces::Colored;
    const READING: &[Setting<Options>] = &[
        size("The board, if the file doesn't say and it is not square")
            .sets(|options, value| value.store_some(&mut options.size)),
        text("frame", "COLOR", "The color that the rim must show; it may occur inside too")
            .sets(|options, value| assign(&mut options.frame, Frame::Color(value.0.into()))),
        switch("no-frame", "Don't take color 0 as a frame")
            .conflicts_with(&["frame"])
            .sets(|options, _| assign(&mut options.frame, Frame::None)),
        SIDES.sets(|options, value| value.store_some(&mut options.sides)),
        switch("halves", "Colors are halves: 3 meets -3, and fox_head meets fox_tail")
            .sets(|options, value| value.store(&mut options.halves)),
        parsed::<Fix>(
            "fix",
            "ROW,COL=TILE/TURNS",
            "Pin a tile to a cell, counted from 1, turned clockwise; may be repeated",
        )
        .repeated()
        .sets(|options, value| value.push(&mut options.fixes)),
    ];
    const MAKING: &[Setting<Order<Self>>] = &[
        size("The board").or("3x3").sets(|order, value| value.store(&mut order.recipe.size)),
        COLORS.sets(|order, value| value.store_some(&mut order.recipe.colors)),
        choice("style", "STYLE", &STYLES.names, "How edges meet")
            .or("head-and-tail")
            .sets(|order, value| STYLES.store(value, &mut order.recipe.style)),
        DIFFICULTY.sets(|order, value| DIFFICULTIES.store(value, &mut order.recipe.difficulty)),
    ];

    fn demands(recipe: &mut Recipe) -> &mut Demands {
        &mut recipe.demands
    }

    fn needs(puzzles: &[Self]) -> Needs {
        let frame = match puzzles[0].frame_option() {
            Frame::Color(name) => Some(("frame", name)),
            frame => need(frame == Frame::None, "no-frame", true),
        };
        frame
            .into_iter()
            .chain(need(puzzles[0].is_signed(), "halves", true))
            .chain(puzzles[0].fixes().map(|fix| ("fix", fix.to_string())))
            .collect()
    }
}
