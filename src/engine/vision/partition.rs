//! Boards without lines, where neighbors of one color run together: a rectangle that divides into plain cells.
//!
//! The rectangle is the box around a large outline, or the whole picture. It must stand out from its surroundings all
//! the way round, or cells at its rim could have been lost in them. The coarsest division that fits is the board.

use super::components::{Blob, EdgeMap};
use super::lattice::{Lattice, SMALLEST_CELL, Sighting};
use super::raster::{Raster, Rgb, WAYS, distance, moved};
use crate::grid::{Side, Size};

const THRESHOLDS: [u8; 3] = [9, 26, 60];
/// How many of the largest outlines are tried.
const RECTANGLES: usize = 8;
/// Colors nearer than this are the same, but for noise.
const SAME: f32 = 24.0;
/// The most cells along a side, where the size is not given.
const LONGEST_SIDE: usize = 40;

pub(super) fn sightings(raster: &Raster, edges: &EdgeMap, size: Option<Size>) -> Vec<Sighting> {
    let whole = [raster.size.width as f32, raster.size.height as f32];
    let mut boxes = vec![Blob { center: whole.map(|side| side / 2.0), extent: whole, fill: 1.0 }];
    for threshold in THRESHOLDS {
        let mut outlines: Vec<_> = edges.outlines(threshold).collect();
        outlines.sort_by_key(|blob| std::cmp::Reverse((blob.extent[0] * blob.extent[1]) as u64));
        for outline in outlines.into_iter().take(RECTANGLES) {
            // Blur makes an outline thick, and its box too large.
            boxes.extend(
                [0.0, 3.0, 7.0]
                    .map(|blur| Blob { extent: outline.extent.map(|side| side - blur), ..outline }),
            );
        }
    }
    let lattices = boxes.iter().filter_map(|rectangle| match size {
        Some(size) => divide(raster, rectangle, size, 1),
        // Fewer cells, or a plain rim, are as likely a flag or a frame.
        None => (3..=LONGEST_SIDE).find_map(|columns| {
            let rows = columns as f32 * rectangle.extent[1] / rectangle.extent[0].max(1.0);
            let is_square =
                (3.0..=LONGEST_SIDE as f32).contains(&rows.round()) && (rows - rows.round()).abs() < 0.15;
            is_square.then(|| divide(raster, rectangle, Size::new(columns, rows.round() as usize), 2))?
        }),
    });
    let is_settled = |lattice: &Lattice| {
        size.is_some() || (is_seamless(raster, lattice) && shows_its_lines(raster, lattice))
    };
    let mut lattices: Vec<_> =
        lattices.filter(is_settled).map(|lattice| (misfit(raster, &lattice), lattice)).collect();
    lattices.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut sightings: Vec<Sighting> = Vec::new();
    for (_, lattice) in lattices {
        if !sightings
            .iter()
            .any(|better| better.lattice.size == lattice.size && better.lattice.overlaps(&lattice))
        {
            sightings.push(Sighting { lattice, seen: vec![true; lattice.size.cells()], fill: 1.0 });
        }
    }
    sightings
}

/// How far the colors just inside the cells' edges are from their own, which is least where the cells are placed best.
fn misfit(raster: &Raster, lattice: &Lattice) -> f32 {
    let misfit = |cell: usize| {
        let (center, own) = (lattice.center(cell), color(raster, lattice, cell));
        let at_edge =
            |(axis, way): (usize, f32)| moved(center, axis, way * (lattice.pitch[axis] / 2.0 - 0.5));
        WAYS.map(|way| distance(raster.at(at_edge(way)), own).powi(2)).iter().sum::<f32>()
    };
    (0..lattice.size.cells()).map(misfit).sum()
}

fn color(raster: &Raster, lattice: &Lattice, cell: usize) -> Rgb {
    raster.around(lattice.center(cell), lattice.pitch[0].min(lattice.pitch[1]) / 3.0)
}

/// The rectangle as a board of this size, if its cells are plain, not all alike, and its rim has that many colors.
fn divide(raster: &Raster, rectangle: &Blob, size: Size, rim_colors: usize) -> Option<Lattice> {
    let counts = [size.width, size.height];
    let pitch = [0, 1].map(|axis| rectangle.extent[axis] / counts[axis] as f32);
    let origin = [0, 1].map(|axis| rectangle.center[axis] - (rectangle.extent[axis] - pitch[axis]) / 2.0);
    let lattice = Lattice { size, origin, pitch, extent: pitch };
    if pitch[0].min(pitch[1]) < (SMALLEST_CELL + 3.0).max(pitch[0].max(pitch[1]) / 3.0) {
        return None;
    }
    let reach = pitch.map(|pitch| 0.44 * pitch - 3.0);
    let first = color(raster, &lattice, 0);
    // This comes first because a plain rectangle passes the slow tests at every size.
    if (0..size.cells()).all(|cell| distance(raster.at(lattice.center(cell)), first) <= 2.0 * SAME) {
        return None;
    }
    let mut rim_has_two = false;
    for cell in 0..size.cells() {
        let (center, own) = (lattice.center(cell), color(raster, &lattice, cell));
        let is_own = |point| distance(raster.around(point, 2.0), own) < 2.0 * SAME;
        let steps = [-1.0, -0.5, 0.0, 0.5, 1.0];
        if !steps
            .iter()
            .all(|x| steps.iter().all(|y| is_own([center[0] + x * reach[0], center[1] + y * reach[1]])))
        {
            return None;
        }

        let place = [cell % size.width, cell / size.width];
        for (axis, way) in WAYS {
            if place[axis] == if way < 0.0 { 0 } else { counts[axis] - 1 } {
                let is_picture_edge = !raster.holds(moved(center, axis, way * (pitch[axis] / 2.0 + 1.0)));
                if !is_picture_edge && raster.wall(center, axis, way * pitch[axis]) < SAME / 2.0 {
                    return None;
                }
                rim_has_two |= distance(own, first) > 2.0 * SAME;
            }
        }
    }
    (rim_has_two || rim_colors < 2).then_some(lattice)
}

/// Whether neighbors of one color run together. If not, the rectangle may be a lined board and its margins.
fn is_seamless(raster: &Raster, lattice: &Lattice) -> bool {
    let size = lattice.size;
    let pairs = (0..size.cells()).filter_map(|cell| Some((cell, size.neighbor(cell, Side::Right)?)));
    let alike = pairs.filter(|&(a, b)| distance(color(raster, lattice, a), color(raster, lattice, b)) < SAME);
    let seams: Vec<_> =
        alike.map(|(cell, _)| raster.wall(lattice.center(cell), 0, lattice.pitch[0]) > SAME).collect();
    10 * seams.iter().filter(|&&is_seam| is_seam).count() <= seams.len()
}

/// Whether the color changes somewhere along most of the lines between rows, and between columns.
fn shows_its_lines(raster: &Raster, lattice: &Lattice) -> bool {
    let (counts, strides) = (lattice.counts(), [1, lattice.size.width]);
    (0..2).all(|axis| {
        let shows = |line: &usize| {
            (0..counts[1 - axis]).map(|along| line * strides[axis] + along * strides[1 - axis]).any(|cell| {
                distance(color(raster, lattice, cell), color(raster, lattice, cell - strides[axis])) > SAME
            })
        };
        3 * (1..counts[axis]).filter(shows).count() >= 2 * (counts[axis] - 1)
    })
}
