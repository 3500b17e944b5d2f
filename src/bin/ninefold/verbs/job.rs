//! What every verb that takes one FILE starts with: its flags and its puzzles.

use std::path::{Path, PathBuf};

use clap::ArgMatches;
use ninefold::Budget;

use super::each_case::each_case;
use super::report::{Case, Report};
use crate::command::flags;
use crate::exit::{Exit, Failure};
use crate::flags::{PuzzleFile, SharedFlags};
use crate::input::read_puzzles;
use crate::kinds::Kind;

pub struct Job<K: Kind> {
    pub shared: SharedFlags,
    pub puzzles: Vec<K::Puzzle>,
    file: Option<PathBuf>,
}

impl<K: Kind> Job<K> {
    pub fn read(matches: &ArgMatches) -> Result<Self, Failure> {
        let file = flags::<PuzzleFile>(matches).file;
        let puzzles = read_puzzles(file.as_deref(), &flags::<K>(matches).options())?;
        Ok(Self { shared: flags(matches), puzzles, file })
    }

    pub fn input(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub fn each_case(
        &self,
        verb: impl Fn(&K::Puzzle, Case, &Budget, &mut Report) + Sync,
    ) -> Result<Exit, Failure> {
        let puzzles = &self.puzzles;
        each_case(&self.shared, self.input().as_slice(), puzzles.len(), |case, budget, report| {
            verb(&puzzles[case.index], case, budget, report)
        })
    }
}
