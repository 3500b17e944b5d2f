//! A puzzle given move by move.
//!
//! What is to be solved is given as *offsets*: how far each dial is past its goal. A puzzle with
//! several goals has several lists of them.

use num_bigint::BigUint;
use num_integer::Integer;

use super::elimination::Elimination;
use super::goals::best_of;
use super::invariant::Invariant;
use super::packing::{Packing, Words, with_packing};
use super::shortest::{Dials, Hints, count_allowed, lightest, meet_at_once};
use super::tariff::{FORBIDDEN, Tariff};
use super::work_meter::{Halted, WorkMeter};
use crate::budget::Budget;
use crate::outcome::{Goal, Outcome};

/// Dials and the moves that turn them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct System {
    /// The number of positions of each dial.
    pub(crate) positions: Vec<u32>,
    pub(crate) moves: Vec<Move>,
    /// The width of the board, where moves are its cells row by row.
    pub(crate) width: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    /// Each dial that it turns, once, with a number of steps below the dial's positions.
    pub(crate) turns: Vec<(u32, u32)>,
    /// A number of uses that changes nothing. Solutions use the move fewer times than this.
    pub(crate) order: u32,
}

impl System {
    /// How often to use each move, forwards, to reach one of `goals`. [`Tariff::uses`] gives the shorter way.
    pub(crate) fn solve(
        &self,
        tariff: Tariff,
        goals: impl Iterator<Item = Vec<u32>>,
        goal: Goal,
        budget: &Budget,
    ) -> Outcome<Vec<u32>> {
        let (mut goals, tariff) = (goals.peekable(), tariff.as_it_binds(self.orders()));
        if goal == Goal::Best
            && self.moves.len() > 2 * self.positions.len()
            && goals.size_hint().1 == Some(1)
            && let Some(uses) = goals.peek().and_then(|offsets| meet_at_once(self, offsets, tariff, budget))
        {
            return Outcome::Solved(uses);
        }
        with_packing!(self.moduli(), P => match self.eliminate::<P>(budget) {
            Ok(elimination) => self.solve_each(&elimination, goals, tariff, goal, budget),
            Err(Halted) => Outcome::stopped(None),
        })
    }

    /// The number of ways to reach any of `goals`, which all differ.
    pub(crate) fn count(
        &self,
        goals: impl Iterator<Item = Vec<u32>>,
        budget: &Budget,
    ) -> Result<BigUint, Halted> {
        with_packing!(self.moduli(), P => {
            let (elimination, mut meter, mut reached) = (self.eliminate::<P>(budget)?, WorkMeter::new(budget), 0_u32);
            for offsets in goals {
                reached += u32::from(elimination.solve(offsets.into_iter()).is_some());
                meter.spend(elimination.solve_work())?;
            }
            Ok(elimination.kernel_size() * reached)
        })
    }

    /// The number of those that keep the limit of `tariff`. Any number from `enough` up may stand for more.
    pub(crate) fn count_by(
        &self,
        tariff: Tariff,
        goals: impl Iterator<Item = Vec<u32>>,
        enough: u64,
        budget: &Budget,
    ) -> Result<BigUint, Halted> {
        if tariff.as_it_binds(self.orders()).most.is_none() {
            return self.count(goals, budget);
        }
        with_packing!(self.moduli(), P => {
            let (elimination, mut meter) = (self.eliminate::<P>(budget)?, WorkMeter::new(budget));
            let mut count = BigUint::ZERO;
            for offsets in goals {
                if let Some(uses) = elimination.solve(offsets.into_iter()) {
                    count += count_allowed(&elimination.coset(&uses, tariff), self, enough, budget)?;
                }
                meter.spend(elimination.solve_work())?;
            }
            Ok(count)
        })
    }

    /// For each dial, moves that turn it one step back and leave the others be, if all dials have such.
    /// Sums of them then solve any start with no further elimination.
    pub(crate) fn single_steps(&self) -> Option<Vec<Vec<u32>>> {
        let elimination = self.eliminate::<Words>(&Budget::default()).ok()?;
        let dials = 0..self.positions.len();
        dials
            .clone()
            .map(|dial| elimination.solve(dials.clone().map(|other| u32::from(other == dial))))
            .collect()
    }

