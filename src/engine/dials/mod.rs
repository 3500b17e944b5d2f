//! The fewest moves that solve `A·x = b` modulo m.
