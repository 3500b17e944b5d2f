//! Whole numbers, read and written without the general machinery: files can hold millions.

use std::fmt;

/// Reads digits. A spreadsheet's `12.0` or `12.00` is 12 too, but `12.000` might be thousands.
#[inline]
pub(crate) fn parse_number(word: &str) -> Option<u32> {
    let mut number: u32 = 0;
    for (at, byte) in word.bytes().enumerate() {
        if !byte.is_ascii_digit() {
            return (at > 0 && matches!(&word.as_bytes()[at..], b".0" | b".00")).then_some(number);
        }
        number = number.checked_mul(10)?.checked_add(u32::from(byte - b'0'))?;
    }
    (!word.is_empty()).then_some(number)
}

/// Writes numbers with `gap` between them.
pub(crate) fn write_spaced(
    f: &mut fmt::Formatter<'_>,
    numbers: impl IntoIterator<Item = usize>,
    gap: &str,
) -> fmt::Result {
    let mut line = String::with_capacity(64);
    for number in numbers {
        if !line.is_empty() {
            line.push_str(gap);
        }
        push_digits(&mut line, number);
    }
    f.write_str(&line)
}

fn push_digits(line: &mut String, number: usize) {
    if number >= 10 {
        push_digits(line, number / 10);
    }
    line.push(char::from(b'0' + (number % 10) as u8));
}
