//! Finds tiles by what every theme has in common: four marks of one height, at the corners of a diamond.
//!
//! A few diamonds are enough, since they give the pitch of the rows and columns on which the other tiles stand.

use super::components::{Blob, EdgeMap};
use super::raster::{Point, Raster, WAYS, distance, least, mean, median, moved};
use super::single_linkage::groups;
use super::spatial_hash::SpatialHash;

const THRESHOLDS: [u8; 6] = [12, 20, 32, 50, 76, 110];
/// A tile's side, in distances from its center to a digit.
const USUAL_PITCH: f32 = 3.5;
/// A change of color that shading doesn't explain.
const BLOT: f32 = 60.0;
/// Bounds the work on a picture that is all texture.
const MOST_DIAMONDS: usize = 400;

/// Top, right, bottom and left.
type Diamond = [Blob; 4];

/// The rows and columns that tiles stand on. The tray's columns are halfway between those of the board.
pub(super) struct Ruling {
    /// The center of one tile.
    pub(super) anchor: Point,
    pub(super) pitch: f32,
    /// From a tile's center to its digits, clockwise from the top.
    pub(super) offsets: [Point; 4],
    pub(super) digit_height: f32,
    /// The centers of the tiles that it was found from.
    pub(super) known: Vec<Point>,
}

fn center(diamond: &Diamond) -> Point {
    mean(diamond.iter().map(|mark| mark.center))
}

fn radius(diamond: &Diamond) -> f32 {
    (distance(diamond[0].center, diamond[2].center) + distance(diamond[1].center, diamond[3].center)) / 4.0
}

/// A ruling for each size of diamond, the one that covers the most first.
pub(super) fn rulings(raster: &Raster) -> Vec<Ruling> {
    let is_mark = |blob: &Blob| {
        let [width, height] = blob.extent;
        (5.0..300.0).contains(&height) && (0.25 * height..1.1 * height).contains(&width)
    };
    let edges = EdgeMap::new(raster);
    let marks = SpatialHash::new(THRESHOLDS.iter().flat_map(|&at| edges.outlines(at)).filter(is_mark));
    let diamonds = marks.blobs.iter().filter_map(|left| diamond_from(&marks, left));
    let is_tile = |diamond: &Diamond| has_bare_wedges(raster, center(diamond), USUAL_PITCH * radius(diamond));
    let diamonds: Vec<_> = diamonds.filter(is_tile).take(MOST_DIAMONDS).collect();
    let sizes: Vec<_> = diamonds.iter().map(|diamond| [radius(diamond).ln()]).collect();
    let of_size = |group: Vec<usize>| ruling(&group.iter().map(|&at| diamonds[at]).collect::<Vec<_>>());
    let mut rulings: Vec<_> = groups(&sizes, 0.04).into_iter().filter_map(of_size).collect();
    rulings.sort_by_key(|ruling| std::cmp::Reverse(ruling.known.len() * ruling.pitch as usize));
    rulings
}

/// Whether there is bare ground of one color on both sides of each digit, as there is not in a page of text.
pub(super) fn has_bare_wedges(raster: &Raster, center: Point, pitch: f32) -> bool {
    let blots = WAYS.into_iter().filter(|&(axis, way)| {
        let [one, other] =
            [-0.2, 0.2].map(|aside| moved(moved(center, axis, way * 0.36 * pitch), 1 - axis, aside * pitch));
        distance(raster.at(one), raster.at(other)) > BLOT
            || [one, other].iter().any(|&point| raster.unevenness(point, 0.06 * pitch) > BLOT)
    });
    blots.count() < 2
}

