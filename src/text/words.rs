//! Splits a line into words. One table look-up a byte decides all but the rare non-ASCII characters.

/// What parts words besides white space, unless a kind keeps some of these as data.
const SEPARATORS: &[u8] = b",;\"'/|[](){}";
/// What parts the cells of a table. Where several could, it is the first of these.
pub(crate) const DELIMITERS: [char; 4] = [';', '\t', ',', '|'];

/// The ways in which kinds differ about what separates words and what begins a comment.
#[derive(Debug)]
pub(crate) struct Syntax {
    separates: [bool; 256],
    /// Given the rest of a line from a `#`, whether that is a comment.
    pub(super) is_comment: fn(&str) -> bool,
    /// Whether a line of backticks is Markdown's, rather than data.
    pub(super) has_fences: bool,
}

impl Syntax {
    /// For kinds made of numbers, where a grid may be written `1 2 / 3 4` or `[[1, 2], [3, 4]]`.
    pub(crate) const NUMBERS: &'static Self = &Self::keeping(b"");
    /// For kinds whose words may hold a slash or other marks.
    pub(crate) const WORDS: &'static Self = &Self::keeping(b"'/|[](){}");
    /// For text in which only white space parts words.
    pub(crate) const SPACED: &'static Self = &Self::keeping(SEPARATORS);
    /// For looking at comments too.
    pub(super) const UNCOMMENTED: &'static Self = &Self::NUMBERS.with_comments(|_| false);
    /// For text in which everything but white space is known to be data.
    pub(crate) const LITERAL: &'static Self = &Self::SPACED.with_comments(|_| false).without_fences();

    /// The syntax of a kind in which these separators are data. Every `#` begins a comment.
    pub(crate) const fn keeping(marks: &[u8]) -> Self {
        let mut separates = [false; 256];
        let mut byte = 0;
        while byte < 128 {
            // 0x1A is the end-of-file mark of DOS.
            separates[byte as usize] = matches!(byte, b' ' | b'\t'..=b'\r' | 0x1A);
            byte += 1;
        }
        let mut index = 0;
        while index < SEPARATORS.len() + marks.len() {
            match index.checked_sub(SEPARATORS.len()) {
                None => separates[SEPARATORS[index] as usize] = true,
                Some(kept) => separates[marks[kept] as usize] = false,
            }
            index += 1;
        }
        Self { separates, is_comment: |_| true, has_fences: true }
    }

    /// For a kind in which `#` can be data: given the rest of a line from one, it says whether that is a comment.
    pub(crate) const fn with_comments(&self, is_comment: fn(&str) -> bool) -> Self {
        Self { is_comment, ..*self }
    }

    /// For a kind in which backticks are data.
    pub(crate) const fn without_fences(self) -> Self {
        Self { has_fences: false, ..self }
    }

    pub(super) fn is_separator(&self, character: char) -> bool {
        match character {
            '\0'..='\x7F' => self.separates[character as usize],
            // What web pages and word processors leave in pasted text.
            '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{FEFF}' | '“' | '”' => {
                true
            }
            _ => character.is_whitespace(),
        }
    }

    /// The length of the run of separators, or of other characters, that `text` starts with.
    #[inline]
    pub(super) fn run(&self, text: &str, separators: bool) -> usize {
        for (at, &byte) in text.as_bytes().iter().enumerate() {
            if !byte.is_ascii() {
                return at + self.wide_run(&text[at..], separators);
            }
            if self.separates[byte as usize] != separators {
                return at;
            }
        }
        text.len()
    }

    #[cold]
    fn wide_run(&self, text: &str, separators: bool) -> usize {
        text.find(|character| self.is_separator(character) != separators).unwrap_or(text.len())
    }
}

/// The words of a line.
#[derive(Clone, Debug)]
pub(crate) struct Words<'a> {
    pub(super) rest: &'a str,
    pub(super) syntax: &'static Syntax,
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        let from_word = &self.rest[self.syntax.run(self.rest, true)..];
        let (word, rest) = from_word.split_at(self.syntax.run(from_word, false));
        self.rest = rest;
        (!word.is_empty()).then_some(word)
    }
}
