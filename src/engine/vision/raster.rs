//! A picture as opaque colors that can be sampled anywhere. Pixel `i` reaches from `i` to `i + 1`.

use std::array::from_fn;

use crate::grid::Size;

/// Across and down, in pixels, so that code for both directions can index by an axis.
pub(crate) type Point = [f32; 2];
/// Red, green and blue, from 0 to 255.
pub(crate) type Rgb = [f32; 3];

/// The axis that each side lies across and the way out through it, clockwise from the top.
pub(super) const WAYS: [(usize, f32); 4] = [(1, -1.0), (0, 1.0), (1, 1.0), (0, -1.0)];

pub(crate) struct Raster {
    pub(super) size: Size,
    pub(super) pixels: Vec<[u8; 3]>,
}

impl Raster {
    /// What is transparent is laid on white.
    pub(crate) fn from_rgba(size: Size, bytes: &[u8]) -> Self {
        let opaque = |&[red, green, blue, alpha]: &[u8; 4]| match alpha {
            u8::MAX => [red, green, blue],
            _ => {
                [red, green, blue].map(|level| 255 - (u16::from(255 - level) * u16::from(alpha) / 255) as u8)
            }
        };
        Self { size, pixels: bytes.as_chunks().0.iter().map(opaque).collect() }
    }

    pub(super) fn holds(&self, [x, y]: Point) -> bool {
        (0.0..self.size.width as f32).contains(&x) && (0.0..self.size.height as f32).contains(&y)
    }

    /// Outside the picture, the nearest pixel inside.
    #[inline]
    pub(super) fn pixel(&self, x: isize, y: isize) -> Rgb {
        let inside = |at: isize, length: usize| (at.max(0) as usize).min(length - 1);
        self.pixels[inside(y, self.size.height) * self.size.width + inside(x, self.size.width)].map(f32::from)
    }

    /// By bilinear interpolation.
    pub(super) fn at(&self, point: Point) -> Rgb {
        let [left, top] = point.map(|at| (at - 0.5).floor());
        let (x, y) = (left as isize, top as isize);
        let row = |y| mix(self.pixel(x, y), self.pixel(x + 1, y), point[0] - 0.5 - left);
        mix(row(y), row(y + 1), point[1] - 0.5 - top)
    }

    /// The mean color of a square, from at most sixteen samples.
    pub(super) fn around(&self, [x, y]: Point, side: f32) -> Rgb {
        let count = (side.round() as usize).clamp(1, 4);
        let offsets = || (0..count).map(move |step| side * ((step as f32 + 0.5) / count as f32 - 0.5));
        mean(offsets().flat_map(|down| offsets().map(move |across| self.at([x + across, y + down]))))
    }

    /// How far the colors in a square stray from the one in its middle.
    pub(super) fn unevenness(&self, [x, y]: Point, side: f32) -> f32 {
        let (own, steps) = (self.at([x, y]), [-side / 2.0, 0.0, side / 2.0]);
        let colors = steps.into_iter().flat_map(|down| steps.map(|across| self.at([x + across, y + down])));
        colors.map(|color| distance(color, own)).fold(0.0, f32::max)
    }

    /// The sharpest change of color on the way from a cell's middle to its neighbor's, around where its wall would be.
    pub(super) fn wall(&self, from: Point, axis: usize, pitch: f32) -> f32 {
        let color = |step: usize| {
            let on_the_way = moved(from, axis, pitch * 0.24 + step as f32 * pitch.signum());
            mean([-1.0, 1.0].into_iter().map(|aside| self.at(moved(on_the_way, 1 - axis, aside))))
        };
        let way: Vec<_> = (0..(pitch.abs() * 0.34) as usize + 3).map(color).collect();
        way.windows(3).map(|near| distance(near[0], near[2])).fold(0.0, f32::max)
    }
}

pub(super) fn moved(mut point: Point, axis: usize, by: f32) -> Point {
    point[axis] += by;
    point
}

#[inline]
fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    from_fn(|channel| from[channel] + (to[channel] - from[channel]) * share)
}

pub(crate) fn luma([red, green, blue]: Rgb) -> f32 {
    0.299 * red + 0.587 * green + 0.114 * blue
}

/// How far a color is from gray.
pub(crate) fn chroma([red, green, blue]: Rgb) -> f32 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

pub(super) fn distance<const N: usize>(a: [f32; N], b: [f32; N]) -> f32 {
    a.iter().zip(b).map(|(a, b)| (a - b) * (a - b)).sum::<f32>().sqrt()
}

pub(super) fn mean<const N: usize>(values: impl Iterator<Item = [f32; N]>) -> [f32; N] {
    let (sum, count) =
        values.fold(([0.0; N], 0.0), |(sum, count), value| (from_fn(|at| sum[at] + value[at]), count + 1.0));
    sum.map(|sum| sum / f32::max(count, 1.0))
}

/// Of each coordinate on its own; 0 if there are no values.
pub(super) fn median<const N: usize>(values: impl Iterator<Item = [f32; N]>) -> [f32; N] {
    let mut values: Vec<_> = values.collect();
    let middle = values.len() / 2;
    from_fn(|at| match values.is_empty() {
        true => 0.0,
        false => values.select_nth_unstable_by(middle, |a, b| a[at].total_cmp(&b[at])).1[at],
    })
}

/// The first of the items that cost least.
pub(super) fn least<T>(items: impl IntoIterator<Item = T>, mut cost: impl FnMut(&T) -> f32) -> Option<T> {
    let costed = items.into_iter().map(|item| (cost(&item), item));
    costed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}
