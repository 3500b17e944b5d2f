//! TetraVex.
