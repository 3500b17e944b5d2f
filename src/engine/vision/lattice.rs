//! Lattice detection: flat areas of about one size that repeat at a steady pitch, across and down.
//!
//! Each area and its nearest neighbors propose a pitch. The lattice grows from there, a cell at a time, and least
//! squares then places it to a fraction of a pixel. Title bars and buttons drop out because they don't repeat.

use std::collections::BTreeMap;

use super::components::{Blob, EdgeMap};
use super::raster::{Point, distance, least, mean, median, moved};
use super::spatial_hash::SpatialHash;
use crate::grid::Size;

const THRESHOLDS: [u8; 6] = [2, 5, 9, 15, 26, 48];
/// The narrowest cell, in pixels.
pub(super) const SMALLEST_CELL: f32 = 7.0;
/// The most cells in all lattices together, which bounds the work on a picture that is all texture.
const MOST_WORK: usize = 40_000;
/// A lit cell may be drawn larger than a dark one, up to this factor.
const SIZE_RATIO: f32 = 1.45;

/// Where the cells of a board are in a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lattice {
    pub(crate) size: Size,
    /// The center of the first cell.
    pub(crate) origin: Point,
    pub(crate) pitch: Point,
    /// A cell without the gap around it.
    pub(crate) extent: Point,
}

impl Lattice {
    pub(crate) fn center(&self, cell: usize) -> Point {
        let place = [cell % self.size.width, cell / self.size.width];
        [0, 1].map(|axis| self.origin[axis] + place[axis] as f32 * self.pitch[axis])
    }

    pub(super) fn counts(&self) -> [usize; 2] {
        [self.size.width, self.size.height]
    }

    pub(super) fn overlaps(&self, other: &Self) -> bool {
        let starts_before_the_end = |a: &Self, b: &Self, axis: usize| {
            a.origin[axis] - a.pitch[axis] / 2.0
                < b.origin[axis] + b.pitch[axis] * (b.counts()[axis] as f32 - 0.5)
        };
        (0..2)
            .all(|axis| starts_before_the_end(self, other, axis) && starts_before_the_end(other, self, axis))
    }
}

/// A lattice, and the cells of it that stood out as areas of their own.
#[derive(Clone)]
pub(super) struct Sighting {
    pub(super) lattice: Lattice,
    pub(super) seen: Vec<bool>,
    /// The share of its box that a cell usually covers.
    pub(super) fill: f32,
}

impl Sighting {
    /// The pixels of the cells that were seen.
    pub(super) fn area(&self) -> f32 {
        let [width, height] = [0, 1].map(|axis| self.lattice.extent[axis].min(self.lattice.pitch[axis]));
        self.seen.iter().filter(|&&seen| seen).count() as f32 * width * height * self.fill
    }
}

pub(super) fn sightings(edges: &EdgeMap) -> Vec<Sighting> {
    let is_cell = |blob: &Blob| {
        let [width, height] = blob.extent;
        width.min(height) >= SMALLEST_CELL.max(width.max(height) / 3.0) && blob.fill > 0.55
    };
    let areas = SpatialHash::new(THRESHOLDS.iter().flat_map(|&at| edges.flat_areas(at)).filter(is_cell));
    let (mut is_spent, mut work) = (vec![false; areas.blobs.len()], 0);
    let mut sightings = Vec::new();
    for (seed, blob) in areas.blobs.iter().enumerate() {
        if is_spent[seed] || work > MOST_WORK {
            continue;
        }
        let pitch = match [0, 1].map(|axis| pitch_from(&areas, blob, axis)) {
            [Some(across), Some(down)] => [across, down],
            [Some(only), None] | [None, Some(only)] => [only; 2],
            [None, None] => continue,
        };
        let members = grow(&areas, seed, pitch);
        work += members.len();
        // A member that proposes another pitch gets its own turn.
        for &member in members.values() {
            let agrees = |axis: usize| {
                pitch_from(&areas, &areas.blobs[member], axis)
                    .is_none_or(|own| (own - pitch[axis]).abs() < 1.5 + 0.03 * own)
            };
            is_spent[member] = is_spent[member] || (agrees(0) && agrees(1));
        }
        sightings.extend(fit(&areas, &members, pitch));
    }
    sightings
}

