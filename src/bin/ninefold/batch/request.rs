//! Turns a line of JSON into a request, and runs it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use ninefold::api::{Action, Event, Form, Input, Product, Report, Request, Solutions};
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::reply::Reply;
use crate::exit::Failure;
use crate::present::books::{Books, is_book};
use crate::present::picture::{PictureFile, value};
use crate::present::pieces;
use crate::present::puzzles::budget_of_one;
use crate::session::Session;

const FORM: &str =
    r#"write one object a line, such as {"verb": "solve", "kind": "lights", "text": "010/111/010"}"#;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Line<'a> {
    #[serde(borrow, rename = "id")]
    _id: Option<&'a RawValue>,
    #[serde(borrow)]
    verb: Cow<'a, str>,
    kind: Option<String>,
    text: Option<String>,
    files: Option<Vec<PathBuf>>,
    answer: Option<String>,
    options: Option<BTreeMap<String, Value>>,
}

/// `defaults` has the options of the command line.
pub fn answer(line: &[u8], defaults: &Request<'_>, reply: &mut Reply<'_>) -> Result<(), Failure> {
    let malformed = |error| Failure::new(format!("this is not a request: {error}"), FORM);
    let text =
        ninefold::decode(line).map_err(|error| Failure::new(error.cause(), "write requests in UTF-8"))?;
    // The id comes first and alone, so that a request with anything else wrong still gets it back.
    let fields: BTreeMap<Cow<'_, str>, &RawValue> = serde_json::from_str(&text).map_err(malformed)?;
    reply.begin(fields.get("id").copied())?;
    let Line { verb, kind, text, files, answer, options, .. } =
        serde_json::from_str(&text).map_err(malformed)?;

    let mut request = Request::new(verb.parse()?, kind.as_deref().unwrap_or_default());
    let (action, mut options) = (Action::of(request.verb, request.kind)?, options.unwrap_or_default());
    if text.is_some() && files.is_some() {
        return Err(Failure::new("the request has both `text` and `files`", "give one of the two"));
    }
    if text.is_none() && files.is_none() && !action.operands.is_empty() {
        return Err(Failure::new(
            "the request has neither `text` nor `files`",
            "give the puzzle as one of them",
        ));
    }
    request.inputs.extend(text.iter().map(|text| Input::bytes("text", text.as_bytes())));
    request.inputs.extend(files.iter().flatten().map(Input::path));
    request.inputs.extend(answer.iter().map(|answer| Input::bytes("answer", answer.as_bytes())));
    request.spelling = as_member;

    // Replies are JSON in any case, and only a picture or a book has to go elsewhere.
    options.remove("json");
    let book =
        options.get("output").and_then(Value::as_str).map(PathBuf::from).filter(|path| is_book(path, action));
    book.as_ref().and_then(|_| options.remove("output"));
    let is_saved = matches!(action.product, Product::Picture | Product::Pieces);
    let target = is_saved.then(|| options.remove("output")).flatten();
    let target = target.map(|path| scalar("output", &path)).transpose()?;
    if target.is_some() {
        request.forms = &[Form::Json, Form::Value];
    }
    set_options(&mut request, &options, defaults)?;

    if book.is_some() && action.product == Product::Puzzles {
        request.solutions = Some(Solutions::in_book(budget_of_one(&request)));
    }

    let session = Session::new(&request).with_books(Books::new(book.as_deref(), None, &[]));
    let mut inputs = Vec::<PathBuf>::new();
    let summary = session.run(&request, &mut |event| match event {
        Event::Started(start) if target.is_some() => {
            inputs.extend(start.paths.iter().map(PathBuf::from));
            Ok(())
        }
        Event::Report(report) => {
            target
                .iter()
                .try_for_each(|target| save(&report, Path::new(target), &inputs, &session, reply))?;
            reply.add_report(report.json)
        }
        Event::Remark(_, remark) => {
            reply.notes.push(remark);
            Ok(())
        }
        _ => Ok(()),
    });
    summary.and_then(|_| session.finish_books())
}

/// An option as a request's `options` has it.
fn as_member(name: &str, value: Option<&str>) -> String {
    let name = Value::from(name);
    value.map_or_else(|| name.to_string(), |value| format!("{name}: {}", Value::from(value)))
}

fn set_options(
    request: &mut Request<'_>,
    options: &BTreeMap<String, Value>,
    defaults: &Request<'_>,
) -> Result<(), Failure> {
    for (name, value) in options {
        for value in value
            .as_array()
            .map_or(std::slice::from_ref(value), Vec::as_slice)
            .iter()
            .filter(|value| !value.is_null())
        {
            request.set(name, scalar(name, value)?);
        }
    }
    request.inherit_limits(defaults);
    Ok(())
}

fn scalar(name: &str, value: &Value) -> Result<String, Failure> {
    match value {
        Value::String(text) => Ok(text.clone()),
        Value::Bool(_) | Value::Number(_) => Ok(value.to_string()),
        _ => Err(Failure::new(
            format!("the value of {} is nested", as_member(name, None)),
            "give a string as on the command line, a number, true or false, or a list of those",
        )),
    }
}

fn save(
    report: &Report<'_>,
    target: &Path,
    inputs: &[PathBuf],
    session: &Session,
    reply: &mut Reply<'_>,
) -> Result<(), Failure> {
    let inputs: Vec<_> = inputs.iter().map(PathBuf::as_path).collect();
    if let Some(picture) = value(report) {
        let file = PictureFile::open(target, PictureFile::format_for(target)?, &inputs)?;
        reply.notes.extend(file.loss(picture));
        file.save(picture)?;
    } else if let Some(shuffled) = value(report)
        && !pieces::save(shuffled, target, None, &inputs, &session.budget)?
    {
        return Err(Failure::new("the request was stopped before its tiles were written", "allow more time"));
    }
    Ok(())
}
