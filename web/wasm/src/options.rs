//! The library's options, as the page makes controls of them.

use std::collections::BTreeMap;

use ninefold::api::{Action, OptionSpec, ValueType, Verb, as_flag, kinds, spell};
use serde::Serialize;
use tsify::Tsify;

/// These make a folder of tests, and no puzzle to show.
const FOR_SETTERS: [&str; 2] = ["suite", "package"];

#[derive(Serialize, Tsify)]
pub struct KindOptions {
    read: Vec<Control>,
    generate: Vec<Control>,
    /// What `read` takes for a screenshot alone.
    screenshot: Vec<Control>,
    /// What `generate` takes for a PDF alone.
    book: Vec<Control>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Control {
    name: &'static str,
    help: String,
    #[tsify(type = "'switch' | 'number' | 'choice' | 'text'")]
    r#type: &'static str,
    /// What an empty control shows: the default, or else the form of a value.
    placeholder: &'static str,
    /// The values that have names, each with its help.
    choices: Vec<(&'static str, &'static str)>,
}

pub fn of_every_kind() -> BTreeMap<&'static str, KindOptions> {
    let controls = |verb, kind, suits: fn(&OptionSpec) -> bool| {
        let options = Action::of(verb, kind).map(Action::options).unwrap_or_default();
        options.iter().filter(|option| !option.is_hidden && suits(option)).map(control).collect()
    };
    let is_ordinary = |option: &OptionSpec| {
        !option.is_for_screenshot && !option.is_for_book && !FOR_SETTERS.contains(&option.name)
    };
    let options = |kind| KindOptions {
        read: {
            // What only `read` takes says how to write the puzzle.
            let (mut own, of_solve): (Vec<Control>, Vec<_>) =
                (controls(Verb::Read, kind, is_ordinary), controls(Verb::Solve, kind, is_ordinary));
            own.retain(|control| of_solve.iter().any(|other| other.name == control.name));
            own
        },
        generate: controls(Verb::Generate, kind, is_ordinary),
        screenshot: controls(Verb::Read, kind, |option| option.is_for_screenshot),
        book: controls(Verb::Generate, kind, |option| option.is_for_book),
    };
    kinds().map(|kind| (kind.name, options(kind.name))).collect()
}

fn control(option: &OptionSpec) -> Control {
    // A default that is no value is told at the end of the help.
    let told = option.help.strip_suffix(']').and_then(|help| help.split_once(" [default: "));
    Control {
        name: option.name,
        help: spell(told.map_or(option.help, |(help, _)| help), as_flag),
        r#type: match option.value_type {
            ValueType::Switch => "switch",
            ValueType::Number { .. } => "number",
            ValueType::Choice => "choice",
            _ => "text",
        },
        placeholder: option.default.or(told.map(|(_, default)| default)).unwrap_or(option.value_name),
        choices: option.choices.iter().map(|choice| (choice.name, choice.help)).collect(),
    }
}
