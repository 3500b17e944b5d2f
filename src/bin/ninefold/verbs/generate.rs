//! `ninefold generate`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{ArgMatches, Args, Command};
use ninefold::draw::Draw;
use ninefold::{Budget, Demands, Generate, Generated, Outcome, Seed, Solutions, UnmetKind, limits};
use serde::Serialize;

use super::report::{Case, Report};
use crate::action::{Action, Verb, add_flags, flags};
use crate::destination::Destination;
use crate::exit::{Exit, Failure, say};
use crate::flags::{SeedFlag, SharedFlags};
use crate::output::Output;
use crate::screen::ShowFlag;
use crate::session::Session;

/// The flags that say which puzzle of a kind to make.
pub trait Maker: Args {
    type Puzzle: Generate + Draw;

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
    /// Write the solution to FILE; .svg and .png give a picture
    #[arg(long, value_name = "FILE")]
    answer: Option<PathBuf>,
    #[command(flatten)]
    drawn: ShowFlag,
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
    let (path, of) = (shared.output.as_deref(), cases as usize);
    let mut output =
        if shared.json { Destination::text(path)? } else { Destination::open(own.drawn.show, path, of)? };
    let mut answers =
        own.answer.as_deref().map(|path| Destination::open(false, Some(path), of)).transpose()?;
    if answers.as_ref().is_some_and(|other| other.has_target_of(&output)) {
        return Err(Failure::new("-o and --answer name the same file", "give each a file of its own"));
    }

    let (mut puzzles, mut is_unproven) = (Vec::new(), false);
    for case in 0..cases {
        let made = M::Puzzle::generate_with(&recipe, Seed::new(seed).case(case.into()), &session.budget);
        session.meter.clear();
        let made = match made {
            Err(unmet) if unmet.kind() != UnmetKind::Stopped => {
                return Err(Failure::new(unmet.cause(), unmet.remedy()));
            }
            Ok(made) if !session.budget.should_stop() => made,
            _ => {
                say("stopped", format!("{}: nothing is written; the seed was {seed}", session.stop_cause()));
                return Ok(Exit::Stopped);
            }
        };
        if let Some(answers) = &mut answers {
            let budget =
                if shared.time_limit.is_some() { session.budget.clone() } else { brief(&session.budget) };
            is_unproven |= !add_answer(&made, Case { index: puzzles.len(), of }, &budget, answers)?;
        }
        puzzles.push(made.puzzle);
    }
    let exit = if is_unproven && session.budget.should_stop() { Exit::Stopped } else { Exit::Done };

    let numbered = (0..of).map(|index| (Case { index, of }, &puzzles[index..=index]));
    match &mut output {
        Destination::Text(_, text) if shared.json => {
            let mut report = Report::default();
            for (case, puzzle) in numbered {
                report.json(case, "generated", Fields { seed, puzzle: maker.file(puzzle) + "\n" });
            }
            *text = report.text;
        }
        Destination::Text(_, text) => *text = (maker.file(&puzzles) + "\n").into(),
        Destination::Drawn(gallery) => {
            for (case, puzzle) in numbered {
                gallery.add(case.labeled(puzzle[0].draw()?))?;
            }
        }
    }
    if let Destination::Text(_, text) = &output
        && text.len() > limits::TEXT_BYTES
    {
        let cause = format!("the file would be over the limit of {} MiB", limits::TEXT_BYTES >> 20);
        return Err(Failure::new(cause, "ask for fewer cases, cells or colors"));
    }
    let mut filled = output.fill()?;
    filled.extend(answers.map(Destination::fill).transpose()?.into_iter().flatten());
    filled.into_iter().try_for_each(Output::finish)?;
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
            ("note", "the search for the best answer was cut short, and --time-limit would allow it more")
        };
        say(label, format!("{cause}: the one written is valid, but unproven, so check it with --any"));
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

/// A large board's best answer may never be proven, and its maker has a valid one to fall back on.
fn brief(budget: &Budget) -> Budget {
    let (whole, deadline) = (budget.clone(), Instant::now() + Duration::from_secs(5));
    budget.clone().with_stop(move || whole.should_stop() || Instant::now() > deadline).with_progress(|_| ())
}

/// Says whether the answer is proven.
fn add_answer<P: Draw>(
    made: &Generated<P>,
    case: Case,
    budget: &Budget,
    answers: &mut Destination,
) -> Result<bool, Failure> {
    let outcome = made.answer(budget);
    let (answer, is_proven) = match &outcome {
        Outcome::Solved(answer) => (Some(answer), true),
        Outcome::Stopped(stopped) => (stopped.best.as_ref(), false),
        _ => (None, true),
    };
    match answers {
        Destination::Text(_, text) => {
            text.extend((answer.map_or("no solution".into(), ToString::to_string) + "\n").bytes())
        }
        Destination::Drawn(gallery) => gallery.add(case.labeled(made.puzzle.draw_outcome(&outcome)?))?,
    }
    Ok(is_proven)
}
