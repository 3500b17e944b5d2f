//! What the browser page asks of Ninefold. Requests and replies are JSON, whose TypeScript types are derived
//! from the ones here. It all builds natively too, to be tested and compared with the WebAssembly.
//!
//! ```
//! let request = r#"{"solve": {"source": {"kind": "clocks", "text": "9 9 12 / 6 6 6 / 6 3 6"}}}"#;
//! let reply = ninefold_web::respond(request, &[], &ninefold::Budget::default());
//! assert!(reply.contains("4 5 8 9"));
//! ```

#[cfg(target_arch = "wasm32")]
mod bindings;
mod call;
mod catalog;
#[cfg(feature = "text")]
mod chosen;
mod editing;
mod host;
mod kinds;
pub mod link;
mod moves;
mod options;
mod problem;
#[cfg(target_arch = "wasm32")]
mod progress;
mod request;
mod source;
mod tiles;
mod verbs;

pub use problem::Problem;
pub use request::{respond, respond_to};
pub use source::Source;
