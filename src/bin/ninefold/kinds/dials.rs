//! The dials kinds.

use crate::command::Entry;

pub const KINDS: &[Entry] = &[];
