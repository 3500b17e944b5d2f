//! The join against a plain backtracker, for every cut and role, with random bands, shards and memory.

use std::ops::ControlFlow;

use super::super::batch::Random;
use super::super::found::Ending;
use super::super::journal::Journal;
use super::super::problem::{Clue, Color, Edges, Freedom, Placed, Problem, TileId, turned};
use super::super::resuming;
use super::super::stock::{Pose, Stock};
use super::super::task::Task;
use super::bands::{Band, Bands};
use super::cut::{Cut, LEFT, LOWER, RIGHT, UPPER, colorings};
use super::half_list::{HalfList, quadrants};
use super::halves::{Portable, join, join_with};
use super::lanes::Lanes;
use super::plan::{Join, choices};
use super::pulse::Pulse;
use super::queries::Queries;
use super::region::Region;
use crate::budget::{Budget, DEFAULT_MEMORY};
use crate::grid::{Orientation, Side, Size};
use crate::shard::Shard;

/// The boards that differ in their colors, row by row; `None` if that takes too long.
fn brute_force(task: &Task<'_>) -> Option<u64> {
    fn extend(
        stock: &Stock,
        fixed: &[Pose],
        board: &mut Vec<Pose>,
        left: &mut [usize],
        steps: &mut u32,
    ) -> Option<u64> {
        *steps = steps.checked_sub(1)?;
        let (cell, mut boards) = (board.len(), 0);
        let Some(&clue) = fixed.get(cell) else { return Some(1) };
        let before = stock.size.neighbor(cell, Side::Left).map(|other| stock.edges(board[other])[1].mate());
        for pose in stock.showing(Side::Left, before.or(stock.rim)?) {
            let fits = |side: Side| match (stock.size.neighbor(cell, side), stock.edges(pose)[side as usize])
            {
                (None, color) => stock.rim == Some(color),
                (Some(other), color) if other > cell => stock.rim != Some(color),
                (Some(other), color) => stock.edges(board[other])[side.opposite() as usize].mate() == color,
            };
            if left[pose.class().index()] > 0
                && [Pose::NONE, pose].contains(&clue)
                && Side::ALL.into_iter().all(fits)
            {
                left[pose.class().index()] -= 1;
                board.push(pose);
                boards += extend(stock, fixed, board, left, steps)?;
                board.pop();
                left[pose.class().index()] += 1;
            }
        }
        Some(boards)
    }
    let mut left: Vec<usize> = task.stock.classes().map(|class| task.stock.members(class).len()).collect();
    extend(task.stock, &task.fixed, &mut Vec::new(), &mut left, &mut 100_000)
}

/// A framed board cut into turned tiles, with so many colors in the frame and inside.
fn framed(size: Size, colors: [usize; 2], has_halves: bool, clues: usize, random: &mut Random) -> Problem {
    let mut solved = vec![Edges::default(); size.cells()];
    for cell in 0..size.cells() {
        for (side, turned_side) in [(Side::Right, Side::Top), (Side::Bottom, Side::Left)] {
            let Some(other) = size.neighbor(cell, side) else { continue };
            let is_frame =
                [turned_side, turned_side.opposite()].iter().any(|&way| size.neighbor(cell, way).is_none());
            let name = 1 + random.below(colors[usize::from(!is_frame)]) as u32;
            let color = if has_halves { Color::half(name, random.below(2) == 1) } else { Color::plain(name) };
            (solved[cell][side as usize], solved[other][side.opposite() as usize]) = (color, color.mate());
        }
    }
    let is_upright = random.below(8) == 0;
    let turns: Vec<u8> = solved.iter().map(|_| if is_upright { 0 } else { random.below(4) as u8 }).collect();
    let tiles = solved.iter().zip(&turns).map(|(&edges, &turns)| turned(edges, turns)).collect();
    let mut problem = Problem::new(size, tiles, if is_upright { Freedom::Upright } else { Freedom::Turning });
    problem.rim = Some(Color::plain(0));
    let mut cells: Vec<usize> = (0..size.cells()).collect();
    for _ in 0..clues {
        let cell = cells.swap_remove(random.below(cells.len()));
        let orientation = Orientation::new(4 - turns[cell], false);
        problem.clues.push(Clue { cell, placed: Placed { tile: TileId(cell as u32), orientation } });
    }
    problem
}

/// Gives a join random roles and bands, and now and then so little memory that every list overflows.
fn shake(join: &mut Join<'_>, random: &mut Random) {
    for pass in &mut join.passes {
        let (layout, codes) = (&mut pass.layout, &pass.codes);
        let cut = [layout.cut, layout.cut.upside_down()][random.below(2)];
        layout.cut = [cut, cut.mirrored()][random.below(2)];
        let area = |half, wing| layout.cut.quadrant(codes.task.stock.size, half, wing);
        layout.seams = [UPPER, LOWER].map(|half| colorings(&area(half, LEFT).side_seam(codes)) as usize);
        layout.bands = [LEFT, RIGHT].map(|wing| {
            let mut ladder = Bands::ladder(&area(UPPER, wing).middle_seam(codes));
            ladder.retain(|bands| bands.count() <= 12);
            ladder.swap_remove(random.below(ladder.len()))
        });
        layout.joining *= 1e3;
    }
    join.memory = [join.memory, 2000][random.below(2)];
}

