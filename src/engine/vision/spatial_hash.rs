//! Blobs filed by where they are, so that finding a neighbor doesn't take a look at all of them.

use rustc_hash::FxHashMap;

use super::components::Blob;
use super::raster::{Point, distance};

/// The side of a bucket, in pixels.
const BUCKET: f32 = 24.0;
/// Bounds the work on a picture that is all texture.
const MOST_BLOBS: usize = 60_000;

pub(super) struct SpatialHash {
    /// The largest first.
    pub(super) blobs: Vec<Blob>,
    buckets: FxHashMap<[i32; 2], Vec<usize>>,
}

fn bucket(point: Point) -> [i32; 2] {
    point.map(|at| (at / BUCKET) as i32)
}

impl SpatialHash {
    /// Of blobs that are nearly the same, as one shape is at several thresholds, only one is kept.
    pub(super) fn new(blobs: impl Iterator<Item = Blob>) -> Self {
        let mut blobs: Vec<_> = blobs.collect();
        blobs.sort_by_key(|blob| std::cmp::Reverse((blob.extent[0] * blob.extent[1]) as u64));
        let mut hash = Self { blobs: Vec::new(), buckets: FxHashMap::default() };
        for blob in blobs {
            let is_twin = |other: usize| distance(hash.blobs[other].extent, blob.extent) < 1.5;
            if hash.blobs.len() < MOST_BLOBS && !hash.near(blob.center, [0.6; 2]).any(is_twin) {
                hash.buckets.entry(bucket(blob.center)).or_default().push(hash.blobs.len());
                hash.blobs.push(blob);
            }
        }
        hash
    }

    /// The blobs whose centers are within `reach` of a point, along each axis.
    pub(super) fn near(&self, point: Point, reach: Point) -> impl Iterator<Item = usize> {
        let [low, high] = [-1.0, 1.0].map(|way| bucket([0, 1].map(|axis| point[axis] + way * reach[axis])));
        let buckets = (low[1]..=high[1]).flat_map(move |y| (low[0]..=high[0]).map(move |x| [x, y]));
        buckets.filter_map(|bucket| self.buckets.get(&bucket)).flatten().copied().filter(move |&blob| {
            (0..2).all(|axis| (self.blobs[blob].center[axis] - point[axis]).abs() <= reach[axis])
        })
    }
}
