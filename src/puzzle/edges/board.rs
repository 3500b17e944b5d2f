//! Settles the board's shape and its frame, from the options, the size line and the tiles themselves.

use super::read::Listing;
use super::{Frame, Options, Puzzle};
use crate::engine::tiles::{Color, Edges, Freedom, Problem};
use crate::puzzle::tiles::{clues, lacks_first_tile, refuse_too_many_tiles, shapes, square};
use crate::text::{ReadError, plural, quoted};

fn edges_in(tile: &Edges, color: Color) -> usize {
    tile.iter().filter(|&&edge| edge == color).count()
}

/// Whether a color falls on the tiles as a frame does, give or take a typing mistake.
fn looks_like_frame(tiles: &[Edges], color: Color) -> bool {
    let is_corner = |tile: &&Edges| edges_in(tile, color) == 2 && (tile[0] == color) != (tile[2] == color);
    let (corners, several) = (
        tiles.iter().filter(is_corner).count(),
        tiles.iter().filter(|tile| edges_in(tile, color) > 1).count(),
    );
    (3..=5).contains(&corners) && several <= 5
}

/// The puzzle, and notes on what had to be guessed.
pub(super) fn assemble(listing: Listing<'_>, options: &Options) -> Result<(Puzzle, Vec<String>), ReadError> {
    let Listing { source, size: size_line, tiles, palette, mut notes } = listing;
    let frame = match &options.frame {
        Frame::None => None,
        Frame::Detect => palette.color("0"),
        Frame::Color(name) => Some(
            palette
                .color_or_half(name, options.halves)
                .filter(|color| tiles.iter().any(|tile| tile.contains(color)))
                .ok_or_else(|| {
                    ReadError::new(
                        format!("no tile has the frame's color, {}", quoted(name)),
                        "give ‹frame› a color as the file writes it",
                    )
                })?,
        ),
    };
    let remedy = match options.halves {
        true => "write its halves as fox_head and fox_tail, or as fox and -fox",
        false => {
            "give ‹halves› if colors are halves that meet each other, or write them as fox/head and fox/tail"
        }
    };
    let whole = palette.unmarked_half(options.halves, frame);
    notes.extend(whole.map(|name| format!("{} meets only itself; {remedy}", quoted(name))));
    let frame_edges = frame.map_or(0, |color| tiles.iter().map(|tile| edges_in(tile, color)).sum());
    let is_frame_like = frame.is_some_and(|color| looks_like_frame(&tiles, color));

    let found = plural(tiles.len(), "tile");
    let size = match (size_line, options.size) {
        (Some((line, stated)), Some(given)) if stated != given => {
            return Err(line.error(
                format!("the file says {stated}, and ‹size› says {given}"),
                "leave out ‹size›, or correct the line",
            ));
        }
        (Some((_, size)), _) | (None, Some(size)) => size,
        (None, None) => {
            let framed = shapes(tiles.len())
                .find(|&size| size.perimeter() == frame_edges && (is_frame_like || size.height == 1));
            let size = framed.or(square(tiles.len()));
            let size = size.ok_or_else(|| {
                source.error_at_end(
                    format!("the file has {found}, which make no square board"),
                    "correct the tiles, or give the board: a first line `W H`, or ‹size WxH›",
                )
            })?;
            notes.extend((size.width != size.height).then(|| format!("the frame fits a {size} board")));
            size
        }
    };
    refuse_too_many_tiles(size).map_err(|error| {
        size_line.map_or(error.clone(), |(line, _)| line.error(error.cause(), error.remedy()))
    })?;
    if size.cells() != tiles.len() {
        let cause = format!("the file has {found}, and a {size} board takes {}", size.cells());
        return Err(match size_line.filter(|_| lacks_first_tile(tiles.len(), size.cells())) {
            Some((line, _)) => {
                line.error(cause, "correct the size; or if this is a tile, give it four edges")
            }
            None => source.error_at_end(cause, "correct the tiles or the size"),
        });
    }

    let is_framed = options.frame != Frame::Detect || frame_edges == size.perimeter();
    if !is_framed && is_frame_like && frame_edges.abs_diff(size.perimeter()) <= 2 {
        let needed = size.perimeter();
        notes.push(format!("color 0 is on {frame_edges} edges and the rim has {needed}, so it is not taken as a frame; ‹frame 0› insists"));
    }
    let mut problem = Problem::new(size, tiles, Freedom::Turning);
    problem.rim = frame.filter(|_| is_framed);
    problem.clues = clues(&problem, &options.fixes)?;
    Ok((Puzzle { problem, palette }, notes))
}
