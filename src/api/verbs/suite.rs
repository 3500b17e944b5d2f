//! `generate` for the kinds that are a contest's problem, which can give all its tests.

use std::path::Path;

use serde::Serialize;

use super::generate::{self, SEED, random_seed};
use super::validate::ContestKind;
use crate::UnmetKind;
use crate::api::option::{choice, text};
use crate::api::run::{Halt, Run};
use crate::api::setting::{Choices, Setting, specs};
use crate::api::transcript::{Case, Transcript};
use crate::api::{Action, Error, Event, File, Folder, OptionSpec, Request, as_flag, spell};
use crate::contest::Problem;
use crate::contest::package::{Named, Version, package, plain};
use crate::contest::suite::{Test, tests};

const VERSIONS: Choices<Option<Version>, 2> = Choices::new([
    (Some(Version::Current), "2025-09", "As BAPCtools reads it"),
    (Some(Version::Legacy), "legacy", "As Kattis's problemtools reads it"),
]);

const SUITE: OptionSpec =
    text("suite", "FOLDER", "Write a contest's tests there instead, as NN-name.in and NN-name.ans");

const PACKAGE: &[Setting<Option<Version>>] = &[choice(
    "package",
    "VERSION",
    &VERSIONS.names,
    "With ‹suite›: write a whole problem package, in this version of the format",
)
.sets(|version, value| VERSIONS.store(value, version))];

#[derive(Serialize)]
struct Fields<'a> {
    seed: u64,
    #[serde(flatten)]
    test: &'a Test,
}

pub(in crate::api) const fn action<P: ContestKind>() -> Action {
    Action {
        options: || {
            generate::action::<P>().options().into_iter().chain([SUITE]).chain(specs(PACKAGE)).collect()
        },
        run: run::<P>,
        ..generate::action::<P>()
    }
}

fn run<P: ContestKind>(request: &Request<'_>, run: &mut Run<'_>) -> Result<(), Halt> {
    let (one_file, version) = (generate::action::<P>(), request.settings(PACKAGE)?);
    let Some(folder) = request.values(&SUITE).next() else {
        return match version {
            Some(_) => Err(Error::new("a package needs a folder", "give ‹suite FOLDER› too").into()),
            None => (one_file.run)(request, run),
        };
    };
    let applies = |name| specs(SEED).chain(specs(P::VARIANTS)).any(|own| own.name == name);
    let is_idle = |option: &OptionSpec| !applies(option.name) && request.values(option).next().is_some();
    if let Some(OptionSpec { name, .. }) = one_file.options().into_iter().find(is_idle) {
        let cause = format!("‹suite› cannot be used with ‹{name}›");
        return Err(Error::new(cause, "leave that out: a suite chooses its own puzzles").into());
    }
    if request.solutions.is_some() || Transcript::new(run.forms).wants_drawings() {
        let cause = "‹suite› writes the tests and their answers as text, in its folder";
        return Err(Error::new(cause, "ask for no other file of answers, and no drawing").into());
    }
    if matches!(folder, "" | "-") {
        return Err(Error::new("‹suite› needs the name of a folder", "name one, such as tests").into());
    }
    send(P::problem(request)?, version, Path::new(folder), request.settings(SEED)?, run)
}

fn send(
    problem: Problem,
    version: Option<Version>,
    path: &Path,
    given_seed: Option<u64>,
    run: &mut Run<'_>,
) -> Result<(), Halt> {
    let seed = given_seed.unwrap_or_else(random_seed);
    run.start(1, &[])?;
    let mut tests = match run.search(|run| tests(problem, seed, run.budget))? {
        Err(unmet) if unmet.kind() == UnmetKind::Stopped => {
            run.summary.is_whole = false;
            return run.stop(format!("nothing is written; the seed was {seed}"));
        }
        tests => tests?,
    };
    if version == Some(Version::Current) {
        for test in tests.extract_if(.., |test| test.answer.trim().is_empty()) {
            run.note(format!("{} is left out, as BAPCtools objects to an empty answer", test.name))?;
        }
    }
    let named = version.map_or_else(|| plain(&tests, ""), |version| package(problem, version, &tests, seed));
    let file =
        |(name, text): Named| File { name, is_program: text.starts_with("#!"), text: spell(&text, as_flag) };
    run.send(Event::Folder(Folder { path, files: &named.into_iter().map(file).collect::<Vec<_>>() }))?;

    let mut transcript = Transcript::new(run.forms);
    let width = tests.iter().map(|test| test.name.len()).max().unwrap_or(0);
    for (index, test) in tests.iter().enumerate() {
        transcript
            .report(Case { index, of: tests.len() }, "generated", Fields { seed, test })
            .line(format_args!("{:width$}  {}", test.name, test.about));
    }
    run.publish(&mut transcript)?;
    if given_seed.is_none() { run.note(format!("seed {seed}")) } else { Ok(()) }
}
