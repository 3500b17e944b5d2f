//! A frontier dynamic program along the moves, for long thin puzzles such as a row or a ring of dials.
//!
//! Take the moves one after another. A dial is *open* from the first move that turns it to the last, when
//! it must have come right. All that matters of the moves so far is what they did to the open dials, so
//! keep the lightest way to each such state. The work is linear in the length of the puzzle.

use std::collections::hash_map::Entry;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::coset::Coset;
use super::incumbent::Incumbent;
use crate::budget::Budget;
use crate::engine::dials::System;
use crate::engine::dials::packing::Packing;
use crate::engine::dials::tariff::Tariff;
use crate::engine::dials::work_meter::{Halted, WorkMeter};

/// The most states after one move, and after all moves together: under 500 MB.
const MAX_LAYER: f64 = 2e6;
const MAX_STATES: f64 = 3e7;
const LOOKUP_WORK: f64 = 20.0;

pub(super) struct FrontierDp {
    stages: Vec<Stage>,
    /// A state has a field of this mask for each open dial.
    mask: u128,
    tariff: Tariff,
    work: f64,
}

struct Stage {
    /// The move's place in the part.
    counter: usize,
    order: u32,
    turns: Vec<Turn>,
}

struct Turn {
    shift: u32,
    steps: u32,
    positions: u32,
    /// What the dial must have been turned by in all, if this is its last move.
    closes_at: Option<u32>,
}

impl FrontierDp {
    /// Follows the file's order of moves or that of dials, whichever is less work. Nothing if neither fits.
    pub(super) fn plan<P: Packing>(system: &System, moves: &[u32], coset: &Coset<P>) -> Option<Self> {
        let turns = |counter: usize| &system.moves[moves[counter] as usize].turns;
        let mut totals = vec![0; system.positions.len()];
        for (counter, uses) in coset.packing.unpack(&coset.base).enumerate() {
            for &(dial, steps) in turns(counter) {
                let total = u64::from(totals[dial as usize]) + u64::from(uses) * u64::from(steps);
                totals[dial as usize] = (total % u64::from(system.positions[dial as usize])) as u32;
            }
        }
        let as_listed: Vec<_> = (0..moves.len()).collect();
        let mut by_dials = as_listed.clone();
        by_dials.sort_by_cached_key(|&counter| turns(counter).iter().map(|&(dial, _)| dial).max());
        let plans = [as_listed, by_dials]
            .into_iter()
            .filter_map(|order| Self::along(&order, system, moves, &totals, coset.tariff));
        plans.min_by(|one, other| one.work.total_cmp(&other.work))
    }

    fn along(
        sequence: &[usize],
        system: &System,
        moves: &[u32],
        totals: &[u32],
        tariff: Tariff,
    ) -> Option<Self> {
        let move_at = |counter: usize| &system.moves[moves[counter] as usize];
        let mut last_move = vec![0; totals.len()];
        for &counter in sequence {
            move_at(counter).turns.iter().for_each(|&(dial, _)| last_move[dial as usize] = counter);
        }
        let bits = system.positions.iter().max()?.next_power_of_two().ilog2().max(1);
        let mut free: Vec<_> = (0..128 / bits).rev().map(|field| field * bits).collect();
        let mut shifts = vec![None; totals.len()];
        let (mut stages, mut layer, mut states, mut work) = (Vec::new(), 1.0, 0.0, 0.0);
        // The ways for the open dials to stand. A limit on uses may keep a layer well below that.
        let mut open = 1.0;
        for &counter in sequence {
            let (order, mut turns) = (move_at(counter).order, Vec::new());
            let choices = f64::from(tariff.choices(order));
            work += layer * choices * LOOKUP_WORK;
            for &(dial, steps) in &move_at(counter).turns {
                let (dial, positions) = (dial as usize, system.positions[dial as usize]);
                if shifts[dial].is_none() {
                    shifts[dial] = free.pop();
                    open *= f64::from(positions);
                }
                let closes_at = (last_move[dial] == counter).then_some(totals[dial]);
                turns.push(Turn { shift: shifts[dial]?, steps, positions, closes_at });
            }
            for turn in turns.iter().filter(|turn| turn.closes_at.is_some()) {
                free.push(turn.shift);
                open /= f64::from(turn.positions);
            }
            layer = if tariff.most.is_some() { f64::min(open, layer * choices) } else { open };
            states += layer;
            if layer > MAX_LAYER || states > MAX_STATES {
                return None;
            }
            stages.push(Stage { counter, order, turns });
        }
        Some(Self { stages, mask: (1 << bits) - 1, tariff, work })
    }

