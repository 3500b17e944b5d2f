//! A puzzle as the user gave it, and the library's requests about it.

use std::any::Any;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

use ninefold::Budget;
use ninefold::api::{Action, Ending, Event, Form, Input, Request, Verb};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::Problem;

/// The text of a puzzle, and how to read it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize, Tsify)]
pub struct Source {
    pub kind: String,
    pub text: String,
    /// Options by name. A switch has the value `on`, and one that is repeated has spaces between its values.
    #[serde(default)]
    #[tsify(type = "Record<string, string>")]
    pub options: BTreeMap<String, String>,
    /// Which of the text's cases is shown, from 0.
    #[serde(default)]
    pub case: usize,
}

/// All that a request gave.
#[derive(Default)]
pub struct Heard {
    pub cases: usize,
    /// Remarks from before the work, which are the reader's; and from after.
    pub notes: Vec<String>,
    pub remarks: Vec<String>,
    /// These two are the last report's; the case is from 0.
    pub case: usize,
    pub status: &'static str,
    pub text: String,
    pub needs: Vec<(&'static str, String)>,
    ending: Ending,
    values: Vec<Box<dyn Any + Send>>,
}

impl Source {
    /// A request about the case that is shown, for text and values.
    pub(crate) fn request(&self, verb: Verb) -> Request<'_> {
        let mut request = with_options(verb, &self.kind, &self.options);
        request.inputs.push(Input::bytes("", self.text.as_bytes()));
        (request.case, request.forms) = (Some(self.case), &[Form::Text, Form::Value]);
        request
    }

    /// The source of a file that the library wrote.
    pub(crate) fn of_file(kind: &str, file: Heard, case: usize) -> Self {
        let mut options = BTreeMap::<_, Vec<_>>::new();
        for (name, value) in file.needs {
            options.entry(name.to_owned()).or_default().push(if value == "true" {
                "on".into()
            } else {
                value
            });
        }
        let options = options.into_iter().map(|(name, values)| (name, values.join(" "))).collect();
        Self { kind: kind.into(), text: file.text, options, case }
    }
}

/// An option that is blank is left out.
pub fn with_options<'a>(verb: Verb, kind: &'a str, options: &BTreeMap<String, String>) -> Request<'a> {
    let (mut request, known) =
        (Request::new(verb, kind), Action::of(verb, kind).map(Action::options).unwrap_or_default());
    for (name, value) in options {
        let is_repeated = known.iter().any(|option| option.name == name && option.is_repeated);
        let values = value.split(|gap: char| is_repeated && gap.is_whitespace()).map(str::trim);
        values.filter(|value| !value.is_empty()).for_each(|value| request.set(name, value));
    }
    request
}

impl Heard {
    pub fn of(request: &Request<'_>, budget: &Budget) -> Result<Self, Problem> {
        Some(Self::so_far(request, budget)?).filter(|heard| !heard.is_stopped()).ok_or_else(Problem::stopped)
    }

    /// Also of a search that is stopped.
    pub fn so_far(request: &Request<'_>, budget: &Budget) -> Result<Self, Problem> {
        let mut heard = Self::default();
        let summary = request.run(budget, &mut |event| {
            match event {
                Event::Started(start) => heard.cases = start.cases,
                Event::Remark(_, note) if heard.cases == 0 => heard.notes.push(note),
                Event::Remark(_, remark) => heard.remarks.push(remark),
                Event::Report(report) => {
                    (heard.case, heard.status) = (report.case - 1, report.status);
                    heard.text += report.text;
                    heard.values.extend(report.value);
                }
                _ => {}
            }
            ControlFlow::Continue(())
        })?;
        Ok(Self { needs: summary.needs, ending: summary.ending, ..heard })
    }

    pub fn is_stopped(&self) -> bool {
        self.ending == Ending::Stopped
    }

    /// The reports' values, in order.
    pub fn values<T: 'static>(&mut self) -> Vec<T> {
        self.values.drain(..).filter_map(|value| Some(*value.downcast().ok()?)).collect()
    }

    pub fn value<T: 'static>(&mut self) -> Result<T, Problem> {
        self.values().pop().ok_or_else(|| Problem::misuse("this kind has no such view"))
    }
}
