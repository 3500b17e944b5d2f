//! The first line of an input holds its options, as in `size=3x2 states=3 wrap`. The library's tables say
//! which there are, so a new option is fuzzed from its first day.

use std::ops::ControlFlow;

use ninefold::Budget;
use ninefold::api::{Action, Error, Event, Form, Input, Request, Verb};

pub type Options<'a> = Vec<(&'a str, String)>;

#[derive(Clone, Copy)]
pub struct Flags<'a>(&'a str);

impl<'a> Flags<'a> {
    /// The options, and the text below them.
    pub fn split(input: &'a str) -> (Self, &'a str) {
        let (flags, text) = input.split_once('\n').unwrap_or(("", input));
        (Self(flags), text)
    }

    pub fn has(self, name: &str) -> bool {
        self.0.split(' ').any(|word| word == name)
    }

    /// Words that aren't options of the kind are passed over, as are values that don't parse or that name a file.
    /// So is `cnf`, which gives a formula instead of the puzzle.
    pub fn options(self, kind: &str) -> Options<'a> {
        let known = Action::of(Verb::Read, kind).unwrap().options();
        let is_taken = |&(name, value): &(&str, &str)| {
            !value.starts_with('@')
                && name != "cnf"
                && known.iter().any(|own| {
                    own.name == name && !own.is_hidden && !own.is_for_book && own.check(value).is_ok()
                })
        };
        let given = self.0.split(' ').map(|word| word.split_once('=').unwrap_or((word, "true")));
        given.filter(is_taken).map(|(name, value)| (name, value.into())).collect()
    }
}

/// What `read` gives.
pub struct Reading<P> {
    pub puzzles: Vec<P>,
    pub text: String,
    pub needs: Options<'static>,
}

pub fn read<P: 'static + Send>(
    kind: &str,
    input: Input<'_>,
    options: &Options<'_>,
) -> Result<Reading<P>, Error> {
    let (mut request, mut puzzles, mut text) = (Request::new(Verb::Read, kind), Vec::new(), String::new());
    (request.inputs, request.forms) = (vec![input], &[Form::Text, Form::Value]);
    options.iter().for_each(|(name, value)| request.set(name, value));
    let summary = request.run(&Budget::default(), &mut |event| {
        if let Event::Report(report) = event {
            text += report.text;
            puzzles.push(*report.value.unwrap().downcast().unwrap());
        }
        ControlFlow::Continue(())
    })?;
    Ok(Reading { puzzles, text, needs: summary.needs })
}
