//! Places image tiles so that touching edges fit best.
