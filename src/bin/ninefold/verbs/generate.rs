//! `ninefold generate`.

use std::fmt::Write;
use std::path::PathBuf;

use clap::{ArgMatches, Args, Command};
use ninefold::{Demands, Generate, Generated, Outcome, Seed, Solutions, Solvable};
use serde::Serialize;

use super::report::{Case, Report};
use crate::command::{Action, Verb, add_flags, flags};
use crate::exit::{Exit, Failure, say};
use crate::flags::{SeedFlag, SharedFlags};
use crate::output::Output;
use crate::session::Session;

/// The flags that say which puzzle of a kind to make.
pub trait Maker: Args {
    type Puzzle: Generate;

    /// Demands that no puzzle of the kind meets. Help leaves them out, and asking gets the reason.
    const NEVER: &[&str] = &[];

    fn recipe(&self, demands: Demands) -> <Self::Puzzle as Generate>::Recipe;

    fn cases(&self) -> Result<u32, Failure> {
        Ok(1)
    }

    fn file(&self, puzzles: &[Self::Puzzle]) -> String {
        puzzles.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n\n")
    }

    /// The flags that `solve` needs, because the file doesn't say what they do.
    fn flags_to_solve(&self) -> Vec<Option<String>> {
        Vec::new()
    }
}

#[derive(Args)]
struct Flags {
    #[command(flatten)]
    seed: SeedFlag,
    /// Proven to have exactly one solution
    #[arg(long)]
    unique: bool,
    /// Proven to have no solution, and where possible for no obvious reason
    #[arg(long, conflicts_with = "unique")]
    unsolvable: bool,
    /// Slow for a plain search, as a test should be
    #[arg(long)]
    hard: bool,
    /// Write the solution to FILE
    #[arg(long, value_name = "FILE")]
    answer: Option<PathBuf>,
}

#[derive(Serialize)]
struct Fields {
    seed: u64,
    puzzle: String,
}

pub const fn action<M: Maker>() -> Action {
    Action { verb: Verb::Generate, define: define::<M>, run: run::<M> }
}

fn define<M: Maker>(command: Command) -> Command {
    let command = add_flags::<Flags>(add_flags::<M>(command));
    M::NEVER.iter().fold(command, |command, name| command.mut_arg(name, |flag| flag.hide(true)))
}

fn run<M: Maker>(matches: &ArgMatches) -> Result<Exit, Failure> {
    let (shared, own, maker) = (flags::<SharedFlags>(matches), flags::<Flags>(matches), flags::<M>(matches));
    let (recipe, seed, cases) = (maker.recipe(own.demands()), own.seed.or_random(), maker.cases()?);
    let session = Session::start(&shared);
    let mut output = Output::open_text(shared.output.as_deref(), &[])?;
    let answer_output = own.answer.as_deref().map(|path| Output::open_text(Some(path), &[])).transpose()?;
    if answer_output.as_ref().is_some_and(|other| other.has_target_of(&output)) {
        return Err(Failure::new("-o and --answer name the same file", "give each a file of its own"));
    }

    let (mut puzzles, mut answers, mut is_unproven) = (Vec::new(), String::new(), false);
    for case in 0..cases {
        let made = M::Puzzle::generate_with(&recipe, Seed::new(seed).case(case.into()), &session.budget);
        session.meter.clear();
        let made = match made {
            Err(unmet) if !unmet.is_stopped() => return Err(Failure::new(unmet.cause(), unmet.remedy())),
            Ok(made) if !session.budget.should_stop() => made,
            _ => {
                say("stopped", format!("{}: nothing is written; the seed was {seed}", session.stop_cause()));
                return Ok(Exit::Stopped);
            }
        };
        if answer_output.is_some() {
            is_unproven |= !write_answer(&made, &session, &mut answers);
        }
        puzzles.push(made.puzzle);
    }
    let exit = if is_unproven && session.budget.should_stop() { Exit::Stopped } else { Exit::Done };

    let mut report = Report::default();
    if shared.json {
        for (index, puzzle) in puzzles.chunks(1).enumerate() {
            report.json(
                Case { index, of: puzzles.len() },
                "generated",
                Fields { seed, puzzle: maker.file(puzzle) + "\n" },
            );
        }
    } else {
        report.line(maker.file(&puzzles));
    }
    output.write(&report.text)?;
    output.flush()?;
    if let Some(mut answer_output) = answer_output {
        answer_output.write(answers.as_bytes())?;
        answer_output.finish()?;
    }
    output.finish()?;
    session.finish();

    if own.seed.seed.is_none() {
        say("note", format!("seed {seed}"));
    }
    let needed: Vec<_> = maker.flags_to_solve().into_iter().flatten().collect();
    if !needed.is_empty() {
        say("note", format!("to solve, count or check it, give {}", needed.join(" ")));
    }
    if is_unproven {
        let (label, cause) = if exit == Exit::Stopped {
            ("stopped", session.stop_cause())
        } else {
            ("note", "the search is out of reach")
        };
        say(label, format!("{cause}: the answer is valid, but unproven, so check it with --any"));
    }
    Ok(exit)
}

impl Flags {
    fn demands(&self) -> Demands {
        let mut demands = Demands::default();
        demands.hard = self.hard;
        demands.solutions = match (self.unique, self.unsolvable) {
            (true, _) => Solutions::One,
            (_, true) => Solutions::None,
            _ => Solutions::AtLeastOne,
        };
        demands
    }
}

/// Says whether the answer is proven.
fn write_answer<P: Solvable>(made: &Generated<P>, session: &Session, answers: &mut String) -> bool {
    let (answer, is_proven) = match made.answer(&session.budget) {
        Outcome::Solved(answer) => (Some(answer), true),
        Outcome::Stopped(stopped) => (stopped.best, false),
        _ => (None, true),
    };
    let _ = match answer {
        Some(answer) => writeln!(answers, "{answer}"),
        None => writeln!(answers, "no solution"),
    };
    is_proven
}
