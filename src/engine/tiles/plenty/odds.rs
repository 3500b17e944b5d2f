//! The number of boards to expect if edges paired up at random: a first-moment estimate, in linear time.

use super::super::task::Task;

/// A logarithm from exact operations alone, since the system's differs in its last bits from one machine to
/// another. It is within 0.01 of the true one.
fn ln(number: usize) -> f64 {
    let power = number.ilog2();
    let above = number as f64 / (1u64 << power) as f64 - 1.0;
    (f64::from(power) + above + 0.346 * above * (1.0 - above)) * std::f64::consts::LN_2
}

/// By Stirling's formula.
fn ln_factorial(number: usize) -> f64 {
    if number < 2 { 0.0 } else { (number as f64 + 0.5) * ln(number) - number as f64 + 0.92 }
}

/// Its natural logarithm.
pub(super) fn log_boards(task: &Task<'_>) -> f64 {
    let (stock, frame) = (task.stock, task.stock.rim.filter(|_| task.is_framed()));
    // A frame keeps corner, rim and inner tiles apart, and only the inner ones can turn.
    let (mut pools, mut arrangements) = ([0; 5], 0.0);
    let mut edges = vec![0; 2 * stock.names];
    for (class, (colors, copies)) in stock.classes().zip(task.tiles_left()) {
        let framed_sides = colors.iter().filter(|&&color| Some(color) == frame).count();
        let poses = if framed_sides > 0 { 1 } else { stock.poses_of(class).count() };
        pools[framed_sides] += copies;
        arrangements += copies as f64 * ln(poses) - ln_factorial(copies);
        colors.iter().filter(|&&color| Some(color) != frame).for_each(|color| edges[color.index()] += copies);
    }
    arrangements += pools.map(ln_factorial).iter().sum::<f64>();
    // Each inner edge matches with a chance that is set by the entropy of the colors.
    let all = edges.iter().sum::<usize>().max(1);
    let entropy: f64 =
        edges.iter().filter(|&&count| count > 0).map(|&count| count as f64 * (ln(all) - ln(count))).sum();
    let inner_share = 1.0 - stock.size.perimeter() as f64 / (4 * stock.size.cells()) as f64;
    arrangements - entropy / 2.0 * if frame.is_some() { 1.0 } else { inner_share }
}