fn diamond_from(marks: &SpatialHash, left: &Blob) -> Option<Diamond> {
    let ([x, y], height) = (left.center, left.extent[1]);
    let alike = |point, reach| {
        let near = marks.near(point, reach).map(|mark| marks.blobs[mark]);
        near.filter(|mark| (0.75..1.33).contains(&(mark.extent[1] / height)))
    };
    alike([x + 3.3 * height, y], [1.5 * height, 1.0 + 0.1 * height]).find_map(|right| {
        let radius = (right.center[0] - x) / 2.0;
        let unlikeness = |mark: &Blob| (mark.extent[1] - height).abs();
        let [top, bottom] =
            [-radius, radius].map(|down| least(alike([x + radius, y + down], [0.2 * radius; 2]), unlikeness));
        let diamond = [top?, right, bottom?, *left];
        // Text has such diamonds too, but with more letters between. A sparse outline is only a piece of a diagonal.
        let is_corner =
            |mark: Blob| diamond.iter().any(|corner| distance(corner.center, mark.center) < height / 2.0);
        alike(center(&diamond), [radius; 2])
            .filter(|mark| mark.fill > left.fill / 2.0)
            .all(is_corner)
            .then_some(diamond)
    })
}

fn ruling(diamonds: &[Diamond]) -> Option<Ruling> {
    let [radius] = median(diamonds.iter().map(|diamond| [radius(diamond)]));
    let mut centers: Vec<Point> = Vec::new();
    for center in diamonds.iter().map(center) {
        if centers.iter().all(|&other| distance(other, center) > radius / 2.0) {
            centers.push(center);
        }
    }
    let ways = centers.iter().flat_map(|a| centers.iter().flat_map(move |b| [a[0] - b[0], a[1] - b[1]]));
    let steps: Vec<_> =
        ways.filter(|way| (2.8 * radius..4.4 * radius).contains(way)).map(|way| [way]).collect();
    let pitch = if steps.is_empty() { USUAL_PITCH * radius } else { median(steps.into_iter())[0] };
    let (anchor, pitch, known) =
        least(centers.iter().take(40).map(|&anchor| in_step(&centers, anchor, pitch)), |fit| {
            -(fit.2.len() as f32)
        })?;
    let offset = |side: usize| {
        median(
            diamonds
                .iter()
                .map(|diamond| [0, 1].map(|axis| diamond[side].center[axis] - center(diamond)[axis])),
        )
    };
    let [digit_height] = median(diamonds.as_flattened().iter().map(|mark| [mark.extent[1]]));
    Some(Ruling { anchor, pitch, offsets: [0, 1, 2, 3].map(offset), digit_height, known })
}

/// The centers that are in step with the anchor, and the anchor and pitch by least squares. The near ones are taken first,
/// so that the pitch is good enough by the time that it must reach the far ones.
fn in_step(centers: &[Point], anchor: Point, mut pitch: f32) -> (Point, f32, Vec<Point>) {
    let mut centers = centers.to_vec();
    centers.sort_by(|&a, &b| distance(a, anchor).total_cmp(&distance(b, anchor)));
    let (mut origin, mut places, mut known) = (anchor, Vec::<Point>::new(), Vec::new());
    for center in centers {
        let place = [
            (2.0 * (center[0] - origin[0]) / pitch).round() / 2.0,
            ((center[1] - origin[1]) / pitch).round(),
        ];
        let due = [0, 1].map(|axis| origin[axis] + place[axis] * pitch);
        if distance(due, center) > pitch * if known.len() < 2 { 0.18 } else { 0.08 } {
            continue;
        }
        places.push(place);
        known.push(center);
        let (mid_place, mid_center) = (mean(places.iter().copied()), mean(known.iter().copied()));
        let [variance, covariance] = mean(places.iter().zip(&known).flat_map(|(place, center)| {
            [0, 1].map(|axis| {
                [place[axis] - mid_place[axis], center[axis] - mid_center[axis]]
                    .map(|off| off * (place[axis] - mid_place[axis]))
            })
        }));
        pitch = if variance > 0.0 { covariance / variance } else { pitch };
        origin = [0, 1].map(|axis| mid_center[axis] - mid_place[axis] * pitch);
    }
    (origin, pitch, known)
}
