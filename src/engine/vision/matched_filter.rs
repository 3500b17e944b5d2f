//! A matched filter for the diagram in one cell of Flip.
//!
//! After scaling, a square may be two pixels wide, so no pixel can be trusted alone. Instead each diagram is drawn as it
//! would look, blur and all, and compared by least squares. Every diagram is a choice among the 7×7 boxes that these
//! bands make, and the blur is separable, so a cell's pixels are reduced once to a sum for each box:
//!
//! ```text
//! band   0   1   2   3   4   5   6
//!        |       |#######|       |
//! ```

use std::array::from_fn;

use super::raster::{Point, Raster, least, luma, median};

/// A bit for each cell of a 3×3 neighborhood, row by row from the lowest.
pub(crate) type Neighborhood = u16;
pub(super) const OWN: Neighborhood = 1 << 4;

pub(super) type Boxes = [[f32; 7]; 7];

/// Half the side of a square, the shift across and down from the cell's center, the width of a line, and the blur.
pub(super) type Measures = [f32; 5];

/// The middle of a cell, as how far each pixel's brightness is from the cell's own.
pub(super) struct Ink {
    /// From the cell's center to the middle of the first pixel.
    start: Point,
    side: usize,
    levels: Vec<f32>,
    energy: f32,
}

impl Ink {
    pub(super) fn new(raster: &Raster, center: Point, pitch: f32) -> Self {
        let side = (0.56 * pitch).ceil() as usize;
        let corner = center.map(|at| (at - side as f32 / 2.0).round());
        let pixel = |at: usize| {
            raster.pixel(corner[0] as isize + (at % side) as isize, corner[1] as isize + (at / side) as isize)
        };
        let mut levels: Vec<_> = (0..side * side).map(|at| luma(pixel(at))).collect();
        let [ground] = median((0..side).flat_map(|at| [at, side * side - 1 - at]).map(|at| [levels[at]]));
        levels.iter_mut().for_each(|level| *level -= ground);
        let energy = levels.iter().map(|level| level * level).sum::<f32>().max(1.0);
        Self { start: [0, 1].map(|axis| corner[axis] + 0.5 - center[axis]), side, levels, energy }
    }

    /// Of the middle pixel.
    pub(super) fn level(&self) -> f32 {
        self.levels[self.side / 2 * (self.side + 1)]
    }

    pub(super) fn project(&self, [half, across, down, line, blur]: Measures) -> Projection {
        let (line, blur) = (line.clamp(0.4, 1.5 * half.max(0.4)), blur.max(0.5));
        // How much of a pixel lies past a step that is blurred by a tent.
        let past = |offset: f32| {
            let offset = (offset / blur).clamp(-1.0, 1.0);
            0.5 + offset - offset * offset.abs() / 2.0
        };
        let [columns, rows] = [(0, across), (1, down)].map(|(axis, shift)| {
            let limits: [f32; 8] = from_fn(|at| {
                shift + half * (2 * (at / 2)) as f32 - 3.0 * half + line * ((at % 2) as f32 - 0.5)
            });
            let shares = |pixel: usize| {
                let past = limits.map(|limit| past(self.start[axis] + pixel as f32 - limit));
                from_fn(|band| past[band] - past[band + 1])
            };
            (0..self.side).map(shares).collect::<Vec<[f32; 7]>>()
        });
        let mut sums = Boxes::default();
        for (levels, row) in self.levels.chunks(self.side).zip(&rows) {
            let mut by_band = [0.0; 7];
            levels.iter().zip(&columns).for_each(|(&level, column)| add(&mut by_band, column, level));
            sums.iter_mut().zip(row).for_each(|(sums, &share)| add(sums, &by_band, share));
        }
        let overlaps = [columns, rows].map(|shares| {
            let mut overlaps = Boxes::default();
            for pixel in &shares {
                overlaps.iter_mut().zip(pixel).for_each(|(overlaps, &share)| add(overlaps, pixel, share));
            }
            overlaps
        });
        Projection { sums, overlaps, energy: self.energy }
    }
}

#[inline]
fn add(sums: &mut [f32; 7], values: &[f32; 7], weight: f32) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value * weight);
}

fn dot(a: &Boxes, b: &Boxes) -> f32 {
    a.as_flattened().iter().zip(b.as_flattened()).map(|(a, b)| a * b).sum()
}

fn product(a: &Boxes, b: &Boxes) -> Boxes {
    a.map(|weights| {
        let mut row = [0.0; 7];
        b.iter().zip(weights).for_each(|(values, weight)| add(&mut row, values, weight));
        row
    })
}

pub(super) fn template(neighborhood: Neighborhood) -> Boxes {
    let mut boxes = Boxes::default();
    for square in (0..9).filter(|square| neighborhood >> square & 1 == 1) {
        let (x, y) = (2 * (square % 3), 2 * (square / 3));
        boxes[y..y + 3].iter_mut().for_each(|row| row[x..x + 3].fill(1.0));
        boxes[y + 1][x + 1] = f32::from(square == 4);
    }
    boxes
}

/// A cell's ink in each box, and how much the blurred bands overlap, across and down.
pub(super) struct Projection {
    sums: Boxes,
    overlaps: [Boxes; 2],
    energy: f32,
}

impl Projection {
    /// The sum of squares of these boxes' pixels.
    fn energy_of(&self, boxes: &Boxes) -> f32 {
        dot(&product(&self.overlaps[1], boxes), &product(boxes, &self.overlaps[0])).max(f32::EPSILON)
    }

    /// The share of the ink that a diagram leaves unexplained, at the contrast that suits it best.
    pub(super) fn misfit(&self, neighborhood: Neighborhood) -> f32 {
        self.misfit_of(&template(neighborhood))
    }

    fn misfit_of(&self, boxes: &Boxes) -> f32 {
        1.0 - dot(boxes, &self.sums).powi(2) / self.energy_of(boxes) / self.energy
    }

    /// By steepest descent, a square at a time.
    pub(super) fn best(&self, mut best: Neighborhood) -> Neighborhood {
        loop {
            match least([best].into_iter().chain(rivals(best)), |&other| self.misfit(other)) {
                Some(better) if better != best => best = better,
                _ => return best,
            }
        }
    }

    /// How far the pixels lean to one drawing over another: from 1 for a perfect match down to -1 for the other.
    pub(super) fn margin(&self, own: &Boxes, other: &Boxes) -> f32 {
        let contrast = dot(own, &self.sums) / self.energy_of(own);
        let difference = from_fn(|y| from_fn(|x| contrast * (own[y][x] - other[y][x])));
        (self.misfit_of(other) - self.misfit_of(own)) * self.energy / self.energy_of(&difference)
    }
}

pub(super) fn rivals(neighborhood: Neighborhood) -> impl Iterator<Item = Neighborhood> {
    (0..9).map(|square| 1 << square).filter(|&square| square != OWN).map(move |square| neighborhood ^ square)
}
