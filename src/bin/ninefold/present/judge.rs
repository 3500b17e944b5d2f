//! `--judge`: the exit codes and reports that contest systems expect of a checker or a validator.

use ninefold::api::{Ending, Event, Form, Level, Request, Verb};

use crate::exit::{Exit, Failure, say, say_line};
use crate::flags::{Call, input};
use crate::output::Output;
use crate::protocol::{Files, Protocol};
use crate::session::Session;

/// A verdict on an output, as each protocol says it.
struct Verdict {
    label: &'static str,
    /// In testlib's XML.
    outcome: &'static str,
    testlib: u8,
    kattis: u8,
    /// CMS's score, and the stock message that it shows the contestant.
    cms: Option<(&'static str, &'static str)>,
}

const RIGHT: Verdict =
    Verdict { label: "ok", outcome: "accepted", testlib: 0, kattis: 42, cms: Some(("1.0", "success")) };
const WRONG: Verdict = Verdict {
    label: "wrong answer",
    outcome: "wrong-answer",
    testlib: 1,
    kattis: 43,
    cms: Some(("0.0", "wrong")),
};
const UNREADABLE: Verdict =
    Verdict { label: "wrong output format", outcome: "presentation-error", testlib: 2, ..WRONG };
const FAILED: Verdict = Verdict { label: "FAIL", outcome: "fail", testlib: 3, kattis: 2, cms: None };

/// The one report of a request, and its remarks.
#[derive(Default)]
struct Ruling {
    status: &'static str,
    text: String,
    ending: Ending,
    remarks: Vec<(Level, String)>,
}

pub fn run(protocol: Protocol, call: &Call<'_>, session: &Session) -> Exit {
    let judged = match call.action.verb {
        Verb::Validate => validate(protocol, call, session),
        _ => protocol.files(&call.paths).and_then(|files| check(protocol, &files, call, session)),
    };
    if call.stats {
        session.say_stats();
    }
    judged.unwrap_or_else(|failure| {
        say(FAILED.label, failure);
        protocol.failed()
    })
}

fn validate(protocol: Protocol, call: &Call<'_>, session: &Session) -> Result<Exit, Failure> {
    let Ruling { text, ending, remarks, .. } = rule(call.with_inputs()?, call, session)?;
    remarks.iter().for_each(|(level, remark)| say(level.name(), remark));
    say_line(&text);
    Ok(match (protocol, ending) {
        (Protocol::Kattis, Ending::Done) => Exit::Judged(RIGHT.kattis),
        (Protocol::Kattis, Ending::No) => Exit::Judged(WRONG.kattis),
        _ => ending.into(),
    })
}

fn check(protocol: Protocol, files: &Files<'_>, call: &Call<'_>, session: &Session) -> Result<Exit, Failure> {
    let mut request = call.request.clone();
    (request.inputs, request.jury) = (vec![input(files.input), input(files.output)], Some(input(files.jury)));
    let ruling = rule(request, call, session).unwrap_or_else(|failure| Ruling {
        status: "failed",
        text: failure.to_string(),
        ..Ruling::default()
    });
    let verdict = match ruling.status {
        "right" => RIGHT,
        "wrong" => WRONG,
        "unreadable" => UNREADABLE,
        _ => FAILED,
    };
    // CMS shows the first line of standard error to the contestant, and a reason may give the answer away.
    let cms = verdict.cms.filter(|_| protocol == Protocol::Cms);
    if let Some((score, message)) = cms {
        say_line(&format!("translate:{message}"));
        Output::print(format!("{score}\n"))?;
    }
    ruling.remarks.iter().for_each(|(level, remark)| say(level.name(), remark));
    say(verdict.label, &ruling.text);
    if let Some(path) = &files.report {
        let report = match call.appes {
            true => xml(verdict.outcome, &ruling.text),
            false => format!("{}: {}\n", verdict.label, ruling.text),
        };
        Output::open(Some(path), &[files.input, files.output, files.jury])?.finish_with(report)?;
    }
    Ok(match protocol {
        Protocol::Testlib => Exit::Judged(verdict.testlib),
        Protocol::Kattis => Exit::Judged(verdict.kattis),
        Protocol::Cms => cms.map_or(protocol.failed(), |_| Exit::Done),
    })
}

fn rule(mut request: Request<'_>, call: &Call<'_>, session: &Session) -> Result<Ruling, Failure> {
    if call.json || call.output.is_some() {
        return Err(Failure::new("a judge reports in its protocol's way", "leave out --json and -o"));
    }
    let mut ruling = Ruling::default();
    request.forms = &[Form::Text];
    let summary = session.run(&request, &mut |event| {
        match event {
            Event::Report(report) => {
                (ruling.status, ruling.text) = (report.status, report.text.trim_end().into())
            }
            Event::Remark(level, remark) => ruling.remarks.push((level, remark)),
            _ => {}
        }
        Ok(())
    })?;
    Ok(Ruling { ending: summary.ending, ..ruling })
}

/// testlib's report. It is all ASCII, so the encoding that testlib declares is true of it.
fn xml(outcome: &str, message: &str) -> String {
    let escaped = |character| match character {
        '\n' | ' '..='~' if !"<>&\"".contains(character) => String::from(character),
        '\0'..' ' | '\u{FFFE}' | '\u{FFFF}' => "?".into(),
        _ => format!("&#{};", u32::from(character)),
    };
    let message: String = message.chars().map(escaped).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"{outcome}\">{message}</result>\n"
    )
}
