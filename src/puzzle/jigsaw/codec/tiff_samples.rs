//! Turns the unpacked samples of a TIFF into pixels.
//!
//! Integers are stretched to fill 8 or 16 bits, so that white stays white. Wider ones become floats from 0 to 1.

use image::ColorType;

use super::decode::damaged;
use crate::grid::Size;
use crate::jigsaw::color::{color_type, depth};
use crate::jigsaw::{Error, Picture};

/// How samples lie, and what they mean. Each row starts on a whole byte.
pub(super) struct Samples {
    pub(super) size: Size,
    /// The samples of a pixel: the model's, then any alpha, then any that are no part of the picture.
    pub(super) count: usize,
    pub(super) bits: usize,
    pub(super) is_float: bool,
    /// Each channel is a picture of its own, one after another.
    pub(super) is_planar: bool,
    /// The rows of a plane, which may go on below the picture.
    pub(super) rows: usize,
    pub(super) model: Model,
    pub(super) alpha: Alpha,
}

pub(super) enum Model {
    WhiteIsZero,
    BlackIsZero,
    Rgb,
    /// All the reds, then the greens, then the blues, of 16 bits each.
    Palette(Vec<u64>),
    Cmyk,
}

#[derive(PartialEq)]
pub(super) enum Alpha {
    None,
    Straight,
    Premultiplied,
}

impl Model {
    pub(super) fn channels(&self) -> usize {
        match self {
            Self::WhiteIsZero | Self::BlackIsZero | Self::Palette(_) => 1,
            Self::Rgb => 3,
            Self::Cmyk => 4,
        }
    }
}

impl Samples {
    pub(super) fn color(&self) -> ColorType {
        // Programs widen a palette's bytes by 257 or by 256, and old ones not at all.
        let is_byte = |level: &u64| level.is_multiple_of(257) || level.is_multiple_of(256) || *level < 256;
        let depth = match &self.model {
            Model::Palette(map) if self.bits > 8 || !map.iter().all(is_byte) => 2,
            _ => self.bits.div_ceil(8).min(4) as u8,
        };
        color_type(
            depth,
            !matches!(self.model, Model::WhiteIsZero | Model::BlackIsZero),
            self.alpha != Alpha::None,
        )
    }

    /// The bytes that `width` pixels take in one plane.
    pub(super) fn row_bytes(&self, width: usize) -> u64 {
        let count = if self.is_planar { 1 } else { self.count };
        (width as u64).saturating_mul((count * self.bits) as u64).div_ceil(8)
    }

    pub(super) fn picture(&self, raw: &[u8]) -> Result<Picture, Error> {
        let (color, width) = (self.color(), self.size.width);
        let planes = if self.is_planar { self.count } else { 1 };
        if self.row_bytes(width).checked_mul(self.rows as u64 * planes as u64) != Some(raw.len() as u64) {
            return Err(damaged("its tags contradict each other"));
        }
        let mut picture = Picture::blank(self.size, color)?;
        picture.metadata.is_rounded = self.bits > 32 || self.bits == 32 && !self.is_float;
        let is_plain =
            matches!(self.model, Model::BlackIsZero | Model::Rgb) && self.alpha != Alpha::Premultiplied;
        let is_laid_alike =
            self.count == usize::from(color.channel_count()) && self.bits == 8 * usize::from(depth(color));
        if is_plain && is_laid_alike && !self.is_planar && !picture.is_rounded() {
            picture.bytes_mut().copy_from_slice(raw);
        } else {
            self.convert(raw, &mut picture);
        }
        Ok(picture)
    }

    fn convert(&self, raw: &[u8], picture: &mut Picture) {
        let (color, width) = (picture.color(), self.size.width);
        let (row_bytes, depth) = (self.row_bytes(width) as usize, usize::from(depth(color)));
        let largest = if self.is_float { 1.0 } else { (u64::MAX >> (64 - self.bits)) as f64 };
        let full = [255.0, 65535.0, 1.0][depth / 2];
        let palette_full = match &self.model {
            Model::Palette(map) if map.iter().all(|&level| level < 256) => 255.0,
            Model::Palette(map) if map.iter().all(|level| level.is_multiple_of(256)) => 255.0 * 256.0,
            _ => 65535.0,
        };
        for (index, pixel) in picture.bytes_mut().chunks_mut(color.bytes_per_pixel().into()).enumerate() {
            let (x, y) = (index % width, index / width);
            let sample = |channel: usize| match self.is_planar {
                true => self.sample(&raw[(channel * self.rows + y) * row_bytes..], x),
                false => self.sample(&raw[y * row_bytes..], x * self.count + channel),
            };
            let level = |channel: usize| sample(channel) / largest;
            let alpha = if color.has_alpha() { level(self.model.channels()) } else { 1.0 };
            let cover = if self.alpha == Alpha::Premultiplied && alpha > 0.0 { alpha } else { 1.0 };
            let shade = |channel: usize| match &self.model {
                Model::WhiteIsZero => 1.0 - level(0) / cover,
                Model::BlackIsZero => level(0) / cover,
                Model::Rgb => level(channel) / cover,
                Model::Palette(map) => map[(channel << self.bits) + sample(0) as usize] as f64 / palette_full,
                Model::Cmyk => without_ink(level(channel) / cover, level(3) / cover, full),
            };
            let shades = if color.has_color() { 3 } else { 1 };
            for (channel, bytes) in pixel.chunks_mut(depth).enumerate() {
                let level = full * if channel < shades { shade(channel) } else { alpha };
                match depth {
                    1 => bytes[0] = (level + 0.5) as u8,
                    2 => bytes.copy_from_slice(&((level + 0.5) as u16).to_ne_bytes()),
                    _ => bytes.copy_from_slice(&(level as f32).to_ne_bytes()),
                }
            }
        }
    }

    /// Whole words are in the machine's byte order. Other depths are packed, from the highest bit down.
    fn sample(&self, row: &[u8], index: usize) -> f64 {
        match (self.bits, self.is_float) {
            (8, _) => row[index].into(),
            (16, _) => u16::from_ne_bytes(row.as_chunks().0[index]).into(),
            (32, false) => u32::from_ne_bytes(row.as_chunks().0[index]).into(),
            (32, true) => f32::from_ne_bytes(row.as_chunks().0[index]).into(),
            (64, false) => u64::from_ne_bytes(row.as_chunks().0[index]) as f64,
            (64, true) => f64::from_ne_bytes(row.as_chunks().0[index]),
            (bits, _) => {
                let start = index as u64 * bits as u64;
                let byte = |step: usize| row.get((start / 8) as usize + step).copied().unwrap_or(0);
                (u32::from_be_bytes([0, 1, 2, 3].map(byte)) << (start % 8) >> (32 - bits)).into()
            }
        }
    }
}

/// The light that a colored ink and black leave. For whole levels it is rounded down in single precision, as the
/// `image` crate does, so that a stored file gives the pixels that it gave.
fn without_ink(ink: f64, black: f64, full: f64) -> f64 {
    let [ink, black, white] = [ink * full, black * full, full].map(|level| level as f32);
    let light = f64::from((white - ink) * (1.0 - black / white));
    if full > 1.0 { light.floor() / full } else { light }
}