    /// A proof that `offsets` can't be solved, if they can't: of those at hand, the one with fewest dials.
    ///
    /// The invariants are the kernel of the system with dials and moves swapped. One prime at a time keeps
    /// their modulus small, where that of all the dials together could be any size.
    pub(crate) fn invariant(&self, offsets: &[u32], budget: &Budget) -> Option<Invariant<u32>> {
        prime_powers(&self.positions).into_iter().find_map(|modulus| {
            let orders = self.positions.iter().map(|positions| positions.gcd(&modulus));
            let mut swapped: Vec<_> = orders.map(|order| Move { turns: Vec::new(), order }).collect();
            for (index, turn) in (0..).zip(&self.moves) {
                for &(dial, steps) in &turn.turns {
                    let Move { turns, order } = &mut swapped[dial as usize];
                    turns.push((index, steps % *order * (modulus / *order)));
                }
            }
            let swapped = Self { positions: vec![modulus; self.moves.len()], moves: swapped, width: None };
            with_packing!(swapped.moduli(), P => {
                let elimination = swapped.eliminate::<P>(budget).ok()?;
                let invariants = elimination.kernel().map(|(uses, _)| {
                    let weights = uses.zip(&swapped.moves).map(|(uses, dial)| uses * (modulus / dial.order));
                    Invariant { modulus, weights: weights.collect() }
                });
                invariants.filter_map(|found| found.refuting(offsets.iter().copied())).min_by_key(Invariant::dials)
            })
        })
    }

    fn solve_each<P: Packing>(
        &self,
        elimination: &Elimination<P>,
        goals: impl Iterator<Item = Vec<u32>>,
        tariff: Tariff,
        goal: Goal,
        budget: &Budget,
    ) -> Outcome<Vec<u32>> {
        let mut is_telling = vec![false; self.positions.len()];
        elimination.telling_dials().for_each(|dial| is_telling[dial] = true);
        let dials = Some(Dials { system: self, is_telling: &is_telling });
        let length = |uses: &Vec<u32>| tariff.total(uses.iter().copied(), self.orders());
        best_of(goals, goal, elimination.solve_work(), budget, length, |offsets| {
            let Some(mut uses) = elimination.solve(offsets.iter().copied()) else {
                return Outcome::NoSolution;
            };
            if goal == Goal::Any && length(&uses) < FORBIDDEN {
                return Outcome::Solved(uses);
            }
            let hints = Hints { floor: self.floor(offsets.into_iter(), tariff), width: self.width, dials };
            let coset = elimination.coset(&uses, tariff);
            lightest(coset, hints, budget, |at, value| uses[at] = value).map(|()| uses)
        })
    }

    /// The steps that the dials still need, over the most that one move gives.
    pub(super) fn floor(&self, offsets: impl Iterator<Item = u32>, tariff: Tariff) -> u64 {
        let distance = |steps: u32, positions: u32| tariff.uses(steps, positions).unsigned_abs();
        let needed =
            offsets.zip(&self.positions).map(|(offset, &size)| distance((size - offset) % size, size));
        let given = |turn: &Move| {
            turn.turns.iter().map(|&(dial, steps)| distance(steps, self.positions[dial as usize])).sum()
        };
        needed.sum::<u64>().div_ceil(self.moves.iter().map(given).fold(1, u64::max))
    }

    fn orders(&self) -> impl Iterator<Item = u32> {
        self.moves.iter().map(|turn| turn.order)
    }

    pub(super) fn moduli(&self) -> impl Iterator<Item = u32> {
        self.positions.iter().copied().chain(self.orders())
    }

    pub(super) fn eliminate<P: Packing>(&self, budget: &Budget) -> Result<Elimination<P>, Halted> {
        let orders: Vec<_> = self.orders().collect();
        let effects = self.moves.iter().map(|turn| {
            let mut effect = vec![0; self.positions.len()];
            turn.turns.iter().for_each(|&(dial, steps)| effect[dial as usize] = steps);
            effect.into_iter()
        });
        Elimination::new(&self.positions, &orders, effects, budget)
    }
}

/// The highest power of each prime that divides any of `numbers`, by rising prime.
fn prime_powers(numbers: &[u32]) -> Vec<u32> {
    let mut highest = std::collections::BTreeMap::new();
    for mut rest in numbers.iter().copied() {
        let mut prime = 2;
        while rest > 1 {
            prime = (prime..=rest.isqrt()).find(|&factor| rest.is_multiple_of(factor)).unwrap_or(rest);
            let mut power = 1;
            while rest.is_multiple_of(prime) {
                (rest, power) = (rest / prime, power * prime);
            }
            highest.entry(prime).and_modify(|highest| *highest = power.max(*highest)).or_insert(power);
        }
    }
    highest.into_values().collect()
}
