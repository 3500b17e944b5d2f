//! An amount of memory, as an option's value.

use std::str::FromStr;

use crate::{Budget, ReadError};

/// Less than this is lost among what a search needs beside its tables.
const LEAST: f64 = (16 << 20) as f64;

/// In bytes.
#[derive(Clone, Copy)]
pub(super) struct Memory(pub(super) usize);

/// The budget with this memory, if any is given.
pub(super) fn within(memory: Option<Memory>, budget: &Budget) -> Budget {
    memory.into_iter().fold(budget.clone(), |budget, Memory(bytes)| budget.with_memory(bytes))
}

impl FromStr for Memory {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let bytes_each = match unit.to_ascii_uppercase().as_str() {
            "M" | "MB" | "MIB" => Some(1u64 << 20),
            "G" | "GB" | "GIB" => Some(1 << 30),
            "T" | "TB" | "TIB" => Some(1 << 40),
            _ => None,
        };
        let bytes =
            number.trim().parse::<f64>().ok().zip(bytes_each).map(|(number, each)| number * each as f64);
        bytes.filter(|&bytes| bytes >= LEAST).map(|bytes| Self(bytes as usize)).ok_or_else(|| {
            ReadError::new(
                "this is not an amount of memory",
                "give 16M or more, with its unit, such as 500M or 8G",
            )
        })
    }
}
