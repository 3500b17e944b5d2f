//! Reads the first page of a TIFF or BigTIFF file.
//!
//! The `tiff` crate undoes strips, tiles and compression, but refuses palettes and depths such as 12 bits. So it
//! gets a copy of the file whose tags claim plain gray samples, or plain bytes, and `tiff_samples` gives those
//! their meaning.

use std::io::Cursor;

use image::metadata::Orientation;
use tiff::TiffError;
use tiff::decoder::{ChunkType, DecodingResult, Limits};
use tiff::tags::Tag;

use super::decode::{MOST_MEMORY, cut_short, damaged, too_large, unsupported};
use super::directory::Directory;
use super::tiff_samples::{Alpha, Model, Samples};
use crate::grid::Size;
use crate::jigsaw::{Error, Picture};

type Decoder<'a> = tiff::decoder::Decoder<Cursor<&'a [u8]>>;

pub(super) fn read(bytes: &[u8]) -> Result<Picture, Error> {
    let mut tags = open(bytes)?;
    let directory = Directory::first(bytes).ok_or_else(|| damaged("it has no directory of tags"))?;
    let samples = describe(&mut tags)?;
    Picture::length(samples.size, samples.color())?;
    let mut raw = unpack(&disguise(bytes, &directory, &mut tags, &samples)?, samples.size)?;
    let mut picture = samples.picture(raw.as_buffer(0).as_bytes())?;
    picture.metadata.profile = tags.get_tag_u8_vec(Tag::IccProfile).ok().map(Into::into);
    picture.metadata.resolution = directory.resolution();
    let orientation =
        first(&mut tags, Tag::Orientation)?.and_then(|code| Orientation::from_exif(code.try_into().ok()?));
    picture.metadata.has_more_frames = has_more_pages(tags);
    Ok(picture.upright(orientation))
}

fn open(bytes: &[u8]) -> Result<Decoder<'_>, Error> {
    let mut limits = Limits::default();
    (limits.decoding_buffer_size, limits.intermediate_buffer_size) = (MOST_MEMORY / 2, MOST_MEMORY / 2);
    Ok(Decoder::new(Cursor::new(bytes)).map_err(unreadable)?.with_limits(limits))
}

fn list(tags: &mut Decoder, tag: Tag) -> Result<Vec<u64>, Error> {
    Ok(tags.find_tag_unsigned_vec(tag).map_err(unreadable)?.unwrap_or_default())
}

fn first(tags: &mut Decoder, tag: Tag) -> Result<Option<usize>, Error> {
    list(tags, tag)?.first().map(|&value| value.try_into().map_err(|_| too_large())).transpose()
}

