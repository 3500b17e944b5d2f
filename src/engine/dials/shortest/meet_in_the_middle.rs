//! Meets in the middle among the states of the dials, for puzzles with few dials and many moves.
//!
//! A breadth-first search lists what 1, 2, 3, … moves can do. Moves commute, so the same list serves both
//! ends: the answer is two entries that add up to the target. For the same reason only ascending lists of
//! moves need extending. A state is one 128-bit number with a field a dial, and all fields add at once.
//!
//! A state doesn't tell how often each move was used. So under a limit on uses, the answer may be only a bound.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::coset::Coset;
use super::incumbent::Incumbent;
use crate::budget::Budget;
use crate::engine::dials::System;
use crate::engine::dials::packing::{Packing, Words};
use crate::engine::dials::tariff::Tariff;
use crate::engine::dials::work_meter::{Halted, WorkMeter};

/// As many states as a table of 2²³ slots takes. With the list of them, that is under 500 MB.
const MAX_STATES: usize = 7_300_000;
const LOOKUP_WORK: f64 = 40.0;

/// A puzzle's moves, and which of its dials suffice to tell all reachable states apart.
#[derive(Clone, Copy)]
pub(crate) struct Dials<'a> {
    pub(crate) system: &'a System,
    pub(crate) is_telling: &'a [bool],
}

pub(super) struct MeetInTheMiddle {
    /// The bits of a field, less its guard bit.
    bits: u32,
    guards: u128,
    moduli: u128,
    /// What each move does, and after those what undoing each does, if that is allowed.
    effects: Vec<u128>,
    tariff: Tariff,
    /// The dial in each field.
    dials: Vec<u32>,
}

/// How a state was first reached. The start has no move.
#[derive(Clone, Copy)]
struct Arrival {
    length: u32,
    last_move: u32,
}

type Reached = FxHashMap<u128, Arrival>;

/// The shortest answer, if it takes less work to find than the kernel of a system of many moves does.
pub(crate) fn meet_at_once(
    system: &System,
    offsets: &[u32],
    tariff: Tariff,
    budget: &Budget,
) -> Option<Vec<u32>> {
    let moves: Vec<_> = (0..system.moves.len() as u32).collect();
    let is_telling = vec![true; offsets.len()];
    let middle = MeetInTheMiddle::new(Dials { system, is_telling: &is_telling }, &moves, tariff)?;
    let mut others = offsets.to_vec();
    let mut start = 0;
    for (field, &dial) in (0..).zip(&middle.dials) {
        start |= u128::from(std::mem::take(&mut others[dial as usize])) << (field * (middle.bits + 1));
    }
    if others.iter().any(|&offset| offset != 0) {
        return None;
    }
    let (packing, mut incumbent) =
        (Words::new(system.moves.iter().map(|turn| turn.order)), Incumbent::new(Vec::new(), u64::MAX));
    let (most, silent) = (LOOKUP_WORK * (moves.len() as f64).powi(2), budget.clone().with_progress(|_| ()));
    middle.meet(middle.subtract(0, start), &packing, &mut incumbent, most, &silent).ok()?;
    incumbent.is_proven().then(|| incumbent.vector())
}

impl MeetInTheMiddle {
    /// Nothing if the dials that `moves` turn don't fit a state.
    pub(super) fn new(Dials { system, is_telling }: Dials, moves: &[u32], tariff: Tariff) -> Option<Self> {
        let turns = |index: &u32| {
            system.moves[*index as usize].turns.iter().filter(|turn| is_telling[turn.0 as usize])
        };
        let mut dials: Vec<u32> = moves.iter().flat_map(turns).map(|&(dial, _)| dial).collect();
        dials.sort_unstable();
        dials.dedup();
        let positions = |dial: u32| system.positions[dial as usize];
        let bits = dials.iter().map(|&dial| positions(dial)).max()?.next_power_of_two().ilog2();
        if dials.len() * (bits as usize + 1) > 128 {
            return None;
        }
        let field = |dial: u32, value: u32| {
            u128::from(value) << (dials.partition_point(|&other| other < dial) as u32 * (bits + 1))
        };
        let mut middle = Self {
            bits,
            tariff,
            guards: dials.iter().map(|&dial| field(dial, 1 << bits)).sum(),
            moduli: dials.iter().map(|&dial| field(dial, positions(dial))).sum(),
            effects: moves
                .iter()
                .map(|index| turns(index).map(|&(dial, steps)| field(dial, steps)).sum())
                .collect(),
            dials,
        };
        if tariff.backward {
            let undoing: Vec<_> = middle.effects.iter().map(|&effect| middle.subtract(0, effect)).collect();
            middle.effects.extend(undoing);
        }
        Some(middle)
    }

