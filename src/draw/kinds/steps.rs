//! What clocks, dials and Rubik's Clock share: the start, and then a panel for each step.

use crate::draw::label::shortened;
use crate::draw::section::{Load, Panel, Section};
use crate::text::plural;

pub(super) const LONGEST_LIST: usize = 240;

pub(super) fn section(title: &str, summary: String, load: Load, panels: Vec<Panel>) -> Section {
    let guide = "Each step shows the dials after its move, and marks those that turned.";
    let notes = Vec::from_iter((panels.len() > 1).then(|| guide.into()));
    Section { notes, ..Section::new(title, summary, load, panels) }
}

/// "4 moves: 4 5 8 9".
pub(super) fn summary(length: u64, words: &str) -> String {
    match usize::try_from(length) {
        Ok(0) => "No moves.".into(),
        Ok(length) => format!("{}: {}", plural(length, "move"), shortened(words, LONGEST_LIST)),
        Err(_) => format!("{length} moves."),
    }
}
