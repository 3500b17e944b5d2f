//! `read`.

use std::collections::BTreeMap;
use std::slice;

use serde::Serialize;
use serde_json::Value;

use crate::api::run::{Halt, Run};
use crate::api::setting::specs;
use crate::api::text_kind::{PUZZLE_FILE, TextKind, start, tell_needs};
use crate::api::transcript::{Case, Transcript};
use crate::api::{Action, Form, OptionSpec, Product, Request, ValueType, Verb, book};

#[derive(Serialize)]
struct Fields {
    puzzle: String,
    /// As a request of `batch` gives them.
    options: BTreeMap<&'static str, Value>,
    #[cfg(feature = "images")]
    #[serde(skip_serializing_if = "Option::is_none")]
    screenshot: Option<crate::api::sighting::Sighting>,
}

/// `read` takes the options of the kind's `solve`, so that one verb can be swapped for the other.
pub(in crate::api) const fn action<P: TextKind>() -> Action {
    Action {
        verb: Verb::Read,
        operands: PUZZLE_FILE,
        product: Product::Drawings,
        options: options::<P>,
        run: run::<P>,
    }
}

pub(super) fn options<P: TextKind>() -> Vec<OptionSpec> {
    let mut solve = Action::of(Verb::Solve, P::NAME).map_or_else(|_| P::reading_options(), Action::options);
    solve.retain(|option| !option.is_for_book);
    let is_for_reading = |option: &OptionSpec| P::reading_options().iter().any(|own| own.name == option.name);
    let options =
        solve.into_iter().map(|option| if is_for_reading(&option) { option } else { option.hidden() });
    #[cfg(feature = "images")]
    let options = options.chain(P::SCREENSHOTS.map(|_| crate::api::screenshot::GUESS));
    book::with_options(Verb::Read, P::PIECES, options)
}

pub(super) fn run<P: TextKind>(request: &Request<'_>, run: &mut Run<'_>) -> Result<(), Halt> {
    let (puzzles, cases) = start::<P>(request, run)?;
    let mut transcript = Transcript::new(run.forms);
    for index in cases.clone() {
        let puzzle = &puzzles[index];
        let fields = transcript.wants(Form::Json).then(|| Fields {
            puzzle: P::file(slice::from_ref(puzzle)) + "\n",
            options: needed_options(slice::from_ref(puzzle)),
            #[cfg(feature = "images")]
            screenshot: run.sighting.take(),
        });
        transcript.report(Case { index, of: cases.len() }, "read", fields).value(|| puzzle.clone());
        if index == cases.start && transcript.wants(Form::Text) {
            transcript.line(P::file(&puzzles[cases.clone()]));
        }
        puzzle.add_drawing(&mut transcript)?;
        run.publish(&mut transcript)?;
    }
    if transcript.wants(Form::Text) { tell_needs(&puzzles[cases], run) } else { Ok(()) }
}

fn needed_options<P: TextKind>(puzzles: &[P]) -> BTreeMap<&'static str, Value> {
    let (needs, mut options) = (P::needs(puzzles), BTreeMap::new());
    for spec in specs(P::READING) {
        let given = needs.iter().filter(|(name, _)| *name == spec.name);
        let mut values = given.map(|(_, value)| match spec.value_type {
            ValueType::Switch | ValueType::Number { .. } => value.parse().unwrap_or_default(),
            _ => Value::from(value.as_str()),
        });
        if let Some(first) = values.next() {
            options.insert(
                spec.name,
                if spec.is_repeated { [first].into_iter().chain(values).collect() } else { first },
            );
        }
    }
    options
}
