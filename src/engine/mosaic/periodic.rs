//! Takes out texture that repeats, such as a grid or the cells of a chip, on which any two tiles match at many offsets.
//!
//! The shifts that map a tile onto itself are the peaks of its autocorrelation. What repeats is the mean of the tile
//! at those shifts; the flaws and the dirt are what is left, and tell one place from another.

use microfft::Complex32;

use super::Photos;
use super::fft::transform_plane;
use super::offset::Offset;
use super::plane::Plane;
use crate::budget::Budget;
use crate::grid::Size;

/// The side of the square in a tile's middle that its shifts are found in.
const SAMPLE: usize = 256;
/// The most shifts, not counting their opposites; how far they lie apart at least; and the correlation that they need.
const SHIFTS: usize = 10;
const APART: i32 = 6;
const LEAST_CORRELATION: f32 = 0.6;

/// Photos whose brightness lacks what repeats.
pub(super) struct Aperiodic<'a> {
    photos: &'a dyn Photos,
    shifts: Vec<Vec<Offset>>,
}

impl<'a> Aperiodic<'a> {
    /// `None` unless a good share of the tiles repeat themselves.
    pub(super) fn of(photos: &'a dyn Photos, budget: &Budget) -> Option<Self> {
        const ASKED: usize = 4;
        let count = photos.count();
        let of_tile = |tile: usize| match budget.should_stop() {
            true => Vec::new(),
            false => shifts(&Plane { size: photos.size(), values: photos.brightness(tile) }),
        };
        let asked = budget.map_jobs(ASKED, |index| of_tile(index * count / ASKED));
        (2 * asked.iter().filter(|shifts| !shifts.is_empty()).count() >= ASKED)
            .then(|| Self { photos, shifts: budget.map_jobs(count, of_tile) })
    }
}

impl Photos for Aperiodic<'_> {
    fn count(&self) -> usize {
        self.photos.count()
    }

    fn size(&self) -> Size {
        self.photos.size()
    }

    fn color(&self, tile: usize, index: usize) -> [f32; 3] {
        self.photos.color(tile, index)
    }

    fn brightness(&self, tile: usize) -> Vec<f32> {
        let plane = Plane { size: self.size(), values: self.photos.brightness(tile) };
        let (size, mut rest) = (Offset::of(plane.size), Vec::with_capacity(plane.values.len()));
        for y in 0..size.y {
            let mut sums = vec![(0.0, 0.0); plane.size.width];
            let both_ways = self.shifts[tile].iter().flat_map(|&shift| [shift, Offset::default() - shift]);
            for shift in both_ways.filter(|shift| (0..size.y).contains(&(y + shift.y))) {
                let source = &plane.row((y + shift.y) as usize)[shift.x.max(0) as usize..];
                for (sum, level) in sums[(-shift.x).max(0) as usize..].iter_mut().zip(source) {
                    *sum = (sum.0 + level, sum.1 + 1.0);
                }
            }
            rest.extend(
                plane
                    .row(y as usize)
                    .iter()
                    .zip(sums)
                    .map(|(level, (sum, count))| level - sum / f32::max(count, 1.0)),
            );
        }
        rest
    }
}

/// The shifts at which the fine structure of a plane is most like itself.
fn shifts(plane: &Plane<f32>) -> Vec<Offset> {
    let size = Size::new(plane.size.width.min(SAMPLE), plane.size.height.min(SAMPLE));
    let (left, top) = ((plane.size.width - size.width) / 2, (plane.size.height - size.height) / 2);
    let values =
        (top..top + size.height).flat_map(|y| &plane.row(y)[left..left + size.width]).copied().collect();
    let sample = Plane { size, values }.blurred(1);
    let smooth = sample.clone().blurred(2);
    let padded = Size::new(2 * size.width.next_power_of_two(), 2 * size.height.next_power_of_two());
    let mut sums = vec![Complex32::default(); padded.cells()];
    for (cell, (level, mean)) in sample.values.iter().zip(&smooth.values).enumerate() {
        sums[cell / size.width * padded.width + cell % size.width].re = level - mean;
    }
    transform_plane(&mut sums, padded, size.height);
    sums.iter_mut().for_each(|sum| *sum = sum.norm_sqr().into());
    transform_plane(&mut sums, padded, padded.height);
    let (whole, reach) = (Offset::of(size), Offset::of(Size::new(size.width * 2 / 5, size.height * 2 / 5)));
    let correlation = |shift: Offset| {
        let share = ((whole.x - shift.x.abs()) * (whole.y - shift.y)) as f32 / size.cells() as f32;
        sums[shift.y as usize * padded.width + shift.x.rem_euclid(padded.width as i32) as usize].re
            / (share * sums[0].re)
    };
    let all = (0..=reach.y).flat_map(|y| (-reach.x..=reach.x).map(move |x| Offset::new(x, y)));
    // Light changes across a tile, so of shifts that are equally good the short ones are better.
    let worth = |shift: Offset| correlation(shift) - 0.1 * shift.step() as f32 / whole.step() as f32;
    let mut peaks: Vec<_> = all.filter(|&shift| correlation(shift) > LEAST_CORRELATION).collect();
    peaks.sort_by(|&a, &b| worth(b).total_cmp(&worth(a)));
    let mut chosen = vec![Offset::default()];
    for peak in peaks {
        let is_new = chosen.iter().all(|&old| (peak - old).step().min((peak + old).step()) >= APART);
        if is_new
            && chosen.len() <= SHIFTS
            && chosen.get(1).is_none_or(|&best| worth(peak) > worth(best) - 0.1)
        {
            chosen.push(peak);
        }
    }
    chosen.split_off(1)
}
