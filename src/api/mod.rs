//! Every kind by its name: the one layer under the command, the browser page and any other front end.
//!
//! [`kinds`] tells what there is, with each verb's options. A [`Request`] names a verb, a kind, its input
//! and options; running it gives a stream of [`Event`]s, among them the [`Report`]s that `--json` prints.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use ninefold::Budget;
//! use ninefold::api::{Event, Input, Request, Verb};
//!
//! let mut request = Request::new(Verb::Solve, "lights");
//! request.inputs.push(Input::bytes("board", b"110"));
//! request.set("states", "3");
//!
//! let mut lines = Vec::new();
//! request.run(&Budget::default(), &mut |event| {
//!     if let Event::Report(report) = event {
//!         lines.push(report.json.to_owned());
//!     }
//!     ControlFlow::Continue(())
//! })?;
//! assert_eq!(lines, [r#"{"case":1,"status":"solved","length":2,"presses":[[2,0,0]]}"#]);
//! # Ok::<(), ninefold::api::Error>(())
//! ```

mod book;
#[cfg(all(feature = "chosen-kinds", target_family = "wasm"))]
#[doc(hidden)]
pub mod chosen;
mod drawable;
mod error;
mod event;
mod input;
mod kinds;
mod memory;
mod option;
#[cfg(feature = "jigsaw")]
mod pictures;
mod registry;
mod request;
mod run;
#[cfg(feature = "images")]
mod screenshot;
mod setting;
#[cfg(feature = "images")]
mod sighting;
mod spelling;
mod text_kind;
mod transcript;
mod verbs;

#[cfg(feature = "images")]
pub use drawable::Sketch;
pub use error::Error;
pub use event::{Checkpoint, Ending, Event, File, Folder, Level, Report, Start, Summary};
pub use input::Input;
pub use kinds::kinds;
pub use option::{Choice, OptionSpec, ValueType};
pub use registry::{Action, Guide, Kind, Operand, Product, Verb};
pub use request::{Form, Request, Solutions};
pub use spelling::{Spelling, as_flag, rough_time, spell};

/// Whether this is one of the page's small modules: see `chosen`. They have only their kinds' actions, and are
/// only given text, so they link no decoder.
const IS_LIGHT_MODULE: bool = cfg!(all(feature = "chosen-kinds", target_family = "wasm"));
