//! The jigsaw kind. It takes pictures rather than text, so it has verbs of its own.

mod check;
mod files;
mod generate;
mod solve;

use ninefold::jigsaw::Error;
use serde::Serialize;

use super::Entry;
use crate::exit::Failure;

pub const KINDS: &[Entry] = &[Entry {
    name: "jigsaw",
    about: "A picture cut into image tiles that are shuffled, turned or mirrored",
    guide: None,
    actions: &[solve::ACTION, check::ACTION, generate::ACTION],
}];

/// A library error, with the name of the file at fault if there is one.
fn failure(name: Option<&str>, error: &Error) -> Failure {
    let place = name.map(|name| format!("{name}: ")).unwrap_or_default();
    Failure::new(place + error.cause(), error.remedy())
}

/// The one line that `--json` prints.
fn json_line(status: &str, fields: impl Serialize) -> String {
    #[derive(Serialize)]
    struct Line<'a, F> {
        case: usize,
        status: &'a str,
        #[serde(flatten)]
        fields: F,
    }
    serde_json::to_string(&Line { case: 1, status, fields }).expect("results are plain records") + "\n"
}

/// A share, rounded down, so that only the whole reads 100.0%.
fn percent(share: f64) -> String {
    format!("{:.1}%", (share * 1000.0 + 1e-9).floor() / 10.0)
}
