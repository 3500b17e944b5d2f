//! A request that owns its inputs, so that it can run without the GIL, on any thread.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use ninefold::Progress;
use ninefold::api::{Action, Event, Form, Input, Product, Report, Request, Solutions, Verb};
use ninefold_command::checkpoint::Keeper;
use ninefold_command::folder;
use ninefold_command::present::books::Books;
use ninefold_command::present::puzzles::budget_of_one;
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};

use crate::art::{Art, Picture};
use crate::errors::{as_keyword, catch_panic, failure, refusal};
use crate::watch::{Watch, lock};

/// Reading can't be stopped, but a text of this many bytes is read in a moment.
const SMALL: u64 = 1 << 16;

#[derive(FromPyObject)]
pub struct Job(
    /// The verb.
    PyBackedStr,
    /// The kind.
    PyBackedStr,
    /// The inputs, each with what messages call it.
    Vec<(PyBackedStr, Content)>,
    /// The options.
    Vec<(PyBackedStr, PyBackedStr)>,
    /// The content of files that options name.
    Vec<(PyBackedStr, PyBackedBytes)>,
    /// Whether generated puzzles are to have their solutions.
    bool,
    /// The PDF file to write.
    Option<PathBuf>,
);

#[derive(FromPyObject)]
enum Content {
    Bytes(PyBackedBytes),
    Picture(Py<Picture>),
    Path(PathBuf),
}

/// A report's case, status, JSON and text, and what it has to show.
pub type Record = (usize, &'static str, String, String, Option<Art>);

pub enum Message {
    Started { cases: usize },
    Report(Record),
}

impl Job {
    /// Whether its search is sure to begin at once.
    pub fn is_light(&self) -> bool {
        let is_small = |content: &Content| match content {
            Content::Bytes(bytes) => bytes.len() as u64 <= SMALL,
            Content::Picture(_) => false,
            Content::Path(path) => path.metadata().is_ok_and(|file| file.is_file() && file.len() <= SMALL),
        };
        self.6.is_none() && self.2.iter().all(|(_, content)| is_small(content))
    }

    /// Runs until it ends or `send` breaks. `on_poll` is called whenever the search asks whether to stop.
    pub fn run(
        &self,
        watch: &Arc<Watch>,
        on_poll: impl Fn() + Send + Sync + 'static,
        send: &mut (dyn FnMut(Message) -> ControlFlow<()> + Send),
    ) -> PyResult<()> {
        catch_panic(|| {
            let (request, mut books) = (self.request()?, Books::new(self.6.as_deref(), None, &[]));
            let (asked, told, limit) = (Arc::clone(watch), Arc::clone(watch), request.time_limit());
            let budget = (watch.budget.clone())
                .with_threads(request.threads().unwrap_or(0))
                .with_progress(move |progress| *lock(&told.progress) = progress)
                .with_stop(move || {
                    on_poll();
                    asked.should_stop(limit)
                });
            let (mut keeper, mut raised) = (Keeper::default(), None);
            let summary = request.run(&budget, &mut |event| {
                let heard =
                    books.hear(&event).map_err(failure).and_then(|()| hear(event, watch, &mut keeper));
                match heard {
                    Ok(message) => message.map_or(ControlFlow::Continue(()), &mut *send),
                    Err(error) => {
                        raised = Some(error);
                        ControlFlow::Break(())
                    }
                }
            });
            lock(&watch.log).summary = Some(summary.map_err(refusal)?);
            match raised {
                Some(error) => Err(error),
                None if watch.is_cancelled.load(Relaxed) => Ok(()),
                None => books.finish().map_err(failure),
            }
        })
    }

    fn request(&self) -> PyResult<Request<'_>> {
        let Self(verb, kind, inputs, options, attachments, wants_answers, book) = self;
        let mut request = Request::new(verb.parse().map_err(refusal)?, kind);
        let forms: &[Form] = match Action::of(request.verb, kind).map_err(refusal)?.product {
            Product::Picture | Product::Pieces => &[Form::Json, Form::Text, Form::Value, Form::Book],
            // A book holds many puzzles of a kind whose file holds one.
            _ if request.verb == Verb::Generate && book.is_some() => &[Form::Json, Form::Sketch, Form::Book],
            _ => &[Form::Json, Form::Text, Form::Sketch, Form::Book],
        };
        request.forms = &forms[..forms.len() - usize::from(book.is_none())];
        request.inputs.extend(inputs.iter().map(|(name, content)| match content {
            Content::Bytes(bytes) => Input::bytes(name, bytes),
            Content::Picture(picture) => Input::picture(name, &picture.get().0),
            Content::Path(path) => Input::path(path),
        }));
        options.iter().for_each(|(name, value)| request.set(name, &**value));
        request.attachments.extend(attachments.iter().map(|(name, bytes)| Input::bytes(name, bytes)));
        request.solutions = match wants_answers {
            true => Some(Solutions::new(Form::Text, budget_of_one(&request))),
            false => book.as_ref().map(|_| Solutions::in_book(budget_of_one(&request))),
        };
        request.spelling = as_keyword;
        Ok(request)
    }
}

/// Logs an event, and returns what of it is to be sent.
fn hear(event: Event<'_>, watch: &Watch, keeper: &mut Keeper) -> PyResult<Option<Message>> {
    match event {
        Event::Started(start) => {
            watch.started.get_or_init(Instant::now);
            lock(&watch.log).cases = start.cases;
            return Ok(Some(Message::Started { cases: start.cases }));
        }
        Event::Report(Report { case, status, json, text, value, .. }) => {
            let art = value.map(Art::of).transpose()?.flatten();
            return Ok(Some(Message::Report((case, status, json.into(), text.into(), art))));
        }
        Event::Searched => *lock(&watch.progress) = Progress::default(),
        Event::Solution(report) => lock(&watch.log).answers.push(report.text.into()),
        Event::Remark(level, remark) => lock(&watch.log).remarks.push((level.name(), remark)),
        Event::Checkpoint(checkpoint) => keeper.keep(&checkpoint).map_err(failure)?,
        Event::Folder(files) => folder::save(&files).map_err(failure)?,
        _ => {}
    }
    Ok(None)
}
