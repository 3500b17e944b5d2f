//! Names the files that aren't plain text: documents, images, and text with markup in it.
//!
//! The signatures are longer than those of the `infer` crate, which takes the tiles `BMab` and `GIFt` for images.

use super::error::{ReadError, quoted};

const SAVE_AS_TEXT: &str = "save it as plain text or CSV, in UTF-8 or UTF-16";

/// How each starts, with `?` for any byte.
const IMAGES: [&[u8]; 10] = [
    b"\x89PNG",
    b"\xFF\xD8\xFF",
    b"GIF87a",
    b"GIF89a",
    b"RIFF????WEBP",
    b"BM????\0\0",
    b"II*\0",
    b"MM\0*",
    b"II+\0",
    b"MM\0+",
];
const DOCUMENTS: [(&[u8], &str); 6] = [
    (b"PK\x03\x04", "a zip file, as an .xlsx, .docx or .ods document is"),
    (b"\xD0\xCF\x11\xE0", "an .xls or .doc document"),
    (b"%PDF-", "a PDF document"),
    (b"\x1F\x8B\x08", "a gzip file"),
    (b"\xFF\xFE\0\0", "UTF-32"),
    (b"\0\0\xFE\xFF", "UTF-32"),
];
const TAGS: [&str; 13] = [
    "<br>", "<br/>", "<br />", "</p>", "<pre", "<code", "<div", "<span", "<table", "<td>", "</td>", "<html",
    "<?xml",
];
const ENTITIES: [&str; 7] = ["&nbsp;", "&quot;", "&amp;", "&#160;", "&#xa0;", "&#32;", "&#39;"];

fn opens_with(bytes: &[u8], signature: &[u8]) -> bool {
    bytes.len() >= signature.len() && signature.iter().zip(bytes).all(|(&a, &b)| a == b || a == b'?')
}

pub(crate) fn is_image(bytes: &[u8]) -> bool {
    IMAGES.iter().any(|signature| opens_with(bytes, signature))
}

pub(super) fn refuse_documents(bytes: &[u8]) -> Result<(), ReadError> {
    if is_image(bytes) {
        return Err(ReadError::new("this is not a text file: it is an image", "type the puzzle out as text"));
    }
    match DOCUMENTS.iter().find(|(signature, _)| opens_with(bytes, signature)) {
        Some((_, name)) => {
            Err(ReadError::new(format!("this is not a text file: it is {name}"), SAVE_AS_TEXT))
        }
        None => Ok(()),
    }
}

/// Refuses RTF, HTML and a terminal's codes. Their letters and digits could pass for colors or titles.
pub(super) fn refuse_markup(text: &str) -> Result<(), ReadError> {
    if text.starts_with("{\\rtf") {
        return Err(ReadError::at(text, 0..5, "this is an RTF document, not plain text", SAVE_AS_TEXT));
    }
    let is_code = |byte: u8| byte.is_ascii_control() && !matches!(byte, b'\t'..=b'\r' | 0x1A);
    if let Some(at) = text.bytes().position(is_code) {
        let cause = format!("this is the control character U+{:04X}", text.as_bytes()[at]);
        let remedy = "remove it; a terminal's color codes start with one";
        return Err(ReadError::at(text, at..at + 1, cause, remedy));
    }
    let markup_at = |(at, _)| {
        let is_here =
            |mark: &&&str| text.get(at..at + mark.len()).is_some_and(|it| it.eq_ignore_ascii_case(mark));
        TAGS.iter().chain(&ENTITIES).find(is_here).map(|mark| at..at + mark.len())
    };
    match text.match_indices(['<', '&']).find_map(markup_at) {
        Some(span) => Err(ReadError::at(
            text,
            span.clone(),
            format!("{} is HTML, not plain text", quoted(&text[span])),
            "copy the puzzle from the page as a browser shows it, not from its source",
        )),
        None => Ok(()),
    }
}
