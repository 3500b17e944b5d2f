//! Finds, on a sample of the parents, the worth that a child needs in order to be kept.
//!
//! Knowing that first lets a beam make its children in one pass, and try mismatches only where they can pay.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::super::plan::PATTERNS;
use super::super::row::Row;
use super::super::worth::NAT;
use super::kernel::{Buffers, Nursery};
use super::level::Level;
use super::population::State;

const LEAST_SAMPLE: usize = 48;
const MARGIN: i32 = (0.3 * NAT) as i32;
/// Below any worth, and far enough from the end of the numbers to take a difference.
const NO_BAR: i32 = i32::MIN / 2;

pub(super) struct Bars {
    pub(super) child: i32,
    /// For each pattern, the least worth of a parent that is tried with it. They never fall.
    pub(super) parents: [i32; PATTERNS],
}

/// The worths of the sample's best children.
struct Podium {
    best: BinaryHeap<Reverse<i32>>,
    places: usize,
    /// The best since this was last taken.
    latest: Option<i32>,
}

impl Podium {
    fn least(&self) -> i32 {
        self.best.peek().filter(|_| self.best.len() == self.places).map_or(NO_BAR, |worst| worst.0)
    }
}

impl Nursery for Podium {
    fn bar(&self) -> i32 {
        NO_BAR
    }

    fn take(&mut self, State { worth, .. }: State, _: &Row) -> Option<&mut Row> {
        self.latest = self.latest.max(Some(worth));
        if self.best.len() < self.places {
            self.best.push(Reverse(worth));
        } else if let Some(mut worst) = self.best.peek_mut().filter(|worst| worst.0 < worth) {
            *worst = Reverse(worth);
        }
        None
    }
}

pub(super) fn bars(level: &mut Level<'_>, width: usize, buffers: &mut Buffers) -> Bars {
    let (states, price) = (&level.parents.states, level.worths.price);
    let size = (3 * states.len().isqrt()).max(LEAST_SAMPLE).min(states.len());
    let mut sample: Vec<_> =
        (0..size as u64).map(|index| (index * states.len() as u64 / size as u64) as usize).collect();
    let places = (width as u64 * size as u64).div_ceil(states.len() as u64) as usize;
    let mut podium = Podium { best: BinaryHeap::new(), places, latest: None };
    sample.iter().for_each(|&state| level.expand(state, &[0], 0, buffers, &mut podium));
    sample.sort_unstable_by_key(|&state| Reverse(states[state].worth));

    // How much the best child with one mismatch gains on its parent: the mean, and a margin.
    let (mut sum, mut tried, mut reach) = (0, 0, -NO_BAR / 2);
    // The best child with a mismatch, and a bar for parents that lets it through: no step may end empty.
    let mut champion = (NO_BAR, -NO_BAR);
    for state in sample {
        let worth = states[state].worth;
        if worth + reach < podium.least() {
            break;
        }
        for pattern in 1..PATTERNS {
            let standing = worth - price * i32::from(pattern == 3);
            podium.latest = None;
            if standing + reach >= podium.least() {
                level.expand(state, &[0], pattern, buffers, &mut podium);
            }
            let Some(best) = podium.latest else { continue };
            champion = champion.max((best, standing));
            if pattern < 3 {
                (sum, tried) = (sum + i64::from(best - worth), tried + 1);
                reach = (sum / tried) as i32 + MARGIN;
            }
        }
    }
    let child = podium.least();
    let least = (child - reach).min(if champion.0 >= child { champion.1 } else { -NO_BAR });
    Bars { child, parents: [NO_BAR, least, least, least + price] }
}
