//! Tells whether tiles were cut on a lattice, from a few of their lines and in time that grows only as their number.
//!
//! On a lattice, the outermost line of a tile is much like one line of its neighbor, pixel by pixel, and that line lies
//! equally deep for all. Where each seam has its own offset, no line is much like it, or each at another depth.

use super::Photos;
use super::offset::facing_down;
use crate::grid::Side;

/// The most sides that are asked, and how many must agree.
const WITNESSES: usize = 20;
const QUORUM: usize = 4;
const SAMPLES: usize = 32;

type Line = [f32; SAMPLES];

fn distance(a: &Line, b: &Line) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        sums = std::array::from_fn(|lane| sums[lane] + (a[lane] - b[lane]).abs());
    }
    sums.iter().sum()
}

/// How many lines deep a neighbor's outermost line shows, if many sides agree on that. It is 0 for tiles that only touch.
pub(crate) fn rigid_depth(photos: &dyn Photos) -> Option<usize> {
    let (count, size) = (photos.count(), photos.size());
    let line = |tile: usize, side: Side, depth: usize| -> Line {
        let (way, undo) = (facing_down(side), facing_down(side).inverse());
        let turned = way.size_of(size);
        let [first, second] =
            [0, 1].map(|x| undo.move_cell(turned, (turned.height - 1 - depth) * turned.width + x) as isize);
        // The samples lie alike from both ends, as a neighbor reads the line backwards.
        std::array::from_fn(|sample| {
            let from_end = sample.min(SAMPLES - 1 - sample) * turned.width / SAMPLES;
            let x = if 2 * sample < SAMPLES { from_end } else { turned.width - 1 - from_end };
            photos.color(tile, (first + x as isize * (second - first)) as usize).iter().sum()
        })
    };
    let sides = || (0..count).flat_map(|tile| Side::ALL.map(|side| (tile, side)));
    let mut rims: Vec<_> = sides().map(|(tile, side)| (tile, side, line(tile, side, 0))).collect();
    let contrast = |line: &Line| line.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum::<f32>();
    rims.sort_by_cached_key(|rim| std::cmp::Reverse(contrast(&rim.2).to_bits()));
    let busy = &rims[..WITNESSES.max(rims.len() / 2).min(rims.len())];
    let depth_of_partner = |&(host, side, _): &(usize, Side, Line)| {
        let thickness = if matches!(side, Side::Top | Side::Bottom) { size.height } else { size.width };
        // A blank line is like many, so a fit counts relative to the contrast.
        let fit_at = |depth: usize| {
            let ours = line(host, side, depth);
            let mut reversed = ours;
            reversed.reverse();
            let others = rims.iter().filter(|rim| rim.0 != host);
            others
                .map(|rim| distance(&ours, &rim.2).min(distance(&reversed, &rim.2)))
                .fold(f32::MAX, f32::min)
                / contrast(&ours)
        };
        (0..thickness * 3 / 4).rev().min_by_key(|&depth| fit_at(depth).min(f32::MAX).to_bits()).unwrap_or(0)
    };
    let mut depths = Vec::new();
    let mut witnesses = busy.iter().step_by(busy.len().div_ceil(WITNESSES)).map(depth_of_partner);
    witnesses.find(|&depth| {
        depths.push(depth);
        depths.iter().filter(|&&other| other == depth).count() == QUORUM.min(count)
    })
}
