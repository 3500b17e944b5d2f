//! The normalized cross-correlation of two tiles near one offset, and what it is worth.
//!
//! A high correlation alone proves little: any two straight edges have one, and so do any two specks. So it counts
//! only by how far it stands above the offsets around it, less what chance could give to so few telling pixels.

use std::ops::Range;

use multiversion::multiversion;

use super::detail::{Details, UNIT};
use super::offset::Offset;
use super::plane::Plane;
use super::register::Link;
use crate::grid::Size;

/// The standard errors that are taken off a correlation.
const CAUTION: f32 = 5.0;
/// A step of two pixels in each of eight directions, no two opposite.
const AROUND: [(i32, i32); 8] = [(2, 0), (-2, -1), (2, 2), (-1, -2), (0, 2), (1, -2), (-2, 2), (2, -1)];

/// A lower bound on how far `correlation` stands above `around`, in Fisher's z.
pub(super) fn merit(correlation: f32, around: f32, pixels: f32) -> f32 {
    let [peak, around] = [correlation, around.max(0.0)].map(|value| value.clamp(-0.999, 0.999));
    ((peak - around) / (1.0 - peak * around)).atanh() - CAUTION / pixels.max(1.0).sqrt()
}

/// A quick test that holds wherever the [`merit`] of a positive correlation is above `bar`.
pub(super) fn could_exceed(correlation: f32, pixels: f32, bar: f32) -> bool {
    correlation > 0.99
        || correlation / (1.0 - correlation * correlation).sqrt() - CAUTION / pixels.max(1.0).sqrt() > bar
}

/// The parts of two tiles that overlap near some offset, turned so that their rows run along the seam.
pub(super) struct Pair {
    parts: [Plane<i16>; 2],
    /// From the host's part to the guest's, when the tiles lie on each other.
    shift: Offset,
    /// The columns of the host's part that count.
    columns: Range<i32>,
}

/// What a correlation is worth.
pub(super) struct Match {
    pub(super) merit: f32,
    /// The same without regard to the offsets around it.
    pub(super) fidelity: f32,
    /// The pixels in the overlap, and the mean energy of the busier tile there.
    pub(super) area: usize,
    pub(super) energy: f32,
}

impl Pair {
    /// For the tiles of `link` at a level, within `margin` of the offset `near`. `None` if they don't overlap there.
    pub(super) fn new(
        details: &Details,
        link: Link,
        level: usize,
        near: Offset,
        margin: i32,
    ) -> Option<Self> {
        let way = link.lengthwise();
        let size = Offset::of(way.size_of(details.tiles[0][level].size));
        // The filters have seen too little at a tile's rim, so that is left out where it can be spared.
        let rim = ((size.y - near.y.abs()) / 8).clamp(0, 2);
        let span = |other: i32, length: i32| (other - margin).max(rim)..(other + margin).min(-rim) + length;
        let part = |tile: usize, way, other: Offset| {
            let (columns, rows) = (span(other.x, size.x), span(other.y, size.y));
            let (corner, size) =
                (Offset::new(columns.start, rows.start), Size::new(columns.len(), rows.len()));
            (size.cells() > 0).then(|| (corner, details.tiles[tile][level].part(way, corner, size)))
        };
        let host = part(link.host, way, near)?;
        let guest = part(link.guest, link.pose.way.then(way), Offset::default() - near)?;
        Some(Self { shift: guest.0 - host.0, columns: 0..host.1.size.width as i32, parts: [host.1, guest.1] })
    }

    /// From now on, looks only at one of so many stretches of the seam.
    pub(super) fn narrow(&mut self, stretch: usize, stretches: usize) {
        let [start, end] =
            [stretch, stretch + 1].map(|index| (index * self.parts[0].size.width / stretches) as i32);
        self.columns = start..end;
    }

    /// The rows that lie on each other at this offset.
    #[inline(always)]
    fn rows(&self, offset: Offset) -> impl Iterator<Item = (&[i16], &[i16])> {
        let ([host, guest], at) = (&self.parts, offset + self.shift);
        let end = at + Offset::of(guest.size);
        let (left, right) = (at.x.max(self.columns.start), end.x.min(self.columns.end));
        let bottom = if left < right { end.y.min(host.size.height as i32) } else { 0 };
        (at.y.max(0)..bottom).map(move |y| {
            let theirs = &guest.row((y - at.y) as usize)[(left - at.x) as usize..(right - at.x) as usize];
            (&host.row(y as usize)[left as usize..right as usize], theirs)
        })
    }

    pub(super) fn correlation(&self, offset: Offset) -> f32 {
        let [shared, ours, theirs] = products(self, offset);
        shared / (ours * theirs).max(1.0).sqrt()
    }

    /// The highest correlation within `reach`, or one step further if it lies on the rim.
    pub(super) fn climb(&self, near: Offset, reach: i32) -> (Offset, f32) {
        let square = |center: Offset, reach: i32| {
            (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| center + Offset::new(x, y)))
        };
        let higher = |best: (Offset, f32), at: Offset| {
            let correlation = self.correlation(at);
            if correlation > best.1 { (at, correlation) } else { best }
        };
        let best = square(near, reach).filter(|&at| at != near).fold((near, self.correlation(near)), higher);
        square(best.0, 1).filter(|&at| (at - near).step() > reach).fold(best, higher)
    }

    pub(super) fn judge(&self, offset: Offset, correlation: f32) -> Match {
        let [_, ours, theirs] = products(self, offset);
        let (area, squares) = squared_products(self, offset);
        // Chance has fewer pixels to work with if a few bear all the weight.
        let pixels = (ours * theirs / squares.max(1.0)).min(area as f32);
        let fidelity = merit(correlation, 0.0, pixels);
        let around = AROUND
            .iter()
            .filter(|_| fidelity > -0.2)
            .map(|&(x, y)| self.correlation(offset + Offset::new(x, y)));
        let merit = merit(correlation, around.fold(0.0, f32::max), pixels);
        Match { merit, fidelity, area, energy: ours.max(theirs) / (UNIT * UNIT * area.max(1) as f32) }
    }
}

/// The sums of `a·b`, `a²` and `b²` over the overlap.
#[multiversion(targets("x86_64+avx2"))]
fn products(pair: &Pair, offset: Offset) -> [f32; 3] {
    let mut totals = [0i64; 3];
    for (ours, theirs) in pair.rows(offset) {
        // Values are bytes, and far from the largest on the whole, so no row's sums overflow.
        let (mut ab, mut aa, mut bb) = (0i32, 0i32, 0i32);
        for (&a, &b) in ours.iter().zip(theirs) {
            let (a, b) = (i32::from(a), i32::from(b));
            (ab, aa, bb) = (ab.wrapping_add(a * b), aa.wrapping_add(a * a), bb.wrapping_add(b * b));
        }
        totals = [totals[0] + i64::from(ab), totals[1] + i64::from(aa), totals[2] + i64::from(bb)];
    }
    totals.map(|total| total as f32)
}

/// The pixels in the overlap, and the sum of `(a·b)²` over them.
#[multiversion(targets("x86_64+avx2"))]
fn squared_products(pair: &Pair, offset: Offset) -> (usize, f32) {
    let (mut area, mut total) = (0, 0u64);
    for (ours, theirs) in pair.rows(offset) {
        area += ours.len();
        total += ours.iter().zip(theirs).map(|(a, b)| u64::from(i32::from(a * b).pow(2) as u32)).sum::<u64>();
    }
    (area, total as f32)
}
