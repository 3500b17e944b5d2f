//! Embeds the library's font, with the character of each glyph, so that text can be searched and copied.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Rect, Str};
use ttf_parser::Tag;

use super::{Document, FONT, deflated};
use crate::draw::font::{self, FACE};

/// Six capitals and a plus mark a part of a font.
const NAME: Name<'_> = Name(b"NINEFO+Inter-SemiBold");
const IDENTITY: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// A PDF measures glyphs in thousandths of an em.
const EM: f32 = 1000.0;

pub(super) fn embed(Document { pdf, next, characters, .. }: &mut Document) {
    let [glyphs_id, descriptor_id, file_id, map_id] = [(); 4].map(|()| next.bump());
    // Of characters that share a glyph, the first is the plainest.
    let used: BTreeMap<_, _> = characters
        .iter()
        .rev()
        .filter_map(|&character| Some((font::glyph(character)?.0, character)))
        .collect();

    pdf.type0_font(FONT)
        .base_font(NAME)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(glyphs_id)
        .to_unicode(map_id);

    let (mut glyphs, mut map) = (pdf.cid_font(glyphs_id), UnicodeCmap::new(Name(b"Custom"), IDENTITY));
    glyphs.subtype(CidFontType::Type0).base_font(NAME).system_info(IDENTITY).font_descriptor(descriptor_id);
    let mut widths = glyphs.widths();
    for (glyph, character) in used {
        widths.consecutive(glyph, [font::advance(character) * EM]);
        map.pair(glyph, character);
    }
    widths.finish();
    glyphs.finish();
    pdf.cmap(map_id, &map.finish());

    let scaled = |units: i16| f32::from(units) * EM / f32::from(FACE.units_per_em());
    let ttf_parser::Rect { x_min, y_min, x_max, y_max } = FACE.global_bounding_box();
    pdf.font_descriptor(descriptor_id)
        .name(NAME)
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(scaled(x_min), scaled(y_min), scaled(x_max), scaled(y_max)))
        .italic_angle(0.0)
        .ascent(scaled(FACE.ascender()))
        .descent(scaled(FACE.descender()))
        .cap_height(2.0 * font::MIDLINE * EM)
        .stem_v(130.0)
        .font_file3(file_id);

    let outlines = FACE.raw_face().table(Tag::from_bytes(b"CFF ")).expect("the font has its outlines there");
    pdf.stream(file_id, &deflated(outlines))
        .filter(Filter::FlateDecode)
        .pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
}
