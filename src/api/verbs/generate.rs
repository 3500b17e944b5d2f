//! `generate`.

use std::hash::{BuildHasher, RandomState};

use serde::Serialize;

use crate::api::option::{number, switch};
use crate::api::run::{Halt, Run};
use crate::api::setting::{ANY_U64, Setting, assign, specs};
use crate::api::text_kind::{Order, TextKind, tell_needs};
use crate::api::transcript::{Case, Transcript};
use crate::api::{Action, Error, Form, OptionSpec, Product, Request, Verb, book};
use crate::puzzle::difficulty::Grade;
use crate::{Demands, Generated, Outcome, Seed, Solutions, Stopped, UnmetKind, limits};

pub(in crate::api) const SEED: &[Setting<Option<u64>>] = &[number(
    "seed",
    ANY_U64,
    "The same seed gives the same puzzle, in every release [default: chosen and reported]",
)
.sets(|seed, value| value.store_some(seed))];

const DEMANDS: &[Setting<Demands>] = &[
    switch("unique", "Proven to have exactly one solution")
        .sets(|demands, _| assign(&mut demands.solutions, Solutions::One)),
    switch("unsolvable", "Proven to have no solution, and where possible for no obvious reason")
        .conflicts_with(&["unique"])
        .sets(|demands, _| assign(&mut demands.solutions, Solutions::None)),
    switch("hard", "Slow for a plain search, as a test should be")
        .sets(|demands, value| value.store(&mut demands.hard)),
];

const UNPROVEN: &str = "the one written is valid, but unproven, so check it with ‹any›";

#[derive(Serialize)]
struct Fields {
    seed: u64,
    puzzle: String,
    #[serde(flatten)]
    grade: Option<Grade>,
}

pub(in crate::api) const fn action<P: TextKind>() -> Action {
    Action {
        verb: Verb::Generate,
        operands: &[],
        product: Product::Puzzles,
        options: options::<P>,
        run: run::<P>,
    }
}

fn options<P: TextKind>() -> Vec<OptionSpec> {
    let demands =
        specs(DEMANDS).map(|demand| if P::NEVER.contains(&demand.name) { demand.hidden() } else { demand });
    book::with_options(
        Verb::Generate,
        P::PIECES,
        P::order_options().into_iter().chain(specs(SEED)).chain(demands),
    )
}

pub(in crate::api) fn random_seed() -> u64 {
    // 32 bits are easy to retype, and safe in any reader of JSON.
    RandomState::new().hash_one(()) >> 32
}

fn run<P: TextKind>(request: &Request<'_>, run: &mut Run<'_>) -> Result<(), Halt> {
    let (mut order, given_seed) = (P::order(request)?, request.settings(SEED)?);
    request.apply(DEMANDS, P::demands(&mut order.recipe))?;
    let seed = given_seed.unwrap_or_else(random_seed);
    order.cases = run.cases_in_book(order.cases);
    run.start(order.cases, &[])?;

    let (mut puzzles, mut grades, mut is_unproven) = (Vec::new(), Vec::new(), false);
    for index in 0..order.cases {
        let made = run
            .search(|run| P::generate_with(&order.recipe, Seed::new(seed).case(index as u64), run.budget))?;
        let made = match made {
            Err(unmet) if unmet.kind() != UnmetKind::Stopped => return Err(unmet.into()),
            Ok(made) if !run.budget.should_stop() => made,
            _ => {
                run.summary.is_whole = false;
                return run.stop(format!("nothing is written; the seed was {seed}"));
            }
        };
        is_unproven |= !send_solution(&made, Case { index, of: order.cases }, request, run)?;
        puzzles.push(made.puzzle);
        grades.push(made.grade);
    }
    let is_stopped = is_unproven && run.budget.should_stop();
    send_puzzles(&puzzles, &grades, &order, seed, run)?;

    if given_seed.is_none() {
        run.note(format!("seed {seed}"))?;
    }
    tell_needs(&puzzles, run)?;
    match (is_stopped, is_unproven) {
        (true, _) => run.stop(UNPROVEN),
        (_, true) => run.note(format!(
            "the search for the best answer was cut short, and ‹time-limit› would allow it more: {UNPROVEN}"
        )),
        _ => Ok(()),
    }
}

/// Sends the solution if it is asked for, and says whether all that it sent is proven.
fn send_solution<P: TextKind>(
    made: &Generated<P>,
    case: Case,
    request: &Request<'_>,
    run: &mut Run<'_>,
) -> Result<bool, Halt> {
    let Some(solutions) = &request.solutions else { return Ok(true) };
    let outcome = run.search(|run| made.answer(&(solutions.budget_of_one)(run.budget)))?;
    let forms = run.with_form_of_book(&[solutions.form]);
    let mut transcript = Transcript::new(&forms);
    let is_proven = !matches!(outcome, Outcome::Stopped(_));
    let gap = if P::PARTS_ANSWERS && case.index > 0 { "\n" } else { "" };
    match &outcome {
        Outcome::Solved(answer) | Outcome::Stopped(Stopped { best: Some(answer), .. }) => transcript
            .report(case, if is_proven { "solved" } else { "stopped" }, answer)
            .gap(gap)
            .line(answer)
            .value(|| answer.clone()),
        _ => transcript.report(case, "no_solution", ()).gap(gap).line("no solution"),
    };
    made.puzzle.add_outcome(&outcome, &mut transcript)?;
    run.publish_solution(&mut transcript).map(|()| is_proven)
}

fn send_puzzles<P: TextKind>(
    puzzles: &[P],
    grades: &[Option<Grade>],
    order: &Order<P>,
    seed: u64,
    run: &mut Run<'_>,
) -> Result<(), Halt> {
    let forms = run.with_form_of_book(run.forms);
    let (mut transcript, mut bytes) = (Transcript::new(&forms), 0);
    for (index, puzzle) in puzzles.iter().enumerate() {
        let file = |puzzles| P::generated_file(puzzles, &order.recipe);
        let fields = transcript.wants(Form::Json).then(|| Fields {
            seed,
            puzzle: file(&puzzles[index..=index]) + "\n",
            grade: grades[index],
        });
        transcript.report(Case { index, of: puzzles.len() }, "generated", fields).value(|| puzzle.clone());
        if index == 0 && transcript.wants(Form::Text) {
            transcript.line(file(puzzles));
        }
        bytes += transcript.bytes();
        if bytes > limits::TEXT_BYTES {
            let cause = format!("the file would be over the limit of {} MiB", limits::TEXT_BYTES >> 20);
            return Err(Error::new(cause, "ask for fewer cases, cells or colors").into());
        }
        puzzle.add_drawing(&mut transcript)?;
        run.publish(&mut transcript)?;
    }
    Ok(())
}
