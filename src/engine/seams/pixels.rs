//! How the engine sees tiles: as lines of pixels that run along a side, at some depth from it.

use std::ops::Range;

use crate::grid::{Orientation, Side, Size};

/// Brightness, two color differences and opacity, each on a scale of 255.
pub(crate) type Pixel = [f32; 4];

/// Image tiles of one size.
pub(crate) trait Tiles: Sync {
    fn count(&self) -> usize;

    fn size(&self) -> Size;

    /// Which parts of a [`Pixel`] carry anything.
    fn channels(&self) -> &[usize];

    /// A tile's pixel, numbered row by row.
    fn pixel(&self, tile: usize, index: usize) -> Pixel;
}

/// The pixels of the line that lies `depth` in from `side`, clockwise.
pub(crate) fn along_side(
    Size { width, height }: Size,
    side: Side,
    depth: usize,
) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
    let length = if is_level(side) { width } else { height };
    (0..length).map(move |step| match side {
        Side::Top => depth * width + step,
        Side::Right => step * width + width - 1 - depth,
        Side::Bottom => (height - depth) * width - 1 - step,
        Side::Left => (height - 1 - step) * width + depth,
    })
}

/// Whether a side runs left to right.
pub(super) fn is_level(side: Side) -> bool {
    matches!(side, Side::Top | Side::Bottom)
}

/// Where a tile's side points once the tile lies in `orientation`.
pub(super) fn turned(side: Side, orientation: Orientation) -> Side {
    let mirrored = if orientation.is_flipped() { 4 - side as usize } else { side as usize };
    Side::ALL[(mirrored + usize::from(orientation.turns())) % 4]
}

/// One side of a tile, read in one direction. Two sides that meet are read in opposite directions, unless
/// one of the tiles is mirrored.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) tile: usize,
    pub(super) side: Side,
    pub(super) clockwise: bool,
}

impl Edge {
    /// The edge that `tile`, lying in `orientation`, holds against `side` of an upright tile.
    pub(super) fn facing(side: Side, tile: usize, orientation: Orientation) -> Self {
        let side = turned(side.opposite(), orientation.inverse());
        Self { tile, side, clockwise: orientation.is_flipped() }
    }

    /// Which of the eight ways to read a tile's edges this is. The four of an unmirrored guest come first.
    pub(super) fn reading(self) -> usize {
        self.side as usize + 4 * usize::from(self.clockwise)
    }

    /// The edge's length, and how far the tile reaches back from it.
    pub(super) fn extent(self, size: Size) -> (usize, usize) {
        if is_level(self.side) { (size.width, size.height) } else { (size.height, size.width) }
    }

    /// The mean of the lines at `depths`, averaged down to at most `samples` pixels.
    /// Depths past the far side of the tile repeat its last line.
    pub(super) fn line(self, tiles: &dyn Tiles, depths: Range<usize>, samples: usize) -> Vec<Pixel> {
        let size = tiles.size();
        let (length, thickness) = self.extent(size);
        let samples = samples.min(length);
        let mut sums = vec![([0.0; 4], 0.0); samples];
        for depth in depths {
            for (step, index) in along_side(size, self.side, depth.min(thickness - 1)).enumerate() {
                let step = if self.clockwise { step } else { length - 1 - step };
                let (sum, count) = &mut sums[(step as u64 * samples as u64 / length as u64) as usize];
                let pixel = tiles.pixel(self.tile, index);
                *sum = std::array::from_fn(|channel| sum[channel] + pixel[channel]);
                *count += 1.0;
            }
        }
        sums.into_iter().map(|(sum, count): (Pixel, f32)| sum.map(|part| part / count)).collect()
    }
}
