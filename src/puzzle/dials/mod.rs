//! Any puzzle of dials.
