//! The verbs that only tile puzzles have.

use std::borrow::Cow;
use std::ops::ControlFlow;

use super::{Shard, ShardCount};
use crate::budget::Budget;
use crate::engine::tiles::{self, Board, Face, Journal, Partial, Problem};
use crate::grid::Size;
use crate::natural::Natural;
use crate::outcome::{Count, CountStatus, Outcome};
use crate::puzzle::Solvable;

/// A puzzle of matching tiles: [`tetravex`](crate::tetravex), [`edges`](crate::edges) or [`photos`](crate::photos).
///
/// ```
/// use std::ops::ControlFlow;
///
/// use ninefold::{Budget, tetravex, tiles::Tiling};
///
/// let puzzle: tetravex::Puzzle = "0000 0000 0000 1000".parse()?;
/// let mut answers = Vec::new();
/// puzzle.for_each_solution(&Budget::default(), |answer| {
///     answers.push(answer.to_string());
///     ControlFlow::Continue(())
/// });
/// answers.sort();
/// assert_eq!(answers, ["1423", "4123"]);
/// # Ok::<(), ninefold::ReadError>(())
/// ```
pub trait Tiling: Solvable {
    /// Sends each solution that [`Solvable::count`] counts to `sink`, in the same order on every run.
    /// The status is [`CountStatus::LimitReached`] if `sink` ended it.
    fn for_each_solution(
        &self,
        budget: &Budget,
        sink: impl FnMut(Self::Answer) -> ControlFlow<()> + Send,
    ) -> CountStatus;

    /// Counts one part of the solutions. [`merge`](super::merge) adds the parts up.
    fn count_shard(&self, shard: Shard, budget: &Budget) -> ShardCount;

    /// About how many tiles a full count would place, found without that search.
    /// `None` if stopped, or for a board that is too large to say.
    fn estimate(&self, budget: &Budget) -> Option<f64>;
}

/// How a kind maps onto the tiles engine.
pub(crate) trait Tiled: Solvable {
    const KIND: &'static str;

    /// The tiles on their board, or on the likeliest one if the kind has to find its shape.
    fn likeliest_problem(&self) -> &Problem;

    /// The problem. A kind that has to find the board's shape may find that none will do.
    fn problem(&self, _: &Budget) -> Outcome<Cow<'_, Problem>> {
        Outcome::Solved(Cow::Borrowed(self.likeliest_problem()))
    }

    /// All that the tiles hold, for telling one puzzle from another.
    fn content(&self) -> impl Iterator<Item = u32>;

    fn with_face<R>(&self, work: impl FnOnce(Face<'_>) -> R) -> R {
        work(None)
    }

    fn answer(&self, size: Size, board: Board) -> Self::Answer;
}

pub(crate) fn count(puzzle: &impl Tiled, limit: Option<u64>, budget: &Budget) -> Count {
    count_with_journal(puzzle, limit, &Journal::default(), budget)
}

pub(crate) fn count_with_journal(
    puzzle: &impl Tiled,
    limit: Option<u64>,
    journal: &Journal<'_>,
    budget: &Budget,
) -> Count {
    match puzzle.problem(budget) {
        Outcome::Solved(problem) => {
            puzzle.with_face(|face| tiles::count_with_journal(&problem, face, limit, journal, budget))
        }
        Outcome::NoSolution => Partial::default().total().expect("zero is whole").limited_to(limit),
        Outcome::Stopped(_) => Count::new(CountStatus::Stopped, Natural::default()),
    }
}

pub(crate) fn count_shard<P: Tiled>(
    puzzle: &P,
    shard: Shard,
    journal: &Journal<'_>,
    budget: &Budget,
) -> ShardCount {
    let outcome = puzzle.problem(budget);
    let unsearched = Partial { is_finished: matches!(outcome, Outcome::NoSolution), ..Partial::default() };
    let problem = outcome.solved();
    let count = |problem| puzzle.with_face(|face| tiles::count_shard(problem, face, shard, journal, budget));
    ShardCount::new(
        P::KIND,
        puzzle.content(),
        problem.as_deref(),
        shard,
        problem.as_deref().map_or(unsearched, count),
    )
}

impl<P: Tiled> Tiling for P {
    fn for_each_solution(
        &self,
        budget: &Budget,
        mut sink: impl FnMut(Self::Answer) -> ControlFlow<()> + Send,
    ) -> CountStatus {
        match self.problem(budget) {
            Outcome::Solved(problem) => self.with_face(|face| {
                tiles::for_each_board(&problem, face, budget, &mut |board| {
                    sink(self.answer(problem.size, board))
                })
            }),
            Outcome::NoSolution => CountStatus::Exact,
            Outcome::Stopped(_) => CountStatus::Stopped,
        }
    }

    fn count_shard(&self, shard: Shard, budget: &Budget) -> ShardCount {
        count_shard(self, shard, &Journal::default(), budget)
    }

    fn estimate(&self, budget: &Budget) -> Option<f64> {
        match self.problem(budget) {
            Outcome::Solved(problem) => tiles::estimate(&problem, budget),
            Outcome::NoSolution => Some(0.0),
            Outcome::Stopped(_) => None,
        }
    }
}
