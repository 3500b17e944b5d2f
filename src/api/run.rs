//! A request in progress: hands events to the front end's sink, and keeps the summary.

use std::fmt::Display;
use std::ops::ControlFlow;

use super::transcript::{REMARKED_CASES, Transcript};
use super::{Ending, Error, Event, Form, Input, Level, Request, Spelling, Start, Summary, spell};
use crate::Budget;

/// Why a verb ends early.
pub(super) enum Halt {
    Failed(Error),
    /// The sink has all that it wants.
    Unwanted,
}

impl<E: Into<Error>> From<E> for Halt {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

pub(super) struct Run<'a> {
    pub(super) budget: &'a Budget,
    pub(super) forms: &'a [Form],
    pub(super) summary: Summary,
    /// Draws on the screenshot that the puzzle was read from.
    #[cfg(feature = "images")]
    pub(super) backdrop: Option<Box<dyn std::any::Any + Send + Sync>>,
    /// Where the puzzle is in that screenshot.
    #[cfg(feature = "images")]
    pub(super) sighting: Option<super::sighting::Sighting>,
    #[cfg(feature = "pdf")]
    pub(super) binder: Option<super::book::Binder>,
    spelling: Spelling,
    sink: &'a mut (dyn FnMut(Event<'_>) -> ControlFlow<()> + Send),
    /// A sink that has broken hears nothing more.
    is_unwanted: bool,
    pub(super) notes_on_cases: usize,
}

impl<'a> Run<'a> {
    pub(super) fn new(
        request: &Request<'a>,
        budget: &'a Budget,
        sink: &'a mut (dyn FnMut(Event<'_>) -> ControlFlow<()> + Send),
    ) -> Self {
        let summary = Summary { ending: Ending::Done, is_whole: true, needs: Vec::new() };
        Self {
            budget,
            forms: request.forms,
            summary,
            spelling: request.spelling,
            sink,
            is_unwanted: false,
            notes_on_cases: 0,
            #[cfg(feature = "pdf")]
            binder: None,
            #[cfg(feature = "images")]
            backdrop: None,
            #[cfg(feature = "images")]
            sighting: None,
        }
    }

    pub(super) fn send(&mut self, event: Event<'_>) -> Result<(), Halt> {
        self.is_unwanted = self.is_unwanted || (self.sink)(event).is_break();
        if self.is_unwanted { Err(Halt::Unwanted) } else { Ok(()) }
    }

    pub(super) fn start(&mut self, cases: usize, inputs: &[Input<'_>]) -> Result<(), Halt> {
        self.start_work(cases, inputs, true)
    }

    pub(super) fn start_work(
        &mut self,
        cases: usize,
        inputs: &[Input<'_>],
        can_stop: bool,
    ) -> Result<(), Halt> {
        let paths: Vec<_> = inputs.iter().filter_map(Input::as_path).collect();
        self.send(Event::Started(Start { cases, paths: &paths, can_stop }))
    }

    pub(super) fn search<R>(&mut self, search: impl FnOnce(&mut Self) -> R) -> Result<R, Halt> {
        self.send(Event::Searching)?;
        let result = search(self);
        self.send(Event::Searched).map(|()| result)
    }

    pub(super) fn remark(&mut self, level: Level, message: impl Display) -> Result<(), Halt> {
        self.send(Event::Remark(level, spell(&message.to_string(), self.spelling)))
    }

    pub(super) fn note(&mut self, message: impl Display) -> Result<(), Halt> {
        self.remark(Level::Note, message)
    }

    /// Says what the stop signal left unproven.
    pub(super) fn stop(&mut self, unproven: impl Display) -> Result<(), Halt> {
        self.summary.ending = Ending::Stopped;
        self.remark(Level::Stopped, unproven)
    }

    pub(super) fn publish_solution(&mut self, transcript: &mut Transcript<'_>) -> Result<(), Halt> {
        transcript.drain(|report| self.send_report(report, true))
    }

    /// Sends the reports and notes that were gathered, and empties the transcript of them.
    pub(super) fn publish(&mut self, transcript: &mut Transcript<'_>) -> Result<(), Halt> {
        self.summary.ending = self.summary.ending.max(transcript.ending);
        self.summary.is_whole &= !transcript.is_cut_short;
        transcript.drain(|report| self.send_report(report, false))?;
        for note in transcript.notes.drain(..).take(REMARKED_CASES - self.notes_on_cases) {
            self.notes_on_cases += 1;
            self.note(note)?;
        }
        Ok(())
    }
}
