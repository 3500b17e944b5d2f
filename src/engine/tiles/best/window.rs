//! Large neighborhood search: takes up a rectangle around a mismatch, for a beam to lay again.

use super::super::stock::Pose;
use super::frame::Frame;
use super::order::Order;
use super::patch::Patch;
use super::record::mismatches;
use crate::grid::Orientation;
use crate::random::SeededRng;

/// Any patch this large suits a beam, whatever its colors.
pub(super) const MOST_CELLS: usize = 900;
const LEAST_SIDE: usize = 4;

/// A patch of this board, and an order that ends where its mismatches are. `None` if the board is perfect.
pub(super) fn choose<'f>(
    frame: &'f Frame<'f>,
    mut board: Vec<Pose>,
    strip: usize,
    random: &mut SeededRng,
) -> Option<(Patch<'f>, Order)> {
    let size = frame.stock.size;
    let flawed: Vec<_> = mismatches(frame.stock, &board).map(|(cell, _)| cell).collect();
    let center = (!flawed.is_empty()).then(|| random.pick(&flawed))?;
    let is_wide = random.one_in(2);
    let [long, short] = if is_wide { [size.width, size.height] } else { [size.height, size.width] };
    let long = long.min(MOST_CELLS.isqrt());
    let most = (short * 3 / 4).clamp(1, MOST_CELLS / long);
    let short = most - random.index(most.saturating_sub(LEAST_SIDE) + 1);
    let [width, height] = if is_wide { [long, short] } else { [short, long] };
    let left = (center % size.width).saturating_sub(width / 2).min(size.width - width);
    let top = (center / size.width).saturating_sub(height / 2).min(size.height - height);
    let window =
        (top..top + height).flat_map(|row| (left..left + width).map(move |column| row * size.width + column));
    window.filter(|&cell| frame.pinned[cell] == Pose::NONE).for_each(|cell| board[cell] = Pose::NONE);

    let patch = Patch::new(frame, board)?;
    let lateness = |order: &Order| {
        let cells = order.cells(&patch).into_iter().enumerate();
        cells.filter(|(_, cell)| flawed.binary_search(cell).is_ok()).map(|(turn, _)| turn).sum::<usize>()
    };
    let mut orders: Vec<_> = Orientation::first(8).map(|corner| Order { corner, strip }).collect();
    orders.sort_by_cached_key(lateness);
    let order = orders[orders.len() - 1 - random.index(2)];
    Some((patch, order))
}
