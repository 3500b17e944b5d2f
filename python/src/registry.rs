//! The library's verbs, kinds and options as Python objects. Signatures, docstrings and stubs are made of these.

use ninefold::api::{self, Request, ValueType, Verb};
use pyo3::prelude::*;

use crate::errors::{as_keyword, keyword};

/// One verb of one kind, or of none.
#[pyclass(frozen, get_all, module = "ninefold._native")]
pub struct Action {
    verb: &'static str,
    kind: Kind,
    product: String,
    operands: Vec<Operand>,
    options: Vec<OptionSpec>,
}

#[pyclass(frozen, get_all, module = "ninefold._native")]
#[derive(Clone, Default)]
pub struct Kind {
    name: &'static str,
    about: &'static str,
    input: Option<String>,
    answer: Option<String>,
}

#[pyclass(frozen, get_all, module = "ninefold._native")]
#[derive(Clone)]
pub struct Operand {
    name: &'static str,
    help: String,
    is_picture: bool,
    is_repeated: bool,
}

#[pyclass(frozen, get_all, module = "ninefold._native")]
#[derive(Clone)]
pub struct OptionSpec {
    name: &'static str,
    keyword: String,
    help: String,
    value_type: &'static str,
    value_name: &'static str,
    choices: Vec<&'static str>,
    default: Option<&'static str>,
    is_required: bool,
    is_repeated: bool,
    is_hidden: bool,
    is_for_book: bool,
    is_shared: bool,
}

/// Each verb's name, and what it does.
#[pyfunction]
pub fn verbs() -> Vec<(&'static str, String)> {
    Verb::ALL.iter().map(|verb| (verb.name(), spelled(verb.about()))).collect()
}

#[pyfunction]
pub fn actions() -> Vec<Action> {
    let of_kinds = api::kinds().flat_map(|kind| {
        let described = Kind {
            name: kind.name,
            about: kind.about,
            input: kind.guide.as_ref().map(|guide| spelled(guide.input)),
            answer: kind.guide.as_ref().map(|guide| spelled(guide.answer)),
        };
        kind.actions.iter().map(move |action| describe(action, described.clone()))
    });
    let of_none = Verb::ALL.iter().filter_map(|&verb| api::Action::of(verb, "").ok());
    of_kinds.chain(of_none.map(|action| describe(action, Kind::default()))).collect()
}

fn describe(action: &api::Action, kind: Kind) -> Action {
    let operand = |operand: &api::Operand| Operand {
        name: operand.name,
        help: spelled(operand.help),
        is_picture: operand.is_picture,
        is_repeated: operand.is_repeated,
    };
    Action {
        verb: action.verb.name(),
        kind,
        product: format!("{:?}", action.product),
        operands: action.operands.iter().map(operand).collect(),
        options: action.options().iter().chain(Request::SHARED_OPTIONS).map(describe_option).collect(),
    }
}

fn describe_option(option: &api::OptionSpec) -> OptionSpec {
    OptionSpec {
        name: option.name,
        keyword: keyword(option.name),
        help: spelled(option.help),
        value_type: match option.value_type {
            ValueType::Switch => "switch",
            ValueType::Number { .. } => "number",
            ValueType::Choice => "choice",
            _ => "text",
        },
        value_name: option.value_name,
        choices: option.choices.iter().map(|choice| choice.name).collect(),
        default: option.default,
        is_required: option.is_required,
        is_repeated: option.is_repeated,
        is_hidden: option.is_hidden,
        is_for_book: option.is_for_book,
        is_shared: Request::SHARED_OPTIONS.iter().any(|shared| shared.name == option.name),
    }
}

fn spelled(message: &str) -> String {
    api::spell(message, as_keyword)
}
