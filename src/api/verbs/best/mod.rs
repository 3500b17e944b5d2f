//! `solve` for the kinds whose boards have a score: the best board there is, and a board as a link.

mod search;

use serde::Serialize;

use super::each_case::each_case;
use super::{list, solve};
use crate::Outcome;
use crate::api::memory::Memory;
use crate::api::option::{number, parsed, switch, text};
use crate::api::run::{Halt, Run};
use crate::api::setting::{ANY_U64, Setting, specs};
use crate::api::text_kind::{TextKind, start};
use crate::api::transcript::Transcript;
use crate::api::{Action, Ending, Error, Level, OptionSpec, Request};
use crate::puzzle::tiles::link::Alphabet;
use crate::puzzle::tiles::scored::Scored;
use crate::puzzle::tiles::seams::Score;

#[derive(Default)]
struct Wanted {
    is_best: bool,
    is_link: bool,
    seed: Option<u64>,
    from: Option<String>,
    memory: Option<Memory>,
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
    parsed::<Memory>("memory", "SIZE", "With ‹best›: keep within SIZE, such as 4G; more finds better boards in a long search [default: 480M]")
        .sets(|wanted, value| value.store_some(&mut wanted.memory)),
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
    let for_best =
        [wanted.seed.map(|_| "seed"), wanted.from.as_ref().map(|_| "from"), wanted.memory.map(|_| "memory")];
    if let Some(name) = for_best.into_iter().flatten().next().filter(|_| !wanted.is_best) {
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
        return search::each::<P>(request, &wanted, run);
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
