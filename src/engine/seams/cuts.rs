//! Finds the tile size of one picture of shuffled tiles.
//!
//! Where strangers meet, the step from one line of pixels to the next is larger than the steps on either
//! side. Each size that divides the picture is scored by how far its lines stand out from the others, times
//! the root of their number. Twice the true size then loses by having half the lines, and half the true
//! size by having half of them ordinary.
//!
//! Among strips of one pixel no step stands out, since all are cuts. They show in that a line's nearest
//! likeness is hardly ever the line beside it.

use super::kernel::rough_log2;
use super::lines::{Lines, difference};
use super::pixels::Pixel;
use crate::grid::Size;

const SMALLEST: usize = 2;
/// Steps of fewer levels than this count for little. Those between the blocks of a JPEG are such.
const FAINT: f32 = 12.0;
/// Cuts stand out by this much at least, in doublings of the step.
const CLEAR: f64 = 0.3;
/// Cuts in a second direction score this share of the first, or stand out by so many standard errors. Lines of
/// print do neither.
const ALIKE: f64 = 0.6;
const SIGNIFICANT: f64 = 4.0;
/// The lines of pixels that are read across the cuts.
const SAMPLES: usize = 512;

/// Cuts at even distances.
#[derive(Clone, Copy)]
struct Spacing {
    tile: usize,
    score: f64,
    is_significant: bool,
}

/// The size of the tiles that fill `columns` and lie `gap` apart, if any cuts show.
pub(super) fn likely_tile_size(columns: &Lines, gap: usize) -> Option<Size> {
    let (whole, rows) = (Size::new(columns.range.len(), columns.along.len()), columns.crossing());
    if gap == 0 && are_shuffled(columns) {
        return Some(Size { width: 1, ..whole });
    }
    if gap == 0 && are_shuffled(&rows) {
        return Some(Size { height: 1, ..whole });
    }
    let both = [spacing(columns, gap), spacing(&rows, gap)];
    let best = both.iter().flatten().map(|spacing| spacing.score).reduce(f64::max)?;
    let [across, down] =
        both.map(|spacing| spacing.filter(|own| own.score >= ALIKE * best || own.is_significant));
    Some(Size::new(across.map_or(whole.width, |own| own.tile), down.map_or(whole.height, |own| own.tile)))
}

/// Whether there is no doubt that tiles touch between some of these lines.
pub(super) fn has_cuts(lines: &Lines) -> bool {
    are_shuffled(lines) || spacing(lines, 0).is_some_and(|spacing| spacing.is_significant)
}

/// Whether nearly every line has a far better neighbor than those beside it.
fn are_shuffled(lines: &Lines) -> bool {
    const WITNESSES: usize = 24;
    const PIXELS: usize = 64;
    let count = lines.range.len();
    if !(8..=1 << 16).contains(&count) {
        return false;
    }
    let all: Vec<Vec<_>> = lines.range.clone().map(|line| lines.sampled(line, PIXELS).collect()).collect();
    let distance =
        |a: usize, b: usize| all[a].iter().zip(&all[b]).map(|(&a, &b)| difference(a, b)).sum::<f32>();
    let busy: Vec<_> =
        (1..count - 1).filter(|&line| all[line].iter().any(|pixel| *pixel != all[line][0])).collect();
    let witnesses = busy.iter().step_by(busy.len().div_ceil(WITNESSES).max(1));
    let allowed = witnesses.len() / 3;
    let mut at_home = witnesses.filter(|&&line| {
        let beside = distance(line, line - 1).min(distance(line, line + 1));
        (0..count).all(|other| other == line || distance(line, other) >= 0.75 * beside)
    });
    busy.len() >= 4 && at_home.nth(allowed).is_none()
}

/// For each line, how much the step that leads to it exceeds the steps beside it.
fn prominence(lines: &Lines) -> Vec<f64> {
    let (mut sums, mut busy) = (vec![0; lines.range.len()], vec![0; lines.range.len()]);
    for along in lines.along.clone().step_by(lines.along.len().div_ceil(SAMPLES)) {
        let pixels: Vec<_> = lines.range.clone().map(|line| lines.pixel(line, along)).collect();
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

fn spacing(lines: &Lines, gap: usize) -> Option<Spacing> {
    let (prominence, length) = (prominence(lines), lines.range.len() + gap);
    let periods = (SMALLEST + gap..=length / 2).filter(|&period| length.is_multiple_of(period));
    let scores = periods.filter_map(|period| {
        let cuts = (length / period - 1) as f64;
        let each = (period..length).step_by(period).map(|at| (prominence[at - gap] + prominence[at]) / 2.0);
        let mean = each.clone().sum::<f64>() / cuts;
        // A few sharp edges, as of lines of print, can lift the mean of many places that have none.
        let showing = each.filter(|&own| own > mean / 8.0).count() as f64;
        (3.0 * showing > cuts).then(|| (period, mean, mean * cuts.sqrt()))
    });
    let (period, mean, score) = scores.max_by(|a, b| a.2.total_cmp(&b.2))?;
    let inner =
        prominence.iter().enumerate().filter(|(at, _)| (2..period - gap - 1).contains(&(at % period)));
    let (squares, count) = inner.fold((0.0, 0.0), |(sum, count), (_, own)| (sum + own * own, count + 1.0));
    let is_significant = score * score * count > SIGNIFICANT * SIGNIFICANT * squares;
    (mean > CLEAR).then_some(Spacing { tile: period - gap, score, is_significant })
}