/// Checks so many of a problem's joins, and says whether brute force could.
fn check(problem: &Problem, joins: usize, random: &mut Random) -> bool {
    let (stock, budget) = (Stock::new(problem), Budget::default().with_threads(1 + random.below(2)));
    let task = Task::new(&stock, &problem.clues).expect("the board was cut from a solution");
    let Some(expected) = brute_force(&task).filter(|&boards| boards < 20_000) else { return false };
    let choices = choices(&task);
    for _ in 0..joins {
        let mut choices = choices.iter().cycle().skip(random.below(choices.len())).take(choices.len());
        let mut join = choices.find_map(|&choice| Join::new(&task, choice, 16, 0.0, DEFAULT_MEMORY)).unwrap();
        shake(&mut join, random);
        let shards = 1 + random.below(3) * random.below(4);
        let count = |part| {
            let tallied = join.count(
                Shard::new(part, shards).unwrap(),
                u64::MAX,
                Journal::default().page(&task),
                &budget,
            );
            assert_eq!(tallied.ending, Ending::Exhausted);
            u64::try_from(tallied.boards).unwrap()
        };
        assert_eq!((1..=shards).map(count).sum::<u64>(), expected, "{problem:?} {:?}", join.passes[0].layout);
    }
    true
}

#[test]
fn joins_agree_with_brute_force() {
    let random = &mut Random(1);
    let is_checked = |_: &usize| {
        let size = Size::new(2 + random.below(5), 2 + random.below(4));
        let colors = [1 + random.below(4), 1 + random.below(size.cells() / 4 + 1)];
        let (has_halves, clues) = (random.below(3) == 0, random.below(2) * random.below(5));
        check(&framed(size, colors, has_halves, clues, random), 3, random)
    };
    assert!((0..150).filter(is_checked).count() > 100);
}

#[test]
fn joins_agree_with_brute_force_on_more_than_64_tiles() {
    let random = &mut Random(2);
    for (width, height, clues) in [(9, 8, 0), (11, 6, 1), (7, 10, 2)] {
        assert!(check(&framed(Size::new(width, height), [24, 28], false, clues, random), 1, random));
    }
}

#[test]
fn every_kernel_finds_the_quadrants_that_share_no_tile() {
    let (stock, budget) =
        (Stock::new(&framed(Size::new(6, 5), [2, 3], false, 0, &mut Random(3))), Budget::default());
    let task = Task::new(&stock, &[]).unwrap();
    let cut = Cut { down: Side::Bottom, across: Side::Right, rows: [3, 2], columns: [3, 3] };
    let (codes, pulse) = (super::codes::Codes::new(task), Pulse::new(&budget));
    let [left, right] = [LEFT, RIGHT].map(|wing| cut.quadrant(stock.size, UPPER, wing));
    let many = Region::<u64>::new(&codes, left, &Band::default());
    let (seams, mut queries) = (colorings(&left.side_seam(&codes)) as usize, Queries::<u64>::new());
    let few = Bands::ladder(&right.middle_seam(&codes)).pop().unwrap().band(0);
    assert!(queries.list(&Region::new(&codes, right, &few), seams, &mut Vec::new(), &pulse).is_continue());
    let lanes = Lanes::list(&codes, &many, (seams, 0), &pulse).continue_value().unwrap();
    assert!(lanes.slabs.len() > 4 * seams, "{} {seams}", lanes.slabs.len());

    let [mut best, mut portable] = [(); 2].map(|()| HalfList::default());
    _ = join(&queries, &lanes, &mut |halves| {
        best.extend(halves);
        ControlFlow::Continue(())
    });
    _ = join_with(Portable, &queries, &lanes, &mut |halves| {
        portable.extend(halves);
        ControlFlow::Continue(())
    });
    assert!(best.pairs.len() > 1000 && best.pairs == portable.pairs && best.hashes == portable.hashes);
    let shares_none = |(query, lane)| queries.tiles[query] & lanes.tiles::<u64>(lane) == 0;
    assert!(best.pairs.iter().step_by(97).copied().map(quadrants).all(shares_none));
}

#[test]
fn a_join_that_is_stopped_again_and_again_goes_on_from_its_place() {
    let stock = Stock::new(&framed(Size::new(6, 5), [3, 6], false, 0, &mut Random(3)));
    let task = Task::new(&stock, &[]).unwrap();
    let mut join = Join::new(&task, choices(&task)[0], 64, 0.0, DEFAULT_MEMORY).unwrap();
    for pass in &mut join.passes {
        let seam = |wing| pass.layout.cut.quadrant(stock.size, UPPER, wing).middle_seam(&pass.codes);
        pass.layout.bands = [LEFT, RIGHT].map(|wing| Bands::ladder(&seam(wing)).swap_remove(3));
    }
    resuming::check(&task, 8, |page, budget| join.count(Shard::WHOLE, u64::MAX, page, budget));
}
