//! Rubik's Clock.
