//! Puzzles with a great many solutions, on which a tree search stalls. Work is counted in steps, not in time.

use ninefold::{Budget, CountStatus, Goal, Outcome, Solvable, edges, photos, tetravex};

use crate::common::boards::{Dice, album, text};

/// A budget that stops a search which has stalled.
fn patient(threads: usize) -> Budget {
    let budget = Budget::default().with_threads(threads);
    let watched = budget.clone();
    budget.with_stop(move || watched.steps() > 30_000_000)
}

fn solved<P: Solvable>(puzzle: &P, goal: Goal, threads: usize) -> String {
    let answer = puzzle.solve_with(goal, &patient(threads)).solved().expect("the search stalls");
    assert!(puzzle.check_with(Some(&answer), Goal::Any, &Budget::default()).is_right());
    answer.to_string()
}

fn tetravex(side: usize, colors: usize) -> tetravex::Puzzle {
    format!("1\n{}", text(&Dice::new(2).tiles(side, side, colors))).parse().unwrap()
}

fn marks(side: usize, values: usize, percent: usize) -> photos::Puzzle {
    let mut dice = Dice::new(1);
    let picture = dice.marks(3 * side + 1, values, percent);
    album(&dice.photos(&picture, 4, 1, false)).parse().unwrap()
}

#[test]
fn tetravex_in_few_colors_is_solved_at_any_size() {
    for (side, colors) in [(20, 3), (20, 4), (50, 2), (50, 4)] {
        solved(&tetravex(side, colors), Goal::Any, 1);
    }
}

#[test]
fn the_smallest_answer_in_few_colors_is_found() {
    let numbers = |answer: String| Vec::from_iter(answer.split(' ').map(|tile| tile.parse::<u32>().unwrap()));
    for colors in [2, 3, 4] {
        let puzzle = tetravex(10, colors);
        assert!(numbers(solved(&puzzle, Goal::Best, 1)) < numbers(solved(&puzzle, Goal::Any, 1)));
    }
}

#[test]
fn scattered_marks_give_one_picture_for_any_number_of_threads() {
    for (side, values, percent) in [(10, 9, 10), (30, 9, 5), (30, 100, 10)] {
        let puzzle = marks(side, values, percent);
        assert_eq!(solved(&puzzle, Goal::Best, 1), solved(&puzzle, Goal::Best, 3));
    }
}

#[test]
fn a_large_framed_board_in_few_colors_is_solved() {
    let puzzle: edges::Puzzle = text(&Dice::new(1).framed_tiles(40, 3)).parse().unwrap();
    solved(&puzzle, Goal::Best, 2);
}

#[test]
fn a_count_with_a_small_limit_does_not_stall() {
    for count in
        [tetravex(30, 4).count_with(Some(3), &patient(1)), marks(30, 9, 5).count_with(Some(3), &patient(1))]
    {
        assert_eq!((count.status, count.solutions.to_u64()), (CountStatus::LimitReached, Some(3)));
    }
}

/// The stop comes in each stretch of the race in turn, and then hardly any more steps are taken.
#[test]
fn the_race_stops_when_told() {
    use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
    fn stops<P: Solvable>(puzzle: P) {
        for patience in [0, 10, 70, 110] {
            let (asked, budget) = (AtomicU64::new(0), Budget::default().with_threads(1));
            let budget = budget.with_stop(move || {
                assert!(asked.load(Relaxed) < patience + 20, "the search goes on");
                asked.fetch_add(1, Relaxed) >= patience
            });
            assert!(matches!(puzzle.solve_with(Goal::Any, &budget), Outcome::Stopped(_)));
        }
    }
    stops(tetravex(30, 9));
    stops(marks(30, 9, 20));
}
