//! Reports that wait their turn, so that threads can work ahead of the sink. Their texts share two buffers,
//! since a file may have a million cases.

use std::any::Any;
use std::fmt::{Display, Write};

use serde::Serialize;

use super::{Ending, Form, Report};
#[cfg(feature = "draw")]
use crate::draw::{self, Drawing};

/// Remarks on later cases are left out: they would bury the answers.
pub(super) const REMARKED_CASES: usize = 10;

/// A case's place in its file, and the number of cases that are run.
#[derive(Clone, Copy)]
pub(super) struct Case {
    pub(super) index: usize,
    pub(super) of: usize,
}

impl Case {
    pub(super) const ONLY: Self = Self { index: 0, of: 1 };

    /// "case 2: " in a file of several.
    pub(super) fn prefix(self) -> String {
        if self.of > 1 { format!("case {}: ", self.index + 1) } else { String::new() }
    }
}

#[derive(Default)]
pub(super) struct Transcript<'a> {
    forms: &'a [Form],
    text: String,
    json: Vec<u8>,
    entries: Vec<Entry>,
    pub(super) notes: Vec<String>,
    /// The notes on earlier cases that were sent already.
    pub(super) notes_sent: usize,
    /// What is unproven, if the search was stopped.
    pub(super) unproven: Option<String>,
    /// Whether a stop left out cases or solutions.
    pub(super) is_cut_short: bool,
    pub(super) ending: Ending,
}

/// A report, whose texts run from these places to those of the next.
struct Entry {
    case: Case,
    status: &'static str,
    starts: (usize, usize),
    value: Option<Box<dyn Any + Send>>,
    #[cfg(feature = "draw")]
    drawing: Option<Drawing>,
}

#[derive(Serialize)]
struct JsonLine<F> {
    case: usize,
    status: &'static str,
    #[serde(flatten)]
    fields: F,
}

impl<'a> Transcript<'a> {
    pub(super) fn new(forms: &'a [Form]) -> Self {
        Self { forms, ..Self::default() }
    }

    pub(super) fn wants(&self, form: Form) -> bool {
        self.forms.contains(&form)
    }

    pub(super) fn wants_drawings(&self) -> bool {
        self.forms.iter().any(|form| match form {
            Form::Json | Form::Text | Form::Value | Form::Positions => false,
            #[cfg(feature = "images")]
            Form::Sketch => false,
            #[cfg(feature = "draw")]
            _ => true,
        })
    }

    /// Begins a report. The methods that follow add its other forms, and do nothing for one that isn't wanted.
    pub(super) fn report(&mut self, case: Case, status: &'static str, fields: impl Serialize) -> &mut Self {
        self.report_as(case, status, JsonLine { case: case.index + 1, status, fields })
    }

    /// Begins a report whose JSON has a form of its own.
    pub(super) fn report_as(&mut self, case: Case, status: &'static str, json: impl Serialize) -> &mut Self {
        self.entries.push(Entry {
            case,
            status,
            starts: (self.text.len(), self.json.len()),
            value: None,
            #[cfg(feature = "draw")]
            drawing: None,
        });
        if self.wants(Form::Json) {
            serde_json::to_writer(&mut self.json, &json).expect("results are plain records");
        }
        self
    }

    pub(super) fn gap(&mut self, gap: &str) -> &mut Self {
        if !gap.is_empty() && self.wants(Form::Text) {
            self.text += gap;
        }
        self
    }

    pub(super) fn line(&mut self, line: impl Display) -> &mut Self {
        if self.wants(Form::Text) {
            writeln!(self.text, "{line}").expect("memory takes any write");
        }
        self
    }

    pub(super) fn value<T: Any + Send>(&mut self, value: impl FnOnce() -> T) -> &mut Self {
        if self.wants(Form::Value) {
            self.last().value = Some(Box::new(value()));
        }
        self
    }

    /// In a file of several cases, the drawing gets its case's number.
    #[cfg(feature = "draw")]
    pub(super) fn drawing(
        &mut self,
        draw: impl FnOnce() -> Result<Drawing, draw::Error>,
    ) -> Result<(), super::Error> {
        if self.wants_drawings() {
            let (drawing, Case { index, of }) = (draw()?, self.last().case);
            let labeled = if of > 1 { drawing.with_label(&format!("case {}", index + 1)) } else { drawing };
            self.last().drawing = Some(labeled);
        }
        Ok(())
    }

    #[cfg(feature = "images")]
    pub(super) fn sketch(&mut self, sketch: impl FnOnce() -> super::Sketch) {
        if self.wants(Form::Sketch) {
            self.last().value = Some(Box::new(sketch()));
        }
    }

    /// Makes the last drawing's file a screenshot with the answer on it.
    #[cfg(feature = "images")]
    pub(super) fn overlay(&mut self, overlay: Option<draw::Overlay>) {
        if let Some(overlay) = overlay
            && let Some(drawing) = &mut self.last().drawing
        {
            drawing.set_overlay(overlay);
        }
    }

    /// Adds to the title of the last drawing.
    pub(super) fn label(
        &mut self,
        #[allow(unused_variables, reason = "only drawings have titles")] label: impl Display,
    ) {
        #[cfg(feature = "draw")]
        {
            let drawing = &mut self.last().drawing;
            *drawing = drawing.take().map(|drawing| drawing.with_label(&label.to_string()));
        }
    }

    /// The length of the longer of its two texts.
    pub(super) fn bytes(&self) -> usize {
        self.text.len().max(self.json.len())
    }

    fn last(&mut self) -> &mut Entry {
        self.entries.last_mut().expect("a report has begun")
    }

    /// Adds a remark. `note` is called only if there is room for it.
    pub(super) fn note<N: Display>(&mut self, case: Case, note: impl FnOnce() -> Option<N>) {
        if self.notes_sent + self.notes.len() < REMARKED_CASES {
            self.notes.extend(note().map(|note| format!("{}{note}", case.prefix())));
        }
    }

    pub(super) fn raise(&mut self, ending: Ending) {
        self.ending = self.ending.max(ending);
    }

    pub(super) fn stop(&mut self, case: Case, unproven: impl Display) {
        self.raise(Ending::Stopped);
        self.unproven = Some(format!("{}{unproven}", case.prefix()));
    }

    /// Reports a case that a stop left with nothing to show, which only JSON has a way to say.
    pub(super) fn nothing(&mut self, case: Case, fields: impl Serialize) {
        self.is_cut_short |= !self.wants(Form::Json);
        self.report(case, "stopped", fields);
    }

    pub(super) fn drain<E>(&mut self, mut send: impl FnMut(Report<'_>) -> Result<(), E>) -> Result<(), E> {
        let json = str::from_utf8(&self.json).expect("JSON is UTF-8");
        let mut entries = self.entries.drain(..).peekable();
        while let Some(entry) = entries.next() {
            let ends = entries.peek().map_or((self.text.len(), json.len()), |next| next.starts);
            send(Report {
                case: entry.case.index + 1,
                status: entry.status,
                json: &json[entry.starts.1..ends.1],
                text: &self.text[entry.starts.0..ends.0],
                value: entry.value,
                #[cfg(feature = "draw")]
                drawing: entry.drawing,
            })?;
        }
        self.text.clear();
        self.json.clear();
        Ok(())
    }
}
