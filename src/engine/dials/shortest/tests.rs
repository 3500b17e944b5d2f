//! Each search alone, against trying every solution. Small puzzles never get some of them otherwise.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

use super::allowed::count_allowed;
use super::brouwer_zimmermann::BrouwerZimmermann;
use super::coset::{Coset, Generator, combinations};
use super::frontier_dp::FrontierDp;
use super::incumbent::Incumbent;
use super::meet_in_the_middle::{Dials, MeetInTheMiddle};
use super::parity_classes::ParityClasses;
use super::sweep::{Sweepable, sweep};
use crate::budget::Budget;
use crate::engine::dials::System;
use crate::engine::dials::packing::{Bits, Packing, with_packing};
use crate::engine::dials::tariff::{FORBIDDEN, Tariff};
use crate::engine::dials::tests::{below, random_system};
use crate::engine::dials::work_meter::WorkMeter;

/// Every solution that keeps the limit, with its weight straight from the rules.
fn allowed<P: Packing>(coset: &Coset<P>) -> Vec<(u64, P::Vector)> {
    let Tariff { backward, most } = coset.tariff;
    let weigh = |vector: P::Vector| {
        let counters = coset.packing.unpack(&vector).zip(coset.packing.moduli());
        let uses = counters.map(|(value, order)| if backward { value.min(order - value) } else { value });
        let weight =
            uses.map(|uses| (uses <= most.unwrap_or(uses)).then_some(u64::from(uses))).sum::<Option<_>>()?;
        Some((weight, vector))
    };
    (0..combinations(&coset.generators) as u64).filter_map(|index| weigh(coset.solution(index))).collect()
}

/// Runs a search on one thread and on three, and demands one proven solution of the least weight, or a
/// proof that none is allowed.
fn assert_finds_lightest<P: Packing>(coset: &Coset<P>, search: impl Fn(&mut Incumbent<P::Vector>, &Budget)) {
    let all = allowed(coset);
    let [alone, together] = [1, 3].map(|threads| {
        let mut incumbent = Incumbent::new(coset.base.clone(), coset.weight(&coset.base));
        search(&mut incumbent, &Budget::default().with_threads(threads));
        assert!(incumbent.is_proven());
        (incumbent.weight() < FORBIDDEN).then(|| (incumbent.weight(), incumbent.vector()))
    });
    assert!(alone == together && alone.iter().all(|found| all.contains(found)));
    assert_eq!(alone.map(|found| found.0), all.iter().map(|found| found.0).min());
}

/// Returns whether the system was of a size to try.
fn try_general_searches<P: Sweepable>(system: &System, uses: &[u32], tariff: Tariff) -> bool {
    let (budget, orders) = (&Budget::default(), system.moves.iter().map(|turn| turn.order));
    let (elimination, tariff) = (system.eliminate::<P>(budget).unwrap(), tariff.as_it_binds(orders));
    let coset = elimination.coset(uses, tariff);
    if !(2.0..40_000.0).contains(&combinations(&coset.generators)) {
        return false;
    }
    let by_sets = |incumbent: &mut Incumbent<P::Vector>, budget: &Budget| {
        BrouwerZimmermann::new(&coset).search(&coset, incumbent, f64::INFINITY, budget).unwrap();
    };
    assert_finds_lightest(&coset, by_sets);
    assert_finds_lightest(&coset, |incumbent, budget| sweep(&coset, incumbent, budget).unwrap());
    let mut is_telling = vec![false; system.positions.len()];
    elimination.telling_dials().for_each(|dial| is_telling[dial] = true);
    let moves: Vec<_> = (0..system.moves.len() as u32).collect();
    let middle = MeetInTheMiddle::new(Dials { system, is_telling: &is_telling }, &moves, tariff);
    assert_eq!(middle.is_some(), is_telling.contains(&true), "only a system that does nothing has no state");
    if let Some(middle) = middle {
        assert_finds_lightest(&coset, |incumbent, budget| {
            middle.search(&coset, incumbent, f64::INFINITY, budget).unwrap();
            // Under a limit it may give only a bound. One that is too high would end this search wrongly.
            if tariff.most.is_some() {
                by_sets(incumbent, budget);
            }
        });
    }
    let plan = FrontierDp::plan(system, &moves, &coset).unwrap();
    assert_finds_lightest(&coset, |incumbent, budget| {
        plan.search(&coset.packing, incumbent, budget).unwrap()
    });
    let (count, meter) = (allowed(&coset).len(), &mut WorkMeter::new(budget));
    assert_eq!(plan.count(meter).unwrap(), count.into());
    assert_eq!(count_allowed(&coset, system, u64::MAX, budget).unwrap(), count.into());
    true
}

