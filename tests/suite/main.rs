//! The end-to-end tests, as one program: linking one for each file would take longer than running them.

mod callbacks;
mod clocks;
mod command;
mod common;
mod corpus;
mod dials;
mod draw;
mod edges;
mod faults;
mod fuzzed;
mod generate;
mod headers;
mod jigsaw;
mod jigsaw_command;
mod judges;
mod lights;
mod limits;
mod manual;
mod misreads;
mod pasted;
mod photos;
mod picture_files;
mod rubiks_clock;
mod shards;
mod tetravex;
mod wrong_kind;