    /// Fields of `other` may be as large as their modulus.
    #[inline]
    fn add(&self, state: u128, other: u128) -> u128 {
        let sum = state + other;
        let wrapped = (sum + (self.guards - self.moduli)) & self.guards;
        sum - (self.moduli & (wrapped | (wrapped - (wrapped >> self.bits))))
    }

    #[inline]
    fn subtract(&self, state: u128, other: u128) -> u128 {
        self.add(state, self.moduli - other)
    }

    /// Proves the answer, or raises the bound until the work passes `most` or the table is full.
    pub(super) fn search<P: Packing>(
        &self,
        coset: &Coset<P>,
        incumbent: &mut Incumbent<P::Vector>,
        most: f64,
        budget: &Budget,
    ) -> Result<(), Halted> {
        let uses = self.effects.iter().zip(coset.packing.unpack(&coset.base));
        let target = uses.fold(0, |sum, (&effect, uses)| (0..uses).fold(sum, |sum, _| self.add(sum, effect)));
        self.meet(target, &coset.packing, incumbent, most, budget)
    }

    fn meet<P: Packing>(
        &self,
        target: u128,
        packing: &P,
        incumbent: &mut Incumbent<P::Vector>,
        most: f64,
        budget: &Budget,
    ) -> Result<(), Halted> {
        let mut reached = Reached::from_iter([(0, Arrival { length: 0, last_move: 0 })]);
        let (mut frontier, mut spent, mut meter) = (vec![(0, 0)], 0.0, WorkMeter::new(budget));
        for length in 1.. {
            let mut meeting: Option<(u32, u128)> = None;
            for &(state, _) in &frontier {
                let rest = reached.get(&self.subtract(target, state));
                if let Some(rest) = rest.filter(|rest| meeting.is_none_or(|(least, _)| rest.length < least)) {
                    meeting = Some((rest.length, state));
                }
                incumbent.tick(&mut meter, LOOKUP_WORK, 0.0)?;
            }
            if let Some((_, state)) = meeting {
                let mut uses = vec![0; self.effects.len()];
                self.trace(&reached, state, &mut uses);
                self.trace(&reached, self.subtract(target, state), &mut uses);
                let (made, undone) = uses.split_at(packing.len());
                let value = |(at, order)| (made[at] + order - undone.get(at).unwrap_or(&0)) % order;
                let vector = packing.pack(packing.moduli().enumerate().map(|pair: (usize, u32)| value(pair)));
                incumbent.offer(self.tariff.weight(packing, &vector), || vector);
                incumbent.bound = incumbent.bound.max(uses.into_iter().map(u64::from).sum());
                break;
            }
            incumbent.bound = incumbent.bound.max(2 * u64::from(length) - 1);

            let mut next = Vec::new();
            for (state, first_move) in frontier {
                let moves = &self.effects[first_move as usize..];
                spent += LOOKUP_WORK * (moves.len() + 1) as f64;
                if incumbent.is_proven() || spent > most || reached.len() + moves.len() > MAX_STATES {
                    return Ok(());
                }
                for (last_move, &effect) in (first_move..).zip(moves) {
                    if let Entry::Vacant(entry) = reached.entry(self.add(state, effect)) {
                        next.push((*entry.key(), last_move));
                        entry.insert(Arrival { length, last_move });
                    }
                }
                incumbent.tick(&mut meter, LOOKUP_WORK * moves.len() as f64, 0.0)?;
            }
            budget.add_steps(next.len() as u64);
            if next.is_empty() {
                break;
            }
            frontier = next;
        }
        Ok(())
    }

    fn trace(&self, reached: &Reached, mut state: u128, uses: &mut [u32]) {
        while state != 0 {
            let last_move = reached[&state].last_move as usize;
            uses[last_move] += 1;
            state = self.subtract(state, self.effects[last_move]);
        }
    }
}