#[test]
fn the_general_searches_find_the_lightest_for_any_moduli_and_tariff() {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    let shapes: [(&[u32], u32, u32); 8] = [
        (&[2], 10, 24),
        (&[3], 6, 14),
        (&[4], 5, 11),
        (&[6], 4, 8),
        (&[8, 12], 3, 6),
        (&[2, 3, 4, 9], 5, 8),
        (&[131], 2, 4),
        (&[300], 1, 2),
    ];
    for (sizes, dials, moves) in shapes {
        let mut tried = 0;
        while tried < 40 {
            let (dials, moves) = (1 + below(random, dials), 1 + below(random, moves));
            let system = random_system(random, sizes, dials, moves);
            let uses: Vec<_> = system.moves.iter().map(|turn| below(random, turn.order)).collect();
            let most = (tried % 4 > 1).then(|| 1 + below(random, sizes[0] / 2));
            let tariff = Tariff { backward: tried % 2 == 1, most };
            tried += u32::from(
                with_packing!(system.moduli(), P => try_general_searches::<P>(&system, &uses, tariff)),
            );
        }
    }
}

/// Random generators, where a cell of class `c` is changed only by those in `seen_by[c]`.
fn binary_coset(random: &mut ChaCha8Rng, cells: usize, bits: u32, seen_by: [u32; 4]) -> Coset<Bits> {
    let packing = Bits::new((0..cells).map(|_| 2));
    let mut vector = |mask: u32| {
        packing.pack((0..cells).map(|at| below(random, 2) * u32::from(seen_by[at % 4] & mask != 0)))
    };
    let generators = (0..bits).map(|bit| Generator { vector: vector(1 << bit), radix: 2 }).collect();
    Coset { base: vector(u32::MAX), packing, generators, tariff: Tariff::default() }
}

#[test]
fn the_sweep_handles_many_blocks_and_more_moves_than_16_bits_count() {
    let random = &mut ChaCha8Rng::seed_from_u64(2);
    for (cells, bits) in [(70, 17), (600, 16), (33_000, 7)] {
        let coset = binary_coset(random, cells, bits, [u32::MAX; 4]);
        assert_finds_lightest(&coset, |incumbent, budget| sweep(&coset, incumbent, budget).unwrap());
    }
}

#[test]
fn parity_classes_are_right_whatever_they_share_or_miss() {
    let random = &mut ChaCha8Rng::seed_from_u64(3);
    for round in 0..60 {
        let bits = if round == 0 { 16 } else { 1 + below(random, 10) };
        let seen_by = if round == 0 {
            [0x3FFF, 0xFF, 0xFF00, 0xC000]
        } else {
            [(); 4].map(|()| below(random, 1 << bits))
        };
        let mut coset = binary_coset(random, 120, bits, seen_by);
        // Mixing the generators hides the structure.
        for index in 1..coset.generators.len() {
            let other = coset.generators[below(random, index as u32) as usize].vector.clone();
            coset.packing.add(&mut coset.generators[index].vector, &other, 1, 0);
        }
        let classes = ParityClasses::detect(&coset, |at| at % 4).unwrap();
        assert_finds_lightest(&coset, |incumbent, budget| {
            classes.search(|choice| coset.solution(choice), incumbent, budget).unwrap()
        });
    }
}
