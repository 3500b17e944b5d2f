//! Reads the diagrams of Flip: a filled square, and an outlined one for each neighbor that it changes.

use std::array::from_fn;

use super::lattice::Lattice;
use super::matched_filter::{Boxes, Ink, Measures, Neighborhood, OWN, rivals, template};
use super::pattern_search::minimize;
use super::raster::{Point, Raster, chroma, least, luma, mean};

const CROSS: Neighborhood = 0b010_111_010;
/// The least that the filled square differs from its cell in brightness.
const FAINTEST: f32 = 25.0;
/// How many cells the measures of the diagrams are taken from.
const SAMPLE: usize = 6;
/// The share of a cell's ink that its diagram may leave unexplained.
const MISFIT: f32 = 0.3;
/// How far the pixels must lean to one diagram over the next best: 0 is halfway, and 1 a perfect match.
const MARGIN: f32 = 0.3;

pub(super) enum Diagrams {
    /// The cells have other marks, or none.
    Absent,
    Crosses,
    /// Crosses in all cells but these, which are unclear.
    CrossesBut(Vec<usize>),
    Each(Vec<Neighborhood>),
    Unclear(usize),
}

/// The drawing as it is with each of its lines lost, which scaling without smoothing does to thin lines.
fn with_a_line_lost(boxes: &Boxes) -> impl Iterator<Item = Boxes> {
    let lines = [0, 2, 4, 6].into_iter().flat_map(|band| [(0, band), (1, band)]);
    let is_left = |(axis, band): (usize, usize), place: [usize; 2]| {
        place[axis] != band || place[1 - axis].is_multiple_of(2)
    };
    let without = move |line| from_fn(|y| from_fn(|x| if is_left(line, [x, y]) { boxes[y][x] } else { 0.0 }));
    lines.map(without).filter(move |other| other != boxes)
}

/// The drawing as it is with a blot on each of its squares.
fn with_a_blot(boxes: &Boxes) -> impl Iterator<Item = Boxes> {
    (0..9).filter(|&square| square != 4).map(|square| {
        let mut blotted = *boxes;
        blotted[square / 3 * 2 + 1][square % 3 * 2 + 1] = 1.0;
        blotted
    })
}

/// The part of a cell's neighborhood that is on the board.
fn on_board(lattice: &Lattice, cell: usize) -> Neighborhood {
    let (x, y, size) = (cell % lattice.size.width, cell / lattice.size.width, lattice.size);
    let beyond =
        [(x == 0, 0o111_u16), (x + 1 == size.width, 0o444), (y == 0, 0o007), (y + 1 == size.height, 0o700)];
    beyond.iter().filter(|(is_at_edge, _)| *is_at_edge).fold(0o777, |kept, (_, lost)| kept & !lost)
}

/// Whether nearly every cell is gray, with a middling gray in its center.
fn has_flips_colors(raster: &Raster, lattice: &Lattice) -> bool {
    let is_like_flip = |&cell: &usize| {
        let [x, y] = lattice.center(cell);
        let (mark, ground) = (raster.at([x, y]), raster.at([x + 0.3 * lattice.pitch[0], y]));
        chroma(mark).max(chroma(ground)) < FAINTEST && (90.0..220.0).contains(&luma(mark))
    };
    4 * (0..lattice.size.cells()).filter(is_like_flip).count() >= 3 * lattice.size.cells()
}

/// The measures that suit some cells best, and the misfit that is left.
fn measure(inks: &[&Ink], pitch: f32) -> (Measures, f32) {
    let misfit = |measures: Measures| {
        let misfits =
            inks.iter().map(|ink| ink.project(measures)).map(|cell| [cell.misfit(cell.best(CROSS))]);
        mean(misfits)[0]
    };
    // The game rounds half a square down from a sixteenth of the cell.
    let halves = (0..12).map(|step| pitch / 16.0 * 0.94f32.powi(step));
    let rough =
        least(halves.map(|half| [half, 0.0, 0.0, 1.0, 1.0 + half / 8.0]), |&measures| misfit(measures));
    let rough = rough.unwrap_or_default();
    minimize(rough, [0.04 * rough[0], 0.4, 0.4, 0.3, 0.3], 2, misfit)
}

pub(super) fn read(raster: &Raster, lattice: &Lattice) -> Diagrams {
    let (cells, pitch) = (lattice.size.cells(), lattice.pitch[0]);
    let ink = |cell| Ink::new(raster, lattice.center(cell), pitch);
    let sample: Vec<_> = (0..SAMPLE.min(cells)).map(|at| ink(at * cells / SAMPLE.min(cells))).collect();
    let is_marked = |ink: &&Ink| ink.level().abs() > FAINTEST;
    if (lattice.pitch[1] / pitch - 1.0).abs() > 0.1
        || 2 * sample.iter().filter(is_marked).count() <= sample.len()
    {
        return Diagrams::Absent;
    }
    let (measures, _) = measure(&Vec::from_iter(&sample), pitch);
    let (mut read, mut unclear, mut fitting, mut has_other) = (Vec::new(), Vec::new(), 0, false);
    for cell in 0..cells {
        let (ink, cross) = (ink(cell), CROSS & on_board(lattice, cell));
        let shifted = |[x, y]: Point| {
            ink.project([measures[0], measures[1] + x, measures[2] + y, measures[3], measures[4]])
        };
        let first = shifted([0.0; 2]).best(cross);
        let projection = shifted(minimize([0.0; 2], [0.3; 2], 1, |shift| shifted(shift).misfit(first)).0);
        let best = projection.best(first);
        let fits = projection.misfit(best) < MISFIT;
        let drawing = template(best);
        let is_ruled_out = |damaged: Boxes| projection.margin(&drawing, &damaged) > -MARGIN;
        let is_clear = rivals(best).all(|rival| projection.margin(&drawing, &template(rival)) >= MARGIN)
            && with_a_line_lost(&drawing).all(is_ruled_out)
// In the smallest diagrams, blur fills every square.
 && (measures[0] < 1.75 || with_a_blot(&drawing).all(is_ruled_out));
        if !fits || !is_clear || best & !on_board(lattice, cell) != 0 {
            unclear.push(cell);
        }
        fitting += usize::from(fits && best != OWN);
        has_other |= !fits || best != cross;
        read.push(best);
    }
    let is_cross_or_unclear = |cell| unclear.contains(&cell) || read[cell] == CROSS & on_board(lattice, cell);
    match unclear.first().copied() {
        // Flip that is too small to match must not pass for a plain board, where dark is off.
        _ if 3 * fitting < cells && has_flips_colors(raster, lattice) => {
            Diagrams::Unclear(unclear.first().copied().unwrap_or(0))
        }
        _ if 3 * fitting < cells => Diagrams::Absent,
        // Chance doesn't make a cross the best match in every cell, however narrowly.
        _ if !has_other && (cells >= 9 || unclear.is_empty()) => Diagrams::Crosses,
        Some(_) if (0..cells).all(is_cross_or_unclear) => Diagrams::CrossesBut(unclear),
        Some(cell) => Diagrams::Unclear(cell),
        None => Diagrams::Each(read),
    }
}