fn are_alike(a: &Blob, b: &Blob) -> bool {
    (0..2).all(|axis| a.extent[axis].max(b.extent[axis]) <= SIZE_RATIO * a.extent[axis].min(b.extent[axis]))
}

/// How far it is to the next area like this one.
fn pitch_from(areas: &SpatialHash, blob: &Blob, axis: usize) -> Option<f32> {
    let side = blob.extent[axis];
    let reach = moved([1.0 + 0.06 * side; 2], axis, 0.8 * side);
    let others = areas.near(moved(blob.center, axis, 1.75 * side), reach).map(|other| &areas.blobs[other]);
    let pitches =
        others.filter(|other| are_alike(blob, other)).map(|other| other.center[axis] - blob.center[axis]);
    least(pitches, |&pitch| pitch)
}

/// The areas that can be reached from the seed, by their column and row from it.
fn grow(areas: &SpatialHash, seed: usize, pitch: Point) -> BTreeMap<[i32; 2], usize> {
    let reach = pitch.map(|pitch| 1.5 + 0.07 * pitch);
    let (mut members, mut open) = (BTreeMap::from([([0, 0], seed)]), vec![([0, 0], seed)]);
    while let Some((place, from)) = open.pop() {
        for step in [[1, 1], [-1, 1], [1, -1], [-1, -1], [1, 0], [-1, 0], [0, 1], [0, -1]] {
            let next = [place[0] + step[0], place[1] + step[1]];
            if members.contains_key(&next) {
                continue;
            }
            let due = [0, 1].map(|axis| areas.blobs[from].center[axis] + step[axis] as f32 * pitch[axis]);
            let alike =
                areas.near(due, reach).filter(|&other| are_alike(&areas.blobs[seed], &areas.blobs[other]));
            if let Some(found) = least(alike, |&other| distance(areas.blobs[other].center, due)) {
                members.insert(next, found);
                open.push((next, found));
            }
        }
    }
    members
}

/// The line through pairs of a place and a position, by least squares: its position at 0, and its slope.
pub(super) fn fit_line(pairs: impl Iterator<Item = [f32; 2]> + Clone, usual_slope: f32) -> [f32; 2] {
    let [place, position] = mean(pairs.clone());
    let [variance, covariance] =
        mean(pairs.map(|[x, y]| [(x - place).powi(2), (x - place) * (y - position)]));
    let slope = if variance > 0.0 { covariance / variance } else { usual_slope };
    [position - slope * place, slope]
}

fn fit(areas: &SpatialHash, members: &BTreeMap<[i32; 2], usize>, pitch: Point) -> Option<Sighting> {
    let mut members: Vec<_> = members.iter().map(|(&place, &blob)| (place, areas.blobs[blob])).collect();
    let lines = |members: &[([i32; 2], Blob)]| {
        [0, 1].map(|axis| {
            fit_line(members.iter().map(|(place, blob)| [place[axis] as f32, blob.center[axis]]), pitch[axis])
        })
    };
    let rough = lines(&members);
    members.retain(|(place, blob)| {
        (0..2).all(|axis| {
            let [start, pitch] = rough[axis];
            (start + pitch * place[axis] as f32 - blob.center[axis]).abs() < 1.2 + 0.05 * pitch
        })
    });
    let places = |axis: usize| members.iter().map(move |(place, _)| place[axis]);
    let (low, high) = ([places(0).min()?, places(1).min()?], [places(0).max()?, places(1).max()?]);
    let size = Size::new((high[0] - low[0] + 1) as usize, (high[1] - low[1] + 1) as usize);
    if members.len() < 2 || size.cells() > 3 * members.len() {
        return None;
    }
    let mut seen = vec![false; size.cells()];
    for ([x, y], _) in &members {
        seen[(y - low[1]) as usize * size.width + (x - low[0]) as usize] = true;
    }
    let lines = lines(&members);
    let origin = [0, 1].map(|axis| lines[axis][0] + lines[axis][1] * low[axis] as f32);
    let [fill] = median(members.iter().map(|(_, blob)| [blob.fill]));
    let extent = median(members.iter().map(|(_, blob)| blob.extent));
    Some(Sighting { lattice: Lattice { size, origin, pitch: lines.map(|line| line[1]), extent }, seen, fill })
}
