//! What every verb that takes one FILE starts with: its flags and its puzzles.

use std::path::{Path, PathBuf};

use clap::ArgMatches;
use ninefold::Budget;

use super::Kind;
use super::each_case::{Unread, each_case};
use super::report::{Case, Report};
use crate::action::flags;
use crate::exit::{Exit, Failure};
use crate::flags::{PuzzleFile, SharedFlags};
use crate::gallery::Gallery;
use crate::input::read_puzzles;

pub struct Job<K: Kind> {
    pub shared: SharedFlags,
    pub puzzles: Vec<K::Puzzle>,
    /// Whether the verb takes `--show`, and was given it.
    pub show: bool,
    file: Option<PathBuf>,
}

impl<K: Kind> Job<K> {
    pub fn read(matches: &ArgMatches) -> Result<Self, Failure> {
        let file = flags::<PuzzleFile>(matches).file;
        let puzzles = read_puzzles(K::NAME, file.as_deref(), &flags::<K>(matches).options())?;
        let show = matches!(matches.try_get_one("show"), Ok(Some(true)));
        Ok(Self { shared: flags(matches), puzzles, show, file })
    }

    /// Whether the answers are to be drawn. JSON is text whatever the output is called.
    pub fn wants_drawings(&self) -> bool {
        !self.shared.json && Gallery::is_wanted(self.show, self.shared.output.as_deref())
    }

    pub fn input(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub fn each_case(
        &self,
        verb: impl Fn(&K::Puzzle, Case, &Budget, &mut Report) + Sync,
    ) -> Result<Exit, Failure> {
        if self.show {
            return Err(Failure::new(
                "these answers are text, with nothing for --show to draw",
                "leave out --show or --yes-no",
            ));
        }
        let puzzles = &self.puzzles;
        each_case(
            &self.shared,
            self.input().as_slice(),
            puzzles.len(),
            Unread::Stop,
            |case, budget, report| verb(&puzzles[case.index], case, budget, report),
        )
    }
}
