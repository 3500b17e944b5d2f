//! The library's errors and panics as exceptions, in Python's words.

use std::panic::{AssertUnwindSafe, catch_unwind};

use ninefold::api::{self, Action, ValueType};
use ninefold_command::exit::Failure;
use pyo3::exceptions::PyBrokenPipeError;
use pyo3::{PyErr, PyResult, import_exception};

import_exception!(ninefold._errors, InputError);
import_exception!(ninefold._errors, InternalError);

pub fn refusal(error: impl Into<api::Error>) -> PyErr {
    let error = error.into();
    let spelled = |message: &str| api::spell(message, as_keyword);
    InputError::new_err((
        spelled(error.cause()),
        spelled(error.remedy()),
        error.file().map(String::from),
        error.line(),
        error.column(),
        error.hint().map(String::from),
        spelled(&error.to_string()),
    ))
}

pub fn failure(failure: Failure) -> PyErr {
    match failure {
        Failure::Error(error) => refusal(error),
        Failure::ClosedPipe => PyBrokenPipeError::new_err(failure.to_string()),
    }
}

/// PyO3's own exception for a panic would slip past `except Exception`.
pub fn catch_panic<T>(work: impl FnOnce() -> PyResult<T>) -> PyResult<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
        Err(InternalError::new_err(format!("a bug in ninefold: {}", message.unwrap_or("a panic"))))
    })
}

/// An option's name as an argument. Of Python's reserved words, the library uses only this one.
pub fn keyword(name: &str) -> String {
    if name == "from" { "from_".into() } else { name.replace('-', "_") }
}

/// An option as a call has it: `size`, `size=3`, `size="3x4"` or `wrap=True`.
pub fn as_keyword(name: &str, value: Option<&str>) -> String {
    let mut options = api::kinds().flat_map(|kind| kind.actions).flat_map(Action::options);
    let is_switch = |option: api::OptionSpec| option.name == name && option.value_type == ValueType::Switch;
    match value {
        None if name == "json" => "the result".into(),
        None if options.any(is_switch) => format!("{}=True", keyword(name)),
        None => keyword(name),
        Some(value) if value.parse::<u64>().is_ok_and(|number| number.to_string() == value) => {
            format!("{}={value}", keyword(name))
        }
        Some(value) => format!("{}={value:?}", keyword(name)),
    }
}
