//! Pattern search: a local minimum without derivatives, by steps along each axis that are halved when none helps.

/// The most rounds of steps at one length.
const ROUNDS: usize = 6;

/// The best point found, and its cost.
pub(super) fn minimize<const N: usize>(
    start: [f32; N],
    mut steps: [f32; N],
    halvings: usize,
    mut cost: impl FnMut([f32; N]) -> f32,
) -> ([f32; N], f32) {
    let mut best = (start, cost(start));
    for _ in 0..=halvings {
        for _ in 0..ROUNDS {
            let before = best.1;
            for (axis, step) in steps.into_iter().enumerate() {
                for step in [step, -step] {
                    let mut point = best.0;
                    point[axis] += step;
                    let cost = cost(point);
                    if cost < best.1 {
                        best = (point, cost);
                        break;
                    }
                }
            }
            if best.1 >= before {
                break;
            }
        }
        steps = steps.map(|step| step / 2.0);
    }
    best
}
