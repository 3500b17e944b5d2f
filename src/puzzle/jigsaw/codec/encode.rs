//! Writes an image file, with the picture's profile and resolution as far as the format has a place for them.

use std::borrow::Cow;

use image::codecs::{bmp::BmpEncoder, jpeg::JpegEncoder, webp::WebPEncoder};
use image::{DynamicImage, ImageEncoder};

use super::{Format, bmp, jpeg, tiff_write};
use crate::jigsaw::color::{convert, depth};
use crate::jigsaw::metadata::{Resolution, Unit};
use crate::jigsaw::{Error, Picture};

type Written = Result<Vec<u8>, Box<dyn std::error::Error>>;

impl Picture {
    /// The bytes of an image file, as near to the picture's own depth as the format allows. It has the picture's
    /// ICC profile, and unless it is a GIF its resolution.
    ///
    /// # Errors
    /// If the format can't hold a picture this large.
    pub fn encode(&self, format: Format) -> Result<Vec<u8>, Error> {
        // Few programs read a TIFF of gray with alpha, so only a gray profile is a reason to write one.
        let needs_gray =
            self.metadata.profile_for(true).is_some() && self.metadata.profile_for(false).is_none();
        let color =
            if format == Format::Tiff && needs_gray { self.color() } else { format.nearest(self.color()) };
        let is_gray = !color.has_color() && !matches!(format, Format::WebP | Format::Bmp);
        let image = convert(self.to_image(), color);
        write(format, image, self.metadata.profile_for(is_gray), self.metadata.resolution)
            .map_err(|error| Error::new(format!("the picture can't be written: {error}"), "use PNG"))
    }
}

fn write(
    format: Format,
    image: DynamicImage,
    profile: Option<&[u8]>,
    resolution: Option<Resolution>,
) -> Written {
    let mut file = Vec::new();
    match format {
        Format::Png => return write_png(image, profile, resolution),
        Format::Gif => return write_gif(image, profile),
        Format::Tiff => return Ok(tiff_write::file(&image, profile, resolution)?),
        Format::Jpeg { quality } => {
            let mut encoder = JpegEncoder::new_with_quality(&mut file, quality.clamp(1, 100));
            let density = resolution.and_then(jpeg::jfif_density);
            encoder.set_pixel_density(density.unwrap_or_default());
            write_with(encoder, &image, profile, resolution.filter(|_| density.is_none()))?;
        }
        Format::WebP => write_with(WebPEncoder::new_lossless(&mut file), &image, profile, resolution)?,
        Format::Bmp => {
            write_with(BmpEncoder::new(&mut file), &image, None, None)?;
            bmp::annotate(&mut file, profile, resolution);
        }
    }
    Ok(file)
}

/// The resolution goes into an EXIF block.
fn write_with(
    mut encoder: impl ImageEncoder,
    image: &DynamicImage,
    profile: Option<&[u8]>,
    resolution: Option<Resolution>,
) -> Result<(), Box<dyn std::error::Error>> {
    if let Some(profile) = profile {
        encoder.set_icc_profile(profile.to_vec())?;
    }
    if let Some(resolution) = resolution {
        encoder.set_exif_metadata(tiff_write::exif(resolution)?)?;
    }
    Ok(encoder.write_image(image.as_bytes(), image.width(), image.height(), image.color().into())?)
}

fn write_png(image: DynamicImage, profile: Option<&[u8]>, resolution: Option<Resolution>) -> Written {
    use png::ColorType::{Grayscale, GrayscaleAlpha, Rgb, Rgba};
    let (color, mut info) = (image.color(), png::Info::with_size(image.width(), image.height()));
    info.color_type = [Grayscale, GrayscaleAlpha, Rgb, Rgba][usize::from(color.channel_count()) - 1];
    info.icc_profile = profile.map(Cow::Borrowed);
    info.pixel_dims = resolution.map(|resolution| {
        let ([xppu, yppu], unit) = match resolution.per(Unit::Meter) {
            Some(pixels) => (pixels.map(|pixels| pixels.round() as i32 as u32), png::Unit::Meter),
            None => (resolution.aspect().map(u32::from), png::Unit::Unspecified),
        };
        png::PixelDimensions { xppu, yppu, unit }
    });
    let mut samples = image.into_bytes();
    if depth(color) == 2 {
        info.bit_depth = png::BitDepth::Sixteen;
        samples.as_chunks_mut().0.iter_mut().for_each(|pair| *pair = u16::from_ne_bytes(*pair).to_be_bytes());
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::with_info(&mut file, info)?;
    encoder.set_compression(png::Compression::Fast);
    encoder.set_filter(png::Filter::Adaptive);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&samples)?;
    writer.finish()?;
    Ok(file)
}

fn write_gif(image: DynamicImage, profile: Option<&[u8]>) -> Written {
    let (Ok(width), Ok(height)) = (image.width().try_into(), image.height().try_into()) else {
        return Err("a GIF has at most 65,535 pixels a side".into());
    };
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[])?;
    if let Some(profile) = profile {
        encoder.write_raw_extension(gif::Extension::Application.into(), &[b"ICCRGBG1012", profile])?;
    }
    let mut frame = gif::Frame::from_rgba(width, height, &mut image.into_rgba8());
    frame.dispose = gif::DisposalMethod::Background;
    encoder.write_frame(&frame)?;
    Ok(encoder.into_inner()?)
}
