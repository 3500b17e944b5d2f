//! The one function that the worker calls.

use std::cell::RefCell;

use js_sys::Function;
use ninefold::{Budget, Progress};
use wasm_bindgen::prelude::*;

use crate::Reply;

thread_local! {
    /// A budget's callback must suit any thread, which a JavaScript function doesn't.
    static ON_PROGRESS: RefCell<Option<Function>> = const { RefCell::new(None) };
}

/// There is no stop signal: a busy worker hears nothing, so the page stops a search by ending the worker.
#[wasm_bindgen]
pub fn respond(
    request: &str,
    attachment: &[u8],
    #[wasm_bindgen(unchecked_param_type = "(done: number, best?: number, lowerBound?: number) => void")]
    on_progress: Function,
) -> Reply {
    ON_PROGRESS.set(Some(on_progress));
    crate::respond(request, attachment, &Budget::default().with_threads(1).with_progress(report))
}

fn report(Progress { done, best, lower_bound, .. }: Progress) {
    let number = |length: Option<u64>| JsValue::from(length.map(|length| length as f64));
    ON_PROGRESS.with_borrow(|on_progress| {
        if let Some(on_progress) = on_progress {
            // The search is worth finishing even if nobody can be told how it goes.
            let _ = on_progress.call3(&JsValue::NULL, &done.into(), &number(best), &number(lower_bound));
        }
    });
}
