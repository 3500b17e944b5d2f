//! The option `best`: searches each case, and reports each better board on the way.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::super::solve;
use super::{Fields, Wanted};
use crate::api::memory::within;
use crate::api::run::{Halt, Run};
use crate::api::text_kind::{TextKind, start};
use crate::api::transcript::{Case, Transcript};
use crate::api::{Ending, Error, Event, Input, Request};
use crate::engine::tiles::{Board, Placed, best, can_be_finished};
use crate::puzzle::tiles::link::Alphabet;
use crate::puzzle::tiles::scored::Scored;
use crate::puzzle::tiles::seams::{Laid, Score};
use crate::{Budget, Outcome};

pub(super) fn each<P: TextKind + Scored>(
    request: &Request<'_>,
    wanted: &Wanted,
    run: &mut Run<'_>,
) -> Result<(), Halt> {
    let (puzzles, cases) = start::<P>(request, run)?;
    let starts = wanted.from.as_ref().map(|path| read_starts(&puzzles, &request.file(path))).transpose()?;
    let (budget, forms) = (within(wanted.memory, run.budget), run.forms);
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
fn read_starts<P: Scored>(puzzles: &[P], file: &Input<'_>) -> Result<Vec<Vec<Option<Placed>>>, Error> {
    let boards = file.parse(|text| P::read_boards(puzzles, text))?;
    let start = |(laid, puzzle): (Result<Laid<'_>, String>, &P)| match laid?.board {
        board if can_be_finished(puzzle.likeliest_problem(), &board) => Ok(board),
        _ => Err("the tiles that it leaves can't finish the frame".to_owned()),
    };
    let starts: Result<_, _> = boards.into_iter().zip(puzzles).map(start).collect();
    starts.map_err(|fault| {
        Error::new(
            format!("{} is no board to start from: {fault}", file.name()),
            "correct it, or write - in the cells that are wrong",
        )
    })
}
