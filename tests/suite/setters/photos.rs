//! Contestants' programs for the photos.

use super::PHOTOS;
use super::backtracker::{Backtracker, ORDERS, PLAIN, Pose};

#[derive(Clone, Copy)]
struct Program {
    /// From 0 to 3 they are quarter turns, and from 4 on those of the mirror image.
    ways: &'static [usize],
    /// What is compared of a border.
    key: fn([&str; 4]) -> String,
    search: Backtracker,
}

const RIGHT: Program = Program { ways: &[0, 1, 2, 3], key: |border| border.join(" "), search: PLAIN };

impl Program {
    fn poses(self, input: &str) -> Vec<Pose> {
        let (cells, mut poses) = (input.split_whitespace().collect::<Vec<_>>(), Vec::new());
        for (piece, photo) in cells.chunks(16).enumerate() {
            for &way in self.ways {
                let mut face: Vec<_> =
                    (0..16).map(|cell| photo[if way < 4 { cell } else { cell ^ 3 }]).collect();
                for _ in 0..way % 4 {
                    face = (0..16).map(|cell| face[12 - 4 * (cell % 4) + cell / 4]).collect();
                }
                let edges = [(0, 1), (3, 4), (12, 1), (0, 4)]
                    .map(|(start, step)| (self.key)([0, 1, 2, 3].map(|at| face[start + step * at])));
                poses.push(Pose { piece, edges, face: face.into_iter().map(String::from).collect() });
            }
        }
        poses
    }

    fn output(self, input: &str) -> String {
        let poses = self.poses(input);
        let Some(board) = self.search.run(&poses).0 else { return String::new() };
        let cell = |row: usize, column: usize| {
            let (down, across) = ((row / 3).min(2), (column / 3).min(2));
            poses[board[3 * down + across]].face[4 * (row - 3 * down) + column - 3 * across].as_str()
        };
        (0..10)
            .map(|row| (0..10).map(|column| cell(row, column)).collect::<Vec<_>>().join(" ") + "\n")
            .collect()
    }
}

#[test]
fn wrong_programs_are_caught() {
    PHOTOS.tells_apart(
        |input| RIGHT.output(input),
        &[
            ("greedy", |input| {
                Program { search: Backtracker { backs_up: false, ..PLAIN }, ..RIGHT }.output(input)
            }),
            ("no turning", |input| Program { ways: &[0], ..RIGHT }.output(input)),
            ("one turn forgotten", |input| Program { ways: &[0, 1, 2], ..RIGHT }.output(input)),
            ("mirrored in place of turned", |input| Program { ways: &[0, 2, 5, 7], ..RIGHT }.output(input)),
            ("corners not compared", |input| {
                Program { key: |border| border[1..3].join(" "), ..RIGHT }.output(input)
            }),
            ("only corners compared", |input| {
                Program { key: |[first, .., last]| [first, last].join(" "), ..RIGHT }.output(input)
            }),
            ("numbers run together", |input| {
                Program { key: |border| border.concat(), ..RIGHT }.output(input)
            }),
        ],
    );
}

#[test]
fn every_backtracker_is_slowed() {
    let random = RIGHT.poses(&PHOTOS.named("16-random").input);
    let slow = PHOTOS.tests.iter().filter(|test| test.name.contains("slow"));
    let slow: Vec<_> = slow.map(|test| RIGHT.poses(&test.input)).collect();
    for ((name, order), skips_equal) in ORDERS.into_iter().flat_map(|order| [(order, false), (order, true)]) {
        let placements = |poses: &Vec<Pose>| Backtracker { order, skips_equal, ..PLAIN }.run(poses).1;
        let (random, slow) = (placements(&random), slow.iter().map(placements).collect::<Vec<_>>());
        println!("photos, {name}, skipping {skips_equal}: {random}, {slow:?}");
        assert!(slow.iter().any(|&placements| placements > 50_000_000), "{name}");
    }
}
