//! Orders in which to fill a board from a corner. In all of them the filled cells form a staircase, so no
//! cell has more than two placed neighbors.

use super::super::task::Task;
use super::model::Model;
use super::pattern::has_pattern;
use super::plan::Planner;
use crate::grid::Orientation;

/// The four ways to bring a corner to the top left that keep rows as rows.
const CORNERS: [Orientation; 4] =
    [Orientation::UPRIGHT, Orientation::new(0, true), Orientation::new(2, false), Orientation::new(2, true)];

/// The empty cells from one corner, sorted by `key` of their column and row as seen from there.
fn sorted<K: Ord>(task: &Task<'_>, corner: Orientation, key: impl Fn(usize, usize) -> K) -> Vec<usize> {
    let size = task.stock.size;
    let mut cells: Vec<usize> =
        (0..size.cells()).filter(|&cell| task.is_empty(corner.move_cell(size, cell))).collect();
    let left = cells.iter().map(|cell| cell % size.width).min().unwrap_or(0);
    let top = cells.first().map_or(0, |cell| cell / size.width);
    cells.sort_by_cached_key(|cell| key(cell % size.width - left, cell / size.width - top));
    cells.into_iter().map(|cell| corner.move_cell(size, cell)).collect()
}

/// Line by line along the shorter way, which keeps the fewest colors open.
pub(super) fn narrowest(task: &Task<'_>) -> Vec<usize> {
    let (rows, width) = (sorted(task, CORNERS[0], |x, y| (y, x)), task.stock.size.width);
    let height = rows.last().map_or(0, |last| last / width - rows[0] / width + 1);
    if width <= height { rows } else { sorted(task, CORNERS[0], |x, y| (x, y)) }
}

/// A growing square until it is `square` across, and then whole lines: rows, or columns if `is_swapped`.
fn square_then_lines(task: &Task<'_>, corner: Orientation, square: usize, is_swapped: bool) -> Vec<usize> {
    sorted(task, corner, |x, y| {
        let (x, y) = if is_swapped { (y, x) } else { (x, y) };
        if y < square { (0, x.max(y), y, x) } else { (1, 0, y, x) }
    })
}

/// Without a frame a growing square is far better than lines, and with one lines are a little better.
fn usual_square(task: &Task<'_>) -> usize {
    if task.stock.rim.is_some() { 0 } else { usize::MAX }
}

/// The order that is best most often.
pub(super) fn usual(task: &Task<'_>) -> Vec<usize> {
    square_then_lines(task, CORNERS[0], usual_square(task), task.stock.size.width > task.stock.size.height)
}

/// The orders worth trying in a round of this cost. `is_alone` if no anchor competes with them.
pub(super) fn orders(
    planner: &Planner<'_>,
    model: &Model,
    round_cost: f64,
    is_alone: bool,
) -> Vec<Vec<usize>> {
    let (task, size) = (planner.task, planner.task.stock.size);
    // A plan with a pattern takes about a hundred times as long to make.
    let cells = size.cells() as f64 * if has_pattern(task) { 100.0 } else { 1.0 };
    // Where tiles turn and nothing is fixed, one corner is like another.
    let corners = if task.stock.ways > 1 && !task.has_clues() { &CORNERS[..1] } else { &CORNERS[..] };
    let affordable = (round_cost / (2_000.0 * cells)) as usize + usize::from(is_alone);
    let beam = ((round_cost / (300.0 * cells * corners.len() as f64)) as usize).min(200);
    let mut squares = vec![usual_square(task)];
    squares.extend((affordable > corners.len()).then_some(size.width.min(size.height) / 2 + 1));
    let mut orders = Vec::new();
    for &corner in corners.iter().take(affordable) {
        for &square in &squares {
            orders
                .extend([false, true].map(|is_swapped| square_then_lines(task, corner, square, is_swapped)));
        }
        // The model knows nothing of looking ahead, so a narrow beam's order may beat a wide one's.
        let beams = [8, beam]
            .into_iter()
            .filter(|&width| (8..=beam).contains(&width) && size.width + size.height < 128);
        for order in beams.filter(|_| is_alone || beam >= 32).map(|beam| model.best_order(corner, beam)) {
            if size.width == size.height && corner == CORNERS[0] && !task.has_clues() {
                orders.push(
                    order.iter().map(|&cell| Orientation::new(3, true).move_cell(size, cell)).collect(),
                );
            }
            orders.push(order);
        }
    }
    orders.sort_unstable();
    orders.dedup();
    orders
}
