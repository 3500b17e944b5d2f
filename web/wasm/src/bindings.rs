//! The one function that JavaScript calls, and what it calls back.

use std::cell::RefCell;
use std::ops::ControlFlow;

use ninefold::Budget;
use wasm_bindgen::prelude::*;

use crate::progress::Meter;

#[wasm_bindgen(typescript_custom_section)]
const HOST: &str = "
/** None of these may throw. */
export interface Host {
    /** Takes `Progress` in JSON, a few times a second. */
    progress(progress: string): void;
    /** Once it is true, it must stay so. */
    shouldStop(): boolean;
    /** Takes `News` in JSON, and says whether to go on. */
    hear(news: string, bytes: Uint8Array<ArrayBuffer>): boolean;
    /** Hears why the module is about to trap. It hears nothing if that is for lack of memory. */
    panic(message: string): void;
}";

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    #[wasm_bindgen(typescript_type = "Host")]
    pub type Host;

    #[wasm_bindgen(method)]
    fn progress(this: &Host, progress: &str);

    #[wasm_bindgen(method, js_name = shouldStop)]
    fn should_stop(this: &Host) -> bool;

    #[wasm_bindgen(method)]
    fn hear(this: &Host, news: &str, bytes: Vec<u8>) -> bool;

    #[wasm_bindgen(method)]
    fn panic(this: &Host, message: &str);
}

thread_local! {
    /// A budget's callbacks must suit any thread, which a JavaScript object doesn't.
    static CURRENT: RefCell<Option<Host>> = const { RefCell::new(None) };
}

fn host() -> Host {
    CURRENT.with_borrow(Clone::clone).expect("a request is being answered")
}

#[wasm_bindgen]
pub fn respond(request: &str, attachment: &[u8], caller: Host) -> String {
    std::panic::set_hook(Box::new(|panic| host().panic(&panic.to_string())));
    // A callback may make a request of its own.
    let outer = CURRENT.replace(Some(caller));
    let meter = Meter::start();
    let report = move |progress| _ = meter.update(progress).map(|json| host().progress(&json));
    let budget = Budget::default().with_threads(1).with_progress(report).with_stop(|| host().should_stop());
    let reply = crate::respond_to(request, attachment, &budget, &|news, bytes| {
        if host().hear(news, bytes.into()) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    CURRENT.set(outer);
    reply
}
