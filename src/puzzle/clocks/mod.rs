//! The Clocks.
