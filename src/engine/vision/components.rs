//! Connected-component labeling, by runs and union-find, of a picture's flat areas and of its edges.
//!
//! An edge's strength is the range of colors among the four pixels that meet at a corner. No one threshold suits a
//! faint outline and the ringing of a JPEG alike, so callers ask at several and keep whatever has the right shape.

use std::ops::Range;

use super::raster::{Point, Raster};

/// The box around a component.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Blob {
    pub(super) center: Point,
    pub(super) extent: Point,
    /// The share of the box that the component covers.
    pub(super) fill: f32,
}

pub(super) struct EdgeMap {
    width: usize,
    strengths: Vec<u8>,
}

/// A node of the union-find forest. A root describes its whole component.
struct Run {
    parent: u32,
    area: u32,
    low: [u32; 2],
    high: [u32; 2],
}

impl EdgeMap {
    pub(super) fn new(raster: &Raster) -> Self {
        let width = raster.size.width;
        let mut strengths = Vec::with_capacity(raster.pixels.len());
        let rows = || raster.pixels.chunks(width).map(<[_]>::as_flattened);
        let mut ranges = vec![0; 3 * (width - 1)];
        for (upper, lower) in rows().zip(rows().skip(1)) {
            let corners = upper.iter().zip(&upper[3..]).zip(lower.iter().zip(&lower[3..]));
            for (range, ((&a, &b), (&c, &d))) in ranges.iter_mut().zip(corners) {
                *range = a.max(b).max(c.max(d)) - a.min(b).min(c.min(d));
            }
            strengths.extend(ranges.as_chunks().0.iter().map(|&[red, green, blue]| red.max(green).max(blue)));
        }
        Self { width: (width - 1).max(1), strengths }
    }

    /// The areas that no edge over `threshold` crosses.
    pub(super) fn flat_areas(&self, threshold: u8) -> impl Iterator<Item = Blob> + use<> {
        // A flat corner stands for all four of its pixels.
        self.label(0, threshold).map(|blob| Blob { extent: blob.extent.map(|side| side + 2.0), ..blob })
    }

    /// The outlines that the edges over `threshold` make.
    pub(super) fn outlines(&self, threshold: u8) -> impl Iterator<Item = Blob> + use<> {
        self.label(threshold + 1, u8::MAX)
    }

    fn label(&self, weakest: u8, strongest: u8) -> impl Iterator<Item = Blob> + use<> {
        let is_in = |strength: &u8| strength.wrapping_sub(weakest) <= strongest - weakest;
        let mut runs: Vec<Run> = Vec::new();
        let (mut above, mut here) = (Vec::<(Range<usize>, u32)>::new(), Vec::new());
        for (y, row) in (0..).zip(self.strengths.chunks(self.width)) {
            let (mut end, mut passed) = (0, 0);
            while let Some(start) = row[end..].iter().position(is_in).map(|skipped| end + skipped) {
                end =
                    row[start..].iter().position(|at| !is_in(at)).map_or(row.len(), |length| start + length);
                let run = runs.len() as u32;
                let (low, high) = ([start as u32, y], [end as u32 - 1, y]);
                runs.push(Run { parent: run, area: (end - start) as u32, low, high });
                passed += above[passed..].iter().take_while(|(span, _)| span.end <= start).count();
                for &(_, other) in above[passed..].iter().take_while(|(span, _)| span.start < end) {
                    unite(&mut runs, other, run);
                }
                here.push((start..end, run));
            }
            std::mem::swap(&mut above, &mut here);
            here.clear();
        }
        (0..).zip(runs).filter(|(index, run)| run.parent == *index && run.area > 8).map(|(_, run)| {
            let extent = [0, 1].map(|axis| (run.high[axis] - run.low[axis]) as f32);
            let center = [0, 1].map(|axis| run.low[axis] as f32 + 1.0 + extent[axis] / 2.0);
            Blob { center, extent, fill: run.area as f32 / ((extent[0] + 1.0) * (extent[1] + 1.0)) }
        })
    }
}

fn root(runs: &mut [Run], mut run: u32) -> usize {
    while runs[run as usize].parent != run {
        let grandparent = runs[runs[run as usize].parent as usize].parent;
        runs[run as usize].parent = grandparent;
        run = grandparent;
    }
    run as usize
}

fn unite(runs: &mut [Run], a: u32, b: u32) {
    let (a, b) = (root(runs, a), root(runs, b));
    if let Ok([older, newer]) = runs.get_disjoint_mut([a.min(b), a.max(b)]) {
        newer.parent = older.parent;
        older.area += newer.area;
        older.low = [0, 1].map(|axis| older.low[axis].min(newer.low[axis]));
        older.high = [0, 1].map(|axis| older.high[axis].max(newer.high[axis]));
    }
}
