//! Writes generated puzzles and their solutions. Both are gathered first and put in place later, so that they
//! appear together or not at all.

use std::path::Path;
use std::time::{Duration, Instant};

use ninefold::Budget;
use ninefold::api::{Event, Form, Report, Request, Solutions, Summary};

use crate::exit::{Failure, say};
use crate::flags::Call;
use crate::gallery::Gallery;
use crate::output::{Output, printed};
use crate::session::Session;

/// How long the search for one puzzle's best answer may take, unless a time limit is given.
const PATIENCE: Duration = Duration::from_secs(5);

pub fn run(call: &Call<'_>, session: &Session) -> Result<Summary, Failure> {
    let mut request = call.with_inputs()?;
    request.forms = if call.wants_drawings() { call.drawn_form() } else { call.printed_form() };
    let budget_of_one = budget_of_one(&request);
    let form = if Gallery::is_wanted(false, call.answer) { Form::Drawing } else { Form::Text };
    request.solutions = match call.answer {
        Some(_) => Some(Solutions::new(form, budget_of_one)),
        None if call.answer_book.is_some() => Some(Solutions::new(Form::Book, budget_of_one)),
        None => call.book.map(|_| Solutions::in_book(budget_of_one)),
    };

    let (mut destinations, mut remarks) = (Vec::new(), Vec::new());
    let summary = session.run(&request, &mut |event| {
        match event {
            Event::Started(start) => destinations = open(call, start.cases)?,
            Event::Report(report) => destinations[0].add(report)?,
            Event::Solution(report) => destinations[1].add(report)?,
            Event::Remark(level, remark) => remarks.push((level, remark)),
            _ => {}
        }
        Ok(())
    })?;
    if summary.is_whole {
        let filled = destinations.into_iter().map(Destination::fill).collect::<Result<Vec<_>, _>>()?;
        filled.into_iter().flatten().try_for_each(Output::finish)?;
    }
    remarks.iter().for_each(|(level, remark)| say(level.name(), remark));
    Ok(summary)
}

/// The place for the puzzles, and any for their solutions.
fn open(call: &Call<'_>, cases: usize) -> Result<Vec<Destination>, Failure> {
    let puzzles = if call.json {
        Destination::text(call.output)
    } else {
        Destination::open(call.show, call.output, cases)
    }?;
    let solutions = call.answer.map(|path| Destination::open(false, Some(path), cases)).transpose()?;
    if solutions.as_ref().is_some_and(|other| other.has_target_of(&puzzles)) {
        return Err(Failure::new("-o and --answer name the same file", "give each a file of its own"));
    }
    Ok([puzzles].into_iter().chain(solutions).collect())
}

/// What the search for one puzzle's answer gets of the request's budget.
pub fn budget_of_one(request: &Request<'_>) -> fn(&Budget) -> Budget {
    if request.time_limit().is_some() { Budget::clone } else { brief }
}

fn brief(budget: &Budget) -> Budget {
    let (whole, deadline) = (budget.clone(), Instant::now() + PATIENCE);
    budget.clone().with_stop(move || whole.should_stop() || Instant::now() > deadline).with_progress(|_| ())
}

enum Destination {
    /// The output, and the text so far.
    Text(Output, Vec<u8>),
    Drawn(Gallery),
}

impl Destination {
    fn text(path: Option<&Path>) -> Result<Self, Failure> {
        Ok(Self::Text(Output::open_text(path, &[])?, Vec::new()))
    }

    /// Text, unless `show` or the name asks for drawings.
    fn open(show: bool, path: Option<&Path>, cases: usize) -> Result<Self, Failure> {
        if !Gallery::is_wanted(show, path) {
            return Self::text(path);
        }
        Gallery::open(show, path, &[], cases).map(Self::Drawn)
    }

    fn add(&mut self, report: Report<'_>) -> Result<(), Failure> {
        match self {
            Self::Text(_, text) => text.extend(printed(&report).concat().bytes()),
            Self::Drawn(gallery) => report.drawing.map_or(Ok(()), |drawing| gallery.add(drawing))?,
        }
        Ok(())
    }

    fn has_target_of(&self, other: &Self) -> bool {
        self.output().zip(other.output()).is_some_and(|(own, other)| own.has_target_of(other))
    }

    /// Writes all that was gathered, and returns the outputs that are left to finish.
    fn fill(self) -> Result<Vec<Output>, Failure> {
        match self {
            Self::Text(mut output, text) => {
                // The other file is still wanted when the reader of a pipe has seen enough.
                match output.write(&text).and_then(|()| output.flush()) {
                    Ok(()) => Ok(vec![output]),
                    Err(failure) => failure.unless_closed_pipe().map(|()| Vec::new()),
                }
            }
            Self::Drawn(gallery) => gallery.fill(),
        }
    }

    fn output(&self) -> Option<&Output> {
        match self {
            Self::Text(output, _) => Some(output),
            Self::Drawn(gallery) => gallery.output(),
        }
    }
}
