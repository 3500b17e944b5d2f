//! Whole systems against trying every list of moves.

use std::iter::repeat;

use num_integer::Integer;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::chased::with_chased;
use super::{Board, Move, Pattern, System, Tariff};
use crate::budget::Budget;
use crate::grid::Size;
use crate::outcome::Goal;

pub(super) fn below(random: &mut ChaCha8Rng, end: u32) -> u32 {
    random.next_u32() % end
}

pub(super) fn random_system(random: &mut ChaCha8Rng, sizes: &[u32], dials: u32, moves: u32) -> System {
    let positions: Vec<_> = (0..dials).map(|_| sizes[below(random, sizes.len() as u32) as usize]).collect();
    let mut random_move = || {
        let steps = positions.iter().map(|&size| below(random, size) * below(random, 4).min(1));
        let turns: Vec<_> = (0..).zip(steps).collect();
        let orders = turns.iter().zip(&positions).map(|((_, steps), size)| size / size.gcd(steps));
        Move { order: orders.fold(1, |order, other| order.lcm(&other)), turns }
    };
    System { moves: (0..moves).map(|_| random_move()).collect(), positions, width: None }
}

fn solves(system: &System, offsets: &[u32], uses: &[u32]) -> bool {
    let mut dials = offsets.to_vec();
    for (turn, uses) in system.moves.iter().zip(uses) {
        turn.turns.iter().for_each(|&(dial, steps)| dials[dial as usize] += uses * steps);
    }
    dials.iter().zip(&system.positions).all(|(dial, size)| dial % size == 0)
}

fn all_lists(system: &System) -> Vec<Vec<u32>> {
    system.moves.iter().fold(vec![vec![]], |lists, turn| {
        lists.iter().flat_map(|list| (0..turn.order).map(move |uses| [&list[..], &[uses]].concat())).collect()
    })
}

#[test]
fn systems_agree_with_trying_every_list() {
    let (random, budget) = (&mut ChaCha8Rng::seed_from_u64(4), &Budget::default());
    let shapes: [(&[u32], u32); 7] = [
        (&[2], 10),
        (&[4], 5),
        (&[6], 4),
        (&[12], 3),
        (&[1, 2, 4, 8], 4),
        (&[2, 3, 4, 6], 3),
        (&[9, 10, 15], 2),
    ];
    let mut unsolvable = 0;
    for (sizes, moves) in shapes.into_iter().cycle().take(700) {
        let (dials, moves) = (1 + below(random, 4), below(random, moves + 1));
        let system = random_system(random, sizes, dials, moves);
        let offsets: Vec<_> = system.positions.iter().map(|&size| below(random, size)).collect();
        let goals = || [offsets.clone()].into_iter();
        let solutions: Vec<_> =
            all_lists(&system).into_iter().filter(|uses| solves(&system, &offsets, uses)).collect();
        let length = |uses: &Vec<u32>| uses.iter().sum::<u32>();

        assert_eq!(system.count(goals(), budget).unwrap(), solutions.len().into());
        let [any, best] = [Goal::Any, Goal::Best]
            .map(|goal| system.solve(Tariff::default(), goals(), goal, budget).solved());
        assert_eq!(best.as_ref().map(length), solutions.iter().map(length).min(), "{system:?} {offsets:?}");
        assert!(
            any.iter().chain(&best).all(|uses| solutions.contains(uses)) && any.is_some() == best.is_some()
        );

        let invariant = system.invariant(&offsets, &Budget::default());
        assert_eq!(invariant.is_some(), solutions.is_empty(), "{system:?} {offsets:?}");
        if let Some(invariant) = invariant {
            unsolvable += 1;
            let mut wraps = invariant.weights.iter().zip(&system.positions);
            assert!(wraps.all(|(weight, size)| weight * size % invariant.modulus == 0));
            assert!(system.moves.iter().all(|turn| invariant.sum(turn.turns.iter().map(|turn| turn.1)) == 0));
            assert_ne!(invariant.sum(offsets.iter().copied()), 0);
        }
    }
    assert!((100..600).contains(&unsolvable));
}

#[test]
fn a_kernel_too_large_to_hold_gives_as_short_an_answer() {
    for (side, states, backward) in [(9, 2, false), (4, 4, false), (5, 6, false), (5, 6, true)] {
        let chase =
            &Board { size: Size::new(side, side), states, pattern: Pattern::Plus, wrap: false }.chase();
        let (tariff, budget) = (Tariff { backward, most: None }, &Budget::default());
        let solve = |kernel_bits| {
            let goals = [vec![1; side * side].into()].into_iter();
            let presses = with_chased!(chase, budget, chased => chased.solve(tariff, goals, Goal::Best, kernel_bits, budget));
            tariff.total(presses.unwrap().solved().unwrap().into_iter().map(u32::from), repeat(states.into()))
        };
        assert_eq!(solve(0), solve(u64::MAX));
    }
}
