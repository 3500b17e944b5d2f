//! A picture as an array of numbers, for programs that hold their pixels in one.

use super::color::{color_type, depth};
use super::{Error, Picture};
use crate::grid::Size;

/// Pixels row by row, each with its channels side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Samples<'a> {
    /// The width and height in pixels.
    pub size: Size,
    /// From 1 to 4: gray, gray and alpha, RGB, or RGB and alpha.
    pub channels: usize,
    /// The bytes of a sample: 1 or 2 for an unsigned integer, or 4 for a float, of which 1 is white.
    pub depth: usize,
    /// The samples, in the machine's byte order.
    pub bytes: &'a [u8],
}

impl Picture {
    /// A picture of these samples. Gray floats become RGB.
    ///
    /// ```
    /// use ninefold::Size;
    /// use ninefold::jigsaw::{Picture, Samples};
    ///
    /// let gray = Samples { size: Size::new(2, 1), channels: 1, depth: 2, bytes: &[1, 2, 3, 4] };
    /// assert_eq!(Picture::from_samples(gray)?.samples(), gray);
    /// assert!(Picture::from_samples(Samples { channels: 3, ..gray }).is_err());
    /// # Ok::<(), ninefold::jigsaw::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the bytes are not as many as the other fields say, or there are no pixels, or too many.
    pub fn from_samples(Samples { size, channels, depth, bytes }: Samples<'_>) -> Result<Self, Error> {
        if !matches!((channels, depth), (1..=4, 1 | 2 | 4))
            || size.cells().checked_mul(channels * depth) != Some(bytes.len())
        {
            return Err(Error::new(
                format!(
                    "{} bytes are not {size} pixels of {channels} channels of {depth} bytes",
                    bytes.len()
                ),
                "give 1 to 4 channels, and 1, 2 or 4 bytes for each",
            ));
        }
        let mut picture = Self::blank(size, color_type(depth as u8, channels > 2, channels % 2 == 0))?;
        if picture.bytes().len() == bytes.len() {
            picture.bytes_mut().copy_from_slice(bytes);
            return Ok(picture);
        }
        let widened = picture.bytes_mut().chunks_mut((channels + 2) * depth);
        for (pixel, gray) in widened.zip(bytes.chunks(channels * depth)) {
            let (red_and_green, rest) = pixel.split_at_mut(2 * depth);
            red_and_green.chunks_mut(depth).for_each(|sample| sample.copy_from_slice(&gray[..depth]));
            rest.copy_from_slice(gray);
        }
        Ok(picture)
    }

    /// The pixels, at their own depth.
    pub fn samples(&self) -> Samples<'_> {
        let (channels, depth) = (self.color().channel_count().into(), depth(self.color()).into());
        Samples { size: self.size(), channels, depth, bytes: self.bytes() }
    }
}
