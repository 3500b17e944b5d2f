//! Lists the different boards, one from each set that are turns or mirror images of one another.
//!
//! Nothing is stored: a board is listed if it is the least of its images that the search also finds.

use std::cmp::Ordering;
use std::ops::ControlFlow;

use super::found::{Ending, Found};
use super::looks::{Face, Look, looks};
use super::problem::{Board, Problem};
use super::search;
use super::stock::{Pose, Stock};
use super::task::Task;
use crate::budget::Budget;
use crate::grid::Orientation;
use crate::outcome::CountStatus;

type Sink<'a> = dyn FnMut(Board) -> ControlFlow<()> + Send + 'a;

/// Sends each different board to `sink`, in the same order on every run.
pub(crate) fn for_each_board(
    problem: &Problem,
    face: Face<'_>,
    budget: &Budget,
    sink: &mut Sink<'_>,
) -> CountStatus {
    let stock = Stock::new(problem);
    let Some(task) = Task::new(&stock, &problem.clues) else { return CountStatus::Exact };
    let looks = face.map(|_| looks(&stock, face));
    let mut interruption = CountStatus::LimitReached;
    let ending = search::visit(&task, usize::MAX, true, budget, &mut |found| {
        let Some(symmetries) = symmetries_if_least(&task, found) else { return ControlFlow::Continue(()) };
        match &looks {
            None => sink(stock.board(found.poses, &problem.clues)),
            Some(looks) => dress(&stock, looks, found.poses, &symmetries, budget, sink)
                .map_break(|why| interruption = why),
        }
    });
    match ending {
        Ending::Exhausted => CountStatus::Exact,
        Ending::Satisfied => interruption,
        Ending::Stopped | Ending::GaveUp => CountStatus::Stopped,
    }
}

/// The symmetries that leave a board's borders as they are, unless the search finds a lesser image of it.
fn symmetries_if_least(task: &Task<'_>, found: Found<'_>) -> Option<Vec<Orientation>> {
    let (stock, poses) = (task.stock, found.poses);
    let anchor = poses.iter().find(|pose| Some(pose.class()) == found.anchor);
    let mut symmetries = Vec::new();
    for way in stock.board_symmetries().into_iter().skip(1) {
        let image = |cell| stock.turn(poses[way.inverse().move_cell(stock.size, cell)], way);
        let meets_clues =
            || (0..poses.len()).all(|cell| task.is_empty(cell) || task.fixed[cell] == image(cell));
        if anchor.is_none_or(|&anchor| stock.turn(anchor, way) == anchor) && meets_clues() {
            match (0..poses.len()).map(image).cmp(poses.iter().copied()) {
                Ordering::Less => return None,
                Ordering::Equal => symmetries.push(way),
                Ordering::Greater => {}
            }
        }
    }
    Some(symmetries)
}

/// Sends each different way to put looks on a board of borders, which has these `symmetries`.
fn dress(
    stock: &Stock,
    looks: &[Vec<Look>],
    poses: &[Pose],
    symmetries: &[Orientation],
    budget: &Budget,
    sink: &mut Sink<'_>,
) -> ControlFlow<CountStatus> {
    let looks_at = |cell: usize| &looks[poses[cell].class().index()];
    let mut used: Vec<Vec<usize>> = looks.iter().map(|looks| vec![0; looks.len()]).collect();
    // For each cell so far: its look, that look's orientation, and the tile.
    let (mut chosen, mut board): (Vec<(usize, Orientation)>, Board) = Default::default();
    let mut last_tried = None;
    for step in 0u64.. {
        if step % 4096 == 4095 && budget.should_stop() {
            break;
        }
        let cell = chosen.len();
        if let Some(&pose) = poses.get(cell) {
            let used = &mut used[pose.class().index()];
            let left = looks_at(cell).iter().enumerate().skip(last_tried.map_or(0, |(look, _)| look));
            let left = left.filter(|(index, look)| used[*index] < look.tiles.len());
            let next = left
                .flat_map(|(index, look)| look.ways(stock, pose).map(move |way| (index, way)))
                .find(|&choice| Some(choice) > last_tried);
            if let Some((look, way)) = next {
                board.push(looks_at(cell)[look].tiles[used[look]].then(way));
                used[look] += 1;
                chosen.push((look, way));
                last_tried = None;
                continue;
            }
        } else {
            let image = |symmetry: Orientation, cell| {
                let (look, way) = chosen[symmetry.inverse().move_cell(stock.size, cell)];
                (look, looks_at(cell)[look].normal(way.then(symmetry)))
            };
            if symmetries
                .iter()
                .all(|&symmetry| (0..cell).map(|cell| image(symmetry, cell)).ge(chosen.iter().copied()))
            {
                sink(board.clone()).map_break(|()| CountStatus::LimitReached)?;
            }
        }
        last_tried = chosen.pop();
        let Some((look, _)) = last_tried else { return ControlFlow::Continue(()) };
        board.pop();
        used[poses[cell - 1].class().index()][look] -= 1;
    }
    ControlFlow::Break(CountStatus::Stopped)
}
