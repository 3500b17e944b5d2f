//! The largest inputs that are taken. Past one of these, an error names it. Later releases may raise them.
//!
//! Limits that only one kind has are in the manual.

/// The bytes of a text file.
pub const TEXT_BYTES: usize = 128 << 20;
/// The cases in a file.
pub const CASES: usize = 1_000_000;
/// The tiles or photos of one board.
pub const TILES: usize = 1_000_000;
/// The tiles of all the cases in a file.
pub const TILES_IN_FILE: usize = 10_000_000;
