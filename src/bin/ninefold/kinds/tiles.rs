//! The kinds whose tiles must match.

use crate::command::Entry;

pub const KINDS: &[Entry] = &[];
