//! Finds the tile size of one picture of shuffled tiles.
//!
//! Where strangers meet, the step from one line of pixels to the next is larger than the steps on either
//! side. Each size that divides the picture is scored by how far its lines stand out from the others, times
//! the root of their number. Twice the true size then loses by having half the lines, and half the true
//! size by having half of them ordinary.

use super::kernel::rough_log2;
use super::pixels::{Pixel, Tiles};
use crate::grid::Size;

const SMALLEST: usize = 2;
/// Steps of fewer levels than this count for little. Those between the blocks of a JPEG are such.
const FAINT: f32 = 12.0;
/// Cuts stand out by this much at least, in doublings of the step.
const CLEAR: f64 = 0.3;
/// The lines of pixels that are read across the cuts.
const SAMPLES: usize = 512;

/// The size of the tiles in the first picture of `sheet`, if it shows any cuts.
pub(crate) fn likely_tile_size(sheet: &dyn Tiles) -> Option<Size> {
    let Size { width, height } = sheet.size();
    let across = spacing(&prominence(width, height, |x, y| sheet.pixel(0, y * width + x)));
    let down = spacing(&prominence(height, width, |y, x| sheet.pixel(0, y * width + x)));
    across.or(down).map(|_| Size::new(across.unwrap_or(width), down.unwrap_or(height)))
}

/// For each of `length` positions, how much the step that leads to it exceeds the steps beside it.
fn prominence(length: usize, lines: usize, pixel: impl Fn(usize, usize) -> Pixel) -> Vec<f64> {
    let (mut sums, mut busy) = (vec![0; length], vec![0; length]);
    for line in (0..lines).step_by(lines.div_ceil(SAMPLES)) {
        let pixels: Vec<_> = (0..length).map(|at| pixel(at, line)).collect();
        let step =
            |pair: &[Pixel]| rough_log2(FAINT + (0..4).map(|c| (pair[0][c] - pair[1][c]).abs()).sum::<f32>());
        let steps: Vec<_> = pixels.windows(2).map(step).collect();
        for (at, three) in (2..).zip(steps.windows(3)) {
            sums[at] += i64::from(2 * three[1] - three[0] - three[2]);
            busy[at] += i64::from(three != [rough_log2(FAINT); 3]);
        }
    }
    // Blank stretches show no cut, and shouldn't thin out the ones that show.
    let most_busy = busy.into_iter().max().unwrap_or(0).max(1);
    sums.into_iter().map(|sum| sum as f64 / (2048 * most_busy) as f64).collect()
}

fn spacing(prominence: &[f64]) -> Option<usize> {
    let length = prominence.len();
    let scores = (SMALLEST..=length / 2).filter(|&size| length.is_multiple_of(size)).map(|size| {
        let cuts = (length / size - 1) as f64;
        let mean = prominence.iter().step_by(size).sum::<f64>() / cuts;
        (size, mean, mean * cuts.sqrt())
    });
    let (size, mean, _) = scores.max_by(|a, b| a.2.total_cmp(&b.2))?;
    (mean > CLEAR).then_some(size)
}
