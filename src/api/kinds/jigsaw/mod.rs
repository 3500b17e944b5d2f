//! The jigsaw. It takes pictures rather than text, so it has verbs of its own.

mod check;
mod generate;
mod given;
mod positions;
mod read;
mod solve;

use crate::Size;
use crate::api::option::{number, parsed};
use crate::api::setting::ANY_U32;
use crate::api::{Kind, Operand, OptionSpec};
use crate::jigsaw::Cut;

pub(super) static KIND: Kind = Kind {
    name: "jigsaw",
    about: "A picture cut into image tiles that are shuffled, turned or mirrored",
    guide: None,
    actions: &[solve::ACTION, check::ACTION, generate::ACTION, read::ACTION],
    sharded: None,
};

const TILE: OptionSpec = parsed::<Size>("tile", "WxH", "A tile's size in pixels, N or WxH").required();
const OVERLAP: OptionSpec = number("overlap", ANY_U32, "The pixels that neighbors share").or("0");

const fn picture(name: &'static str, help: &'static str) -> Operand {
    Operand { is_picture: true, ..Operand::text(name, help) }
}

/// A cut for the options to fill in, of which [`TILE`] is required.
fn blank_cut() -> Cut {
    Cut::new(Size::new(1, 1))
}

/// A share, rounded down, so that only the whole reads 100.0%.
fn percent(share: f64) -> String {
    format!("{:.1}%", (share * 1000.0 + 1e-9).floor() / 10.0)
}
