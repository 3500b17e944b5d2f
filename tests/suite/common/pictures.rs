//! Pictures that the jigsaw tests draw for themselves.

use std::io::Cursor;

use image::{DynamicImage, ImageBuffer, ImageFormat, Rgb};
use ninefold::jigsaw::Picture;

/// A number from 0 to 1 that looks random.
pub fn scatter(parts: [u32; 4]) -> f32 {
    let mix = |hash: u64, part: u32| {
        let hash = (hash ^ u64::from(part)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        hash ^ hash >> 29
    };
    (mix(parts.into_iter().fold(1, mix), 0) >> 40) as f32 / (1 << 24) as f32
}

/// Colored clouds, with detail at every scale as a photo has, in 16 bits a channel.
pub fn deep_clouds(width: u32, height: u32, seed: u32) -> DynamicImage {
    let layer = |x: u32, y: u32, channel: u32, scale: u32| {
        let corner =
            |right: u32, down: u32| scatter([x / scale + right, y / scale + down, scale, seed * 3 + channel]);
        let blend = |a: f32, b: f32, at: u32| a + (b - a) * (at % scale) as f32 / scale as f32;
        blend(blend(corner(0, 0), corner(1, 0), x), blend(corner(0, 1), corner(1, 1), x), y)
    };
    let level = |x, y, channel| {
        let layers = [(37, 0.45), (13, 0.3), (5, 0.2), (2, 0.05)];
        layers.map(|(scale, share)| share * layer(x, y, channel, scale)).iter().sum::<f32>()
    };
    let pixel = |x, y| Rgb([0, 1, 2].map(|channel| (level(x, y, channel) * 65535.0) as u16));
    ImageBuffer::from_fn(width, height, pixel).into()
}

pub fn clouds(width: u32, height: u32, seed: u32) -> DynamicImage {
    deep_clouds(width, height, seed).into_rgb8().into()
}

/// Pixels that have nothing to do with their neighbors.
pub fn snow(width: u32, height: u32) -> DynamicImage {
    ImageBuffer::from_fn(width, height, |x, y| Rgb([0, 1, 2].map(|c| (scatter([x, y, c, 0]) * 256.0) as u8)))
        .into()
}

pub fn file_bytes(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

pub fn picture(image: &DynamicImage) -> Picture {
    Picture::decode(&file_bytes(image, ImageFormat::Png)).unwrap()
}

/// The picture in all eight orientations, upright first, by the `image` crate's own turning.
pub fn all_ways(image: &DynamicImage) -> Vec<DynamicImage> {
    let turns = |image: DynamicImage| [image.clone(), image.rotate90(), image.rotate180(), image.rotate270()];
    [image.clone(), image.fliph()].into_iter().flat_map(turns).collect()
}
