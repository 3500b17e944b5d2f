//! Writes TIFF files and EXIF blocks tag by tag, since the `image` crate can't state a resolution.

use std::io::Cursor;

use image::DynamicImage;
use tiff::TiffResult;
use tiff::encoder::{DirectoryEncoder, Rational, TiffEncoder, TiffKindStandard};
use tiff::tags::{Tag, Type};

use crate::jigsaw::color::depth;
use crate::jigsaw::metadata::{Resolution, Unit};

type Tags<'a, 'b> = DirectoryEncoder<'a, &'b mut Cursor<Vec<u8>>, TiffKindStandard>;

const STRIP_BYTES: usize = 1 << 20;

pub(super) fn file(
    image: &DynamicImage,
    profile: Option<&[u8]>,
    resolution: Option<Resolution>,
) -> TiffResult<Vec<u8>> {
    let (color, row_bytes) = (image.color(), image.as_bytes().len() / image.height() as usize);
    let (rows, each) =
        (STRIP_BYTES.div_ceil(row_bytes), |value: u16| vec![value; color.channel_count().into()]);
    with_directory(|tags| {
        let (mut offsets, mut lengths) = (Vec::new(), Vec::new());
        for strip in image.as_bytes().chunks(rows * row_bytes) {
            offsets.push(u32::try_from(tags.write_data(strip)?)?);
            lengths.push(u32::try_from(strip.len())?);
        }
        // Values start on even offsets, so the profile, which may be of odd length, comes last.
        tags.write_data(&[0u8][..image.as_bytes().len() % 2])?;
        write_resolution(tags, resolution.unwrap_or(Resolution { pixels: [1.0; 2], unit: None }))?;
        tags.write_tag(Tag::ImageWidth, image.width())?;
        tags.write_tag(Tag::ImageLength, image.height())?;
        tags.write_tag(Tag::BitsPerSample, &each(8 * u16::from(depth(color)))[..])?;
        tags.write_tag(Tag::SampleFormat, &each(if depth(color) == 4 { 3 } else { 1 })[..])?;
        tags.write_tag(Tag::SamplesPerPixel, u16::from(color.channel_count()))?;
        tags.write_tag(Tag::Compression, 1u16)?;
        tags.write_tag(Tag::PhotometricInterpretation, 1 + u16::from(color.has_color()))?;
        tags.write_tag(Tag::RowsPerStrip, rows as u32)?;
        tags.write_tag(Tag::StripOffsets, &offsets[..])?;
        tags.write_tag(Tag::StripByteCounts, &lengths[..])?;
        if color.has_alpha() {
            tags.write_tag(Tag::ExtraSamples, 2u16)?;
        }
        if let Some(profile) = profile {
            let entry = tags.write_entry_bytes(Type::UNDEFINED, profile)?;
            tags.extend_from(&[(Tag::IccProfile, entry)].into_iter().collect());
        }
        Ok(())
    })
}

/// An EXIF block that states a resolution.
pub(super) fn exif(resolution: Resolution) -> TiffResult<Vec<u8>> {
    with_directory(|tags| write_resolution(tags, resolution))
}

fn with_directory(fill: impl FnOnce(&mut Tags) -> TiffResult<()>) -> TiffResult<Vec<u8>> {
    let mut file = Cursor::new(Vec::new());
    let mut encoder = TiffEncoder::new(&mut file)?;
    let mut tags = encoder.image_directory()?;
    fill(&mut tags)?;
    tags.finish()?;
    Ok(file.into_inner())
}

fn write_resolution(tags: &mut Tags, resolution: Resolution) -> TiffResult<()> {
    let (unit, [across, down]) = match (resolution.unit, resolution.per(Unit::Centimeter)) {
        (Some(Unit::Inch), _) => (2u16, resolution.pixels),
        (_, Some(pixels)) => (3, pixels),
        (_, None) => (1, resolution.pixels),
    };
    tags.write_tag(Tag::ResolutionUnit, unit)?;
    tags.write_tag(Tag::XResolution, fraction(across))?;
    tags.write_tag(Tag::YResolution, fraction(down))
}

/// With as many decimals as 32 bits hold.
fn fraction(value: f64) -> Rational {
    let mut scales = (0..=9).rev().map(|decimals| 10u32.pow(decimals));
    let scale = scales.find(|&scale| value * f64::from(scale) <= u32::MAX.into()).unwrap_or(1);
    let scaled = (value * f64::from(scale)).round() as u32;
    let common = num_integer::gcd(scaled, scale);
    Rational { n: scaled / common, d: scale / common }
}
