//! Pixels in memory, at the depth that their file had.

use std::fmt;
use std::hash::{Hash, Hasher};

use image::ColorType;

use super::Error;
use super::metadata::Metadata;
use crate::grid::{Orientation, Size};

/// The most bytes of pixels in one picture.
const MAX_BYTES: u64 = 1 << 30;

/// A tile or a whole picture: gray or color, with or without alpha, at 8, 16 or 32 bits a channel.
///
/// It keeps its file's ICC profile and resolution. Pictures are equal if their pixels are.
#[derive(Clone)]
pub struct Picture {
    size: Size,
    color: ColorType,
    /// Row by row, with samples in the machine's byte order.
    bytes: Vec<u8>,
    pub(super) metadata: Metadata,
}

/// A pixel's column and row.
pub(crate) type Point = (usize, usize);

impl Picture {
    /// The most pixels in one picture, and in all the tiles of a puzzle together.
    pub const MAX_PIXELS: usize = 250_000_000;

    /// A picture from red, green, blue and alpha bytes, row by row.
    ///
    /// # Errors
    /// If there are not four bytes for each pixel, or no pixels, or too many.
    pub fn from_rgba(size: Size, bytes: Vec<u8>) -> Result<Self, Error> {
        if Self::length(size, ColorType::Rgba8)? != bytes.len() {
            let cause = format!("{} bytes are not {size} pixels", bytes.len());
            return Err(Error::new(cause, "give four bytes for each pixel"));
        }
        Ok(Self { size, color: ColorType::Rgba8, bytes, metadata: Metadata::default() })
    }

    /// The width and height in pixels.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Red, green, blue and alpha bytes, row by row.
    pub fn to_rgba(&self) -> Vec<u8> {
        self.to_image().into_rgba8().into_raw()
    }

    /// The bytes that a picture would take, if that is within the limits.
    pub(super) fn length(size: Size, color: ColorType) -> Result<usize, Error> {
        let bytes = (size.cells() as u64).saturating_mul(color.bytes_per_pixel().into());
        if bytes == 0 {
            return Err(Error::new("the picture has no pixels", "use another picture"));
        }
        if size.cells() > Self::MAX_PIXELS || bytes > MAX_BYTES {
            let limit = format!("{} million pixels or 1 GiB", Self::MAX_PIXELS / 1_000_000);
            let cause = format!("a picture of {size} pixels is over the limit of {limit}");
            return Err(Error::new(cause, "use a smaller picture"));
        }
        Ok(bytes as usize)
    }

    /// A picture that is transparent, or black if `color` has no alpha.
    pub(super) fn blank(size: Size, color: ColorType) -> Result<Self, Error> {
        let (length, mut bytes) = (Self::length(size, color)?, Vec::new());
        bytes.try_reserve_exact(length).map_err(|_| {
            Error::new(format!("there is not enough memory for {size} pixels"), "use a smaller picture")
        })?;
        bytes.resize(length, 0);
        Ok(Self { size, color, bytes, metadata: Metadata::default() })
    }

    pub(super) fn color(&self) -> ColorType {
        self.color
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(super) fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.bytes
    }

    /// The bytes of a pixel, numbered row by row.
    #[inline]
    pub(super) fn pixel(&self, index: usize) -> &[u8] {
        let length = usize::from(self.color.bytes_per_pixel());
        &self.bytes[index * length..][..length]
    }

    /// A pixel's red, green, blue and alpha, where 255 is full.
    #[inline(always)]
    pub(super) fn levels(&self, index: usize) -> [f32; 4] {
        if self.color == ColorType::Rgb8 {
            let [red, green, blue] = self.bytes.as_chunks().0[index];
            return [red, green, blue, u8::MAX].map(f32::from);
        }
        let (bytes, channels) = (self.pixel(index), usize::from(self.color.channel_count()));
        let level = |channel: usize| match self.color {
            ColorType::L8 | ColorType::La8 | ColorType::Rgb8 | ColorType::Rgba8 => f32::from(bytes[channel]),
            ColorType::Rgb32F | ColorType::Rgba32F => {
                let level = f32::from_ne_bytes(bytes.as_chunks().0[channel]) * 255.0;
                if level.is_finite() { level } else { 0.0 }
            }
            _ => f32::from(u16::from_ne_bytes(bytes.as_chunks().0[channel])) / 257.0,
        };
        let alpha = if channels % 2 == 0 { level(channels - 1) } else { 255.0 };
        if channels > 2 {
            [level(0), level(1), level(2), alpha]
        } else {
            [level(0), level(0), level(0), alpha]
        }
    }

    /// Whether nothing shows through any pixel.
    #[cfg(feature = "images")]
    pub(crate) fn is_opaque(&self) -> bool {
        !self.color.has_alpha() || (0..self.size.cells()).all(|index| self.levels(index)[3] >= 255.0)
    }

    /// The byte ranges of the rows of a rectangle.
    fn rows(&self, (x, y): Point, size: Size) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let (width, length) = (self.size.width, usize::from(self.color.bytes_per_pixel()));
        (y..y + size.height).map(move |y| (y * width + x) * length..(y * width + x + size.width) * length)
    }

    pub(crate) fn part(&self, corner: Point, size: Size) -> Self {
        let rows: Vec<_> = self.rows(corner, size).map(|row| &self.bytes[row]).collect();
        Self { size, color: self.color, bytes: rows.concat(), metadata: self.metadata.clone() }
    }

    /// Lays `part`, which has this picture's color type, over it.
    pub(super) fn paste(&mut self, corner: Point, part: &Self) {
        for (to, from) in self.rows(corner, part.size).zip(part.rows((0, 0), part.size)) {
            self.bytes[to].copy_from_slice(&part.bytes[from]);
        }
    }

    pub(super) fn turned(&self, way: Orientation) -> Self {
        let mut turned = Self { size: way.size_of(self.size), ..self.clone() };
        if way.turns() % 2 == 1 {
            turned.metadata.resolution.iter_mut().for_each(|resolution| resolution.pixels.reverse());
        }
        if way != Orientation::UPRIGHT {
            let length = usize::from(self.color.bytes_per_pixel());
            for (index, pixel) in self.bytes.chunks(length).enumerate() {
                turned.bytes[way.move_cell(self.size, index) * length..][..length].copy_from_slice(pixel);
            }
        }
        turned
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        (self.size, self.color, &self.bytes) == (other.size, other.color, &other.bytes)
    }
}

impl Eq for Picture {}

impl Hash for Picture {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.size, self.color, &self.bytes).hash(state);
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Picture({}, {:?})", self.size, self.color)
    }
}
