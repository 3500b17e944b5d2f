//! A list of named moves, and the sums that show there is none.

use std::fmt;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::Puzzle;
use super::equations::Form;
use crate::engine::dials::Invariant;

/// A list of moves, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    /// Each name, and how many times in a row it stands.
    pub(crate) runs: Vec<(String, u64)>,
}

impl Answer {
    /// A list of moves to check.
    pub fn new<'a>(moves: impl IntoIterator<Item = &'a str>) -> Self {
        let mut runs: Vec<(String, u64)> = Vec::new();
        for name in moves {
            match runs.last_mut() {
                Some((last, times)) if last == name => *times += 1,
                _ => runs.push((name.into(), 1)),
            }
        }
        Self { runs }
    }

    pub(super) fn from_uses(names: &[String], uses: &[u32]) -> Self {
        let used = names.iter().zip(uses).filter(|&(_, &times)| times > 0);
        Self { runs: used.map(|(name, &times)| (name.clone(), times.into())).collect() }
    }

    /// The moves in order, each as often as it is used.
    pub fn moves(&self) -> impl Iterator<Item = &str> {
        self.runs.iter().flat_map(|(name, times)| (0..*times).map(|_| name.as_str()))
    }

    /// The number of moves.
    pub fn length(&self) -> u64 {
        self.runs.iter().map(|(_, times)| times).sum()
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves()
            .enumerate()
            .try_for_each(|(index, name)| write!(f, "{}{name}", if index == 0 { "" } else { " " }))
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        struct Moves<'a>(&'a Answer);
        impl Serialize for Moves<'_> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.0.moves())
            }
        }
        let mut fields = serializer.serialize_struct("Answer", 2)?;
        fields.serialize_field("length", &self.length())?;
        fields.serialize_field("moves", &Moves(self))?;
        fields.end()
    }
}

/// Why a puzzle has no solution: a weighted sum of dials that no move changes, and that is not the goal's.
///
/// Making dials of several sizes equal may take more than one sum to rule out.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Reason {
    #[serde(flatten)]
    first: Sum,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    more_sums: Vec<Sum>,
    /// The number of positions that dials of several sizes could all be at.
    #[serde(skip)]
    common_positions: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
struct Sum {
    modulus: u32,
    weights: Vec<u32>,
    start_sum: u32,
    #[serde(flatten)]
    at_goal: AtGoal,
    #[serde(skip)]
    formula: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
enum AtGoal {
    GoalSum(u32),
    /// With all dials at one position, the sum is this times the position.
    GoalFactor(u32),
}

impl Reason {
    /// There is at least one invariant.
    pub(super) fn new(puzzle: &Puzzle, invariants: Vec<Invariant<u32>>) -> Self {
        let mut more_sums: Vec<_> =
            invariants.into_iter().map(|invariant| Sum::new(puzzle, invariant)).collect();
        let common_positions = if let Form::Common(count) = Form::of(puzzle) { Some(count) } else { None };
        Self { first: more_sums.remove(0), more_sums, common_positions }
    }

    /// For each sum, the number that it is taken modulo, and the weight of each dial.
    pub fn sums(&self) -> impl Iterator<Item = (u32, &[u32])> {
        std::iter::once(&self.first).chain(&self.more_sums).map(|sum| (sum.modulus, &sum.weights[..]))
    }
}

impl Sum {
    fn new(puzzle: &Puzzle, invariant: Invariant<u32>) -> Self {
        let term = |(dial, &weight): (usize, &u32)| {
            let name =
                if puzzle.dial_names.is_some() { "" } else { "dial " }.to_owned() + &puzzle.dial_name(dial);
            (weight > 0).then(|| if weight == 1 { name } else { format!("{weight}*{name}") })
        };
        Self {
            modulus: invariant.modulus,
            start_sum: invariant.sum(puzzle.start.iter().copied()),
            at_goal: match Form::of(puzzle) {
                Form::Positions(goal) => AtGoal::GoalSum(invariant.sum(goal.iter().copied())),
                Form::Differences => AtGoal::GoalSum(0),
                Form::Common(_) => AtGoal::GoalFactor(invariant.sum(std::iter::repeat(1))),
            },
            formula: invariant.weights.iter().enumerate().filter_map(term).collect::<Vec<_>>().join(" + "),
            weights: invariant.weights,
        }
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { modulus, start_sum, formula, .. } = self;
        write!(f, "no move changes ({formula}) modulo {modulus}, which is {start_sum} at the start and ")?;
        match self.at_goal {
            AtGoal::GoalSum(sum) => write!(f, "{sum} at the goal"),
            AtGoal::GoalFactor(factor) => write!(f, "{factor}*v with all dials at v"),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.first.fmt(f)?;
        self.more_sums.iter().try_for_each(|sum| write!(f, "; {sum}"))?;
        self.common_positions.map_or(Ok(()), |count| write!(f, "; no v from 0 to {} fits", count - 1))
    }
}
