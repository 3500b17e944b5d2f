//! Reads a file in which every byte is prescribed. It sees the bytes as they are stored: nothing is decoded,
//! trimmed or skipped, as a contestant's program may do none of that.

use serde::Serialize;

use crate::text::quoted;

const ASCII: &str = "a file is plain ASCII, with no byte-order mark";
const LINE_BREAKS: &str = "every line ends with a line feed alone, the last one too";
const SPACES: &str = "one space stands between two numbers, and none anywhere else";
const ZEROS: &str = "a number has no leading zero";

const BYTE_ORDER_MARKS: [&[u8]; 3] = [b"\xEF\xBB\xBF", b"\xFF\xFE", b"\xFE\xFF"];

/// The first place where a file breaks a rule.
#[derive(Debug, Serialize)]
pub(crate) struct Breach {
    pub(crate) line: usize,
    pub(crate) column: usize,
    pub(crate) reason: String,
    pub(crate) rule: String,
}

/// What a number stands for, and what it may be.
pub(super) struct Field {
    pub(super) name: &'static str,
    pub(super) allows: fn(u32) -> bool,
    pub(super) rule: &'static str,
}

/// A place in a file. The `rule` that its methods take is that of the layout, for a fault that has none of its own.
pub(super) struct Strict<'a> {
    rest: &'a [u8],
    line: usize,
    column: usize,
}

impl<'a> Strict<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, line: 1, column: 1 }
    }

    pub(super) fn line(&self) -> usize {
        self.line
    }

    /// A line of `N` numbers.
    pub(super) fn row<const N: usize>(
        &mut self,
        field: &Field,
        rule: &'static str,
    ) -> Result<[u32; N], Breach> {
        let mut row = [0; N];
        for (index, number) in row.iter_mut().enumerate() {
            if index > 0 {
                self.byte(|byte| byte == b' ', &format!("a space and {}", field.name), rule)?;
            }
            *number = self.number(field, rule)?;
        }
        self.end_of_line("the end of the line", rule).map(|()| row)
    }

    /// A line of `N` digits, with nothing between them.
    pub(super) fn digits<const N: usize>(&mut self, rule: &'static str) -> Result<[u32; N], Breach> {
        let mut row = [0; N];
        for digit in &mut row {
            *digit = (self.byte(|byte| byte.is_ascii_digit(), "a digit", rule)? - b'0').into();
        }
        self.end_of_line("the end of the line", rule).map(|()| row)
    }

    pub(super) fn empty_line(&mut self, rule: &'static str) -> Result<(), Breach> {
        self.end_of_line("an empty line", rule)
    }

    pub(super) fn end_of_file(self, rule: &'static str) -> Result<(), Breach> {
        if self.rest.is_empty() { Ok(()) } else { Err(self.unexpected("the end of the file", rule)) }
    }

    fn number(&mut self, field: &Field, rule: &'static str) -> Result<u32, Breach> {
        let length = self.rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let digits = String::from_utf8_lossy(&self.rest[..length]);
        match digits.parse().ok().filter(|&number| (field.allows)(number)) {
            _ if length == 0 && self.rest.starts_with(b" ") => Err(self.breach("a space is extra", SPACES)),
            _ if length == 0 => Err(self.unexpected(field.name, rule)),
            _ if length > 1 && digits.starts_with('0') => {
                Err(self.breach(format!("{} starts with a zero", quoted(&digits)), ZEROS))
            }
            None => Err(self.breach(format!("{} is not {}", quoted(&digits), field.name), field.rule)),
            Some(number) => {
                self.advance(length);
                Ok(number)
            }
        }
    }

    fn end_of_line(&mut self, wanted: &str, rule: &'static str) -> Result<(), Breach> {
        if self.rest.is_empty() && self.column > 1 {
            return Err(self.breach("the last line has no line feed", LINE_BREAKS));
        }
        self.byte(|byte| byte == b'\n', wanted, rule)?;
        (self.line, self.column) = (self.line + 1, 1);
        Ok(())
    }

    fn byte(&mut self, fits: fn(u8) -> bool, wanted: &str, rule: &'static str) -> Result<u8, Breach> {
        let byte = self.rest.first().copied().filter(|&byte| fits(byte));
        byte.inspect(|_| self.advance(1)).ok_or_else(|| self.unexpected(wanted, rule))
    }

    fn advance(&mut self, bytes: usize) {
        (self.rest, self.column) = (&self.rest[bytes..], self.column + bytes);
    }

    /// Says what stands here in the place of what is `wanted`. What an editor doesn't show gets its own rule.
    fn unexpected(&self, wanted: &str, rule: &'static str) -> Breach {
        let after_spaces = self.rest.iter().find(|&&byte| byte != b' ');
        let found = match self.rest {
            rest if BYTE_ORDER_MARKS.iter().any(|mark| rest.starts_with(mark)) => {
                return self.breach("there is a byte-order mark", ASCII);
            }
            [b'\r', ..] => return self.breach("there is a carriage return", LINE_BREAKS),
            [b' ', ..] if matches!(after_spaces, None | Some(b'\r' | b'\n')) => {
                return self.breach("the line ends with a space", SPACES);
            }
            [] => "the end of the file".into(),
            [b'\n', ..] if self.column == 1 => "an empty line".into(),
            [b'\n', ..] => "the end of the line".into(),
            [b'\t', ..] => "a tab".into(),
            [b' '..=b'~', ..] => {
                let shown = self.rest.iter().take_while(|byte| (b' '..=b'~').contains(byte));
                quoted(&shown.take(100).copied().map(char::from).collect::<String>())
            }
            [byte, ..] => return self.breach(format!("the byte 0x{byte:02X} is not printable"), ASCII),
        };
        self.breach(format!("expected {wanted}, and found {found}"), rule)
    }

    fn breach(&self, reason: impl Into<String>, rule: &'static str) -> Breach {
        Breach { line: self.line, column: self.column, reason: reason.into(), rule: rule.into() }
    }
}
