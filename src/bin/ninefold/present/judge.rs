//! `ninefold check --judge`: the arguments, exit codes and reports that contest systems expect of a checker.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use ninefold::api::{Event, Form};

use crate::exit::{Exit, Failure, say};
use crate::flags::{Call, input};
use crate::output::Output;
use crate::session::Session;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Protocol {
    /// INPUT OUTPUT ANSWER [REPORT]; exits 0 right, 1 wrong, 2 unreadable, 3 bad input or jury answer
    Testlib,
    /// INPUT ANSWER FEEDBACK_DIR, with the output on standard input; exits 42 right, 43 wrong
    Kattis,
}

struct Files<'a> {
    input: &'a Path,
    output: &'a Path,
    jury: &'a Path,
    report: Option<PathBuf>,
}

impl Protocol {
    /// The exit code for bad usage, if these words ask for a judge. To testlib, 2 would blame the contestant.
    pub fn exit_for_usage(words: &[OsString]) -> Option<Exit> {
        let is_testlib = words.iter().any(|word| word == "--judge=testlib")
            || words.windows(2).any(|pair| pair == ["--judge", "testlib"]);
        is_testlib.then(|| Self::Testlib.failed())
    }

    fn failed(self) -> Exit {
        if self == Self::Testlib { Exit::Judged(3) } else { Exit::BadInput }
    }

    fn files<'a>(self, paths: &[&'a Path]) -> Result<Files<'a>, Failure> {
        match (self, paths) {
            (Self::Testlib, &[input, output, jury, ref report @ ..]) => {
                Ok(Files { input, output, jury, report: report.first().map(PathBuf::from) })
            }
            // A package's own words for its validator may follow, and mean nothing to this one.
            (Self::Kattis, &[input, jury, folder, ..]) => Ok(Files {
                input,
                output: Path::new("-"),
                jury,
                report: Some(folder.join("judgemessage.txt")),
            }),
            (Self::Testlib, _) => {
                Err(Failure::new("the jury's answer is missing", "give INPUT OUTPUT ANSWER [REPORT]"))
            }
            (Self::Kattis, _) => {
                Err(Failure::new("a Kattis validator takes three paths", "give INPUT ANSWER FEEDBACK_DIR"))
            }
        }
    }
}

pub fn run(protocol: Protocol, call: &Call<'_>, session: &Session) -> Exit {
    let judged = protocol.files(&call.paths).and_then(|files| {
        let (testlib, kattis, label, message) = match rule(&files, call, session) {
            Ok(("right", message)) => (0, 42, "ok", message),
            Ok(("wrong", message)) => (1, 43, "wrong answer", message),
            Ok((_, message)) => (2, 43, "wrong output format", message),
            Err(failure) => (3, 2, "FAIL", failure.to_string()),
        };
        say(label, &message);
        if let Some(report) = &files.report {
            Output::open(Some(report), &[files.input, files.output, files.jury])?
                .finish_with(format!("{label}: {message}\n"))?;
        }
        Ok(Exit::Judged(if protocol == Protocol::Testlib { testlib } else { kattis }))
    });
    judged.unwrap_or_else(|failure| {
        say("FAIL", failure);
        protocol.failed()
    })
}

/// The status of the ruling, and its reason.
fn rule(files: &Files<'_>, call: &Call<'_>, session: &Session) -> Result<(&'static str, String), Failure> {
    if call.json || call.output.is_some() {
        return Err(Failure::new("a judge reports in its protocol's way", "leave out --json and -o"));
    }
    let (mut request, mut ruling) = (call.request.clone(), None);
    (request.inputs, request.jury) = (vec![input(files.input), input(files.output)], Some(input(files.jury)));
    request.forms = &[Form::Text];
    session.run(&request, &mut |event| {
        match event {
            Event::Report(report) => ruling = Some((report.status, report.text.trim_end().into())),
            Event::Remark(level, remark) => say(level.name(), remark),
            _ => {}
        }
        Ok(())
    })?;
    if call.stats {
        session.say_stats();
    }
    Ok(ruling.expect("a judge's check gives one report"))
}
