//! Each kernel against the portable one, move for move; and the checks that make the others safe.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::super::super::problem::Freedom;
use super::super::super::samples::{cut_board, wide_boards};
use super::super::super::stock::Stock;
use super::super::super::task::Task;
use super::super::descend::Position;
use super::super::pieces::{BLOCK, byte};
use super::super::plan::Planner;
use super::*;

/// Goes down each wide board row by row, and shows `visit` each step with some hundred states.
fn for_each_stage(mut visit: impl FnMut(Stage<'_>, &[Block])) {
    for problem in wide_boards().chain([cut_board(3, 60, 90, Freedom::Turning, false)]) {
        let stock = Stock::new(&problem);
        let task = Task::new(&stock, &[]).unwrap();
        let planner = Planner::new(&task).unwrap();
        let (segment, mut states) = planner.in_order(&Vec::from_iter(0..task.empty_cells));
        let mut at = Position::start(&segment);
        while let Some(stage) = at.stage(&planner).filter(|_| !states.is_empty()) {
            visit(stage, &states);
            states = run(Stage { kernel: Kernel::Portable, ..stage }, &states, usize::MAX).1;
            states.truncate(301 * stage.blocks);
            at = at.next();
        }
    }
}

/// All moves and their children, from lists of `enough` moves.
fn run(stage: Stage<'_>, states: &[Block], enough: usize) -> (Vec<(u16, PieceId)>, Vec<Block>) {
    let (mut all, mut children, mut next) = (Vec::new(), Vec::new(), 0);
    while next < states.len() / stage.blocks {
        // New buffers have no room to spare, so a sanitizer sees any access past them.
        let mut moves = Moves::default();
        next = stage.list(states, next, enough, &mut moves);
        children.extend(stage.place(states, &mut moves, &mut Vec::new()));
        all.extend(moves.parents().iter().copied().zip(moves.pieces().iter().copied()));
    }
    (all, children)
}

#[test]
fn every_kernel_makes_the_same_children() {
    if cfg!(any(target_arch = "x86_64", target_arch = "aarch64")) {
        assert_ne!(Kernel::best(), Kernel::Portable);
    }
    let mut shapes = std::collections::BTreeSet::new();
    for_each_stage(|stage, states| {
        let expected = run(Stage { kernel: Kernel::Portable, ..stage }, states, usize::MAX);
        for (kernel, enough) in Kernel::available().flat_map(|kernel| [(kernel, 1), (kernel, usize::MAX)]) {
            assert!(run(Stage { kernel, ..stage }, states, enough) == expected, "{kernel:?} {enough}");
        }
        let is_sparse = stage.step.table.directory.is_some();
        shapes.insert((stage.blocks, stage.pieces.stock_bytes() > 16, stage.step.fixed_chunks(), is_sparse));
    });
    // Each of these is a function of its own in the vector kernels.
    for place_or_list in [(1, 1), (1, 2), (2, 1), (2, 2), (4, 0)] {
        assert!(shapes.iter().any(|shape| (shape.0, shape.2) == place_or_list), "{shapes:?}");
    }
    for is_sparse in [false, true] {
        assert!(shapes.iter().any(|shape| (shape.2, shape.3) == (0, is_sparse)), "{shapes:?}");
    }
    for list in [(false, 1), (false, 2), (false, 0), (true, 1), (true, 0)] {
        assert!(shapes.iter().any(|shape| (shape.1, shape.2) == list), "{shapes:?}");
    }
}

#[test]
fn tables_grow_with_the_pieces_and_not_with_the_pairs_of_colors() {
    let problem = cut_board(16, 16, 250, Freedom::Turning, false);
    let stock = Stock::new(&problem);
    let task = Task::new(&stock, &[]).unwrap();
    let planner = Planner::new(&task).unwrap();
    assert!(planner.pieces.colors() > 200);
    for step in planner.in_order(&Vec::from_iter(0..task.empty_cells)).0.steps {
        assert!(step.table.buckets.len() <= 2 * planner.pieces.poses.len());
    }
}

#[test]
fn states_and_moves_that_do_not_belong_are_refused() {
    fn panics<R>(call: impl FnOnce() -> R) -> bool {
        catch_unwind(AssertUnwindSafe(call)).is_err()
    }
    let mut sizes_tried = std::collections::BTreeSet::new();
    for_each_stage(|stage, states| {
        let looks_up_a_color = stage.step.table.buckets.len() > stage.step.chunks();
        if !looks_up_a_color || !sizes_tried.insert(stage.blocks) {
            return;
        }
        for stage in Kernel::available().map(|kernel| Stage { kernel, ..stage }) {
            let with_no_color = [states, &vec![Block([u8::MAX; BLOCK]); stage.blocks]].concat();
            assert!(panics(|| run(stage, &with_no_color, usize::MAX)));
            let (mut moves, mut buffer) = (Moves::default(), Vec::new());
            stage.list(states, 0, usize::MAX, &mut moves);
            // What is known of the parents must not vouch for bytes that no color went into.
            let children = stage.place_batch(Batch::new(states).checked_for(stage), &mut moves, &mut buffer);
            let bytes = (0..stage.blocks * BLOCK).filter(|at| children.in_range >> at & 1 == 1);
            let highest = |at| children.states.chunks(stage.blocks).map(|child| byte(child, at)).max();
            assert!(bytes.filter_map(highest).all(|code| usize::from(code) < stage.pieces.colors()));
            assert!(panics(|| run(Stage { blocks: 3, ..stage }, &states.repeat(3), usize::MAX)));
            let (parents, pieces) = (states.len() / stage.blocks, stage.pieces.takes().len());
            for stranger in [(parents as u16, 0), (0, pieces as PieceId)] {
                assert!(panics(|| stage
                    .place(states, &mut Moves::from_iter([stranger]), &mut Vec::new())
                    .len()));
            }
        }
    });
    assert_eq!(Vec::from_iter(sizes_tried), [1, 2, 4]);
}