    pub(super) fn work(&self) -> f64 {
        self.work
    }

    pub(super) fn search<P: Packing>(
        &self,
        packing: &P,
        incumbent: &mut Incumbent<P::Vector>,
        budget: &Budget,
    ) -> Result<(), Halted> {
        let (mut meter, mut spent) = (WorkMeter::new(budget), 0.0);
        // A layer holds states with their weights; its trail, the state before and the uses that led on.
        let (mut layer, mut trails) = (vec![(0, 0)], Vec::new());
        for stage in &self.stages {
            let (mut places, mut next, mut trail) = (FxHashMap::default(), Vec::new(), Vec::new());
            for (before, &(state, weight)) in (0_u32..).zip(&layer) {
                for (uses, state) in self.successors(state, stage) {
                    let weight = weight + self.tariff.price(uses, stage.order);
                    match places.entry(state) {
                        Entry::Vacant(place) => {
                            place.insert(next.len());
                            next.push((state, weight));
                            trail.push((before, uses));
                        }
                        Entry::Occupied(place) if weight < next[*place.get()].1 => {
                            (next[*place.get()].1, trail[*place.get()]) = (weight, (before, uses));
                        }
                        Entry::Occupied(_) => {}
                    }
                }
                spent += self.state_work(stage);
                incumbent.tick(&mut meter, self.state_work(stage), spent / self.work)?;
            }
            budget.add_steps(next.len() as u64);
            trail.shrink_to_fit();
            trails.push(trail);
            layer = next;
        }
        // Every dial is closed, so one state is left, or none if no solution keeps the limit.
        let Some(&(_, weight)) = layer.first() else {
            incumbent.bound = incumbent.weight();
            return Ok(());
        };
        let (mut uses, mut place) = (vec![0; self.stages.len()], 0);
        for (stage, trail) in self.stages.iter().zip(trails).rev() {
            (place, uses[stage.counter]) = trail[place as usize];
        }
        incumbent.prove(weight, packing.pack(uses.into_iter()));
        Ok(())
    }

    /// The number of allowed solutions: the same walk, with the number of ways to each state for its weight.
    pub(super) fn count(&self, meter: &mut WorkMeter) -> Result<BigUint, Halted> {
        let mut layer = FxHashMap::from_iter([(0, BigUint::from(1_u8))]);
        for stage in &self.stages {
            for (state, ways) in std::mem::take(&mut layer) {
                self.successors(state, stage).for_each(|(_, next)| *layer.entry(next).or_default() += &ways);
                meter.spend(self.state_work(stage))?;
            }
        }
        Ok(layer.into_values().sum())
    }

    fn state_work(&self, stage: &Stage) -> f64 {
        f64::from(self.tariff.choices(stage.order)) * LOOKUP_WORK
    }

    /// Each allowed value of the stage's counter, with the state that it leads to.
    fn successors(&self, state: u128, stage: &Stage) -> impl Iterator<Item = (u32, u128)> {
        self.tariff.values(stage.order).filter_map(move |uses| Some((uses, self.after(state, stage, uses)?)))
    }

    /// Nothing if a dial closes at the wrong position.
    fn after(&self, state: u128, stage: &Stage, uses: u32) -> Option<u128> {
        stage.turns.iter().try_fold(state, |state, turn| {
            let turned = (state >> turn.shift & self.mask) as u64 + u64::from(uses) * u64::from(turn.steps);
            let (turned, rest) = (turned % u64::from(turn.positions), state & !(self.mask << turn.shift));
            match turn.closes_at {
                None => Some(rest | u128::from(turned) << turn.shift),
                Some(total) => (turned == u64::from(total)).then_some(rest),
            }
        })
    }
}
