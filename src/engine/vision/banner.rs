//! Reads the top or bottom row of a board from the strip of it that a banner leaves free.
//!
//! Only a square board, or one of a given size, is read so: otherwise more rows could be hidden.

use super::diagrams::{self, Diagrams};
use super::guesses::Guesses;
use super::lattice::Lattice;
use super::looks::{self, FACE, Looks};
use super::raster::{Raster, distance, moved};
use super::rim::{goes_on, grown, is_between_walls, rim};
use crate::grid::{Side, Size};

/// How far the strip is from the cells' inner edge, in pixels.
const DEPTH: f32 = 3.0;
/// The least that a banner changes the color of the gaps under it.
const COVER: f32 = 20.0;

/// The whole board, given what was seen of it, with or without the covered row.
pub(super) fn read_past(
    raster: &Raster,
    seen: &Lattice,
    size: Option<Size>,
    states: usize,
) -> Option<(Lattice, Looks)> {
    let guesses =
        [Side::Top, Side::Bottom].into_iter().flat_map(|side| [(side, *seen), (side, grown(seen, side, 1))]);
    guesses
        .filter(|(_, whole)| {
            whole.size.height > 2
                && whole.size == size.unwrap_or(Size::new(whole.size.width, whole.size.width))
        })
        .find_map(|(side, whole)| Some((whole, read(raster, &whole, side, states)?)))
}

fn read(raster: &Raster, whole: &Lattice, side: Side, states: usize) -> Option<Looks> {
    let ((_, way, row), free) = (rim(whole, side), grown(whole, side, -1));
    let is_covered = |&cell: &usize| {
        let gap = moved(whole.center(cell), 0, -whole.pitch[0] / 2.0);
        raster.holds(gap) && distance(raster.at(gap), raster.at(moved(gap, 1, -way * whole.pitch[1]))) > COVER
    };
    if 2 * row[1..].iter().filter(|cell| is_covered(cell)).count() < row.len() {
        return None;
    }
    let mut looks = looks::read(raster, &free, FACE, states, &mut Guesses::default()).ok()?;
    let gaps = looks
        .colors
        .iter()
        .enumerate()
        .flat_map(|(at, &a)| looks.colors[..at].iter().map(move |&b| distance(a, b)));
    let gap = gaps.reduce(f32::min)?;
    let look_of = |&cell: &usize| {
        let strip = moved(whole.center(cell), 1, -way * (whole.extent[1] / 2.0 - DEPTH));
        let colors =
            [-0.2, 0.0, 0.2].map(|aside| raster.around(moved(strip, 0, aside * whole.extent[0]), 2.0));
        let look = looks
            .colors
            .iter()
            .position(|&look| colors.iter().all(|&color| distance(color, look) < 0.25 * gap));
        look.filter(|_| is_between_walls(raster, strip, 0, whole.pitch[0]))
    };
    let covered = row.iter().map(look_of).collect::<Option<Vec<_>>>()?;
    let is_sound = looks.are_plain
        && (0..free.size.cells()).all(|cell| is_between_walls(raster, free.center(cell), 0, free.pitch[0]))
        && !Side::ALL.into_iter().any(|side| goes_on(raster, whole, side, &looks.colors))
        && matches!(diagrams::read(raster, &free), Diagrams::Absent);
    looks.cells.splice(row[0]..row[0], covered);
    is_sound.then_some(looks)
}
