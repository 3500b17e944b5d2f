//! What a run of cases has to print, gathered so that threads can work ahead of the output.

use std::fmt::Display;
use std::io::Write;

use ninefold::draw::Drawing;
use serde::Serialize;

use crate::exit::Exit;

/// Remarks on later cases are left out: they would bury the answers.
pub const REMARKED_CASES: usize = 10;

/// A case's place in its file.
#[derive(Clone, Copy)]
pub struct Case {
    pub index: usize,
    pub of: usize,
}

impl Case {
    /// "case 2: " in a file of several.
    pub fn prefix(self) -> String {
        if self.of > 1 { format!("case {}: ", self.index + 1) } else { String::new() }
    }

    /// The drawing, with "case 2" in its title in a file of several.
    pub fn labeled(self, drawing: Drawing) -> Drawing {
        if self.of > 1 { drawing.with_label(&format!("case {}", self.index + 1)) } else { drawing }
    }
}

#[derive(Default)]
pub struct Report {
    pub text: Vec<u8>,
    pub notes: Vec<String>,
    /// What is unproven, if the search was stopped.
    pub unproven: Option<String>,
    /// Whether a stop left out cases or solutions.
    pub is_cut_short: bool,
    pub exit: Exit,
}

#[derive(Serialize)]
struct JsonLine<'a, F> {
    case: usize,
    status: &'a str,
    #[serde(flatten)]
    fields: F,
}

impl Report {
    pub fn line(&mut self, line: impl Display) {
        writeln!(self.text, "{line}").expect("memory takes any write");
    }

    pub fn json(&mut self, case: Case, status: &str, fields: impl Serialize) {
        let line = JsonLine { case: case.index + 1, status, fields };
        serde_json::to_writer(&mut self.text, &line).expect("results are plain records");
        self.text.push(b'\n');
    }

    /// Adds a remark for standard error. `note` is called only if there is room for it.
    pub fn note<N: Display>(&mut self, case: Case, note: impl FnOnce() -> Option<N>) {
        if self.notes.len() < REMARKED_CASES {
            self.notes.extend(note().map(|note| format!("{}{note}", case.prefix())));
        }
    }

    pub fn raise(&mut self, exit: Exit) {
        self.exit = self.exit.max(exit);
    }

    pub fn stop(&mut self, case: Case, unproven: impl Display) {
        self.raise(Exit::Stopped);
        self.unproven = Some(format!("{}{unproven}", case.prefix()));
    }
}
