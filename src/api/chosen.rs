//! Lets a WebAssembly module choose its own registry, so that the linker drops every other kind and verb, and
//! one build of the library serves several small modules. The module defines the symbol `NINEFOLD_KINDS`.

use super::{Action, Kind, Verb, kinds};

// SAFETY: the page's crate defines this symbol with this type.
unsafe extern "Rust" {
    #[link_name = "NINEFOLD_KINDS"]
    pub(super) safe static KINDS: &'static [&'static Kind];
}

/// Every kind, whichever are chosen.
pub static ALL: &[&Kind] = kinds::KINDS;

const fn named(name: &str) -> &'static Kind {
    let mut index = 0;
    while !ALL[index].name.eq_ignore_ascii_case(name) {
        index += 1;
    }
    ALL[index]
}

/// A copy of a kind's action, which keeps none of its other actions alive.
pub const fn action(kind: &str, verb: Verb) -> Action {
    let (actions, mut index) = (named(kind).actions, 0);
    while actions[index].verb as usize != verb as usize {
        index += 1;
    }
    Action { ..actions[index] }
}

/// A kind with only these actions.
pub const fn kind(name: &str, actions: &'static [Action]) -> Kind {
    Kind { name: named(name).name, about: "", guide: None, actions, sharded: None }
}
