//! The engine against plain brute force, on boards small enough to try every way of laying.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::table::upright;
use super::*;
use crate::budget::Budget;
use crate::engine::tiles::Placed;
use crate::grid::{Orientation, Side, Size};

const TILE: Size = Size::new(10, 10);

struct Cutouts(Vec<Vec<Pixel>>);

impl Tiles for Cutouts {
    fn count(&self) -> usize {
        self.0.len()
    }

    fn size(&self) -> Size {
        TILE
    }

    fn channels(&self) -> &[usize] {
        &[0, 1, 2]
    }

    fn pixel(&self, tile: usize, index: usize) -> Pixel {
        self.0[tile][index]
    }
}

/// The tiles of a picture of random waves under `grain`, each lying in one of `ways`.
fn cutouts(board: Size, ways: &[Orientation], grain: f32, seed: u64) -> Cutouts {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut unit = || random.next_u32() as f32 / u32::MAX as f32;
    let waves = [[(); 4]; 4].map(|channel| channel.map(|()| [unit() - 0.5, unit() - 0.5, 6.0 * unit()]));
    let mut tiles = Vec::new();
    for cell in 0..board.cells() {
        let way = ways[(unit() * 1000.0) as usize % ways.len()];
        let mut tile = vec![[0.0; 4]; TILE.cells()];
        for index in 0..TILE.cells() {
            let x = (cell % board.width * TILE.width + index % TILE.width) as f32;
            let y = (cell / board.width * TILE.height + index / TILE.width) as f32;
            let level =
                |waves: [[f32; 3]; 4]| waves.map(|[a, b, c]| (a * x + b * y + c).sin()).iter().sum::<f32>();
            tile[way.move_cell(TILE, index)] =
                waves.map(|waves| 128.0 + 20.0 * level(waves) + grain * unit());
        }
        tiles.insert((unit() * 1000.0) as usize % (cell + 1), tile);
    }
    Cutouts(tiles)
}

fn weighed(tiles: &Cutouts, ways: &[Orientation]) -> Table {
    let mut table = Table::new(tiles.count(), ways).unwrap();
    table.weigh(tiles, 0, &Budget::default().with_threads(1));
    table
}

/// The least cost of any board that has the tiles so far where they are.
fn least_cost(board: &mut Board, table: &Table, tile: usize) -> i64 {
    if tile == table.tiles {
        return board.cost(table);
    }
    let mut least = i64::MAX;
    for cell in 0..board.cells.len() {
        if board.cells[cell].is_none() {
            for &orientation in &table.orientations {
                board.cells[cell] = Some(Placed { orientation, ..upright(tile) });
                least = least.min(least_cost(board, table, tile + 1));
            }
            board.cells[cell] = None;
        }
    }
    least
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_search_finds_the_cheapest_board(
        (width, height, ways) in prop::sample::select(&[(3, 2, 1), (2, 3, 1), (5, 1, 1), (2, 2, 4), (4, 1, 4), (2, 2, 8)]),
        missing in 0usize..2,
        grain in 0f32..25.0,
        seed: u64,
    ) {
        let (size, ways) = (Size::new(width, height), Orientation::first(ways).collect::<Vec<_>>());
        let mut tiles = cutouts(size, &ways, grain, seed);
        tiles.0.truncate(size.cells() - missing);
        let table = weighed(&tiles, &ways);
        let board = search(&table, Frame::Known(size), &[], None, &Budget::default().with_threads(1));
        let mut laid: Vec<_> = board.cells.iter().flatten().map(|placed| placed.tile.index()).collect();
        laid.sort_unstable();
        prop_assert_eq!(laid, (0..tiles.count()).collect::<Vec<_>>());
        prop_assert_eq!(board.size, size);
        prop_assert_eq!(board.cost(&table), least_cost(&mut Board::empty(size), &table, 0));
    }

    #[test]
    fn a_seam_costs_the_same_from_either_end(seed: u64, host in 0usize..20, step in 1usize..20) {
        let ways: Vec<_> = Orientation::first(8).collect();
        let table = weighed(&cutouts(Size::new(5, 4), &ways, 5.0, seed), &ways);
        for (&ours, &theirs) in ways.iter().flat_map(|ours| ways.iter().map(move |theirs| (ours, theirs))) {
            let a = Placed { orientation: ours, ..upright(host) };
            let b = Placed { orientation: theirs, ..upright((host + step) % 20) };
            for side in Side::ALL {
                prop_assert_eq!(table.cost(a, side, b), table.cost(b, side.opposite(), a));
            }
        }
    }

    #[test]
    fn a_change_in_cost_is_the_difference_of_two_costs(seed: u64, swaps in prop::collection::vec((0usize..12, 0usize..12), 0..5)) {
        let table = weighed(&cutouts(Size::new(5, 2), &[Orientation::UPRIGHT], 5.0, seed), &[Orientation::UPRIGHT]);
        let cells = (0..12).map(|tile| (tile < 10).then(|| upright(tile))).collect();
        let old = Board { size: Size::new(4, 3), cells };
        let mut new = old.clone();
        swaps.into_iter().for_each(|(a, b)| new.cells.swap(a, b));
        prop_assert_eq!(new.cost_over(&old, &table), new.cost(&table) - old.cost(&table));
    }
}

