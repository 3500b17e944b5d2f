//! Every row of the corpus's tables for clocks, lights and Rubik's Clock.

use crate::common::{run, table};
use ninefold::{Budget, Goal, Size, Solvable, lights, rubiks_clock};
use num_bigint::BigUint;

/// The length of the shortest answer, which must keep the rules.
fn fewest_presses(puzzle: &lights::Puzzle) -> String {
    let answer = puzzle.solve().solved().unwrap();
    assert!(puzzle.check_with(Some(&answer), Goal::Any, &Budget::default()).is_right());
    answer.length().to_string()
}

fn all_on(side: &str, options: &lights::Options) -> lights::Puzzle {
    let size: Size = side.parse().unwrap();
    lights::Puzzle::new(size, vec![1; size.width * size.height], options).unwrap()
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn clocks() {
    let folder = super::folder().join("clocks");
    let read = |name| std::fs::read_to_string(folder.join(name)).unwrap();
    assert_eq!(run("solve clocks", read("sample.in")).ok(), read("sample.ans"));
    for row in ["usaco.tsv", "ioi.tsv"].into_iter().flat_map(|name| table(folder.join(name))) {
        assert_eq!(run("solve clocks", &row[0]).ok(), format!("{}\n", row[1]));
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn boards_with_all_lights_on() {
    let corpus = super::folder();
    for row in table(corpus.join("lights/all-on-fewest.tsv")) {
        assert_eq!(fewest_presses(&all_on(&row[0], &Default::default())), row[1], "{row:?}");
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn numbers_of_solutions() {
    let corpus = super::folder();
    for (name, wrap) in [("lights/nullity.tsv", false), ("lights/wrap-nullity.tsv", true)] {
        let mut options = lights::Options::default();
        options.wrap = wrap;
        for row in table(corpus.join(name)) {
            let expected = BigUint::from(2_u8).pow(row[1].parse().unwrap());
            assert_eq!(
                all_on(&row[0], &options).count().solutions.to_string(),
                expected.to_string(),
                "{row:?}"
            );
        }
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn games_of_flip() {
    let corpus = super::folder();
    for row in table(corpus.join("lights/flip.tsv")) {
        let puzzles: [lights::Puzzle; 1] = [row[0].parse().unwrap()];
        assert_eq!(fewest_presses(&puzzles[0]), row[1]);
        let theirs = lights::Puzzle::read_answers(&puzzles, &row[2]).unwrap();
        assert!(puzzles[0].check(theirs[0].as_ref().unwrap()).is_right());
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn boards_of_any_modulus() {
    let corpus = super::folder();
    for row in table(corpus.join("lights/boards.tsv")) {
        let mut options = lights::Options::default();
        options.states = row[1].parse().unwrap();
        let text = std::fs::read_to_string(corpus.join("lights/boards").join(&row[0])).unwrap();
        let puzzle = lights::Puzzle::read_cases(&text, &options).unwrap().only().unwrap();
        assert_eq!(fewest_presses(&puzzle), row[2], "{row:?}");
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn rubiks_clock() {
    let corpus = super::folder();
    let fewest_moves = |puzzle: rubiks_clock::Puzzle| {
        let answer = puzzle.solve().solved().unwrap();
        assert!(puzzle.check(&answer).is_right());
        answer.length().to_string()
    };
    for row in table(corpus.join("rubiks-clock/scrambles.tsv")) {
        let scrambled: rubiks_clock::Puzzle = row[0].parse().unwrap();
        assert_eq!(Ok(scrambled.after([rubiks_clock::Step::TurnOver])), row[1].parse());
        assert_eq!(fewest_moves(scrambled), row[2], "{row:?}");
    }
    for row in table(corpus.join("rubiks-clock/twelve-moves.txt")) {
        assert_eq!(fewest_moves(row[0].parse().unwrap()), "12");
    }
}
