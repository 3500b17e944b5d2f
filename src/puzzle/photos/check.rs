//! The rules for a picture or a layout of photos. They compare cells, and know nothing of the search's colors.

use rustc_hash::FxHashMap;

use super::album::Album;
use super::picture::Picture;
use crate::engine::tiles::{Placed, TileId};
use crate::grid::{Orientation, Side, Size};
use crate::puzzle::tiles::Layout;
use crate::text::list;

const NAMED_PHOTOS: usize = 8;

/// The board of the answer, if the puzzle allows that shape. One that the user didn't give may be turned.
fn allowed(board: Size, given: Option<Size>, shapes: &[Size]) -> bool {
    shapes.contains(&board) || (given.is_none() && shapes.contains(&Size::new(board.height, board.width)))
}

pub(super) fn picture_fault(
    album: &Album,
    given: Option<Size>,
    shapes: &[Size],
    picture: &Picture,
) -> Option<String> {
    let photos_along = |length: usize| length.saturating_sub(album.overlap) / album.stride();
    let board = Size::new(photos_along(picture.size.width), photos_along(picture.size.height));
    if album.picture_size(board) != picture.size || !allowed(board, given, shapes) {
        let is_trimmed = |trim: &usize| {
            shapes.iter().any(|board| board.cells() * (album.side - 2 * trim).pow(2) == picture.size.cells())
        };
        let trim = (1..album.side.div_ceil(2)).find(is_trimmed).filter(|_| album.overlap > 0);
        let advice = trim.map_or_else(String::new, |trim| format!("; with ‹trim {trim}› it has that size"));
        return Some(format!(
            "the picture is {}, and these photos make one of {}{advice}",
            picture.size,
            album.picture_size(shapes[0])
        ));
    }
    // Photos that are turns of one another share a list, which every turn of them leads to.
    let (mut unused, mut list_of) = (Vec::<Vec<TileId>>::new(), FxHashMap::default());
    for tile in (0..album.len() as u32).rev().map(TileId) {
        let faces: Vec<Vec<u32>> =
            album.orientations().map(|orientation| album.face(Placed { tile, orientation })).collect();
        let least = faces.into_iter().min().expect("a photo has a face");
        let index = *list_of.entry(least).or_insert(unused.len());
        unused.resize(unused.len().max(index + 1), Vec::new());
        unused[index].push(tile);
    }
    let (mut fault, square) = (None, Size::new(album.side, album.side));
    for cell in 0..board.cells() {
        let corner = album.corner(board, cell);
        let part = |way: Orientation| -> Vec<u32> {
            let moved = (0..square.cells()).map(|cell| way.move_cell(square, cell));
            moved
                .map(|cell| {
                    picture.cells[corner + cell / album.side * picture.size.width + cell % album.side]
                })
                .collect()
        };
        let known = album.orientations().map(part).min().and_then(|least| list_of.get(&least).copied());
        if known.and_then(|index| unused[index].pop()).is_none() && fault.is_none() {
            let trouble =
                if known.is_some() { "repeats a photo that is used already" } else { "matches no photo" };
            fault = Some(format!(
                "the {square} part of the picture from {} {trouble}",
                picture.size.place(corner)
            ));
        }
    }
    let mut unused: Vec<u32> = unused.into_iter().flatten().map(|tile| album.number(tile)).collect();
    unused.sort_unstable();
    let verb = if unused.len() == 1 { "is" } else { "are" };
    Some(format!(
        "{}, and {} {verb} unused",
        fault?,
        list("photo", unused.iter().map(u32::to_string), NAMED_PHOTOS)
    ))
}

pub(super) fn layout_fault(
    album: &Album,
    given: Option<Size>,
    shapes: &[Size],
    layout: &Layout,
) -> Option<String> {
    let size = if allowed(layout.size(), given, shapes) { layout.size() } else { shapes[0] };
    let board =
        match layout.board(size, "photo", (0..album.len() as u32).map(|tile| album.number(TileId(tile)))) {
            Ok(board) => board,
            Err(fault) => return Some(fault),
        };
    if let Some(cell) = board.iter().position(|placed| placed.orientation.is_flipped() && !album.flips) {
        return Some(format!("{} is mirrored, which needs ‹flips›", layout.describe("photo", cell)));
    }
    let faces: Vec<Vec<u32>> = board.iter().map(|&placed| album.face(placed)).collect();
    let differs = |&(cell, side, other): &(usize, Side, usize)| {
        let (across, along) = if side == Side::Right { (1, album.side) } else { (album.side, 1) };
        let mut shared = (0..album.overlap)
            .flat_map(|depth| (0..album.side).map(move |place| depth * across + place * along));
        shared.any(|at| faces[cell][at + album.stride() * across] != faces[other][at])
    };
    let (cell, _, other) = layout.size().seams().find(differs)?;
    Some(format!(
        "a seam doesn't match: {} and {} differ where they overlap",
        layout.describe("photo", cell),
        layout.describe("photo", other)
    ))
}
