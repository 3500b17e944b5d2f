//! Checks an answer by playing its moves.

use rustc_hash::FxHashMap;

use super::shared::longer_than;
use super::{Answer, Puzzle, Target};
use crate::puzzle::judge::Rules;
use crate::text::quoted;

impl Puzzle {
    /// The puzzle after these moves; `None` if it lacks one of them.
    pub fn after<'a>(&self, moves: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let start = self.ends(&Answer::new(moves)).ok()?.into_iter().map(|end| end as u32).collect();
        Some(Self { start, ..self.clone() })
    }

    /// Where the dials end up, or the name that is no move.
    pub(crate) fn ends<'a>(&self, answer: &'a Answer) -> Result<Vec<u64>, &'a str> {
        let moves: FxHashMap<_, _> = self.move_names.iter().zip(&self.system.moves).collect();
        let mut ends: Vec<u64> = self.start.iter().map(|&start| start.into()).collect();
        for (name, times) in &answer.runs {
            let Some(turn) = moves.get(name) else {
                return Err(name);
            };
            for &(dial, steps) in &turn.turns {
                let (end, size) = (&mut ends[dial as usize], u64::from(self.system.positions[dial as usize]));
                *end = (*end + times % size * u64::from(steps)) % size;
            }
        }
        Ok(ends)
    }
}

impl Rules for Puzzle {
    const RANKED: bool = true;

    fn broken_rule(&self, answer: &Answer) -> Option<String> {
        let ends = match self.ends(answer) {
            Ok(ends) => ends,
            Err(name) => return Some(format!("there is no move {}", quoted(name))),
        };
        let goal = |dial: usize| match &self.target {
            Target::Positions(goal) => goal[dial].into(),
            Target::Equal => ends[0],
        };
        let dial = (0..ends.len()).find(|&dial| ends[dial] != goal(dial))?;
        let rest = if self.target == Target::Equal {
            format!(" like dial {}", self.dial_name(0))
        } else {
            String::new()
        };
        Some(format!("dial {} ends at {}, not at {}{rest}", self.dial_name(dial), ends[dial], goal(dial)))
    }

    fn shortfall(&self, answer: &Answer, rival: &Answer) -> Option<String> {
        longer_than(answer.length(), rival.length(), "moves")
    }
}
