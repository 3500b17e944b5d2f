//! Builds a small puzzle of any text kind from the fuzzer's bytes, and sets the solver, the counter and
//! the checker against a brute force that shares no code with them.

mod move_kinds;
mod moves;
mod tile_kinds;
mod tiles;

use libfuzzer_sys::arbitrary::{Result, Unstructured};
use ninefold::{Budget, CountStatus, Goal, Outcome, Solvable, Verdict};

/// The first byte chooses the kind.
pub fn run(bytes: &[u8]) {
    let kinds: [fn(&mut Unstructured) -> Result<()>; 8] = [
        move_kinds::clocks,
        move_kinds::lights,
        move_kinds::flip,
        move_kinds::dials,
        move_kinds::rubiks_clock,
        tile_kinds::tetravex,
        tile_kinds::edges,
        tile_kinds::photos,
    ];
    let dice = &mut Unstructured::new(bytes);
    dice.choose(&kinds).and_then(|kind| kind(dice)).expect("dice that run out give their least value");
}

fn budget() -> Budget {
    Budget::default().with_threads(1)
}

fn numbers(dice: &mut Unstructured, count: usize, bound: u32) -> Result<Vec<u32>> {
    (0..count).map(|_| dice.int_in_range(0..=bound - 1)).collect()
}

fn joined(items: impl IntoIterator<Item = impl ToString>, gap: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(gap)
}

fn read<P: Solvable>(text: &str, options: &P::Options) -> P {
    P::read_cases(text, options)
        .and_then(|cases| cases.only())
        .unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// Whether the checker takes the answer that `text` holds.
fn passes<P: Solvable>(puzzle: &P, text: &str, goal: Goal) -> bool {
    let claims = P::read_answers(std::slice::from_ref(puzzle), text).unwrap();
    puzzle.check_with(claims[0].as_ref(), goal, &budget()).is_right()
}

/// Asserts that every verb agrees with this number of solutions. Returns the best answer, and then any.
fn agree<P: Solvable>(puzzle: &P, solutions: u64) -> Vec<P::Answer> {
    let count = puzzle.count_with(None, &budget());
    assert_eq!((count.status, count.solutions.to_u64()), (CountStatus::Exact, Some(solutions)), "{puzzle}");
    assert_eq!(puzzle.count_with(Some(2), &budget()).solutions.to_u64(), Some(solutions.min(2)), "{puzzle}");
    assert_eq!(passes(puzzle, "no solution", Goal::Best), solutions == 0, "{puzzle}");
    assert!(solutions == 0 || puzzle.why_unsolvable().is_none(), "{puzzle}");
    let answer = |goal| match puzzle.solve_with(goal, &budget()) {
        Outcome::Solved(answer) if solutions > 0 => {
            assert_eq!(puzzle.check_with(Some(&answer), goal, &budget()), Verdict::Right, "{puzzle}");
            Some(answer)
        }
        Outcome::NoSolution if solutions == 0 => None,
        outcome => panic!("{outcome:?} for {solutions} solutions of\n{puzzle}"),
    };
    [Goal::Best, Goal::Any].into_iter().filter_map(answer).collect()
}
