//! Runs a verb for a book: opens the binder before it, and prints after it.

use super::Binder;
use super::options::{CASES, CUTTING, MOST_ENTRIES, ONLY, PAGES, Part};
use crate::Budget;
use crate::api::run::{Halt, Run};
use crate::api::{Action, Error, Event, Form, Request, Solutions, Verb};
use crate::draw::book::Press;
use crate::text::list;

pub(in crate::api) fn run(action: &Action, request: &Request<'_>, run: &mut Run<'_>) -> Result<(), Halt> {
    if !is_wanted(request) {
        return (action.run)(request, run);
    }
    let mut binder = open(action, request)?;
    #[cfg(feature = "jigsaw")]
    binder.illustrate(request, run)?;

    let (mut inner, asked) = (request.clone(), request.solutions.filter(|own| !own.are_for_book));
    let for_book = request.solutions.unwrap_or(Solutions::in_book(Budget::clone));
    inner.solutions = asked.or(binder.has_answers.then_some(for_book));
    binder.solution_form = asked.map(|own| own.form);
    run.binder = Some(binder);
    (action.run)(&inner, run)?;

    let binder = run.binder.take().filter(|_| request.verb != Verb::Generate || run.summary.is_whole);
    binder.map_or(Ok(()), |binder| print(binder, request, run))
}

/// An empty book, as the options ask for it.
fn open(action: &Action, request: &Request<'_>) -> Result<Binder, Error> {
    let [is_wanted, is_apart] = books(request);
    let options = action.options();
    if !options.iter().any(|option| option.is_for_book) {
        let cause = format!("`{}` makes no book", request.verb.name());
        return Err(Error::new(cause, "use solve, read or generate"));
    }
    let (mut design, only) = (request.settings(PAGES)?, request.settings(ONLY)?);
    request.apply(CUTTING, &mut design)?;
    let mut binder = Binder::new(Press::new(design), request.verb);
    binder.has_puzzles = is_wanted && only != Some(Part::Answers);
    binder.has_answers = is_apart || (request.verb != Verb::Read && only != Some(Part::Puzzles));
    binder.cases = request.values(&CASES).next().and_then(|cases| cases.parse().ok());
    if binder.cases.is_some_and(|cases| cases > MOST_ENTRIES) {
        return Err(Binder::too_many());
    }
    let holds_one = options.iter().any(|option| option.is_for_book && option.name == CASES.name);
    if holds_one && binder.cases > Some(1) && request.forms.contains(&Form::Text) {
        let cause = format!("a file of {} holds one puzzle, and ‹cases› asks for more", request.kind);
        return Err(Error::new(cause, "put the puzzles in a book too"));
    }
    Ok(binder)
}

fn print(mut binder: Binder, request: &Request<'_>, run: &mut Run<'_>) -> Result<(), Halt> {
    let [is_wanted, is_apart] = books(request);
    let (puzzles, answers) = binder.parts();
    let at_back = if is_apart { &[] } else { &answers[..] };
    if puzzles.is_empty() && at_back.is_empty() && is_wanted {
        let cause = "the book would be empty, since the answers go to one of their own";
        return Err(Error::new(cause, "leave out ‹only›").into());
    }
    // What a search has found is printed, even after a stop. New puzzles can be made again.
    let may_stop = request.verb == Verb::Generate && !run.budget.should_stop();
    let is_stopped = || may_stop && run.budget.should_stop();
    let book = is_wanted.then(|| binder.press.print(&puzzles, at_back, &is_stopped)).transpose()?;
    let solutions = is_apart.then(|| binder.press.print(&[], &answers, &is_stopped)).transpose()?;
    if is_stopped() {
        run.summary.is_whole = false;
        return run.stop("nothing is written");
    }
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
    books(request).contains(&true)
}

/// Whether it asks for a book, and for one of solutions.
fn books(request: &Request<'_>) -> [bool; 2] {
    let is_apart = request.solutions.is_some_and(|own| own.form == Form::Book && !own.are_for_book);
    [request.forms.contains(&Form::Book), is_apart]
}
