//! Pictures to and from the bytes of image files.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{ColorType, DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, ImageResult};

use super::{Error, Picture};
use crate::grid::{Orientation, Size};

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

/// The bytes of one channel.
fn depth(color: ColorType) -> u8 {
    color.bytes_per_pixel() / color.channel_count()
}

fn color_type(depth: u8, hue: bool, alpha: bool) -> ColorType {
    use ColorType::{L8, L16, La8, La16, Rgb8, Rgb16, Rgb32F, Rgba8, Rgba16, Rgba32F};
    let types = match depth {
        1 => [L8, La8, Rgb8, Rgba8],
        2 => [L16, La16, Rgb16, Rgba16],
        _ => [Rgb32F, Rgba32F, Rgb32F, Rgba32F],
    };
    types[2 * usize::from(hue) + usize::from(alpha)]
}

/// The narrowest color type that holds both.
pub(super) fn common_color(a: ColorType, b: ColorType) -> ColorType {
    color_type(depth(a).max(depth(b)), a.has_color() || b.has_color(), a.has_alpha() || b.has_alpha())
}

impl Picture {
    /// Reads a file of any [`Format`], and turns the picture as its EXIF orientation says.
    ///
    /// # Errors
    /// If the file is no picture, is damaged, or claims a size over the limit.
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        let Some(format) = Format::from_signature(bytes) else {
            let cause =
                if bytes.is_empty() { "the file is empty" } else { "this is not a picture that can be read" };
            return Err(Error::new(cause, "use PNG, JPEG, WebP, BMP, GIF or TIFF"));
        };
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format.codec());
        let mut limits = image::Limits::default();
        limits.max_alloc = Some(2 << 30);
        reader.limits(limits);
        let mut decoder = reader.into_decoder().map_err(unreadable)?;
        let (width, height) = decoder.dimensions();
        let way = decoder.orientation().map_or(Orientation::UPRIGHT, |way| exif_orientation(way.to_exif()));
        let (size, color) = (Size::new(width as usize, height as usize), decoder.color_type());
        let length = Self::length(size, color)?;
        if is_cut_short(bytes, format, length) {
            let cause = format!("the file is cut short: it ends before its {size} pixels do");
            return Err(Error::new(cause, REPLACE));
        }
        let mut picture = Self::blank(size, color)?;
        decoder.read_image(picture.bytes_mut()).map_err(unreadable)?;
        Ok(if way == Orientation::UPRIGHT { picture } else { picture.turned(way) })
    }

    /// The bytes of an image file, as near to the picture's own depth as the format allows.
    ///
    /// # Errors
    /// If the format can't hold a picture this large.
    pub fn encode(&self, format: Format) -> Result<Vec<u8>, Error> {
        let image = convert(self.to_image(), format.nearest(self.color()));
        let mut file = Cursor::new(Vec::new());
        let written = match format {
            Format::Jpeg { quality } => {
                image.write_with_encoder(JpegEncoder::new_with_quality(&mut file, quality.clamp(1, 100)))
            }
            _ => image.write_to(&mut file, format.codec()),
        };
        written.map_err(|error| Error::new(format!("the picture can't be written: {error}"), "use PNG"))?;
        Ok(file.into_inner())
    }

    pub(crate) fn to_image(&self) -> DynamicImage {
        DynamicImage::from_decoder(Decoded(self)).expect("a picture has the bytes of all its pixels")
    }

    pub(super) fn in_color(self, color: ColorType) -> Result<Self, Error> {
        if self.color() == color {
            return Ok(self);
        }
        let mut picture = Self::blank(self.size(), color)?;
        picture.bytes_mut().copy_from_slice(convert(self.to_image(), color).as_bytes());
        Ok(picture)
    }
}

const REPLACE: &str = "get the file again, or leave it out";

fn unreadable(error: ImageError) -> Error {
    match error {
        ImageError::Limits(_) => Error::new("the picture is over the limit on size", "use a smaller picture"),
        ImageError::Unsupported(error) => {
            Error::new(format!("the picture can't be read: {error}"), "save it as PNG")
        }
        _ => Error::new(format!("the file is damaged: {}", error.to_string().trim()), REPLACE),
    }
}

/// Whether a file can't hold the `length` bytes of pixels that it claims. This refuses a false header before
/// memory is taken, and a JPEG without its end, which the decoder would fill with gray.
fn is_cut_short(bytes: &[u8], format: Format, length: usize) -> bool {
    // Deflate packs 1,032 to 1 at best, and a bit of a palette picture can become four bytes.
    let too_dense = |most: usize| length / most > bytes.len();
    match format {
        Format::Png => too_dense(1032 * 32),
        Format::Jpeg { .. } => too_dense(8 * 64 * 64) || !jpeg_has_end(bytes),
        _ => false,
    }
}

/// Steps over the header's segments, since a thumbnail in one has an end of its own.
fn jpeg_has_end(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xDA;
    let mut rest = &bytes[2..];
    while let [0xFF, marker, high, low, ..] = *rest {
        let length = match marker {
            START_OF_SCAN => break,
            0xFF => 1,
            _ => 2 + usize::from(u16::from_be_bytes([high, low])),
        };
        rest = rest.get(length..).unwrap_or_default();
    }
    rest.windows(2).rev().any(|pair| pair == [0xFF, 0xD9])
}

fn exif_orientation(code: u8) -> Orientation {
    let ways = [(0, false), (0, true), (2, false), (2, true), (3, true), (1, false), (1, true), (3, false)];
    let (turns, flipped) = ways[usize::from(code.clamp(1, 8)) - 1];
    Orientation::new(turns, flipped)
}

fn convert(image: DynamicImage, color: ColorType) -> DynamicImage {
    match color {
        ColorType::L8 => image.into_luma8().into(),
        ColorType::La8 => image.into_luma_alpha8().into(),
        ColorType::Rgb8 => image.into_rgb8().into(),
        ColorType::Rgba8 => image.into_rgba8().into(),
        ColorType::L16 => image.into_luma16().into(),
        ColorType::La16 => image.into_luma_alpha16().into(),
        ColorType::Rgb16 => image.into_rgb16().into(),
        ColorType::Rgba16 => image.into_rgba16().into(),
        ColorType::Rgb32F => image.into_rgb32f().into(),
        _ => image.into_rgba32f().into(),
    }
}

/// Hands bytes to the `image` crate, which makes a picture of any color type only from a decoder.
struct Decoded<'a>(&'a Picture);

impl ImageDecoder for Decoded<'_> {
    fn dimensions(&self) -> (u32, u32) {
        (self.0.size().width as u32, self.0.size().height as u32)
    }

    fn color_type(&self) -> ColorType {
        self.0.color()
    }

    fn read_image(self, buffer: &mut [u8]) -> ImageResult<()> {
        buffer.copy_from_slice(self.0.bytes());
        Ok(())
    }

    fn read_image_boxed(self: Box<Self>, buffer: &mut [u8]) -> ImageResult<()> {
        self.read_image(buffer)
    }
}
