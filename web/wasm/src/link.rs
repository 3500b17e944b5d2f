//! A puzzle in the fragment of an address: `v1.` and then the base64url of a zlib stream of JSON.
//!
//! Links are kept, so a version never changes: `tests/links.rs` pins this one. The stream's checksum tells a
//! link that was cut short or mistyped from another puzzle.
//!
//! ```
//! use ninefold_web::{Source, link};
//!
//! let source = Source { kind: "clocks".into(), text: "9 9 12 / 6 6 6 / 6 3 6".into(), ..Source::default() };
//! assert_eq!(link::read(&link::write(&source)?)?, source);
//! # Ok::<(), ninefold_web::Problem>(())
//! ```

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};

use crate::{Problem, Source, kinds};

/// The most bytes of JSON that a link may expand to.
pub const MAX_EXPANDED: usize = 1 << 20;
/// The most characters in a link. Some browsers cut off longer ones.
pub const MAX_LENGTH: usize = 60_000;
const COMPRESSION_LEVEL: u8 = 9;

/// Apart from [`Source`], so that the page can change while its links don't.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct Version1 {
    kind: String,
    text: String,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    options: BTreeMap<String, String>,
    /// From 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    case: Option<u32>,
}

/// The fragment, without its `#`, that holds this puzzle.
///
/// # Errors
/// If the puzzle is too large for a link.
pub fn write(source: &Source) -> Result<String, Problem> {
    let Source { kind, text, options, case } = source.clone();
    let case = u32::try_from(case).ok().filter(|&case| case > 0).and_then(|case| case.checked_add(1));
    let json = serde_json::to_vec(&Version1 { kind, text, options, case })?;
    let encode = || format!("v1.{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&json, COMPRESSION_LEVEL)));
    (json.len() <= MAX_EXPANDED)
        .then(encode)
        .filter(|fragment| fragment.len() <= MAX_LENGTH)
        .ok_or_else(|| Problem::new("this puzzle is too large for a link", "send its text instead"))
}

/// The puzzle in a fragment, given without its `#`.
///
/// # Errors
/// If the link is damaged, too large, or from a later release.
pub fn read(fragment: &str) -> Result<Source, Problem> {
    let (version, payload) =
        fragment.strip_prefix('v').and_then(|rest| rest.split_once('.')).ok_or_else(damaged)?;
    match version.parse::<u32>() {
        Ok(1) if fragment.len() > MAX_LENGTH => Err(too_large()),
        Ok(1) => read_version_1(payload),
        Ok(2..) => Err(too_new()),
        _ => Err(damaged()),
    }
}

fn read_version_1(payload: &str) -> Result<Source, Problem> {
    let stream = URL_SAFE_NO_PAD.decode(payload).map_err(|_| damaged())?;
    let json = decompress_to_vec_zlib_with_limit(&stream, MAX_EXPANDED)
        .map_err(|error| if error.status == TINFLStatus::HasMoreOutput { too_large() } else { damaged() })?;
    let Version1 { kind, text, options, case } = serde_json::from_slice(&json).map_err(|_| damaged())?;
    let case = case.unwrap_or(1).checked_sub(1).ok_or_else(damaged)? as usize;
    kinds::NAMES.iter().find(|&&known| known == kind).ok_or_else(too_new)?;
    Ok(Source { kind, text, options, case })
}

fn damaged() -> Problem {
    Problem::new("this link is damaged", "it may have been cut short: ask for it again, and copy all of it")
}

fn too_large() -> Problem {
    Problem::new("this link holds more than a link may", "ask for the puzzle's text instead")
}

fn too_new() -> Problem {
    Problem::new("this link was made by a later release of this page", "open it where it was made")
}
