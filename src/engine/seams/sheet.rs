//! Finds where the tiles of a sheet lie: by its gaps if it has any, and else by its margin and its cuts.
//!
//! A page cut into strips has blank lines all round and between its rows of print, which are neither margin
//! nor gap. So blank lines are believed only if they are alike both ways or end crisply, and no cuts speak
//! against them.

use std::ops::Range;

use super::cuts::{has_cuts, likely_tile_size};
use super::gaps::{CRISP, Given, Ruling, TOLERANCES, likely_gaps};
use super::lines::Lines;
use super::pixels::Tiles;

/// One or two blank runs at even distances may be chance.
const FEW_TILES: usize = 3;

/// How the first picture of `sheet` is ruled, across and down, if a way shows that agrees with `given`.
pub(crate) fn likely_rulings(sheet: &dyn Tiles, given: [Given; 2]) -> Option<[Ruling; 2]> {
    let whole = Lines::columns(sheet);
    if given[0].gap.is_some_and(|gap| gap >= whole.range.len().max(whole.along.len())) {
        return None;
    }
    let gapped = (given[0].gap != Some(0)).then(|| by_gaps(&whole, given)).flatten();
    gapped.or_else(|| {
        let gap = given[0].gap.unwrap_or(0);
        insides(&whole, given[0]).into_iter().find_map(|inside| {
            let seen = || likely_tile_size(&inside, gap).map(|tile| (tile.width, tile.height));
            let (width, height) = given[0].tile.zip(given[1].tile).or_else(seen)?;
            Some([Ruling::filling(inside.range, width, gap)?, Ruling::filling(inside.along, height, gap)?])
        })
    })
}

fn by_gaps(columns: &Lines, given: [Given; 2]) -> Option<[Ruling; 2]> {
    let lines = [columns.clone(), columns.crossing()];
    let found = [0, 1].map(|axis| likely_gaps(&lines[axis], given[axis]));
    let is_plain_to_see =
        |(ruling, crispness): (Ruling, f32)| crispness >= CRISP && 2 * ruling.gap < ruling.tile;
    if let [Some(across), Some(down)] = found
        && (across.0.gap == down.0.gap || is_plain_to_see(across) && is_plain_to_see(down))
    {
        return Some([across.0, down.0]);
    }
    let merit =
        found.map(|found| found.map(|(ruling, crispness)| (crispness.min(3.0 * CRISP), ruling.count)));
    let axes = if merit[0] >= merit[1] { [0, 1] } else { [1, 0] };
    axes.into_iter().find_map(|axis| {
        let (ruling, _) = found[axis]?;
        let mut both = [ruling, strips_length(&lines[axis], ruling, given[1 - axis])?];
        both.swap(0, axis);
        Some(both)
    })
}

/// The other ruling of a sheet that has gaps in one direction only, if its tiles are strips.
fn strips_length(lines: &Lines, ruling: Ruling, given: Given) -> Option<Ruling> {
    let total = lines.along.len();
    let crisp = || {
        let mut trimmed = TOLERANCES.into_iter().filter_map(|tolerance| lines.trimmed(tolerance));
        trimmed.find(|inside| ends_crisply(&inside.crossing())).map(|inside| inside.along)
    };
    let blank = || lines.trimmed(0.0).map_or(0, |inside| inside.along.start.min(total - inside.along.end));
    let is_lopsided = ruling.start != lines.total() - ruling.end();
    let is_likely =
        |along: &Range<usize>| ruling.start > 0 && (is_lopsided || along.start == total - along.end);
    let along = match (given.margin, given.tile) {
        (Some(margin), _) => margin..total.checked_sub(margin)?,
        (None, Some(tile)) if tile == total => 0..total,
        _ => crisp().filter(is_likely).unwrap_or_else(|| {
            let margin = ruling.start.min(blank());
            margin..total - margin
        }),
    };
    let length = Ruling::filling(along.clone(), given.tile.unwrap_or(along.len()), ruling.gap)?;
    let is_cut = || {
        has_cuts(&lines.within(ruling.start..ruling.end(), along.clone()).crossing())
            || ruling.count <= FEW_TILES
                && has_cuts(&lines.within(ruling.start..ruling.start + ruling.tile, along.clone()))
    };
    (given.tile.is_some() || !is_cut()).then_some(length)
}

/// Whether lines are left out before and after these, and differ clearly from them.
fn ends_crisply(lines: &Lines) -> bool {
    let ends = [lines.range.start, lines.range.end];
    ends.into_iter().all(|end| (1..lines.total()).contains(&end) && lines.step(end) >= CRISP)
}

/// The rectangles that the tiles may fill, the likeliest first.
fn insides<'a>(whole: &Lines<'a>, given: Given) -> Vec<Lines<'a>> {
    let (width, height) = (whole.range.len(), whole.along.len());
    let inset = |before: usize, after: usize| {
        let fits = before.saturating_add(after) < width.min(height);
        fits.then(|| whole.within(before..width - after, before..height - after))
    };
    if let Some(margin) = given.margin {
        return inset(margin, margin).into_iter().collect();
    }
    let trimmed = TOLERANCES.map(|tolerance| whole.trimmed(tolerance));
    let crisp =
        trimmed.iter().flatten().filter(|inside| ends_crisply(inside) && ends_crisply(&inside.crossing()));
    let crisp: Vec<_> = crisp.cloned().collect();
    if !crisp.is_empty() && given.tile.or(given.gap).is_none() {
        // The edges of such a margin would pass for cuts.
        return crisp;
    }
    let blank = trimmed[0].as_ref().map_or(0, |Lines { range, along, .. }| {
        range.start.min(along.start).min(width - range.end).min(height - along.end)
    });
    // Gaps that aren't plain tell nothing, but programs put a whole one or half of one around, or one behind.
    let gap = given.gap.unwrap_or(0);
    let mut margins = vec![(0, 0), (blank, blank), (gap, gap), (gap / 2, gap - gap / 2), (0, gap)];
    margins.dedup();
    if let Some(tile) = given.tile {
        let most = if gap > 0 { tile.saturating_add(gap).min(width).min(height) } else { blank };
        margins.extend((1..most).map(|margin| (margin, margin)));
    }
    crisp.into_iter().chain(margins.into_iter().filter_map(|(before, after)| inset(before, after))).collect()
}
