//! Bytes to text, in the encodings that editors, shells and spreadsheets save.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::ReadError;
use super::foreign::refuse_documents;

const MIXED: &str =
    "save it again as UTF-8; adding to a file with `>>` in PowerShell can leave two encodings in it";

/// Makes text of a file: UTF-8 or UTF-16, with a byte-order mark or without, or else Windows-1252.
///
/// ```
/// assert_eq!(ninefold::decode(b"\xFF\xFE1\x002\x00")?, "12");
/// # Ok::<(), ninefold::ReadError>(())
/// ```
///
/// # Errors
/// If the file is not text, or breaks the encoding that it declares.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    refuse_documents(bytes)?;
    let (declared, body) = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => (Some(encoding), &bytes[mark..]),
        None => (unmarked_utf16(bytes), bytes),
    };
    // As UTF-16 these two bytes are U+0A0D, which is no character.
    if declared == Some(UTF_16LE) && body.ends_with(b"\r\n") {
        return Err(ReadError::new("the file starts as UTF-16, and ends in another encoding", MIXED));
    }
    let text = match declared.unwrap_or(UTF_8).decode_without_bom_handling(body) {
        (text, false) => text,
        (_, true) if declared.is_none() => WINDOWS_1252.decode_without_bom_handling(body).0,
        (text, true) => {
            let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            let cause = "the file's encoding is damaged here";
            return Err(ReadError::at(&text, at..at, cause, "save the file again as UTF-8 text"));
        }
    };
    match text.find('\0') {
        None => Ok(text),
        Some(at) if text[at..].contains("\n\0") => {
            Err(ReadError::at(&text, at..at, "the file changes to UTF-16 here", MIXED))
        }
        Some(at) => Err(ReadError::at(
            &text,
            at..at,
            "this is not a text file: it holds a zero byte",
            "save it as plain text or CSV, in UTF-8 or UTF-16",
        )),
    }
}

/// Puzzles are mostly ASCII, so in UTF-16 every second byte is zero. A file that opens with two ASCII
/// bytes had UTF-16 added to it.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = bytes[..bytes.len().min(256)].chunks_exact(2);
    let mostly_zero = |at: usize| {
        let ascii = pairs.clone().filter(|pair| pair[at] == 0 && pair[1 - at] != 0).count();
        2 * ascii > pairs.len() && (bytes[at] == 0 || !bytes[..2].is_ascii())
    };
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(at, _)| mostly_zero(at)).map(|(_, encoding)| encoding)
}
