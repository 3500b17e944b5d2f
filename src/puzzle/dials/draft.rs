//! A puzzle as it was given, from TOML or from code, and the tests that it must pass.

use num_integer::Integer;
use rustc_hash::FxHashSet;

use super::{Puzzle, Target};
use crate::engine::dials::{Move, System, Tariff};
use crate::text::{Source, Syntax, plural, quoted};

pub(super) const MAX_DIALS: usize = 4096;
const MAX_MOVES: usize = 4096;
pub(super) const MAX_POSITIONS: u32 = 1_000_000;
/// An answer names a move once for each use, so this also bounds the orders of the moves.
/// `check` must be able to read it.
const MAX_ANSWER_MIB: u64 = 120;

/// The words of a goal, for any position and for all dials alike.
pub(super) const ANY: &str = "?";
pub(super) const EQUAL: &str = "equal";
/// After a move's name, this undoes it.
pub(super) const UNDO: char = '\'';

pub(super) struct Draft {
    pub(super) position_names: Option<Vec<String>>,
    pub(super) tariff: Tariff,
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
    /// Numbered dials and positions, and moves that go only forwards and have no limit.
    pub(super) fn new(
        positions: Vec<u32>,
        start: Vec<u32>,
        target: Target,
        moves: Vec<(String, Vec<(usize, i64)>)>,
    ) -> Self {
        Self {
            dial_names: None,
            position_names: None,
            tariff: Tariff::default(),
            positions,
            start,
            target,
            moves,
        }
    }

    pub(super) fn into_puzzle(self) -> Result<Puzzle, Fault> {
        self.test_position_names()?;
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
            if !is_one_word(name) || !seen.insert(name.as_str()) {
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
        let undoes_another =
            |(name, _): &(String, _)| name.strip_suffix(UNDO).is_some_and(|own| seen.contains(own));
        if let Some(index) = self.moves.iter().position(|each| self.tariff.backward && undoes_another(each)) {
            let cause = format!("{} already means undoing another move", quoted(&self.moves[index].0));
            return fault(Place::Move(index), cause, "remove this move, or rename it");
        }
        let Self { dial_names, position_names, tariff, positions, start, target, moves: named } = self;
        let move_names = named.into_iter().map(|(name, _)| name).collect();
        Ok(Puzzle {
            dial_names,
            position_names,
            tariff,
            move_names,
            system: System { positions, moves, width: None },
            start,
            target,
        })
    }

    fn test_position_names(&self) -> Result<(), Fault> {
        let (names, mut seen) = (self.position_names.as_deref().unwrap_or_default(), FxHashSet::default());
        let is_taken = |name: &str| name == ANY || name.eq_ignore_ascii_case(EQUAL);
        let is_printable = |name: &str| !name.is_empty() && !name.contains(char::is_control);
        let wrong = names.iter().position(|name| is_taken(name) || !is_printable(name) || !seen.insert(name));
        wrong.map_or(Ok(()), |index| {
            let cause = format!("{} cannot name a position", quoted(&names[index]));
            let remedy = format!("give each a name of its own, other than \"{ANY}\" and \"{EQUAL}\"");
            fault(Place::Value("positions", Some(index)), cause, remedy)
        })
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
        let goal = self.target.wanted().map(|goal| goal.into_iter().map(Option::unwrap_or_default).collect());
        let mut lists = vec![("positions", &self.positions), ("start", &self.start)];
        lists.extend(goal.as_ref().map(|goal| ("goal", goal)));
        for (key, values) in lists {
            if values.len() != dials {
                let noun = if self.position_names.is_some() { "position" } else { "number" };
                let cause =
                    format!("`{key}` has {} for {}", plural(values.len(), noun), plural(dials, "dial"));
                return fault(Place::Value(key, None), cause, format!("give one {noun} for each dial"));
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
