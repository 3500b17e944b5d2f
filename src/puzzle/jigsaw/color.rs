//! Color types, and taking a picture from one to another.

use image::{ColorType, DynamicImage, ImageDecoder, ImageResult};

use super::{Error, Picture};

/// The bytes of one channel.
pub(super) fn depth(color: ColorType) -> u8 {
    color.bytes_per_pixel() / color.channel_count()
}

pub(super) fn color_type(depth: u8, hue: bool, alpha: bool) -> ColorType {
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
    pub(crate) fn to_image(&self) -> DynamicImage {
        DynamicImage::from_decoder(Decoded(self)).expect("a picture has the bytes of all its pixels")
    }

    pub(super) fn in_color(self, color: ColorType) -> Result<Self, Error> {
        if self.color() == color {
            return Ok(self);
        }
        let mut picture = Self::blank(self.size(), color)?;
        picture.bytes_mut().copy_from_slice(convert(self.to_image(), color).as_bytes());
        picture.metadata = self.metadata;
        Ok(picture)
    }
}

pub(super) fn convert(image: DynamicImage, color: ColorType) -> DynamicImage {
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