fn describe(tags: &mut Decoder) -> Result<Samples, Error> {
    let refuse = |what: &str| Err(unsupported(format!("it is a TIFF {what}")));
    let (width, height) = tags.dimensions().map_err(unreadable)?;
    let bits = first(tags, Tag::BitsPerSample)?.unwrap_or(1);
    let is_float = match (first(tags, Tag::SampleFormat)?.unwrap_or(1), bits) {
        (1, 1..=16 | 32 | 64) => false,
        (3, 32 | 64) => true,
        (1, _) => return refuse(&format!("of {bits}-bit integers")),
        (2, _) => return refuse("of signed integers, which have no agreed black and white"),
        (3, _) => return refuse(&format!("of {bits}-bit floats")),
        _ => return refuse("whose samples are complex numbers, or of no stated type"),
    };
    let model = match first(tags, Tag::PhotometricInterpretation)? {
        Some(0) => Model::WhiteIsZero,
        Some(1) => Model::BlackIsZero,
        Some(2) => Model::Rgb,
        Some(3) => match list(tags, Tag::ColorMap)? {
            map if bits <= 16 && map.len() == 3 << bits => Model::Palette(map),
            _ => return Err(damaged(format!("its palette doesn't suit {bits} bits a pixel"))),
        },
        Some(5) => Model::Cmyk,
        _ => return refuse("whose colors are not gray, RGB, CMYK or from a palette"),
    };
    if first(tags, Tag::FillOrder)? == Some(2) {
        return refuse("with the bits of each byte in reverse");
    }
    let count = first(tags, Tag::SamplesPerPixel)?.unwrap_or(1);
    let alpha = match (count.checked_sub(model.channels()), &list(tags, Tag::ExtraSamples)?[..]) {
        (Some(0), []) => Alpha::None,
        (Some(1), []) => Alpha::Straight,
        (Some(extra), kinds @ [kind, ..])
            if extra == kinds.len() && (model.channels() > 1 || extra == 1 && *kind > 0) =>
        {
            match kind {
                1 => Alpha::Premultiplied,
                2 => Alpha::Straight,
                _ => Alpha::None,
            }
        }
        _ => return refuse(&format!("of {count} channels that are not just colors and alpha")),
    };
    let is_planar = count > 1 && first(tags, Tag::PlanarConfiguration)? == Some(2);
    // The `tiff` crate panics on planes whose last tiles are not full, so it is told that they are.
    let tile_rows = first(tags, Tag::TileLength)?
        .filter(|_| is_planar && tags.get_chunk_type() == ChunkType::Tile)
        .unwrap_or(1);
    let rows = u32::try_from(tile_rows).ok().and_then(|tile_rows| height.checked_next_multiple_of(tile_rows));
    Ok(Samples {
        rows: rows.ok_or_else(too_large)? as usize,
        size: Size::new(width as usize, height as usize),
        count,
        bits,
        is_float,
        is_planar,
        model,
        alpha,
    })
}

/// A copy of the file that the `tiff` crate will unpack without looking at its colors.
fn disguise(
    bytes: &[u8],
    directory: &Directory,
    tags: &mut Decoder,
    samples: &Samples,
) -> Result<Vec<u8>, Error> {
    let mut copy = bytes.to_vec();
    directory.overwrite(&mut copy, Tag::PhotometricInterpretation, 1);
    directory.overwrite(&mut copy, Tag::ImageLength, samples.rows as u32);
    if (9..16).contains(&samples.bits) {
        if first(tags, Tag::Predictor)?.is_some_and(|code| code != 1)
            || first(tags, Tag::Compression)? == Some(7)
        {
            return Err(unsupported(format!(
                "it is a TIFF of {} bits with a predictor or JPEG",
                samples.bits
            )));
        }
        for tag in [Tag::ImageWidth, Tag::TileWidth] {
            let length = samples.row_bytes(first(tags, tag)?.unwrap_or(0));
            directory.overwrite(&mut copy, tag, length.try_into().map_err(|_| too_large())?);
        }
        directory.overwrite(&mut copy, Tag::BitsPerSample, 8);
        if !samples.is_planar {
            directory.overwrite(&mut copy, Tag::SamplesPerPixel, 1);
            directory.hide(&mut copy, Tag::ExtraSamples);
        }
    }
    Ok(copy)
}

fn unpack(file: &[u8], size: Size) -> Result<DecodingResult, Error> {
    let mut raw = DecodingResult::U8(Vec::new());
    match open(file)?.read_image_to_buffer(&mut raw) {
        Ok(layout) if raw.as_buffer(0).byte_len() < layout.complete_len => Err(too_large()),
        Ok(_) => Ok(raw),
        Err(TiffError::IoError(error)) if error.kind() == std::io::ErrorKind::UnexpectedEof => {
            Err(cut_short(size))
        }
        Err(error) => Err(unreadable(error)),
    }
}

/// Previews and masks are no pages.
fn has_more_pages(mut tags: Decoder) -> bool {
    const PREVIEW_OR_MASK: usize = 0b101;
    while tags.more_images() {
        let kind = tags.next_image().ok().and_then(|()| first(&mut tags, Tag::NewSubfileType).ok()?);
        if kind.unwrap_or(0) & PREVIEW_OR_MASK == 0 {
            return true;
        }
    }
    false
}

fn unreadable(error: TiffError) -> Error {
    match error {
        TiffError::LimitsExceeded => too_large(),
        TiffError::UnsupportedError(feature) => unsupported(feature),
        _ => damaged(error),
    }
}
