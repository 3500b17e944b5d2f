//! The four encodings that are read. A crate for them brings the tables of East Asia too, which would be a
//! large part of the page's download.

use std::borrow::Cow;

/// What Windows-1252 has from 0x80 to 0x9F. Its other bytes are their own code points.
const WINDOWS_EXTRAS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š\u{2039}Œ\u{8D}Ž\u{8F}\u{90}‘’“”•–—˜™š\u{203A}œ\u{9D}žŸ";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    /// What a byte-order mark declares, and the bytes after it.
    pub(super) fn of_mark(bytes: &[u8]) -> Option<(Self, &[u8])> {
        match bytes {
            [0xEF, 0xBB, 0xBF, body @ ..] => Some((Self::Utf8, body)),
            [0xFF, 0xFE, body @ ..] => Some((Self::Utf16Le, body)),
            [0xFE, 0xFF, body @ ..] => Some((Self::Utf16Be, body)),
            _ => None,
        }
    }

    /// The error is the text too, with replacement characters where it is damaged.
    pub(super) fn decode(self, bytes: &[u8]) -> Result<Cow<'_, str>, String> {
        let unit = match self {
            Self::Utf8 => {
                return str::from_utf8(bytes)
                    .map(Cow::from)
                    .map_err(|_| String::from_utf8_lossy(bytes).into());
            }
            Self::Utf16Le => u16::from_le_bytes,
            Self::Utf16Be => u16::from_be_bytes,
        };
        const LONE_SURROGATE: u16 = 0xD800;
        let units: Vec<_> =
            bytes.chunks(2).map(|pair| pair.try_into().map_or(LONE_SURROGATE, unit)).collect();
        String::from_utf16(&units).map(Cow::from).map_err(|_| String::from_utf16_lossy(&units))
    }
}

pub(super) fn windows_1252(bytes: &[u8]) -> String {
    let extra = |byte: u8| WINDOWS_EXTRAS.chars().nth(byte.checked_sub(0x80)?.into());
    bytes.iter().map(|&byte| extra(byte).unwrap_or(byte.into())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_1252_differs_from_latin_1_in_its_extras_alone() {
        assert_eq!(windows_1252(b"~\x80\x85\x93\x96\x9F\xA0\xE9"), "~€…“–Ÿ\u{A0}é");
    }

    #[test]
    fn half_a_unit_of_utf16_is_damage() {
        assert_eq!(Encoding::Utf16Le.decode(b"1\x002"), Err("1\u{FFFD}".into()));
        assert_eq!(Encoding::Utf16Be.decode(b"\xD8\x3D\xDE\x00").as_deref(), Ok("😀"));
    }
}
