//! Any puzzle of dials.

pub(super) mod shared;
