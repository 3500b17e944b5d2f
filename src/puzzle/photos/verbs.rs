//! The verbs of photos: each tries the boards that the photos might make, on the tiles engine.

use std::borrow::Cow;

use super::album::Album;
use super::{Answer, Options, Puzzle, answer, check, insides, read};
use crate::budget::Budget;
use crate::engine::tiles::{self, Board, Face, Problem};
use crate::grid::Size;
use crate::outcome::{Count, Goal, Outcome, Verdict};
use crate::puzzle::judge::{Rules, judge};
use crate::puzzle::solvable::text_puzzle;
use crate::puzzle::tiles::cause::Vocabulary;
use crate::puzzle::tiles::reason::{Advice, seems_solvable};
use crate::puzzle::tiles::tiling::{self, Tiled};
use crate::puzzle::tiles::{Layout, Reason};
use crate::puzzle::{Cases, Solvable};
use crate::text::ReadError;

const CELLS_TRIED_AGAIN: usize = 100_000;
const MOST_OVERLAP_TRIED: usize = 4;

impl Puzzle {
    fn problem_on(&self, size: Size) -> Cow<'_, Problem> {
        if size == self.problem.size {
            Cow::Borrowed(&self.problem)
        } else {
            Cow::Owned(Problem { size, ..self.problem.clone() })
        }
    }

    /// An option with which the photos would fit.
    fn missing_option(&self, budget: &Budget) -> Option<Advice> {
        let fits = |album: Album| seems_solvable(&album.problem(self.size()), budget);
        let album = Some(&self.album).filter(|album| album.cells.len() <= CELLS_TRIED_AGAIN)?;
        if !album.flips && fits(Album { flips: true, ..album.clone() }) {
            return Some(("flips", "on".into()));
        }
        let mut others =
            (1..=MOST_OVERLAP_TRIED.min(album.side - 1)).filter(|&overlap| overlap != album.overlap);
        others
            .find(|&overlap| fits(Album { overlap, ..album.clone() }))
            .map(|overlap| ("overlap", overlap.to_string()))
    }

    /// A board of the first shape that has one.
    fn search(&self, goal: Goal, budget: &Budget) -> Outcome<(Size, Board)> {
        let mut outcomes = self
            .shapes
            .iter()
            .map(|&size| tiles::solve(&self.problem_on(size), goal, budget).map(|board| (size, board)));
        outcomes.find(|outcome| *outcome != Outcome::NoSolution).unwrap_or(Outcome::NoSolution)
    }
}

text_puzzle!(Puzzle);

impl Solvable for Puzzle {
    type Options = Options;
    type Answer = Answer;
    type Reason = Reason;

    fn read_cases(text: &str, options: &Options) -> Result<Cases<Self>, ReadError> {
        read::cases(text, options)
    }

    fn read_answers(puzzles: &[Self], text: &str) -> Result<Vec<Option<Answer>>, ReadError> {
        answer::read(puzzles, text)
    }

    fn solve_with(&self, goal: Goal, budget: &Budget) -> Outcome<Answer> {
        self.search(goal, budget).map(|(size, board)| self.answer(size, board))
    }

    fn count_with(&self, limit: Option<u64>, budget: &Budget) -> Count {
        tiling::count(self, limit, budget)
    }

    fn check_with(&self, claim: Option<&Answer>, goal: Goal, budget: &Budget) -> Verdict {
        match (judge(self, claim, goal, budget), &self.insides, claim.and_then(Answer::picture)) {
            (Verdict::Right, Some(insides), Some(picture)) => {
                insides::judge(&self.album, insides, picture, budget)
            }
            (verdict, ..) => verdict,
        }
    }

    fn why_unsolvable_with(&self, budget: &Budget) -> Option<Reason> {
        let words = Vocabulary { noun: "photo", number: &|tile| self.album.number(tile), color: None };
        let reasons: Option<Vec<Reason>> =
            self.shapes.iter().map(|&size| Reason::find(&self.problem_on(size), &words)).collect();
        Some(reasons?.into_iter().next()?.advising(self.missing_option(budget)))
    }
}

impl Rules for Puzzle {
    const RANKED: bool = false;

    fn broken_rule(&self, answer: &Answer) -> Option<String> {
        let (album, given, shapes) = (&self.album, self.given_size, &self.shapes[..]);
        let in_picture =
            answer.picture().and_then(|picture| check::picture_fault(self.shown(), given, shapes, picture));
        in_picture.or_else(|| check::layout_fault(album, given, shapes, answer.layout()?))
    }
}

impl Tiled for Puzzle {
    const KIND: &'static str = "photos";

    fn likeliest_problem(&self) -> &Problem {
        &self.problem
    }

    fn problem(&self, budget: &Budget) -> Outcome<Cow<'_, Problem>> {
        match self.shapes[..] {
            [size] => Outcome::Solved(self.problem_on(size)),
            _ => self.search(Goal::Any, budget).map(|(size, _)| self.problem_on(size)),
        }
    }

    fn content(&self) -> impl Iterator<Item = u32> {
        self.album.cells.iter().copied().chain([self.album.side as u32])
    }

    fn with_face<R>(&self, work: impl FnOnce(Face<'_>) -> R) -> R {
        work(Some(&|placed| self.album.face(placed)))
    }

    fn answer(&self, size: Size, board: Board) -> Answer {
        let picture = (!self.wants_layout).then(|| self.shown().picture(size, &board));
        Answer::new(picture, Some(Layout::of(size, &board, |tile| self.album.number(tile))))
    }
}
