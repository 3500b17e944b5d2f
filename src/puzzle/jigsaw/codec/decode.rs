//! Reads an image file: its first frame, turned upright, with its profile and resolution.

use std::fmt::Display;
use std::io::Cursor;

use image::codecs::{bmp::BmpDecoder, gif::GifDecoder, png::PngDecoder, webp::WebPDecoder};
use image::metadata::Orientation as ExifOrientation;
use image::{ColorType, ImageDecoder, ImageError};

use super::directory::Directory;
use super::{Format, bmp, jpeg, tiff_read};
use crate::grid::{Orientation, Size};
use crate::jigsaw::metadata::{Metadata, Resolution, Unit};
use crate::jigsaw::{Error, Picture};

/// The most bytes that a decoder may take for its own use.
pub(super) const MOST_MEMORY: usize = 2 << 30;
const REPLACE: &str = "get the file again, or leave it out";

impl Picture {
    /// Reads a file of any [`Format`], and turns the picture as its EXIF orientation says. Of several pages or
    /// frames, it reads the first.
    ///
    /// # Errors
    /// If the file is no picture, is damaged, or claims a size over the limit.
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        match Format::from_signature(bytes) {
            Some(Format::Png) => read_png(bytes),
            Some(Format::Jpeg { .. }) => jpeg::read(bytes),
            Some(Format::WebP) => read_webp(bytes),
            Some(Format::Bmp) => {
                read(BmpDecoder::new(Cursor::new(bytes)).map_err(unreadable)?, bmp::metadata(bytes))
            }
            Some(Format::Gif) => read_gif(bytes),
            Some(Format::Tiff) => tiff_read::read(bytes),
            None => Err(Error::new(
                if bytes.is_empty() { "the file is empty" } else { "this is not a picture that can be read" },
                "use PNG, JPEG, WebP, BMP, GIF or TIFF",
            )),
        }
    }

    /// The picture as it is meant to be seen, by its EXIF or TIFF orientation.
    pub(super) fn upright(self, orientation: Option<ExifOrientation>) -> Self {
        let ways =
            [(0, false), (0, true), (2, false), (2, true), (3, true), (1, false), (1, true), (3, false)];
        match ways[orientation.map_or(0, |way| usize::from(way.to_exif()) - 1)] {
            (0, false) => self,
            (turns, flipped) => self.turned(Orientation::new(turns, flipped)),
        }
    }
}

fn read_png(bytes: &[u8]) -> Result<Picture, Error> {
    let decoder = PngDecoder::with_limits(Cursor::new(bytes), limits()).map_err(unreadable)?;
    // Deflate packs 1,032 to 1 at best, and a bit of a palette picture can become four bytes.
    check_density(bytes, size_of(&decoder), decoder.color_type(), 1032 * 32)?;
    let mut header = png::Decoder::new_with_limits(Cursor::new(bytes), png::Limits { bytes: MOST_MEMORY });
    header.set_ignore_iccp_chunk(true);
    header.set_ignore_text_chunk(true);
    let header = header.read_info().map_err(damaged)?;
    let info = header.info();
    let resolution = info.pixel_dims.and_then(|png::PixelDimensions { xppu, yppu, unit }| {
        Resolution::new([xppu, yppu].map(f64::from), (unit == png::Unit::Meter).then_some(Unit::Meter))
    });
    // The picture that is read need not be one of the animation's frames.
    let has_more_frames =
        info.animation_control.is_some_and(|control| control.num_frames > 1 || info.frame_control.is_none());
    read(decoder, Metadata { resolution, has_more_frames, ..Metadata::default() })
}

fn read_webp(bytes: &[u8]) -> Result<Picture, Error> {
    let decoder = WebPDecoder::new(Cursor::new(bytes)).map_err(unreadable)?;
    let has_more_frames = decoder.has_animation();
    read(decoder, Metadata { has_more_frames, ..Metadata::default() })
}

fn read_gif(bytes: &[u8]) -> Result<Picture, Error> {
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    let has_more_frames = options
        .read_info(Cursor::new(bytes))
        .is_ok_and(|mut frames| (0..2).all(|_| matches!(frames.next_frame_info(), Ok(Some(_)))));
    let decoder = GifDecoder::new(Cursor::new(bytes)).map_err(unreadable)?;
    read(decoder, Metadata { has_more_frames, ..Metadata::default() })
}

/// Reads the pixels, and adds what the decoder knows to `metadata`.
fn read(mut decoder: impl ImageDecoder, mut metadata: Metadata) -> Result<Picture, Error> {
    decoder.set_limits(limits()).map_err(unreadable)?;
    let exif = decoder.exif_metadata().ok().flatten().unwrap_or_default();
    let exif = exif.strip_prefix(b"Exif\0\0").unwrap_or(&exif);
    metadata.profile = metadata.profile.or_else(|| Some(decoder.icc_profile().ok()??.into()));
    metadata.resolution = metadata.resolution.or_else(|| Directory::first(exif)?.resolution());
    let mut picture = Picture::blank(size_of(&decoder), decoder.color_type())?;
    decoder.read_image(picture.bytes_mut()).map_err(unreadable)?;
    picture.metadata = metadata;
    Ok(picture.upright(ExifOrientation::from_exif_chunk(exif)))
}

fn size_of(decoder: &impl ImageDecoder) -> Size {
    let (width, height) = decoder.dimensions();
    Size::new(width as usize, height as usize)
}

fn limits() -> image::Limits {
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(MOST_MEMORY as u64);
    limits
}

/// Refuses a false header before memory is taken: a byte of the file gives `most` bytes of pixels at best.
pub(super) fn check_density(bytes: &[u8], size: Size, color: ColorType, most: usize) -> Result<(), Error> {
    if Picture::length(size, color)? / most > bytes.len() { Err(cut_short(size)) } else { Ok(()) }
}

pub(super) fn cut_short(size: Size) -> Error {
    Error::new(format!("the file is cut short: it ends before its {size} pixels do"), REPLACE)
}

pub(super) fn damaged(fault: impl Display) -> Error {
    Error::new(format!("the file is damaged: {}", fault.to_string().trim()), REPLACE)
}

pub(super) fn unsupported(feature: impl Display) -> Error {
    Error::new(format!("the picture can't be read: {feature}"), "save it as PNG")
}

pub(super) fn too_large() -> Error {
    Error::new("the picture is over the limit on size", "use a smaller picture")
}

fn unreadable(error: ImageError) -> Error {
    match error {
        ImageError::Limits(_) => too_large(),
        ImageError::Unsupported(error) => unsupported(error),
        _ => damaged(error),
    }
}
