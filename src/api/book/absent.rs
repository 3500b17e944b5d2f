//! What the verbs call for a book, in a library that is built to make none.

use std::ops::Range;

use super::Pieces;
use crate::api::run::{Halt, Run};
use crate::api::{Action, Form, OptionSpec, Report, Request, Verb};

pub(in crate::api) fn with_options(
    _: Verb,
    _: Pieces,
    own: impl IntoIterator<Item = OptionSpec>,
) -> Vec<OptionSpec> {
    Vec::from_iter(own)
}

pub(in crate::api) fn run(action: &Action, request: &Request<'_>, run: &mut Run<'_>) -> Result<(), Halt> {
    (action.run)(request, run)
}

pub(in crate::api) fn is_wanted(_: &Request<'_>) -> bool {
    false
}

impl Run<'_> {
    pub(in crate::api) fn cases_in_book(&self, cases: usize) -> usize {
        cases
    }

    pub(in crate::api) fn with_form_of_book(&self, forms: &[Form]) -> Vec<Form> {
        forms.to_vec()
    }

    pub(in crate::api) fn bind_puzzles<P>(&mut self, _: &[P], _: Range<usize>) -> Result<(), Halt> {
        Ok(())
    }

    pub(in crate::api) fn send_report(&mut self, report: Report<'_>, is_solution: bool) -> Result<(), Halt> {
        use crate::api::Event;
        self.send(if is_solution { Event::Solution(report) } else { Event::Report(report) })
    }
}
