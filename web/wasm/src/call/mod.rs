//! The general call: any request of the library, with its events as JSON. It names no kind and no option's rule.

mod news;
#[cfg(feature = "pictures")]
mod pictures;

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};

use ninefold::Budget;
use ninefold::api::{Ending, Event, Form, Input, Request, Solutions, Verb};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub use self::news::Listener;
use self::news::News;
use crate::source::with_options;
use crate::{Problem, host};

/// How long the search for one generated puzzle's best answer may take, unless a time limit is given.
const PATIENCE_SECONDS: f64 = 5.0;

/// The attachment has the files in the order of the fields.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RawCall {
    verb: String,
    kind: String,
    inputs: Vec<NamedFile>,
    /// The files that options name.
    attachments: Vec<NamedFile>,
    #[tsify(optional)]
    jury: Option<NamedFile>,
    options: Vec<(String, String)>,
    /// More options, as a [`Source`](crate::Source) has them.
    #[tsify(type = "Record<string, string>")]
    controls: BTreeMap<String, String>,
    /// From 0.
    #[tsify(optional)]
    case: Option<usize>,
    #[serde(default)]
    skipped_cases: usize,
    /// The ending of the file to make, such as `svg`; or `tiles` for a file each.
    #[tsify(optional)]
    format: Option<String>,
    /// For `generate`: the solutions too.
    solutions: bool,
    /// Whether messages write an option as a property, and not as a flag.
    #[serde(default)]
    as_properties: bool,
}

#[derive(Deserialize, Tsify)]
pub struct NamedFile {
    name: String,
    length: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    #[tsify(type = "'done' | 'no' | 'stopped'")]
    ending: &'static str,
    /// Whether there is a report for every case, and every solution of a list.
    is_whole: bool,
    /// The options that a text from `read` or `generate` needs.
    #[tsify(type = "Record<string, string[]>")]
    needs: BTreeMap<&'static str, Vec<String>>,
}

impl NamedFile {
    /// Takes this file's bytes from the front of `bytes`.
    pub fn input<'a>(&'a self, bytes: &mut &'a [u8]) -> Result<Input<'a>, Problem> {
        let file = bytes.split_off(..self.length).ok_or_else(|| Problem::misuse("a file is cut short"))?;
        Ok(Input::bytes(&self.name, file))
    }
}

impl RawCall {
    fn request<'a>(&'a self, mut bytes: &'a [u8]) -> Result<Request<'a>, Problem> {
        let mut request = with_options(self.verb.parse()?, &self.kind, &self.controls);
        let mut take = |files: &'a [NamedFile]| -> Result<Vec<_>, _> {
            files.iter().map(|file| file.input(&mut bytes)).collect()
        };
        (request.inputs, request.attachments) = (take(&self.inputs)?, take(&self.attachments)?);
        request.jury = take(self.jury.as_slice())?.pop();
        (request.case, request.skipped_cases) = (self.case, self.skipped_cases);
        self.options.iter().for_each(|(name, value)| request.set(name, value));
        if request.verb == Verb::Generate && self.options.iter().all(|(name, _)| name != "seed") {
            host::seed().inspect(|seed| request.set("seed", seed.to_string()));
        }
        if self.as_properties {
            request.spelling = as_property;
        }
        request.solutions = self.solutions.then(|| Solutions::new(Form::Text, budget_of_one(&request)));
        request.forms = &[Form::Json, Form::Text];
        Ok(request)
    }

    pub fn run(&self, bytes: &[u8], budget: &Budget, listener: Listener<'_>) -> Result<Summary, Problem> {
        #[allow(unused_mut, reason = "only pictures change it")]
        let mut request = self.request(bytes)?;
        #[cfg(feature = "pictures")]
        let mut album =
            self.format.as_deref().map(|format| pictures::Album::new(format, &mut request)).transpose()?;
        #[cfg(not(feature = "pictures"))]
        if self.format.is_some() {
            return Err(Problem::misuse("this module makes no pictures"));
        }

        let (started, limit, outer) = (Arc::new(OnceLock::new()), request.time_limit(), budget.clone());
        let clock = Arc::clone(&started);
        let is_late = move || {
            limit
                .zip(clock.get())
                .is_some_and(|(limit, start)| host::seconds() - start >= limit.as_secs_f64())
        };
        let budget = budget.clone().with_stop(move || is_late() || outer.should_stop());

        #[allow(unused_mut, reason = "only pictures can fail")]
        let mut drawn = Ok::<_, Problem>(());
        let summary = request.run(&budget, &mut |event| {
            if let Event::Started(_) = event {
                started.get_or_init(host::seconds);
            }
            News::tell_of(&event, listener)?;
            #[cfg(feature = "pictures")]
            if let Some(album) = &mut album {
                drawn = album.add(event, listener);
            }
            if drawn.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        drawn?;
        #[cfg(feature = "pictures")]
        album.map_or(Ok(()), |album| album.finish(listener))?;
        Ok(summary.into())
    }
}

impl From<ninefold::api::Summary> for Summary {
    fn from(summary: ninefold::api::Summary) -> Self {
        let mut needs = BTreeMap::<_, Vec<_>>::new();
        summary.needs.into_iter().for_each(|(name, value)| needs.entry(name).or_default().push(value));
        let ending = match summary.ending {
            Ending::Done => "done",
            Ending::No => "no",
            Ending::Stopped => "stopped",
        };
        Self { ending, is_whole: summary.is_whole, needs }
    }
}

fn budget_of_one(request: &Request<'_>) -> fn(&Budget) -> Budget {
    if request.time_limit().is_some() { Budget::clone } else { brief }
}

fn brief(budget: &Budget) -> Budget {
    let (whole, deadline) = (budget.clone(), host::seconds() + PATIENCE_SECONDS);
    budget.clone().with_stop(move || whole.should_stop() || host::seconds() > deadline).with_progress(|_| ())
}

/// `timeLimit`, or `size: "3x4"`.
pub fn as_property(name: &str, value: Option<&str>) -> String {
    let mut words = name.split('-');
    let first = words.next().unwrap_or_default().to_owned();
    let name = words.fold(first, |name, word| name + &word[..1].to_ascii_uppercase() + &word[1..]);
    match value {
        Some(value) => format!("`{name}: {}`", serde_json::Value::from(value)),
        None => format!("`{name}`"),
    }
}
