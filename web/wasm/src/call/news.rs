//! The library's events, as JavaScript hears them.

use std::ops::ControlFlow;

use ninefold::api::{Event, Report};
use serde::Serialize;
use tsify::Tsify;

/// Hears [`News`] in JSON, with the bytes of any file. If it breaks, the call ends early.
pub type Listener<'a> = &'a (dyn Fn(&str, &[u8]) -> ControlFlow<()> + Sync);

#[derive(Serialize, Tsify)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum News<'a> {
    Started {
        cases: usize,
    },
    /// A search begins, so the next report may be a while.
    Searching,
    Report(RawReport<'a>),
    /// A better board than any so far.
    Improved(RawReport<'a>),
    /// Of a generated puzzle.
    Solution(RawReport<'a>),
    Remark {
        #[tsify(type = "'note' | 'hint' | 'warning' | 'stopped'")]
        level: &'a str,
        text: &'a str,
    },
    /// A count's place, which goes on if it is attached under the name that the option `checkpoint` has.
    Checkpoint {
        text: &'a str,
    },
    /// Its bytes go with it.
    File {
        name: &'a str,
    },
}

#[derive(Serialize, Tsify)]
pub struct RawReport<'a> {
    /// From 1.
    case: usize,
    status: &'a str,
    /// As `--json` prints it.
    json: &'a str,
    /// As the command prints it.
    text: &'a str,
}

impl<'a> News<'a> {
    /// Tells an event, unless only pictures are made of it.
    pub fn tell_of(event: &'a Event<'a>, listener: Listener<'_>) -> ControlFlow<()> {
        if let Event::Folder(folder) = event {
            for file in folder.files {
                Self::File { name: &file.name }.tell(file.text.as_bytes(), listener)?;
            }
        }
        Self::of(event).map_or(ControlFlow::Continue(()), |news| news.tell(&[], listener))
    }

    fn of(event: &'a Event<'a>) -> Option<Self> {
        let raw =
            |&Report { case, status, json, text, .. }: &'a Report<'a>| RawReport { case, status, json, text };
        Some(match event {
            Event::Started(start) => Self::Started { cases: start.cases },
            Event::Searching => Self::Searching,
            Event::Report(report) => Self::Report(raw(report)),
            Event::Improved(report) => Self::Improved(raw(report)),
            Event::Solution(report) => Self::Solution(raw(report)),
            Event::Remark(level, text) => Self::Remark { level: level.name(), text },
            Event::Checkpoint(checkpoint) => Self::Checkpoint { text: checkpoint.text },
            _ => return None,
        })
    }

    pub fn tell(&self, bytes: &[u8], listener: Listener<'_>) -> ControlFlow<()> {
        listener(&serde_json::to_string(self).expect("news is a plain record"), bytes)
    }
}
