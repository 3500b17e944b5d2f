//! Why no list of moves solves a puzzle.

use std::fmt;

use super::Puzzle;
use super::equations::Form;
use crate::engine::dials::Invariant;
use crate::text::{parse_number, plural};

/// Why a puzzle has no solution: a weighted sum of dials that no move changes, and that is not the goal's.
///
/// Making dials of several sizes equal may take more than one sum to rule out. Where only the limit on uses
/// stands in the way there is no such sum, and the proof is a search of all that the limit allows.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Reason {
    #[serde(flatten)]
    first: Option<Sum>,
    #[serde(skip_serializing_if = "Option::is_none")]
    uses: Option<u32>,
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
        Self { first: Some(more_sums.remove(0)), uses: None, more_sums, common_positions }
    }

    pub(super) fn limit(uses: u32) -> Self {
        Self { first: None, uses: Some(uses), more_sums: Vec::new(), common_positions: None }
    }

    /// For each sum, the number that it is taken modulo, and the weight of each dial.
    pub fn sums(&self) -> impl Iterator<Item = (u32, &[u32])> {
        self.first.iter().chain(&self.more_sums).map(|sum| (sum.modulus, &sum.weights[..]))
    }
}

impl Sum {
    fn new(puzzle: &Puzzle, invariant: Invariant<u32>) -> Self {
        let term = |(dial, &weight): (usize, &u32)| {
            let name = puzzle.dial_name(dial);
            let name = if parse_number(&name).is_some() { format!("dial {name}") } else { name };
            (weight > 0).then(|| if weight == 1 { name } else { format!("{weight}*{name}") })
        };
        Self {
            modulus: invariant.modulus,
            start_sum: invariant.sum(puzzle.start.iter().copied()),
            at_goal: match Form::of(puzzle) {
                Form::Positions(goal) => {
                    AtGoal::GoalSum(invariant.sum(goal.into_iter().map(Option::unwrap_or_default)))
                }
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
        if let Some(most) = self.uses {
            let most = plural(most as usize, "time");
            return write!(
                f,
                "every way to the goal uses some move more than {most}, as a full search shows"
            );
        }
        self.first.iter().try_for_each(|sum| sum.fmt(f))?;
        self.more_sums.iter().try_for_each(|sum| write!(f, "; {sum}"))?;
        self.common_positions.map_or(Ok(()), |count| write!(f, "; no v from 0 to {} fits", count - 1))
    }
}
