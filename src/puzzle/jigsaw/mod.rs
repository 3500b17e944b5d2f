//! Pictures in shuffled tiles.
