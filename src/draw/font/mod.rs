//! The font that text is measured with, and that PNG text is set in. `README.md` here says where it is from.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

/// The fonts that an SVG asks for: this one, or one that is no wider.
pub(super) const FAMILIES: &str = "Inter, Helvetica, Arial, 'Liberation Sans', sans-serif";
/// How far the middle of a digit is above the baseline, in ems.
pub(super) const MIDLINE: f32 = 0.364;

pub(super) static FACE: LazyLock<Box<Face<'static>>> = LazyLock::new(|| {
    Box::new(Face::parse(include_bytes!("Inter-SemiBold-subset.otf"), 0).expect("the font is well formed"))
});

pub(super) fn glyph(character: char) -> Option<GlyphId> {
    FACE.glyph_index(character)
}

/// The width of a character in ems. One that the font lacks gets a square.
pub(super) fn advance(character: char) -> f32 {
    let units = glyph(character).and_then(|glyph| FACE.glyph_hor_advance(glyph));
    units.map_or(1.0, |units| f32::from(units) / f32::from(FACE.units_per_em()))
}

/// The width of a text in ems.
pub(super) fn width(text: &str) -> f32 {
    text.chars().map(advance).sum()
}
