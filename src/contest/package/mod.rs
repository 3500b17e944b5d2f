//! Lays tests out as files: plainly, or as a problem package with its statement, validators and a solution.
//!
//! The validators are scripts that call Ninefold. The solution is a program of its own, so a tool that runs it
//! checks the answers against a second solver.

use super::Problem;
use super::suite::Test;
use crate::Seed;
use crate::random::SeededRng;

/// The versions of the problem package format. No one version is read by all tools.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Version {
    Current,
    Legacy,
}

/// A file's path in the folder, with `/` between its parts, and its text, which may name options as messages do.
pub(crate) type Named = (String, String);

/// What a package says of its problem.
struct Parts {
    title: &'static str,
    /// The kind, and its options as messages name them.
    call: &'static str,
    statement: String,
    solution: String,
}

const BUILD: &str = "#!/bin/sh\n# There is nothing to build: `run` is ready as it is.\n";

pub(crate) fn plain(tests: &[Test], folder: &str) -> Vec<Named> {
    let pair = |test: &Test| {
        [("in", &test.puzzle), ("ans", &test.answer)]
            .map(|(ending, text)| (format!("{folder}{}.{ending}", test.name), text.clone()))
    };
    tests.iter().flat_map(pair).collect()
}

pub(crate) fn package(problem: Problem, version: Version, tests: &[Test], seed: u64) -> Vec<Named> {
    let Parts { title, call, statement, solution } = Parts::of(problem);
    let (settings, statements, checker) = match version {
        Version::Current => (include_str!("problem.yaml"), "statement", "output_validator"),
        Version::Legacy => (include_str!("legacy.yaml"), "problem_statement", "output_validators/ninefold"),
    };
    let script = |template: &str| template.replace("KIND", call);
    let mut files = vec![
        ("problem.yaml".into(), settings.replace("TITLE", title).replace("UUID", &uuid(problem, seed))),
        (format!("{statements}/problem.en.tex"), format!("\\problemname{{{title}}}\n\n{statement}")),
        ("input_validators/ninefold/build".into(), BUILD.into()),
        ("input_validators/ninefold/run".into(), script(include_str!("validate.sh"))),
        (format!("{checker}/build"), BUILD.into()),
        (format!("{checker}/run"), script(include_str!("check.sh"))),
        ("submissions/accepted/solution.py".into(), solution),
    ];
    files.extend(plain(&tests[..1], "data/sample/"));
    files.extend(plain(&tests[1..], "data/secret/"));
    files
}

impl Parts {
    fn of(problem: Problem) -> Self {
        let parts = |title, call, statement: &str, solution: &str| Self {
            title,
            call,
            statement: statement.into(),
            solution: solution.into(),
        };
        let clocks = |call, form, solution: &str| {
            parts("The Clocks", call, &[include_str!("clocks.tex"), form].join("\n"), solution)
        };
        match problem {
            Problem::Clocks => clocks("clocks", include_str!("clocks-hours.tex"), include_str!("clocks.py")),
            Problem::IoiClocks => clocks(
                "clocks ‹quarters›",
                include_str!("clocks-quarters.tex"),
                &include_str!("clocks.py").replace("QUARTER = 3", "QUARTER = 1"),
            ),
            Problem::Tetravex => {
                parts("TetraVex", "tetravex", include_str!("tetravex.tex"), include_str!("tetravex.py"))
            }
            Problem::Photos => {
                parts("Nine Photos", "photos", include_str!("photos.tex"), include_str!("photos.py"))
            }
        }
    }
}

/// A random UUID (version 4), which the seed settles.
fn uuid(problem: Problem, seed: u64) -> String {
    let mut rng = SeededRng::new(Seed::new(seed).case(u64::MAX - problem as u64));
    let digit = |mark| if mark == 'x' { format!("{:x}", rng.below(16)) } else { String::from(mark) };
    "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".chars().map(digit).collect()
}
