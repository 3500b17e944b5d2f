//! What `solve` and `read` are given: their options, and the puzzle that these make of the pictures.

use serde::Serialize;

use crate::Size;
use crate::api::option::{number, parsed, switch, text};
use crate::api::run::{Halt, Run};
use crate::api::setting::{ANY_U32, Setting, assign};
use crate::api::{Input, OptionSpec, Request, pictures};
use crate::jigsaw::{Options, Overlap, Puzzle, Saved};
use crate::text::plural;
use crate::tiles::Fix;

pub(super) const KNOWN: &[Setting<Options>] = &[
    parsed::<Size>("tile", "WxH", "A tile's size in pixels, N or WxH [default: worked out]")
        .sets(|options, value| value.store_some(&mut options.tile)),
    parsed::<Overlap>(
        "overlap",
        "XxY",
        "The pixels that neighbors share: N, or across and down [default: worked out]",
    )
    .sets(|options, value| match value.parse::<Overlap>()? {
        Overlap { x, y } if x == y => assign(&mut options.overlap, Some(x)),
        unequal => assign(&mut options.overlaps, Some(unequal)),
    }),
    parsed::<Size>("size", "WxH", "The board's columns and rows [default: worked out]")
        .sets(|options, value| value.store_some(&mut options.size)),
    switch("rotate", "Tiles may be turned").sets(|options, value| value.store(&mut options.rotate)),
    switch("flips", "Tiles may be mirrored").sets(|options, value| value.store(&mut options.flips)),
    number("gap", ANY_U32, "The pixels between the tiles of a sheet [default: worked out]")
        .sets(|options, value| value.store_some(&mut options.gap)),
    number("margin", ANY_U32, "The pixels around the tiles of a sheet [default: worked out]")
        .sets(|options, value| value.store_some(&mut options.margin)),
    parsed::<Fix>(
        "fix",
        "ROW,COL=TILE/TURNS",
        "Pin a tile to a cell, counted from 1, turned clockwise; may be repeated",
    )
    .repeated()
    .sets(|options, value| value.push(&mut options.fixes)),
];

pub(super) const APPLY: OptionSpec =
    text("apply", "FILE", "No search: lay the tiles out as this saved layout says, in text or JSON")
        .conflicts_with(&["fix", "size"]);

pub(super) struct Given<'a> {
    pub(super) puzzle: Puzzle,
    pub(super) options: Options,
    pub(super) saved: Option<Saved>,
    /// The files that the puzzle is made of.
    pub(super) inputs: Vec<Input<'a>>,
}

/// What a report says of a sheet with gaps or a margin. Each is left out unless it is the same all round.
#[derive(Default, Serialize)]
pub(super) struct Spacing {
    #[serde(skip_serializing_if = "Option::is_none")]
    gap: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    margin: Option<usize>,
}

impl<'a> Given<'a> {
    /// Reads the puzzle and starts the work.
    pub(super) fn start(request: &Request<'a>, run: &mut Run<'_>) -> Result<Self, Halt> {
        let (options, layout_file) =
            (request.settings(KNOWN)?, request.values(&APPLY).next().map(|name| request.file(name)));
        let saved = layout_file.as_ref().map(|file| file.parse(str::parse)).transpose()?;
        let inputs = pictures::find(&request.inputs, run)?;
        let tiles = pictures::read_tiles(&inputs, run)?;
        let puzzle = match &saved {
            Some(saved) => Puzzle::for_layout(tiles, saved, &options),
            None => Puzzle::new(tiles, &options),
        };
        let puzzle = puzzle.map_err(|error| pictures::refusal(error, &inputs))?;
        run.start(1, &inputs.iter().cloned().chain(layout_file).collect::<Vec<_>>())?;
        if let Some(sheet) = puzzle.spaced_sheet() {
            let listed =
                |lengths: Vec<usize>| lengths.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
            let (gaps, margins) = (listed(sheet.gaps()), listed(sheet.margins()));
            let ending = match sheet.board().cells() - puzzle.tiles().0 {
                0 => String::new(),
                empty => format!(", and ends in {}", plural(empty, "empty cell")),
            };
            run.note(format!("the sheet has gaps of {gaps} and a margin of {margins} pixels{ending}"))?;
        }
        Ok(Self { puzzle, options, saved, inputs })
    }

    pub(super) fn spacing(&self) -> Spacing {
        let only = |lengths: Vec<usize>| (lengths.len() == 1).then(|| lengths[0]);
        let sheet = self.puzzle.spaced_sheet();
        sheet.map_or_else(Spacing::default, |sheet| Spacing {
            gap: only(sheet.gaps()),
            margin: only(sheet.margins()),
        })
    }

    /// "24 tiles of 48x48 pixels". `largest` is the size of the largest, perhaps turned.
    pub(super) fn tiles(&self, largest: Size) -> String {
        match self.puzzle.tiles() {
            (count, [least, most]) if least == most => {
                format!("{} of {largest} pixels", plural(count, "tile"))
            }
            (count, [least, most]) => format!("{count} strips of {least} to {most} pixels"),
        }
    }
}
