//! Writes a reply as its reports come, so that a long list of them takes no memory.

use ninefold::api::Error;
use serde::Serialize;
use serde_json::value::RawValue;

use crate::exit::Failure;
use crate::output::Output;

pub struct Reply<'a> {
    output: &'a mut Output,
    /// What the command would say on standard error.
    pub notes: Vec<String>,
    has_members: bool,
    has_reports: bool,
}

#[derive(Serialize)]
struct Fault<'a> {
    cause: &'a str,
    remedy: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<&'a str>,
}

impl<'a> Fault<'a> {
    fn of(error: &'a Error) -> Self {
        let (cause, remedy, file) = (error.cause(), error.remedy(), error.file());
        Self { cause, remedy, file, line: error.line(), column: error.column(), hint: error.hint() }
    }
}

impl<'a> Reply<'a> {
    pub fn new(output: &'a mut Output) -> Self {
        Self { output, notes: Vec::new(), has_members: false, has_reports: false }
    }

    pub fn begin(&mut self, id: Option<&RawValue>) -> Result<(), Failure> {
        id.map_or(Ok(()), |id| self.member("id", id.get()))
    }

    pub fn add_report(&mut self, json: &str) -> Result<(), Failure> {
        if std::mem::replace(&mut self.has_reports, true) {
            self.output.write(b",")
        } else {
            self.member("reports", "[")
        }?;
        self.output.write(json.as_bytes())
    }

    /// Ends the line and hands it on at once, since the next request may be waiting for it.
    pub fn finish(mut self, outcome: Result<(), Failure>) -> Result<(), Failure> {
        if self.has_reports {
            self.output.write(b"]")?;
        }
        match outcome {
            Ok(()) if self.has_reports => {}
            Ok(()) => self.member("reports", "[]")?,
            Err(Failure::Error(error)) => self.member("error", &json(&Fault::of(&error)))?,
            Err(closed) => return Err(closed),
        }
        if !self.notes.is_empty() {
            self.member("notes", &json(&self.notes))?;
        }
        self.output.write(b"}\n").and_then(|()| self.output.flush())
    }

    fn member(&mut self, name: &str, json: &str) -> Result<(), Failure> {
        let opening = if std::mem::replace(&mut self.has_members, true) { ",\"" } else { "{\"" };
        [opening, name, "\":", json].iter().try_for_each(|part| self.output.write(part.as_bytes()))
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("these are plain records")
}
