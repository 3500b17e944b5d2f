//! A puzzle as it was given, from TOML or from code, and the tests that it must pass.

use num_integer::Integer;
use rustc_hash::FxHashSet;

use super::{Puzzle, Target};
use crate::engine::dials::{Move, System};
use crate::text::{Source, Syntax, plural, quoted};

pub(super) const MAX_DIALS: usize = 4096;
const MAX_MOVES: usize = 4096;
pub(super) const MAX_POSITIONS: u32 = 1_000_000;
/// An answer names a move once for each use, so this also bounds the orders of the moves.
/// `check` must be able to read it.
const MAX_ANSWER_MIB: u64 = 120;

pub(super) struct Draft {
    pub(super) dial_names: Option<Vec<String>>,
    pub(super) positions: Vec<u32>,
    pub(super) start: Vec<u32>,
    pub(super) target: Target,
    /// Each name, with dials and their steps.
    pub(super) moves: Vec<(String, Vec<(usize, i64)>)>,
}

pub(super) struct Fault {
    pub(super) place: Place,
    pub(super) cause: String,
    pub(super) remedy: String,
}

#[derive(Clone, Copy)]
pub(super) enum Place {
    /// The value of a key, or one entry of its list.
    Value(&'static str, Option<usize>),
    Move(usize),
}

fn fault<T>(place: Place, cause: String, remedy: impl Into<String>) -> Result<T, Fault> {
    Err(Fault { place, cause, remedy: remedy.into() })
}

impl Draft {
    pub(super) fn into_puzzle(self) -> Result<Puzzle, Fault> {
        self.test_dials()?;
        let (mut seen, mut moves, mut longest_answer) = (FxHashSet::default(), Vec::new(), 0_u64);
        for (index, (name, steps)) in self.moves.iter().enumerate() {
            let place = Place::Move(index);
            if index == MAX_MOVES {
                return fault(
                    place,
                    format!("this move is over the limit of {MAX_MOVES}"),
                    "use fewer moves",
                );
            }
            if !is_one_word(name) || !seen.insert(name) {
                let cause = format!("{} cannot name a move in an answer", quoted(name));
                return fault(
                    place,
                    cause,
                    "give each move a word of its own, with no space, `,`, `;`, `\"` or `#`",
                );
            }
            let turn = self.reduced(steps);
            longest_answer += u64::from(turn.order - 1) * (name.len() as u64 + 1);
            if longest_answer > MAX_ANSWER_MIB << 20 {
                let cause = format!("an answer could be over the limit of {MAX_ANSWER_MIB} MiB");
                return fault(
                    place,
                    cause,
                    "use dials with fewer positions, or sizes with more factors in common",
                );
            }
            moves.push(turn);
        }
        let Self { dial_names, positions, start, target, moves: named } = self;
        let move_names = named.into_iter().map(|(name, _)| name).collect();
        Ok(Puzzle { dial_names, move_names, system: System { positions, moves, width: None }, start, target })
    }

    fn test_dials(&self) -> Result<(), Fault> {
        let dials = self.dial_names.as_ref().map_or(self.start.len(), Vec::len);
        if !(1..=MAX_DIALS).contains(&dials) {
            let cause = format!("the puzzle has {dials} dials");
            return fault(
                Place::Value("start", None),
                cause,
                format!("give from 1 to {MAX_DIALS}, the limit"),
            );
        }
        let mut lists = vec![("positions", &self.positions), ("start", &self.start)];
        lists.extend(if let Target::Positions(goal) = &self.target { Some(("goal", goal)) } else { None });
        for (key, values) in lists {
            if values.len() != dials {
                let cause =
                    format!("`{key}` has {} for {}", plural(values.len(), "number"), plural(dials, "dial"));
                return fault(Place::Value(key, None), cause, "give one number for each dial");
            }
            for (dial, (&value, &size)) in values.iter().zip(&self.positions).enumerate() {
                let place = Place::Value(key, Some(dial));
                if !(1..=MAX_POSITIONS).contains(&size) {
                    let remedy = format!("expected a number from 1 to {MAX_POSITIONS}, the limit");
                    return fault(place, format!("a dial cannot have {size} positions"), remedy);
                }
                if key != "positions" && value >= size {
                    let cause = format!("{value} is not a position of a dial that has {size}");
                    return fault(
                        place,
                        cause,
                        format!("positions count from 0, so expected 0 to {}", size - 1),
                    );
                }
            }
        }
        Ok(())
    }

    /// An order that doesn't fit comes out as `u32::MAX`, which is over the limit.
    fn reduced(&self, steps: &[(usize, i64)]) -> Move {
        let forwards =
            |&(dial, by): &(usize, i64)| (dial as u32, by.rem_euclid(self.positions[dial].into()) as u32);
        let turns: Vec<_> = steps.iter().map(forwards).filter(|&(_, by)| by != 0).collect();
        let order = turns.iter().try_fold(1, |order: u32, &(dial, by)| {
            let size = self.positions[dial as usize];
            u64::from(order).lcm(&(size / size.gcd(&by)).into()).try_into().ok()
        });
        Move { turns, order: order.unwrap_or(u32::MAX) }
    }
}

/// Whether the reader of answers would give the name back whole.
fn is_one_word(name: &str) -> bool {
    let line = Source::new(name, Syntax::WORDS).lines().next();
    line.is_some_and(|line| line.words().next() == Some(name))
        && !name.ends_with(':')
        && !name.contains(char::is_control)
}
