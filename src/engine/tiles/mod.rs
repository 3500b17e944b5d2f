//! Places tiles so that touching edges match.

mod problem;
