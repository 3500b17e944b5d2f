//! Where a board ends. A row too few or too many is the likeliest misreading, so the rim is checked both ways.

use super::lattice::{Lattice, Sighting};
use super::looks::{FACE, samples};
use super::raster::{Point, Raster, Rgb, WAYS, distance, median, moved};
use crate::grid::{Side, Size};

/// A change of color that is a cell's wall, and no noise.
const WALL: f32 = 14.0;
/// Colors nearer than this are taken for the same look, when the board's extent is in question.
const NEAR: f32 = 36.0;

/// The axis that a side lies across, the way out through it, and the cells along it.
pub(super) fn rim(lattice: &Lattice, side: Side) -> (usize, f32, Vec<usize>) {
    let (axis, way) = WAYS[side as usize];
    (
        axis,
        way,
        (0..lattice.size.cells()).filter(|&cell| lattice.size.neighbor(cell, side).is_none()).collect(),
    )
}

/// The lattice with more rows or columns on one side, or fewer.
pub(super) fn grown(lattice: &Lattice, side: Side, lines: isize) -> Lattice {
    let ((axis, way, _), mut counts) = (rim(lattice, side), lattice.counts());
    counts[axis] = counts[axis].saturating_add_signed(lines);
    let origin = moved(lattice.origin, axis, way.min(0.0) * lines as f32 * lattice.pitch[axis]);
    Lattice { size: Size::new(counts[0], counts[1]), origin, ..*lattice }
}

/// Leaves out a row or column that is only buttons which happen to line up with the board.
pub(super) fn without_strays(
    raster: &Raster,
    sighting: &Sighting,
    side: Side,
    size: Option<Size>,
) -> Option<Sighting> {
    let (lattice, seen) = (sighting.lattice, &sighting.seen);
    let (axis, _, rim) = rim(&lattice, side);
    let counts = lattice.counts();
    let is_too_long = size.is_some_and(|size| counts[axis] > [size.width, size.height][axis]);
    let is_sparse =
        2 * rim.iter().filter(|&&cell| seen[cell] || has_walls(raster, &lattice, cell)).count() <= rim.len();
    if counts[axis] < 3 || !(is_too_long || is_sparse) {
        return None;
    }
    let color = |cell| median(samples(raster, &lattice, cell, FACE).into_iter());
    let kept: Vec<_> = (0..seen.len()).filter(|cell| rim.binary_search(cell).is_err()).collect();
    let colors: Vec<_> = kept.iter().map(|&cell| color(cell)).collect();
    let mut strays = rim.iter().filter(|&&cell| seen[cell]).map(|&cell| color(cell));
    if strays.any(|stray| colors.iter().any(|&color| distance(color, stray) < NEAR / 2.0)) {
        return None;
    }
    Some(Sighting {
        lattice: grown(&lattice, side, -1),
        seen: kept.iter().map(|&cell| seen[cell]).collect(),
        fill: sighting.fill,
    })
}

/// Whether something is drawn where a cell is due, though it was not seen whole. A hole has only its neighbors' walls.
pub(super) fn has_walls(raster: &Raster, lattice: &Lattice, cell: usize) -> bool {
    let center = lattice.center(cell);
    let walls = WAYS.into_iter().filter(|&(axis, way)| {
        let reach = (lattice.extent[axis] + 2.0).min(lattice.pitch[axis]) * 0.88;
        raster.wall(center, axis, way * reach) > WALL
    });
    walls.count() >= 3
}

/// Whether the beginnings of more cells lie beyond a side, cut off by the picture's edge or by another window.
pub(super) fn goes_on(raster: &Raster, lattice: &Lattice, side: Side, looks: &[Rgb]) -> bool {
    let (axis, way, rim) = rim(lattice, side);
    let (pitch, extent) = (lattice.pitch[axis], lattice.extent[axis]);
    // A board that is one line short of a square is suspect on less evidence.
    let is_short = lattice.counts()[axis] + 1 == rim.len();
    [1.0, 2.5, 0.25 * extent].into_iter().any(|depth| {
        // Clear of the blur around the last cell.
        let depth = depth.max(4.5 + extent - pitch);
        let begins_a_cell = |&&cell: &&usize| {
            let point = moved(lattice.center(cell), axis, way * (pitch - extent / 2.0 + depth));
            looks.iter().any(|&look| distance(look, raster.around(point, 2.0)) < NEAR)
                && is_between_walls(raster, point, 1 - axis, lattice.pitch[1 - axis])
        };
        let begun = rim.iter().filter(begins_a_cell).count();
        3 * begun >= 2 * rim.len().max(2) || (is_short && begun > 0)
    })
}

/// Whether the picture ends just beyond this side and not the opposite one, and leaves the board short of a square.
pub(super) fn is_cropped(raster: &Raster, lattice: &Lattice, side: Side) -> bool {
    let is_at_the_edge = |side| {
        let (axis, way, rim) = rim(lattice, side);
        !raster.holds(moved(
            lattice.center(rim[0]),
            axis,
            way * (lattice.pitch[axis] - lattice.extent[axis] / 2.0 + 3.0),
        ))
    };
    let (axis, ..) = rim(lattice, side);
    lattice.counts()[axis] < lattice.counts()[1 - axis]
        && is_at_the_edge(side)
        && !is_at_the_edge(side.opposite())
}

/// Whether a point is on something as wide as a cell.
pub(super) fn is_between_walls(raster: &Raster, point: Point, axis: usize, pitch: f32) -> bool {
    let differs = |way: f32| distance(raster.at(point), raster.at(moved(point, axis, way / 2.0))) > 5.0;
    raster.holds(point)
        && [-pitch, pitch].into_iter().any(differs)
        && [-pitch, pitch].into_iter().all(|way| raster.wall(point, axis, way) > WALL)
}
