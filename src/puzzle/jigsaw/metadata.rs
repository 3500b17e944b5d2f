//! What a picture's file says besides its pixels, and what of it a picture made of tiles inherits.

use std::sync::Arc;

use super::Picture;

#[derive(Clone, Default)]
pub(super) struct Metadata {
    /// The ICC profile. Tiles that are cut from one picture share it.
    pub(super) profile: Option<Arc<[u8]>>,
    pub(super) resolution: Option<Resolution>,
    /// The file has further pages or frames.
    pub(super) has_more_frames: bool,
    /// The file's samples are finer than the 32-bit floats that hold them here.
    pub(super) is_rounded: bool,
}

/// Pixels to a unit of length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Resolution {
    /// Across and down.
    pub(super) pixels: [f64; 2],
    /// Without a unit, the numbers give only a pixel's shape.
    pub(super) unit: Option<Unit>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Unit {
    Inch,
    Centimeter,
    Meter,
}

impl Unit {
    fn in_meters(self) -> f64 {
        match self {
            Self::Inch => 0.0254,
            Self::Centimeter => 0.01,
            Self::Meter => 1.0,
        }
    }
}

impl Resolution {
    /// Nothing, for the values that files have in place of an unknown resolution.
    pub(super) fn new(pixels: [f64; 2], unit: Option<Unit>) -> Option<Self> {
        let is_known = pixels.iter().all(|pixels| pixels.is_normal() && *pixels > 0.0);
        (is_known && (unit.is_some() || pixels != [1.0; 2])).then_some(Self { pixels, unit })
    }

    /// The pixels to `unit`, if the resolution is one of length.
    pub(super) fn per(self, unit: Unit) -> Option<[f64; 2]> {
        let ratio = unit.in_meters() / self.unit?.in_meters();
        Some(self.pixels.map(|pixels| pixels * ratio))
    }

    /// A pixel's shape, as a ratio of whole numbers.
    pub(super) fn aspect(self) -> [u16; 2] {
        let larger = self.pixels[0].max(self.pixels[1]);
        let [across, down] = self.pixels.map(|pixels| ((pixels / larger * 60_000.0).round() as u16).max(1));
        [across, down].map(|part| part / num_integer::gcd(across, down))
    }
}

impl Metadata {
    /// For a picture of these tiles. Where they differ, that is what most of those have that state anything.
    pub(super) fn shared_by<'a>(tiles: impl Iterator<Item = &'a Self> + Clone) -> Self {
        let profile = majority(tiles.clone().filter_map(|tile| tile.profile.as_ref())).cloned();
        Self { profile, resolution: majority(tiles.filter_map(|tile| tile.resolution)), ..Self::default() }
    }

    /// The profile, unless it is for other channels than those of a gray or an RGB file.
    pub(super) fn profile_for(&self, is_gray: bool) -> Option<&[u8]> {
        self.profile.as_deref().filter(|profile| match profile.get(16..20) {
            Some(b"GRAY") => is_gray,
            Some(b"CMYK") => false,
            _ => !profile.is_empty(),
        })
    }
}

/// The Boyer–Moore vote: the item that over half are equal to, or else any.
fn majority<T: PartialEq>(items: impl Iterator<Item = T>) -> Option<T> {
    let (mut leader, mut lead) = (None, 0);
    for item in items {
        match leader.as_ref() == Some(&item) {
            true => lead += 1,
            false if lead > 0 => lead -= 1,
            false => (leader, lead) = (Some(item), 1),
        }
    }
    leader
}

impl Picture {
    /// Whether this is only the first page or frame of its file.
    pub(crate) fn has_more_frames(&self) -> bool {
        self.metadata.has_more_frames
    }

    /// Whether its file has finer samples than the 32-bit floats that hold them here.
    pub(crate) fn is_rounded(&self) -> bool {
        self.metadata.is_rounded
    }

    /// Holds no second copy of a profile that is the same as the other's: it may be larger than a tile.
    pub(crate) fn share_profile_of(&mut self, other: &Self) {
        if self.metadata.profile == other.metadata.profile {
            self.metadata.profile.clone_from(&other.metadata.profile);
        }
    }

    #[cfg(feature = "images")]
    pub(crate) fn without_profile(mut self) -> Self {
        self.metadata.profile = None;
        self
    }
}
