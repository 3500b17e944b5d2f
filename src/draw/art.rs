//! What a book holds once however often it shows: a texture, a picture, or a board that spans pages.

use std::fmt;
use std::sync::Arc;

use super::scene::{Point, Scene, Shape};
#[cfg(feature = "jigsaw")]
use crate::{Size, jigsaw::Picture};

pub(super) enum Art {
    Shapes(Scene),
    /// A unit a pixel.
    #[cfg(feature = "jigsaw")]
    Pixels(image::RgbaImage),
}

/// Art that is laid on a scene, and shows only within an outline.
pub(super) struct Inlay {
    pub art: Arc<Art>,
    pub outline: Vec<Point>,
    /// Where the art's middle goes.
    pub center: Point,
    pub scale: f32,
    /// Degrees clockwise about `center`.
    pub angle: f32,
}

impl Art {
    /// The picture, made smaller if a side has over `longest` pixels.
    #[cfg(feature = "jigsaw")]
    pub(super) fn of(picture: &Picture, longest: usize) -> Arc<Self> {
        let (Size { width, height }, pixels) = (picture.size(), picture.to_image().into_rgba8());
        let shrunk =
            |length: usize| (length as u64 * longest as u64).div_ceil(width.max(height) as u64) as u32;
        Arc::new(Self::Pixels(match width.max(height) > longest {
            true => image::imageops::thumbnail(&pixels, shrunk(width), shrunk(height)),
            false => pixels,
        }))
    }

    pub(super) fn size(&self) -> Point {
        match self {
            Self::Shapes(scene) => (scene.width, scene.height),
            #[cfg(feature = "jigsaw")]
            Self::Pixels(pixels) => (pixels.width() as f32, pixels.height() as f32),
        }
    }
}

impl fmt::Debug for Art {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Art{:?}", self.size())
    }
}

impl Scene {
    /// The part of `art`, times `scale`, that has this `size` and starts at `corner`.
    pub(super) fn window(art: &Arc<Art>, scale: f32, corner: Point, (width, height): Point) -> Self {
        let whole = art.size();
        let inlay = Inlay {
            art: Arc::clone(art),
            outline: vec![(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)],
            center: (whole.0 * scale / 2.0 - corner.0, whole.1 * scale / 2.0 - corner.1),
            scale,
            angle: 0.0,
        };
        Self { width, height, shapes: vec![Shape::Inlay(inlay)] }
    }
}
