//! Checks an answer by playing its moves.

use rustc_hash::FxHashMap;

use super::draft::UNDO;
use super::shared::longer_than;
use super::{Answer, Puzzle, Target};
use crate::puzzle::judge::Rules;
use crate::text::quoted;

impl Puzzle {
    /// The puzzle after these moves; `None` if it lacks one of them. A limit on uses starts afresh.
    pub fn after<'a>(&self, moves: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let start = self.ends(&Answer::new(moves)).ok()?.into_iter().map(|end| end as u32).collect();
        Some(Self { start, ..self.clone() })
    }

    /// How often each move is made and how often undone, or the name that is no move.
    fn tally<'a>(&self, answer: &'a Answer) -> Result<Vec<[u64; 2]>, &'a str> {
        let moves: FxHashMap<_, usize> = self.move_names.iter().map(String::as_str).zip(0..).collect();
        let mut tally = vec![[0; 2]; moves.len()];
        for (name, times) in &answer.runs {
            let undone =
                || moves.get(name.strip_suffix(UNDO).filter(|_| self.tariff.backward)?).map(|&at| (at, 1));
            let (index, way) =
                moves.get(name.as_str()).map(|&at| (at, 0)).or_else(undone).ok_or(name.as_str())?;
            tally[index][way] += times;
        }
        Ok(tally)
    }

    /// Where the dials end up, or the name that is no move.
    pub(crate) fn ends<'a>(&self, answer: &'a Answer) -> Result<Vec<u64>, &'a str> {
        let mut ends: Vec<u64> = self.start.iter().map(|&start| start.into()).collect();
        for ([made, undone], turn) in self.tally(answer)?.into_iter().zip(&self.system.moves) {
            for &(dial, steps) in &turn.turns {
                let (end, size) = (&mut ends[dial as usize], u64::from(self.system.positions[dial as usize]));
                *end = (*end + (made % size + size - undone % size) * u64::from(steps)) % size;
            }
        }
        Ok(ends)
    }

    fn overused_move(&self, answer: &Answer) -> Option<String> {
        let most = self.tariff.most?;
        let mut uses = self
            .move_names
            .iter()
            .zip(self.tally(answer).ok()?.into_iter().map(|[made, undone]| made + undone));
        let (name, times) = uses.find(|&(_, times)| times > most.into())?;
        Some(format!("move {} is used {times} times, and `uses` allows {most}", quoted(name)))
    }
}

impl Rules for Puzzle {
    const RANKED: bool = true;

    fn broken_rule(&self, answer: &Answer) -> Option<String> {
        let ends = match self.ends(answer) {
            Ok(ends) => ends,
            Err(name) => {
                let undoes =
                    name.strip_suffix(UNDO).is_some_and(|own| self.move_names.iter().any(|name| name == own));
                let hint = if undoes { ": undoing a move takes `backward = true`" } else { "" };
                return Some(format!("there is no move {}{hint}", quoted(name)));
            }
        };
        let wanted = self.target.wanted().unwrap_or_else(|| vec![Some(ends[0] as u32); ends.len()]);
        let is_off = |dial: usize| Some((dial, wanted[dial].filter(|&goal| ends[dial] != u64::from(goal))?));
        let Some((dial, goal)) = (0..ends.len()).find_map(is_off) else { return self.overused_move(answer) };
        let rest = if self.target == Target::Equal {
            format!(" like dial {}", self.dial_name(0))
        } else {
            String::new()
        };
        let [end, goal] = [ends[dial] as u32, goal].map(|position| self.position_name(position));
        Some(format!("dial {} ends at {end}, not at {goal}{rest}", self.dial_name(dial)))
    }

    fn shortfall(&self, answer: &Answer, rival: &Answer) -> Option<String> {
        longer_than(answer.length(), rival.length(), "moves")
    }
}
