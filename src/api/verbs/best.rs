//! `solve` for the kinds whose boards have a score: the best board there is, and a board as a link.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use serde::Serialize;

use super::each_case::each_case;
use super::{list, solve};
use crate::api::option::{number, switch, text};
use crate::api::run::{Halt, Run};
use crate::api::setting::{ANY_U64, Setting, specs};
use crate::api::text_kind::{TextKind, start};
use crate::api::transcript::{Case, Transcript};
use crate::api::{Action, Ending, Error, Event, Input, Level, OptionSpec, Request};
use crate::engine::tiles::{Board, Placed, best, can_be_finished};
use crate::puzzle::tiles::link::Alphabet;
use crate::puzzle::tiles::scored::Scored;
use crate::puzzle::tiles::seams::{Laid, Score};
use crate::{Budget, Outcome};

#[derive(Default)]
struct Wanted {
    is_best: bool,
    is_link: bool,
    seed: Option<u64>,
    from: Option<String>,
}

const WANTED: &[Setting<Wanted>] = &[
    switch(
        "best",
        "Find a full board with as many matching edges as can be; it runs until it has a proof or is stopped",
    )
    .conflicts_with(&["all", "yes-no"])
    .sets(|wanted, value| value.store(&mut wanted.is_best)),
    number(
        "seed",
        ANY_U64,
        "With ‹best›: where its chances start; different seeds search apart [default: 0]",
    )
    .sets(|wanted, value| value.store_some(&mut wanted.seed)),
    text("from", "FILE", "With ‹best›: a board or link to start from, in which - is an empty cell")
        .sets(|wanted, value| value.store_some(&mut wanted.from)),
    switch("link", "Print the board as a link to the Eternity II viewer")
        .conflicts_with(&["all", "yes-no"])
        .sets(|wanted, value| value.store(&mut wanted.is_link)),
];

#[derive(Serialize)]
struct Fields<'a, A> {
    #[serde(flatten)]
    answer: &'a A,
    #[serde(flatten)]
    score: Option<&'a Score>,
    #[serde(skip_serializing_if = "Option::is_none")]
    link: &'a Option<String>,
}

pub(in crate::api) const fn action<P: TextKind + Scored>() -> Action {
    Action { options: options::<P>, run: run::<P>, ..list::action::<P>() }
}

pub(super) fn options<P: TextKind>() -> Vec<OptionSpec> {
    list::options::<P>().into_iter().chain(specs(WANTED)).collect()
}

pub(super) fn run<P: TextKind + Scored>(request: &Request<'_>, run: &mut Run<'_>) -> Result<(), Halt> {
    let wanted = request.settings(WANTED)?;
    if let Some(name) =
        wanted.seed.map(|_| "seed").or(wanted.from.as_ref().map(|_| "from")).filter(|_| !wanted.is_best)
    {
        return Err(Error::new(
            format!("‹{name}› is only for a search for the best board"),
            "add ‹best›, or leave it out",
        )
        .into());
    }
    if wanted.is_link && Transcript::new(run.forms).wants_drawings() {
        let remedy = "leave out ‹link›, or ask for no drawing with ‹show› or ‹output›";
        return Err(Error::new("a link is text, with nothing to draw", remedy).into());
    }
    if wanted.is_best {
        return search_each::<P>(request, &wanted, run);
    }
    if wanted.is_link { link_each::<P>(request, run) } else { list::run::<P>(request, run) }?;
    if run.summary.ending == Ending::Stopped {
        run.remark(
            Level::Hint,
            "‹best› gives a full board at once, and goes on to match as many edges as it can",
        )?;
    }
    Ok(())
}

fn link_each<P: TextKind + Scored>(request: &Request<'_>, run: &mut Run<'_>) -> Result<(), Halt> {
    let (goal, (puzzles, cases)) = (request.settings(solve::GOAL)?, start::<P>(request, run)?);
    each_case(run, cases, &|case, budget, transcript| {
        let (puzzle, problem) = (&puzzles[case.index], puzzles[case.index].likeliest_problem());
        let alphabet = Alphabet::of(problem)?;
        match puzzle.solve_with(goal, budget) {
            Outcome::Solved(answer) => {
                let link =
                    puzzle.laid(&answer).map(|laid| alphabet.link(problem, laid.board.into_iter().flatten()));
                let fields = Fields { answer: &answer, score: None, link: &link };
                transcript.report(case, "solved", fields).line(link.unwrap_or_default()).value(|| answer);
                Ok(())
            }
            outcome => solve::add_outcome(puzzle, outcome, case, "", budget, transcript),
        }
    })
}