#[test]
fn a_chain_is_nearly_always_the_cheapest_line() {
    let halves = [0, 2].map(|turns| Orientation::new(turns, false));
    let is_cheapest = |&seed: &u64| {
        let size = [Size::new(5, 1), Size::new(1, 5)][seed as usize % 2];
        let ways = &halves[..1 + seed as usize / 2 % 2];
        let table = weighed(&cutouts(size, ways, 25.0, seed), ways);
        let line = chain::chain(&table, size, &Budget::default());
        let mut homes = line.homes(5);
        homes.sort_unstable();
        assert_eq!(homes, [0, 1, 2, 3, 4]);
        line.cost(&table) == least_cost(&mut Board::empty(size), &table, 0)
    };
    assert!((0..40).filter(is_cheapest).count() >= 38);
}

/// A first opinion of tiles under `grain`, made a close call.
fn close_call(grain: f32, seed: u64) -> (Cutouts, Opinion) {
    let (size, ways, budget) = (Size::new(5, 4), [Orientation::UPRIGHT], Budget::default());
    let tiles = cutouts(size, &ways, grain, seed);
    let table = weighed(&tiles, &ways);
    let board = search(&table, Frame::Known(size), &[], None, &budget);
    let verdict = Verdict { log_odds: -0.5, ..Verdict::of(&board, &table, Frame::Known(size), &[], &budget) };
    (tiles, Opinion { board, verdict })
}

fn second(tiles: &Cutouts, first: Opinion, budget: &Budget) -> Option<Opinion> {
    reconsider(first, tiles, &[Orientation::UPRIGHT], &[], budget)
}

#[test]
fn a_second_opinion_clears_a_right_board_and_replaces_a_wrong_one() {
    for (seed, swaps) in (0..4).flat_map(|seed| [(seed, false), (seed, true)]) {
        let (tiles, mut first) = close_call(2.0, seed);
        let right = first.board.cells.clone();
        if swaps {
            first.board.cells.swap(6, 13);
        }
        let second = second(&tiles, first, &Budget::default()).unwrap();
        assert!(second.board.cells == right && second.verdict.log_odds > 0.0, "seed {seed}");
    }
}

#[test]
fn a_board_that_no_other_solve_finds_is_doubted_on_any_number_of_threads() {
    for seed in 0..4 {
        let [one, three] = [1, 3].map(|threads| {
            let (mut tiles, mut first) = close_call(2.0, seed);
            let mut random = ChaCha8Rng::seed_from_u64(seed);
            tiles
                .0
                .iter_mut()
                .flatten()
                .flatten()
                .for_each(|level| *level = (random.next_u32() % 256) as f32);
            first.verdict.log_odds = 0.5;
            let Opinion { board, verdict } =
                second(&tiles, first, &Budget::default().with_threads(threads)).unwrap();
            (board.cells, verdict.log_odds)
        });
        assert!(one == three && one.1 < 0.0, "seed {seed}: {} and {}", one.1, three.1);
    }
}

#[test]
fn a_stopped_second_opinion_leaves_the_first() {
    let (tiles, first) = close_call(2.0, 1);
    assert!(second(&tiles, first, &Budget::default().with_stop(|| true)).is_none());
}
