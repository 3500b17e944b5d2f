//! What the verbs call on their way, to fill a book if there is one.

use std::ops::Range;

use crate::api::run::{Halt, Run};
use crate::api::{Event, Form, Report, Verb};
use crate::draw::{Draw, Drawing};

impl Run<'_> {
    /// How many puzzles to generate, where the kind's own options ask for `cases`.
    pub(in crate::api) fn cases_in_book(&self, cases: usize) -> usize {
        self.binder.as_ref().and_then(|binder| binder.cases).unwrap_or(cases)
    }

    /// The forms to give a generated puzzle or its solution, which the front end wants in `forms`.
    pub(in crate::api) fn with_form_of_book(&self, forms: &[Form]) -> Vec<Form> {
        let is_bound = self.binder.as_ref().is_some_and(|binder| binder.has_answers);
        forms.iter().copied().chain(is_bound.then_some(Form::Book)).collect()
    }

    /// Puts the puzzles that are to be solved in the book, so that no time goes into what can't be printed.
    pub(in crate::api) fn bind_puzzles<P: Draw>(
        &mut self,
        puzzles: &[P],
        cases: Range<usize>,
    ) -> Result<(), Halt> {
        let Some(binder) = self.binder.as_mut().filter(|binder| binder.verb == Verb::Solve) else {
            return Ok(());
        };
        for index in cases {
            binder.add_puzzle(index + 1, puzzles[index].draw()?)?;
        }
        Ok(binder.admit()?)
    }

    /// Sends a report. A book gets its drawing, and the front end too if it asked for that.
    pub(in crate::api) fn send_report(
        &mut self,
        mut report: Report<'_>,
        is_solution: bool,
    ) -> Result<(), Halt> {
        if let Some(binder) = &mut self.binder {
            let forms = if is_solution { binder.solution_form.as_slice() } else { self.forms };
            let is_shown = forms.iter().any(|form| matches!(form, Form::Drawing | Form::TerminalDrawing));
            let is_unwanted = is_solution && forms.iter().all(|&form| form == Form::Book);
            let drawing =
                if is_shown { report.drawing.as_ref().map(Drawing::copy) } else { report.drawing.take() };
            match drawing {
                _ if !binder.takes_reports => {}
                _ if is_solution || binder.verb == Verb::Solve => {
                    binder.add_answer(report.case, report.status, drawing)?
                }
                Some(drawing) => binder.add_puzzle(report.case, drawing)?,
                None => {}
            }
            if is_unwanted {
                return Ok(());
            }
        }
        self.send(if is_solution { Event::Solution(report) } else { Event::Report(report) })
    }
}