fn search_each<P: TextKind + Scored>(
    request: &Request<'_>,
    wanted: &Wanted,
    run: &mut Run<'_>,
) -> Result<(), Halt> {
    let (puzzles, cases) = start::<P>(request, run)?;
    let starts = wanted.from.as_ref().map(|path| read_starts(&puzzles, path)).transpose()?;
    let (budget, forms) = (run.budget, run.forms);
    for index in cases.clone() {
        let (puzzle, case) = (&puzzles[index], Case { index, of: cases.len() });
        let problem = puzzle.likeliest_problem();
        let alphabet = wanted.is_link.then(|| Alphabet::of(problem)).transpose()?;
        let (start, mut sent) = (starts.as_ref().map(|starts| &starts[index][..]), Ok(()));
        let is_unheard = Arc::new(AtomicBool::new(false));
        let (outer, unheard) = (budget.clone(), Arc::clone(&is_unheard));
        let budget = budget.clone().with_stop(move || unheard.load(Relaxed) || outer.should_stop());
        let outcome = run.search(|run| {
            best(problem, wanted.seed.unwrap_or(0), start, &budget, &mut |board| {
                // A board of one case among many can't stand for the whole output.
                if cases.len() == 1 && sent.is_ok() {
                    let mut transcript = Transcript::new(forms);
                    let added = add_board(puzzle, board, false, alphabet.as_ref(), case, &mut transcript)
                        .map_err(Halt::from);
                    sent = added.and_then(|_| transcript.drain(|report| run.send(Event::Improved(report))));
                    is_unheard.store(sent.is_err(), Relaxed);
                }
            })
        });
        let outcome = sent.and(outcome)?;
        report(puzzle, outcome, alphabet.as_ref(), case, &budget, run)?;
    }
    Ok(())
}

/// A stop still leaves each case a full board, so the output is whole.
fn report<P: TextKind + Scored>(
    puzzle: &P,
    outcome: Outcome<Board>,
    alphabet: Option<&Alphabet>,
    case: Case,
    budget: &Budget,
    run: &mut Run<'_>,
) -> Result<(), Halt> {
    let mut transcript = Transcript::new(run.forms);
    let (board, is_proven) = match outcome {
        Outcome::Solved(board) => (board, true),
        Outcome::Stopped(stopped) => (stopped.best.expect("there is a board from the start"), false),
        Outcome::NoSolution => {
            transcript.note(case, || Some("no full board keeps the frame and the clues"));
            solve::add_outcome(puzzle, Outcome::NoSolution, case, "", budget, &mut transcript)?;
            return run.publish(&mut transcript);
        }
    };
    let score = add_board(puzzle, board, is_proven, alphabet, case, &mut transcript)?;
    if is_proven && score.mismatches.is_empty() {
        transcript.note(case, || Some(&score));
    } else if is_proven {
        transcript.raise(Ending::No);
        transcript.note(case, || Some(format!("{score}, which is proven to be the best")));
    }
    run.publish(&mut transcript)?;
    if is_proven || run.summary.ending == Ending::Stopped {
        return Ok(());
    }
    let rest = if case.index + 1 < case.of { "; later cases get a board with no search" } else { "" };
    run.stop(format!("{}{score}, and it is unproven whether more can{rest}", case.prefix()))
}

fn add_board<P: TextKind + Scored>(
    puzzle: &P,
    board: Board,
    is_proven: bool,
    alphabet: Option<&Alphabet>,
    case: Case,
    transcript: &mut Transcript<'_>,
) -> Result<Score, Error> {
    let problem = puzzle.likeliest_problem();
    let link = alphabet.map(|alphabet| alphabet.link(problem, board.iter().copied()));
    let (score, answer) = (Laid::full(problem, &board).score(), puzzle.answer(problem.size, board));
    let status = match is_proven {
        _ if score.mismatches.is_empty() => "solved",
        true => "best",
        false => "stopped",
    };
    transcript.report(case, status, Fields { answer: &answer, score: Some(&score), link: &link });
    match link {
        Some(link) => transcript.line(link),
        None => transcript.line(&answer),
    };
    let outcome = if is_proven || score.mismatches.is_empty() {
        Outcome::Solved(answer.clone())
    } else {
        Outcome::stopped(Some(answer.clone()))
    };
    puzzle.add_outcome(&outcome, transcript)?;
    transcript.value(|| answer);
    Ok(score)
}

/// The board to start from, for each puzzle.
fn read_starts<P: Scored>(puzzles: &[P], path: &str) -> Result<Vec<Vec<Option<Placed>>>, Error> {
    let boards = Input::path(path).parse(|text| P::read_boards(puzzles, text))?;
    let start = |(laid, puzzle): (Result<Laid<'_>, String>, &P)| match laid?.board {
        board if can_be_finished(puzzle.likeliest_problem(), &board) => Ok(board),
        _ => Err("the tiles that it leaves can't finish the frame".to_owned()),
    };
    let starts: Result<_, _> = boards.into_iter().zip(puzzles).map(start).collect();
    starts.map_err(|fault| {
        Error::new(
            format!("{path} is no board to start from: {fault}"),
            "correct it, or write - in the cells that are wrong",
        )
    })
}
