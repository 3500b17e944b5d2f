//! Finds the gaps between the tiles of a sheet, in one direction.
//!
//! A gap is a run of lines of one color, but so is a blank stretch of the picture. Gaps come back at even
//! distances: folded at the right period, the busy lines all miss one run of places.

use std::ops::Range;

use super::lines::Lines;

/// The levels by which the pixels of a gap may differ: not at all, or as in a good or a poor JPEG.
pub(super) const TOLERANCES: [f32; 3] = [0.0, 5.0, 12.0];
/// An edge is crisp if the pixels on its two sides differ by this many levels.
pub(super) const CRISP: f32 = 20.0;
/// Folding takes the square of the lines.
const MOST_LINES: usize = 1 << 15;

/// Where the tiles of a sheet lie in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ruling {
    pub(crate) start: usize,
    pub(crate) tile: usize,
    pub(crate) gap: usize,
    pub(crate) count: usize,
}

/// What the user has said of a ruling.
#[derive(Clone, Copy, Default)]
pub(crate) struct Given {
    pub(crate) tile: Option<usize>,
    pub(crate) gap: Option<usize>,
    pub(crate) margin: Option<usize>,
}

impl Ruling {
    /// The tiles that fill `range` exactly, if they do.
    pub(super) fn filling(range: Range<usize>, tile: usize, gap: usize) -> Option<Self> {
        let (length, period) = (range.len().checked_add(gap)?, tile.checked_add(gap)?);
        let fits = tile > 0 && tile <= range.len() && length.is_multiple_of(period);
        fits.then(|| Self { start: range.start, tile, gap, count: length / period })
    }

    pub(crate) fn start_of(self, index: usize) -> usize {
        self.start + index * (self.tile + self.gap)
    }

    pub(crate) fn end(self) -> usize {
        self.start_of(self.count - 1) + self.tile
    }

    /// The mean step into the gaps or out of them, whichever is less.
    fn crispness(self, lines: &Lines) -> f32 {
        let mean = |back: usize| {
            let steps = (1..self.count).map(|index| lines.step(self.start_of(index) - back));
            steps.sum::<f32>() / (self.count - 1) as f32
        };
        mean(0).min(mean(self.gap))
    }

    /// Blank lines at the tiles' edges look like gap, and blank tiles at the ends like margin. This gives
    /// back as many as agree with what is given, and leave the two margins most alike.
    fn widened(self, total: usize, given: Given) -> Option<Self> {
        let period = self.tile + self.gap;
        let gap = given.gap.or(given.tile.map(|tile| period.saturating_sub(tile))).unwrap_or(self.gap);
        let (slack, tile) = (self.gap.checked_sub(gap)?, period.checked_sub(gap)?);
        let starts = (0..=self.start).filter(|start| (self.start - start) % period <= slack);
        let rulings =
            starts.filter(|&start| given.margin.is_none_or(|margin| margin == start)).flat_map(|start| {
                let fewest = self.count + (self.start - start) / period;
                let even = (total + gap).saturating_sub(2 * start) / period;
                [fewest, even.max(fewest)].map(|count| Self { start, tile, gap, count })
            });
        let best = rulings.filter(|ruling| ruling.end() <= total).min_by_key(|ruling| {
            let imbalance = ruling.start.abs_diff(total - ruling.end());
            (imbalance != 0 && imbalance != gap, ruling.count, imbalance)
        });
        best.filter(|_| gap > 0 && given.tile.is_none_or(|given| given == tile))
    }
}

/// The ruling of `whole` with the crispest gaps, if it has gaps, and how crisp they are.
pub(super) fn likely_gaps(whole: &Lines, given: Given) -> Option<(Ruling, f32)> {
    let found = TOLERANCES.into_iter().rev().filter_map(|tolerance| {
        let lines = whole.trimmed(tolerance).filter(|lines| lines.range.len() <= MOST_LINES)?;
        let busy: Vec<_> = lines.range.clone().filter(|&line| !lines.is_plain(line, tolerance)).collect();
        if busy.is_empty() || busy.len() == lines.range.len() {
            return None;
        }
        let rulings = (2..lines.range.len()).filter_map(|period| folded(&busy, period, whole.total()));
        let ruling = rulings.max_by_key(|ruling| (ruling.count - 1) * ruling.gap)?;
        let crispness = ruling.crispness(&lines);
        Some((ruling.widened(whole.total(), given)?, crispness))
            .filter(|_| tolerance == 0.0 || crispness >= CRISP)
    });
    found.max_by(|a, b| a.1.total_cmp(&b.1))
}

/// The narrowest tiles, two or more and `period` apart, that hold all `busy` lines and lie within `total`.
fn folded(busy: &[usize], period: usize, total: usize) -> Option<Ruling> {
    let (first, last) = (busy[0], busy[busy.len() - 1]);
    let (mut is_free, mut free) = (vec![true; period], period);
    for line in busy {
        free -= usize::from(std::mem::take(&mut is_free[(line - first) % period]));
        if free == 0 {
            return None;
        }
    }
    let runs = is_free.chunk_by(|a, b| a == b).scan(0, |end, run| {
        *end += run.len();
        Some((if run[0] { run.len() } else { 0 }, *end))
    });
    let (gap, end) = runs.max()?;
    let start = first.checked_sub(period - end)?;
    let ruling = Ruling { start, tile: period - gap, gap, count: (last - start) / period + 1 };
    (ruling.count > 1 && ruling.end() <= total).then_some(ruling)
}
