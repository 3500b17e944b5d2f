//! The library's tables, from which the npm package gets its functions and their types.

use ninefold::api::{Action, OptionSpec, Request, ValueType, Verb, kinds, spell};
use serde::Serialize;
use tsify::Tsify;

use crate::call::as_property;

#[derive(Serialize, Tsify)]
pub struct VerbEntry {
    name: &'static str,
    about: String,
    actions: Vec<ActionEntry>,
}

#[derive(Serialize, Tsify)]
struct ActionEntry {
    /// Empty for a verb that needs none.
    kind: &'static str,
    about: &'static str,
    operands: Vec<OperandEntry>,
    options: Vec<OptionEntry>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct OperandEntry {
    name: String,
    is_picture: bool,
    is_repeated: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct OptionEntry {
    name: &'static str,
    help: String,
    #[tsify(type = "'switch' | 'number' | 'choice' | 'text'")]
    r#type: &'static str,
    value_name: &'static str,
    choices: Vec<&'static str>,
    #[tsify(type = "string | null")]
    default: Option<&'static str>,
    is_required: bool,
    is_repeated: bool,
    is_hidden: bool,
}

pub fn of_every_verb() -> Vec<VerbEntry> {
    let entry = |&verb: &Verb| {
        let named = kinds().map(|kind| (kind.name, kind.about)).chain([("", "")]);
        let actions =
            named.filter_map(|(kind, about)| Some(action(Action::of(verb, kind).ok()?, kind, about)));
        VerbEntry { name: verb.name(), about: spell(verb.about(), as_property), actions: actions.collect() }
    };
    Verb::ALL.iter().map(entry).collect()
}

fn action(action: &Action, kind: &'static str, about: &'static str) -> ActionEntry {
    let operands = action.operands.iter().map(|operand| OperandEntry {
        // The command calls it a file, which here it need not be.
        name: match (operand.name, operand.is_picture, operand.is_repeated) {
            ("FILE", true, _) => "pictures".into(),
            ("FILE", _, true) => "texts".into(),
            ("FILE", ..) => "puzzle".into(),
            (name, ..) => name.to_lowercase(),
        },
        is_picture: operand.is_picture,
        is_repeated: operand.is_repeated,
    });
    let options = action.options().iter().chain(Request::SHARED_OPTIONS).map(option).collect();
    ActionEntry { kind, about, operands: operands.collect(), options }
}

fn option(option: &OptionSpec) -> OptionEntry {
    let &OptionSpec { name, value_name, default, is_required, is_repeated, is_hidden, .. } = option;
    let (help, r#type) = (spell(option.help, as_property), type_name(option.value_type));
    let choices = option.choices.iter().map(|choice| choice.name).collect();
    OptionEntry { name, help, r#type, value_name, choices, default, is_required, is_repeated, is_hidden }
}

fn type_name(value_type: ValueType) -> &'static str {
    match value_type {
        ValueType::Switch => "switch",
        ValueType::Number { .. } => "number",
        ValueType::Choice => "choice",
        _ => "text",
    }
}
