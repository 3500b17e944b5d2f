//! Runs a verb for a book, and holds what the verbs call on the way.

use std::ops::Range;

use super::Binder;
use super::options::{CASES, CUTTING, MOST_ENTRIES, ONLY, PAGES, Part};
use crate::Budget;
use crate::api::run::{Halt, Run};
use crate::api::{Action, Error, Event, Form, Report, Request, Solutions, Verb};
use crate::draw::book::Press;
use crate::draw::{Draw, Drawing};
use crate::text::list;

pub(in crate::api) fn run(action: &Action, request: &Request<'_>, run: &mut Run<'_>) -> Result<(), Halt> {
    if !is_wanted(request) {
        return (action.run)(request, run);
    }
    let is_wanted = request.forms.contains(&Form::Book);
    let is_apart = request.solutions.is_some_and(|own| own.form == Form::Book && !own.are_for_book);
    if !action.options().iter().any(|option| option.is_for_book) {
        let cause = format!("`{}` makes no book", request.verb.name());
        return Err(Error::new(cause, "use solve, read or generate").into());
    }
    let (mut design, only) = (request.settings(PAGES)?, request.settings(ONLY)?);
    request.apply(CUTTING, &mut design)?;
    let mut binder = Binder::new(Press::new(design), request.verb);
    binder.has_puzzles = is_wanted && only != Some(Part::Answers);
    binder.has_answers = is_apart || (request.verb != Verb::Read && only != Some(Part::Puzzles));
    binder.cases = request.values(&CASES).next().and_then(|cases| cases.parse().ok());
    if binder.cases.is_some_and(|cases| cases > MOST_ENTRIES) {
        return Err(Binder::too_many().into());
    }
    #[cfg(feature = "jigsaw")]
    binder.illustrate(request, run)?;

    let (mut request, asked) = (request.clone(), request.solutions.filter(|own| !own.are_for_book));
    let for_book = request.solutions.unwrap_or(Solutions::in_book(Budget::clone));
    request.solutions = asked.or(binder.has_answers.then_some(for_book));
    binder.solution_form = asked.map(|own| own.form);
    run.binder = Some(binder);
    (action.run)(&request, run)?;

    let mut binder = run.binder.take().expect("it was put there");
    if request.verb == Verb::Generate && !run.summary.is_whole {
        return Ok(());
    }
    let (puzzles, answers) = binder.parts();
    let at_back = if is_apart { &[] } else { &answers[..] };
    if puzzles.is_empty() && at_back.is_empty() && is_wanted {
        let cause = "the book would be empty, since the answers go to one of their own";
        return Err(Error::new(cause, "leave out ‹only›").into());
    }
    let book = is_wanted.then(|| binder.press.print(&puzzles, at_back)).transpose()?;
    let solutions = is_apart.then(|| binder.press.print(&[], &answers)).transpose()?;
    #[cfg(feature = "jigsaw")]
    binder.unused_pictures()?.map_or(Ok(()), |note| run.note(note))?;
    if !binder.press.missing.is_empty() {
        let missing =
            list("character", binder.press.missing.iter().map(|own| format!("U+{:04X}", u32::from(*own))), 5);
        run.note(format!("the book's font lacks the {missing}, so each is a box with its number"))?;
    }
    solutions.map_or(Ok(()), |solutions| run.send(Event::SolutionBook(&solutions)))?;
    book.map_or(Ok(()), |book| run.send(Event::Book(&book)))
}

/// Whether a request asks for any book.
pub(in crate::api) fn is_wanted(request: &Request<'_>) -> bool {
    request.forms.contains(&Form::Book)
        || request.solutions.is_some_and(|own| own.form == Form::Book && !own.are_for_book)
}

impl Run<'_> {
    /// How many puzzles to generate, where the kind's own options ask for `cases`.
    pub(in crate::api) fn cases_in_book(&self, cases: usize) -> usize {
        self.binder.as_ref().and_then(|binder| binder.cases).unwrap_or(cases)
    }

    /// The forms to give a generated puzzle's solution, which the front end wants in `form`.
    pub(in crate::api) fn solution_forms(&self, form: Form) -> [Form; 2] {
        [form, if self.binder.as_ref().is_some_and(|binder| binder.has_answers) { Form::Book } else { form }]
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
