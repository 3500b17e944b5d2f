//! Reads JPEG files strictly, where the `image` crate would fill what is missing with gray.

use image::ColorType;
use image::codecs::jpeg::{PixelDensity, PixelDensityUnit};
use image::metadata::Orientation;
use zune_jpeg::JpegDecoder;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions};

use super::decode::{check_density, cut_short, damaged, unsupported};
use super::directory::Directory;
use crate::grid::Size;
use crate::jigsaw::metadata::{Resolution, Unit};
use crate::jigsaw::{Error, Picture};

const PROGRESSIVE: u8 = 0xC2;
const END: u8 = 0xD9;
const START_OF_SCAN: u8 = 0xDA;

pub(super) fn read(bytes: &[u8]) -> Result<Picture, Error> {
    let options = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    // Stray bytes in the header are common and harmless, so only the pixels are read strictly. The TIFF decoder
    // reads from a `Vec` too, and so shares this one's machine code.
    let mut decoder =
        JpegDecoder::new_with_options(ZCursor::new(with_guard(bytes)), options.set_strict_mode(false));
    decoder.decode_headers().map_err(unreadable)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let (space, color) = match decoder.input_colorspace() {
        Some(ColorSpace::Luma) => (ColorSpace::Luma, ColorType::L8),
        Some(ColorSpace::LumaA) => (ColorSpace::LumaA, ColorType::La8),
        Some(ColorSpace::RGBA) => (ColorSpace::RGBA, ColorType::Rgba8),
        _ => (ColorSpace::RGB, ColorType::Rgb8),
    };
    let size = Size::new(width, height);
    check_density(bytes, size, color, 8 * 64 * 64)?;
    let exif = decoder.exif().cloned().unwrap_or_default();
    let mut picture = Picture::blank(size, color)?;
    picture.metadata.profile = decoder.icc_profile().map(Into::into);
    picture.metadata.resolution = match jfif_resolution(bytes) {
        Some(jfif) if jfif.unit.is_some() => Some(jfif),
        aspect => Directory::first(&exif).and_then(|exif| exif.resolution()).or(aspect),
    };
    decoder.set_options(options.set_strict_mode(true).jpeg_set_out_colorspace(space));
    decoder.decode_into(picture.bytes_mut()).map_err(|error| {
        let is_cut = error.is_recoverable_eof() || error.to_string().contains("Premature");
        if is_cut { cut_short(size) } else { unreadable(error) }
    })?;
    Ok(picture.upright(Orientation::from_exif_chunk(&exif)))
}

fn unreadable(error: DecodeErrors) -> Error {
    match error {
        DecodeErrors::Unsupported(_) => unsupported(error),
        _ => damaged(error.to_string().trim_matches(['"', '\n'])),
    }
}

/// Each marker's code and offset, with the rest of the file from its segment's body on.
fn markers(bytes: &[u8]) -> impl Iterator<Item = (u8, usize, &[u8])> {
    let mut next = 2;
    std::iter::from_fn(move || {
        let is_marker = |pair: &[u8]| matches!(pair, [0xFF, 0xC0..=0xCF | END..=0xFE]);
        let at = next + bytes.get(next..)?.windows(2).position(is_marker)?;
        let (length, body) = bytes[at + 2..].split_first_chunk().unwrap_or((&[0; 2], &[]));
        next = at + 2 + usize::from(u16::from_be_bytes(*length));
        Some((bytes[at + 1], at, body))
    })
}

/// The file as the decoder gets it. Even in strict mode, it takes zeros for what a progressive scan lacks. So ones
/// follow the data: no Huffman code is all ones, and a whole scan never gets to them.
fn with_guard(bytes: &[u8]) -> Vec<u8> {
    let is_progressive =
        markers(bytes).take_while(|marker| marker.0 != START_OF_SCAN).any(|marker| marker.0 == PROGRESSIVE);
    let Some((_, end, _)) = markers(bytes).find(|marker| marker.0 == END) else { return bytes.to_vec() };
    // Some cameras put a restart marker after the last block too, which strict mode would refuse.
    let data = match &bytes[..end] {
        [data @ .., 0xFF, 0xD0..=0xD7] | data => data,
    };
    [data, &[0xFF, 0].repeat(if is_progressive { 1024 } else { 0 }), &[0xFF, END]].concat()
}

/// From the JFIF segment, which the decoder passes over.
fn jfif_resolution(bytes: &[u8]) -> Option<Resolution> {
    let mut header = markers(bytes).take_while(|marker| marker.0 != START_OF_SCAN);
    let &[_, _, unit, a, b, c, d] =
        header.find_map(|marker| marker.2.strip_prefix(b"JFIF\0"))?.first_chunk()?;
    let unit = [None, Some(Unit::Inch), Some(Unit::Centimeter)].get(usize::from(unit))?;
    Resolution::new([[a, b], [c, d]].map(|pixels| u16::from_be_bytes(pixels).into()), *unit)
}

/// A resolution for the JFIF segment, if its 16-bit whole numbers can hold it to a part in 5,000.
pub(super) fn jfif_density(resolution: Resolution) -> Option<PixelDensity> {
    let whole = |(unit, own): (Unit, PixelDensityUnit)| {
        let fits = |pixels: f64| (f64::from(pixels.round() as u16) - pixels).abs() < pixels / 5000.0;
        let pixels = resolution.per(unit).filter(|pixels| pixels.iter().copied().all(fits))?;
        Some(PixelDensity { density: pixels.map(|pixels| pixels.round() as u16).into(), unit: own })
    };
    let (inch, centimeter) =
        ((Unit::Inch, PixelDensityUnit::Inches), (Unit::Centimeter, PixelDensityUnit::Centimeters));
    match resolution.unit {
        None => Some(PixelDensity {
            density: resolution.aspect().into(),
            unit: PixelDensityUnit::PixelAspectRatio,
        }),
        Some(Unit::Centimeter) => whole(centimeter).or_else(|| whole(inch)),
        Some(_) => whole(inch).or_else(|| whole(centimeter)),
    }
}
