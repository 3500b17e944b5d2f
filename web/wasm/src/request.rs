//! What the page may ask, and what it gets back.

use std::ops::ControlFlow;

use ninefold::Budget;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};
use tsify::Tsify;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::call::{Listener, RawCall};
use crate::moves::Move;
use crate::tiles::Placed;
use crate::{Problem, Source, catalog, kinds, link, options};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Request {
    Call(RawCall),
    Read {
        source: Source,
    },
    /// With `any`, an answer need not be the shortest or smallest.
    Solve {
        source: Source,
        #[serde(default)]
        any: bool,
    },
    Count {
        source: Source,
        #[tsify(optional)]
        limit: Option<u64>,
    },
    /// Changes the position after `moves` by one of its kind's edits.
    Edit {
        source: Source,
        moves: Vec<Move>,
        #[tsify(type = "unknown")]
        edit: Value,
    },
    /// The position after `moves`, and what the `next` one would change.
    After {
        source: Source,
        moves: Vec<Move>,
        #[tsify(optional)]
        next: Option<Move>,
    },
    Review {
        source: Source,
        placed: Vec<Placed>,
    },
    /// The tiles are listed in the order in which they were placed.
    Hint {
        source: Source,
        placed: Vec<Placed>,
    },
    /// A square puzzle of the source's kind with one solution. A kind's styles are as on the command line.
    Generate {
        source: Source,
        side: usize,
        #[tsify(optional)]
        style: Option<String>,
        seed: u32,
    },
    /// Every verb, with its kinds and their options.
    Catalog {},
    /// The options of every kind.
    Options {},
    /// The attachment is a file, to be made text.
    Decode {},
    WriteLink {
        source: Source,
    },
    ReadLink {
        fragment: String,
    },
}

#[wasm_bindgen(typescript_custom_section)]
const REPLIES: &str = "
export interface Replies {
    call: Summary;
    catalog: VerbEntry[];
    read: Reading<unknown>;
    solve: Solved<unknown>;
    count: Counted;
    edit: Source;
    after: Position<unknown>;
    review: Review;
    hint: Hint;
    generate: Source;
    options: Record<string, KindOptions>;
    decode: string;
    writeLink: string;
    readLink: Source;
}";

/// A reply in JSON, whose type depends on the request and the kind.
pub type Answered = Result<Box<RawValue>, Problem>;

pub fn json(reply: &impl Serialize) -> Answered {
    Ok(to_raw_value(reply)?)
}

/// Answers a request that is given in JSON, with `{"Ok": …}`, or `{"Err": …}` and a [`Problem`].
pub fn respond(request: &str, attachment: &[u8], budget: &Budget) -> String {
    respond_to(request, attachment, budget, &|_, _| ControlFlow::Continue(()))
}

/// Answers a request, and tells `listener` the news of a general call.
pub fn respond_to(request: &str, attachment: &[u8], budget: &Budget, listener: Listener<'_>) -> String {
    let answered = serde_json::from_str(request).map_err(Problem::from).and_then(|request| match &request {
        Request::Call(call) => json(&call.run(attachment, budget, listener)?),
        // The build asks the whole module for these.
        Request::Catalog {} | Request::Options {} if cfg!(feature = "text") => {
            Err(Problem::misuse("this module has no tables"))
        }
        Request::Catalog {} => json(&catalog::of_every_verb()),
        Request::Options {} => json(&options::of_every_kind()),
        Request::Decode {} if cfg!(feature = "plain") => Err(Problem::misuse("this module reads no files")),
        Request::Decode {} => json(&ninefold::decode(attachment)?),
        Request::WriteLink { source } => json(&link::write(source)?),
        Request::ReadLink { fragment } => json(&link::read(fragment)?),
        Request::Read { source }
        | Request::Solve { source, .. }
        | Request::Count { source, .. }
        | Request::Edit { source, .. }
        | Request::After { source, .. }
        | Request::Review { source, .. }
        | Request::Hint { source, .. }
        | Request::Generate { source, .. } => {
            let respond =
                kinds::find(&source.kind).ok_or_else(|| Problem::misuse("there is no such kind"))?;
            respond(source, &request, budget)
        }
    });
    serde_json::to_string(&answered).expect("a reply is JSON already, and a problem is text")
}
