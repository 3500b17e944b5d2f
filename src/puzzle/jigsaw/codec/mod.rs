//! Pictures to and from the bytes of image files.
//!
//! `decode` and `encode` hand each format to its library. The other files hold what those leave undone.

mod bmp;
mod decode;
mod directory;
mod encode;
mod jpeg;
mod tiff_read;
mod tiff_samples;
mod tiff_write;

use image::{ColorType, ImageFormat};

use super::Picture;
use super::color::{color_type, depth};

/// A kind of image file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Lossless, up to 16 bits a channel.
    Png,
    /// Lossy, without alpha.
    Jpeg {
        /// From 1 to 100.
        quality: u8,
    },
    /// Written without loss, at 8 bits a channel.
    WebP,
    /// Lossless, at 8 bits a channel.
    Bmp,
    /// 256 colors at most.
    Gif,
    /// Lossless, at any depth.
    Tiff,
}

impl Format {
    /// The format that a file name's extension stands for, in either case. JPEG gets quality 95.
    ///
    /// ```
    /// use ninefold::jigsaw::Format;
    ///
    /// assert_eq!(Format::from_extension("TIF"), Some(Format::Tiff));
    /// assert_eq!(Format::from_extension("db"), None);
    /// ```
    pub fn from_extension(extension: &str) -> Option<Self> {
        Self::from_codec(ImageFormat::from_extension(extension)?)
    }

    /// The format that a file's first bytes announce. Sixteen are enough.
    pub fn from_signature(bytes: &[u8]) -> Option<Self> {
        if bytes.starts_with(b"II+\0\x08\0\0\0") || bytes.starts_with(b"MM\0+\0\x08\0\0") {
            return Some(Self::Tiff); // BigTIFF
        }
        Self::from_codec(image::guess_format(bytes).ok()?)
    }

    /// Whether a file of this format is sure to keep every pixel of `picture` as it is.
    pub fn keeps(self, picture: &Picture) -> bool {
        let lossy = matches!(self, Self::Jpeg { .. } | Self::Gif);
        !lossy && depth(self.nearest(picture.color())) == depth(picture.color())
    }

    fn from_codec(codec: ImageFormat) -> Option<Self> {
        let all = [Self::Png, Self::Jpeg { quality: 95 }, Self::WebP, Self::Bmp, Self::Gif, Self::Tiff];
        all.into_iter().find(|format| format.codec() == codec)
    }

    fn codec(self) -> ImageFormat {
        match self {
            Self::Png => ImageFormat::Png,
            Self::Jpeg { .. } => ImageFormat::Jpeg,
            Self::WebP => ImageFormat::WebP,
            Self::Bmp => ImageFormat::Bmp,
            Self::Gif => ImageFormat::Gif,
            Self::Tiff => ImageFormat::Tiff,
        }
    }

    /// The color type nearest to `color` that this format can be written in.
    fn nearest(self, color: ColorType) -> ColorType {
        let (depth, hue, alpha) = (depth(color), color.has_color(), color.has_alpha());
        match self {
            Self::Png => color_type(depth.min(2), hue, alpha),
            Self::Jpeg { .. } => color_type(1, hue, false),
            Self::WebP => color_type(1, hue, alpha),
            Self::Bmp => color_type(1, hue || alpha, alpha),
            Self::Gif => color_type(1, true, alpha),
            Self::Tiff => color_type(depth, hue || alpha, alpha),
        }
    }
}
