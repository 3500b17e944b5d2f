//! A field that says how a value is written, and is no part of what it is.

use std::fmt;
use std::hash::{Hash, Hasher};

/// Equal to every other, so that a puzzle is the same puzzle in any notation.
#[derive(Clone, Copy, Default)]
pub(crate) struct Incidental<T>(pub(crate) T);

impl<T> PartialEq for Incidental<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Incidental<T> {}

impl<T> Hash for Incidental<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

/// Equal values look alike.
impl<T> fmt::Debug for Incidental<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
