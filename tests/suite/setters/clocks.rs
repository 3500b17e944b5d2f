//! Contestants' programs for The Clocks.

use std::collections::VecDeque;

use super::{CLOCKS, Test};

type Moves = [&'static str; 9];

const MOVES: Moves = ["ABDE", "ABC", "BCEF", "ADG", "BDEFH", "CFI", "DEGH", "GHI", "EFHI"];

/// A grid has three bits a clock, so that adding a move carries into none.
const CLOCK_BITS: u32 = 0o333_333_333;

fn grid(input: &str) -> u32 {
    input.split_whitespace().rev().fold(0, |grid, hour| (grid << 3) | (hour.parse::<u32>().unwrap() / 3 % 4))
}

fn effects(moves: Moves) -> [u32; 9] {
    moves.map(|clocks| clocks.bytes().map(|clock| 1 << (3 * (clock - b'A'))).sum())
}

fn line(moves: impl IntoIterator<Item = usize>) -> String {
    moves.into_iter().map(|index| format!("{} ", index + 1)).collect()
}

/// Nine nested loops, each of up to `most` uses. Returns the moves, and the lists tried.
fn loops(input: &str, moves: Moves, most: usize) -> (Vec<usize>, u64) {
    fn nest(grid: u32, effects: &[u32], most: usize, tried: &mut u64) -> Option<Vec<usize>> {
        let [effect, later @ ..] = effects else {
            *tried += 1;
            return (grid == 0).then(Vec::new);
        };
        (0..=most).find_map(|uses| {
            let rest = nest((grid + effect * uses as u32) & CLOCK_BITS, later, most, tried)?;
            Some([vec![8 - later.len(); uses], rest].concat())
        })
    }
    let mut tried = 0;
    (nest(grid(input), &effects(moves), most, &mut tried).unwrap_or_default(), tried)
}

fn right(input: &str) -> Vec<usize> {
    loops(input, MOVES, 3).0
}

/// Always the move that leaves the fewest quarter turns to go.
fn greedy(input: &str) -> String {
    let to_go = |grid: u32| (0..9).map(|clock| (4 - ((grid >> (3 * clock)) & 3)) % 4).sum::<u32>();
    let (mut grid, effects, mut moves) = (grid(input), effects(MOVES), Vec::new());
    while grid != 0 && moves.len() < 27 {
        let best = (0..9).min_by_key(|&index| to_go((grid + effects[index]) & CLOCK_BITS)).unwrap();
        grid = (grid + effects[best]) & CLOCK_BITS;
        moves.push(best);
    }
    moves.sort_unstable();
    line(moves)
}

/// The grids that a breadth-first search takes from its queue.
fn breadth_first(input: &str) -> u64 {
    let (effects, mut seen, mut queue) =
        (effects(MOVES), vec![false; 1 << 26], VecDeque::from([grid(input)]));
    seen[queue[0] as usize] = true;
    let mut taken = 1;
    while let Some(grid @ 1..) = queue.pop_front() {
        taken += 1;
        for effect in effects {
            let next = (grid + effect) & CLOCK_BITS;
            if !std::mem::replace(&mut seen[next as usize], true) {
                queue.push_back(next);
            }
        }
    }
    taken
}

#[test]
fn wrong_programs_are_caught() {
    CLOCKS.tells_apart(
        |input| line(right(input)),
        &[
            ("greedy", greedy),
            ("no move three times", |input| line(loops(input, MOVES, 2).0)),
            ("room for only 26 moves", |input| line(right(input).into_iter().take(26))),
            ("at least one move", |input| line(if grid(input) == 0 { vec![0; 4] } else { right(input) })),
            ("a typo in move 2", |input| {
                line(loops(input, MOVES.map(|clocks| if clocks == "ABC" { "ABCE" } else { clocks }), 3).0)
            }),
        ],
    );
}

#[test]
fn slow_programs_meet_their_worst_case() {
    let Test { input, answer, .. } = CLOCKS.named("longest");
    assert_eq!(answer.split(' ').count(), 27);
    assert_eq!([loops(input, MOVES, 3).1, breadth_first(input)], [4_u64.pow(9); 2]);
}

#[test]
fn the_extremes_are_what_their_names_say() {
    for (name, answer) in
        [("nothing-to-do", "\n"), ("last-move", "9 9 9\n"), ("every-move", "1 2 3 4 5 6 7 8 9\n")]
    {
        assert_eq!(CLOCKS.named(name).answer, answer);
    }
}
