//! Each search alone, against trying every solution. Small puzzles never get some of them otherwise.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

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
use crate::engine::dials::tests::{below, random_system};

/// Runs a search on one thread and on three, and demands one proven solution of the least weight.
fn assert_finds_lightest<P: Packing>(coset: &Coset<P>, search: impl Fn(&mut Incumbent<P::Vector>, &Budget)) {
    let all: Vec<_> =
        (0..combinations(&coset.generators) as u64).map(|index| coset.solution(index)).collect();
    let [alone, together] = [1, 3].map(|threads| {
        let mut incumbent = Incumbent::new(coset.base.clone(), P::weight(&coset.base));
        search(&mut incumbent, &Budget::default().with_threads(threads));
        assert!(incumbent.is_proven());
        assert_eq!(incumbent.weight(), P::weight(&incumbent.vector()));
        incumbent.vector()
    });
    assert!(alone == together && all.contains(&alone));
    assert_eq!(Some(P::weight(&alone)), all.iter().map(P::weight).min());
}

/// Returns whether the system was of a size to try.
fn try_general_searches<P: Sweepable>(system: &System, uses: &[u32]) -> bool {
    let elimination = system.eliminate::<P>(&Budget::default()).unwrap();
    let coset = elimination.coset(uses);
    if !(2.0..40_000.0).contains(&combinations(&coset.generators)) {
        return false;
    }
    assert_finds_lightest(&coset, |incumbent, budget| sweep(&coset, incumbent, budget).unwrap());
    assert_finds_lightest(&coset, |incumbent, budget| {
        BrouwerZimmermann::new(&coset).search(&coset, incumbent, f64::INFINITY, budget).unwrap();
    });
    let mut is_telling = vec![false; system.positions.len()];
    elimination.telling_dials().for_each(|dial| is_telling[dial] = true);
    let moves: Vec<_> = (0..system.moves.len() as u32).collect();
    let middle = MeetInTheMiddle::new(Dials { system, is_telling: &is_telling }, &moves);
    assert_eq!(middle.is_some(), is_telling.contains(&true), "only a system that does nothing has no state");
    if let Some(middle) = middle {
        assert_finds_lightest(&coset, |incumbent, budget| {
            middle.search(&coset, incumbent, f64::INFINITY, budget).unwrap()
        });
    }
    let plan = FrontierDp::plan(system, &moves, &coset).unwrap();
    assert_finds_lightest(&coset, |incumbent, budget| {
        plan.search(&coset.packing, incumbent, budget).unwrap()
    });
    true
}

#[test]
fn the_general_searches_find_the_lightest_for_any_moduli() {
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
        while tried < 25 {
            let (dials, moves) = (1 + below(random, dials), 1 + below(random, moves));
            let system = random_system(random, sizes, dials, moves);
            let uses: Vec<_> = system.moves.iter().map(|turn| below(random, turn.order)).collect();
            tried +=
                u32::from(with_packing!(system.moduli(), P => try_general_searches::<P>(&system, &uses)));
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
    Coset { base: vector(u32::MAX), packing, generators }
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
