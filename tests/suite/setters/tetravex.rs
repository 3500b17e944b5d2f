//! Contestants' programs for TetraVex.

use std::collections::HashSet;

use super::TETRAVEX;
use super::backtracker::{Backtracker, COLUMNS, ORDERS, PLAIN, Pose};
use crate::common::run;

fn cases(input: &str) -> Vec<Vec<&str>> {
    input.lines().skip(1).collect::<Vec<_>>().chunks(9).map(<[_]>::to_vec).collect()
}

fn poses(tiles: &[&str]) -> Vec<Pose> {
    let pose = |(piece, tile): (usize, &&str)| {
        let edges = [0, 1, 2, 3].map(|side| tile.get(side..=side).unwrap_or_default().to_owned());
        Pose { piece, face: edges.to_vec(), edges }
    };
    tiles.iter().enumerate().map(pose).collect()
}

/// The output of a search, after a `slip` in reading each case.
fn output(input: &str, search: Backtracker, slip: fn(&mut Vec<Pose>)) -> String {
    let answer = |tiles: &Vec<&str>| {
        let mut poses = poses(tiles);
        slip(&mut poses);
        let board = search.run(&poses).0.into_iter().flatten();
        board.map(|pose| (poses[pose].piece + 1).to_string()).collect::<String>() + "\n"
    };
    cases(input).iter().map(answer).collect()
}

const SKIPPING: Backtracker = Backtracker { skips_equal: true, ..PLAIN };

/// Permutes by swapping, which doesn't go in lexicographic order.
fn by_swaps(tiles: &[&str], board: &mut [usize], cell: usize) -> bool {
    cell == 9
        || (cell..9).any(|other| {
            board.swap(cell, other);
            let side = |cell: usize, side: usize| tiles[board[cell]].as_bytes()[side];
            let fits = (cell < 3 || side(cell, 0) == side(cell - 3, 2))
                && (cell.is_multiple_of(3) || side(cell, 3) == side(cell - 1, 1));
            fits && by_swaps(tiles, board, cell + 1) || {
                board.swap(cell, other);
                false
            }
        })
}

#[test]
fn wrong_programs_are_caught() {
    TETRAVEX.tells_apart(
        |input| output(input, SKIPPING, |_| ()),
        &[
            ("greedy", |input| output(input, Backtracker { backs_up: false, ..PLAIN }, |_| ())),
            ("first found by columns", |input| {
                output(input, Backtracker { order: COLUMNS, ..SKIPPING }, |_| ())
            }),
            ("last found", |input| output(input, SKIPPING, |poses| poses.reverse())),
            ("tiles sorted to skip equal ones", |input| {
                output(input, SKIPPING, |poses| poses.sort_by(|one, other| one.face.cmp(&other.face)))
            }),
            ("first found by swapping", |input| {
                let answer = |tiles: &Vec<&str>| {
                    let mut board = [0, 1, 2, 3, 4, 5, 6, 7, 8];
                    by_swaps(tiles, &mut board, 0);
                    board.map(|tile| (tile + 1).to_string()).concat() + "\n"
                };
                cases(input).iter().map(answer).collect()
            }),
            ("leading zeros lost", |input| {
                let numbers = input.lines().map(|tile| format!("{}\n", tile.parse::<u32>().unwrap()));
                output(&numbers.collect::<String>(), SKIPPING, |_| ())
            }),
            ("room for only 99 cases", |input| {
                output(input, SKIPPING, |_| ()).split_inclusive('\n').take(99).collect()
            }),
        ],
    );
}

/// Of each case.
fn placements(input: &str, search: Backtracker) -> Vec<u64> {
    cases(input).iter().map(|tiles| search.run(&poses(tiles)).1).collect()
}

#[test]
fn every_backtracker_is_slowed() {
    let inputs = ["10-random", "slow-by-rows", "slow-in-any-order"].map(|name| &TETRAVEX.named(name).input);
    for ((name, order), skips_equal) in ORDERS.into_iter().flat_map(|order| [(order, false), (order, true)]) {
        let [random, by_rows, any] =
            inputs.map(|input| placements(input, Backtracker { order, skips_equal, ..PLAIN }));
        let least = *any.iter().min().unwrap();
        let [random, by_rows, any] = [random, by_rows, any].map(|cases| cases.iter().sum::<u64>() / 100);
        println!(
            "tetravex, {name}, skipping {skips_equal}: {random}, {by_rows}, {any} a case, and at least {least}"
        );
        assert!(any > 20 * random, "{name}");
        assert!(name != "rows" || skips_equal || by_rows > 100_000);
    }
}

#[test]
fn trying_all_permutations_meets_its_worst_case() {
    let answers = ["nothing-to-do", "reversed"].map(|name| &TETRAVEX.named(name).answer);
    assert_eq!(answers, ["123456789\n", "987654321\n"]);
}

#[test]
fn adversarial_boards_differ_in_more_than_their_digits_and_order() {
    // For each tile, how many tiles fit on each side of it.
    let shape = |tiles: &Vec<&str>| {
        let fitting = |tile: &str, side: usize| {
            tiles.iter().filter(|other| other.as_bytes()[side ^ 2] == tile.as_bytes()[side]).count()
        };
        let mut shape: Vec<_> =
            tiles.iter().map(|tile| [0, 1, 2, 3].map(|side| fitting(tile, side))).collect();
        shape.sort_unstable();
        shape
    };
    let mut cases = cases(&TETRAVEX.named("slow-in-any-order").input);
    cases.iter_mut().for_each(|tiles| tiles.sort_unstable());
    assert_eq!(cases.iter().collect::<HashSet<_>>().len(), 100);
    assert!(cases.iter().map(shape).collect::<HashSet<_>>().len() >= 95);
}

#[test]
fn adversarial_goes_with_the_other_demands() {
    for (flags, count) in [("--unique", "1\n"), ("--unsolvable", "0\n")] {
        let input = run(&format!("generate tetravex --adversarial --seed 2 {flags}"), "").ok();
        assert_eq!(run("count tetravex", &input).out, count);
        assert!(
            ORDERS.iter().all(|&(_, order)| placements(&input, Backtracker { order, ..SKIPPING })[0] > 200)
        );
    }
    for size in ["1", "4x1", "1x3", "2x3", "6"] {
        let input = run(&format!("generate tetravex --adversarial --seed 2 --size {size}"), "").ok();
        run(&format!("solve tetravex --any --size {size}"), input).ok();
    }
    run("generate tetravex --adversarial --colors 1", "").refused(&["any tile fits anywhere"]);
    run("generate tetravex --adversarial --hard", "").refused(&["cannot be used with"]);
}
