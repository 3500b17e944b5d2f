//! Shows pictures of any color type to the seams engine, on one scale.

use super::Picture;
use crate::engine::seams::{Pixel, Tiles};
use crate::grid::Size;

/// How far below 0 a level may be and still show, as a multiple of the brightest.
const MOST_BELOW_ZERO: f32 = 8.0;

/// Pictures of one size and color type.
pub(super) struct View<'a> {
    pictures: &'a [Picture],
    channels: Vec<usize>,
    /// The level that shows as black.
    floor: f32,
    gain: f32,
}

impl<'a> View<'a> {
    pub(super) fn new(pictures: &'a [Picture]) -> Self {
        let (mut darkest, mut brightest, mut hue, mut alpha) = (0f32, 0f32, false, false);
        for picture in pictures {
            for [red, green, blue, opacity] in (0..picture.size().cells()).map(|index| picture.levels(index))
            {
                darkest = darkest.min(red).min(green).min(blue);
                brightest = brightest.max(red).max(green).max(blue);
                hue |= red != green || green != blue;
                alpha |= opacity != 255.0;
            }
        }
        let color = pictures[0].color();
        // Floats may be centered on 0. One far below the rest is a mark for no data, such as -9999.
        let floor = if -darkest <= MOST_BELOW_ZERO * brightest { darkest } else { 0.0 };
        // Instruments often fill only the low 10 or 12 of 16 bits.
        let is_deep = color.bytes_per_pixel() > color.channel_count();
        let gain = if is_deep && brightest > 1e-20 { 255.0 / (brightest - floor) } else { 1.0 };
        let channels = (0..4).filter(|&channel| [true, hue, hue, alpha][channel]).collect();
        Self { pictures, channels, floor, gain }
    }
}

impl Tiles for View<'_> {
    fn count(&self) -> usize {
        self.pictures.len()
    }

    fn size(&self) -> Size {
        self.pictures[0].size()
    }

    fn channels(&self) -> &[usize] {
        &self.channels
    }

    fn pixel(&self, tile: usize, index: usize) -> Pixel {
        let [red, green, blue, alpha] = self.pictures[tile].levels(index);
        let alpha = alpha.clamp(0.0, 255.0);
        // The color under a transparent pixel is anybody's guess.
        let [red, green, blue] =
            [red, green, blue].map(|level| ((level - self.floor) * self.gain).max(0.0) * (alpha / 255.0));
        // JPEG's own split, so that what it does to color stays out of the brightness.
        let brightness = 0.299 * red + 0.587 * green + 0.114 * blue;
        [brightness, 0.564 * (blue - brightness), 0.713 * (red - brightness), alpha]
    }
}
