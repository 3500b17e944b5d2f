//! The first directory of tags in a TIFF or BigTIFF file, or in an EXIF block, which has the same layout.
//!
//! The `tiff` crate reads a directory only if it describes a picture, and doesn't tell where an entry lies.

use tiff::tags::{Tag, Type};

use crate::jigsaw::metadata::{Resolution, Unit};

/// An entry is a tag and a type of two bytes each, then a count and a value of a word each. A value that is
/// longer than a word lies elsewhere, and the word is its offset.
pub(super) struct Directory<'a> {
    file: &'a [u8],
    is_big_endian: bool,
    /// The bytes of a word.
    word: usize,
    /// The offset of the first entry, and their number.
    start: usize,
    count: usize,
}

impl<'a> Directory<'a> {
    pub(super) fn first(file: &'a [u8]) -> Option<Self> {
        let mut directory =
            Self { file, is_big_endian: file.starts_with(b"MM"), word: 4, start: 0, count: 0 };
        let (word, count_bytes) = if directory.number(2, 2)? == 43 { (8, 8) } else { (4, 2) };
        let offset = directory.number(word, word)?;
        directory.count = directory.number(offset, count_bytes)?.min(file.len() / 12);
        Some(Self { word, start: offset + count_bytes, ..directory })
    }

    pub(super) fn resolution(&self) -> Option<Resolution> {
        let fraction = |tag| {
            let value = self.value(tag, Type::RATIONAL)?;
            let offset = if self.word == 8 { value } else { self.number(value, 4)? };
            Some(self.number(offset, 4)? as f64 / self.number(offset + 4, 4)? as f64)
        };
        let unit = match self.value(Tag::ResolutionUnit, Type::SHORT).and_then(|value| self.number(value, 2))
        {
            None | Some(2) => Some(Unit::Inch),
            Some(3) => Some(Unit::Centimeter),
            Some(_) => None,
        };
        Resolution::new([fraction(Tag::XResolution)?, fraction(Tag::YResolution)?], unit)
    }

    /// In a copy of the file, gives `tag` this one value, if it is there.
    pub(super) fn overwrite(&self, copy: &mut [u8], tag: Tag, value: u32) {
        let Some(entry) = self.entry(tag) else { return };
        self.put(copy, entry + 2, 2, Type::LONG.to_u16().into());
        self.put(copy, entry + 4, self.word, 1);
        self.put(copy, entry + 4 + self.word, 4, value);
    }

    /// In a copy of the file, turns `tag` into one that means nothing.
    pub(super) fn hide(&self, copy: &mut [u8], tag: Tag) {
        self.entry(tag).inspect(|&entry| self.put(copy, entry, 2, u16::MAX.into()));
    }

    /// The offset of a tag's entry. Of two, the `tiff` crate takes the last.
    fn entry(&self, tag: Tag) -> Option<usize> {
        let length = 4 + 2 * self.word;
        let entries = (0..self.count).map(|index| self.start + index * length);
        let whole = entries.take_while(|entry| entry + length <= self.file.len());
        whole.filter(|&entry| self.number(entry, 2) == Some(tag.to_u16().into())).last()
    }

    /// The offset of an entry's last word, if it has this type.
    fn value(&self, tag: Tag, expected: Type) -> Option<usize> {
        let entry = self.entry(tag)?;
        (self.number(entry + 2, 2)? == usize::from(expected.to_u16())).then_some(entry + 4 + self.word)
    }

    fn number(&self, offset: usize, length: usize) -> Option<usize> {
        let bytes = self.file.get(offset..)?.get(..length)?.iter();
        let append = |number: u64, &byte: &u8| number << 8 | u64::from(byte);
        if self.is_big_endian { bytes.fold(0, append) } else { bytes.rfold(0, append) }.try_into().ok()
    }

    fn put(&self, copy: &mut [u8], offset: usize, length: usize, number: u32) {
        let bytes = &mut copy[offset..][..length];
        bytes.copy_from_slice(&u64::from(number).to_le_bytes()[..length]);
        if self.is_big_endian {
            bytes.reverse();
        }
    }
}
