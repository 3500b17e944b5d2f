//! The largest inputs that are taken. Past one of these, an error names it. Later releases may raise them.

/// The cases in a file.
pub const CASES: usize = 2_000_000;
/// The tiles or photos of one board.
pub const TILES: usize = 1_000_000;
/// The tiles of all the cases in a file.
pub const TILES_IN_FILE: usize = 20_000_000;
