//! Whole numbers, read and written without the general machinery: files can hold millions.

use std::fmt;

use num_bigint::BigUint;

/// More than any count has: a million tiles lie in under 10^6,500,000 ways.
const MAX_DIGITS: usize = 7_000_000;
const DIGITS_AT_ONCE: usize = 4096;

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

/// Reads up to [`MAX_DIGITS`] digits. It joins halves, as reading from left to right takes quadratic time.
pub(crate) fn parse_long_number(digits: &str) -> Option<BigUint> {
    if digits.len() > MAX_DIGITS || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    if digits.len() <= DIGITS_AT_ONCE {
        return digits.parse().ok();
    }
    let (high, low) = digits.split_at(digits.len() / 2);
    Some(parse_long_number(high)? * BigUint::from(10_u8).pow(low.len() as u32) + parse_long_number(low)?)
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
