//! Rubik's Clock in the fewest moves, with no search and no stored tables.
//!
//! The sides share only their corners. So for each side, tabulate the fewest moves that solve its five
//! inner dials for each of the 12⁴ ways to turn its corners, and join the two tables.
//!
//! A side has 15 moves. Number its corners 0 to 3 clockwise, and let edge `i` follow corner `i`.
//!
//! 1. Choose the four one-pin turns `single[i]`. Only those and the two-pin turn along edge `i` leave the
//!    opposite edge behind the center, which fixes that turn. Count these eight moves for each choice.
//! 2. The seven other moves turn all inner dials alike. The three-pin turn that leaves out the corner
//!    opposite `i` is not needed just if `single[i]` has one value, `ideal[i]`. So the cost of an `ideal` is
//!    the least count plus the number of places where `single` differs: one pass along each axis.
//! 3. `ideal` follows from the corners' turn and the two diagonal turns, each of which shifts the other two
//!    corners alike. `ALL` is not needed just if the diagonal turns have one sum. So each entry is the least
//!    of a few minima, over lines and planes of shifts, which are shared between entries.

/// The hours of a dial.
const H: usize = 12;
const CHOICES: usize = H * H * H * H;

/// A value for each corner, or edge, of a side.
type Four = [usize; 4];

/// How far each dial of a side must turn clockwise, as seen from that side.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Inner {
    pub(crate) edges: Four,
    pub(crate) center: usize,
}

/// The hours to turn for each set of raised pins, with bit `i` for corner `i`.
pub(crate) type Turns = [usize; 16];

/// The fewest moves on the two sides. Corner `i` of the front has corner `3 − i` of the back behind it.
pub(crate) fn solve(corners: Four, front: Inner, back: Inner) -> [Turns; 2] {
    let sides = [front, back].map(Side::new);
    let [front_costs, back_costs] = sides.each_ref().map(Side::costs_by_corners);
    // What the front turns too far, the back takes away by turning the same way as seen from there.
    let behind = |turn: Four| [3, 2, 1, 0].map(|corner| wrap(turn[corner] + H - corners[corner]));
    let mut best = (u8::MAX, [0; 4]);
    for_each_four(|turn| {
        let cost = front_costs[index(turn)] + back_costs[index(behind(turn))];
        if cost < best.0 {
            best = (cost, turn);
        }
    });
    [sides[0].turns(best.1), sides[1].turns(behind(best.1))]
}

struct Side {
    inner: Inner,
    /// The one-pin and two-pin moves for each `single`.
    narrow_costs: Vec<u8>,
    /// The least of those and the three-pin moves for each `ideal`.
    ideal_costs: Vec<u8>,
}

impl Side {
    fn new(inner: Inner) -> Self {
        let mut narrow_costs = vec![0; CHOICES];
        let lags = [0, 1, 2, 3].map(|edge| inner.lag(edge));
        for_each_four(|single| {
            let moves = |i: usize| {
                u8::from(single[i] != 0) + u8::from(wrap(single[i] + single[(i + 1) % 4]) != lags[i])
            };
            narrow_costs[index(single)] = moves(0) + moves(1) + moves(2) + moves(3);
        });
        let mut ideal_costs = narrow_costs.clone();
        allow_one_change::<1>(&mut ideal_costs);
        allow_one_change::<H>(&mut ideal_costs);
        allow_one_change::<{ H * H }>(&mut ideal_costs);
        allow_one_change::<{ H * H * H }>(&mut ideal_costs);
        Self { inner, narrow_costs, ideal_costs }
    }

    /// The `ideal` for a turn of the corners when neither diagonal is turned.
    fn ideal(&self, turn: Four) -> Four {
        let Inner { edges, center } = self.inner;
        [2, 3, 0, 1]
            .map(|corner| (turn[corner] + center + 2 * H - edges[corner] - edges[(corner + 3) % 4]) % H)
    }

    /// The turn of `ALL` when neither diagonal is turned. Turning a diagonal adds to it.
    fn all_pins(&self, turn: Four) -> usize {
        let Inner { edges, center } = self.inner;
        (turn.iter().sum::<usize>() + center + 4 * H - edges.iter().sum::<usize>()) % H
    }

    fn costs_by_corners(&self) -> Vec<u8> {
        let mut costs = vec![0; CHOICES];
        let origin = self.ideal([0; 4]);
        for (gap_p, gap_q) in (0..H * H).map(|gaps| (gaps / H, gaps % H)) {
            // The turns that differ only by shifts of the diagonals.
            let turn = |p: usize, q: usize| [p, q, wrap(p + gap_p), wrap(q + gap_q)];
            let mut plane = [[0; H]; H];
            let [mut by_p, mut by_q, mut by_sum] = [[u8::MAX; H]; 3];
            for p in 0..H {
                for q in 0..H {
                    let turn = turn(p, q);
                    let cost = self.ideal_costs[index([0, 1, 2, 3].map(|i| wrap(origin[i] + turn[i ^ 2])))];
                    plane[p][q] = cost;
                    for least in [&mut by_p[p], &mut by_q[q], &mut by_sum[wrap(p + q)]] {
                        *least = cost.min(*least);
                    }
                }
            }
            let anywhere = by_p.into_iter().fold(u8::MAX, u8::min);
            let all_at_origin = self.all_pins(turn(0, 0));
            for p in 0..H {
                for q in 0..H {
                    // The shifts that make `ALL` needless lead to the places with this sum.
                    let sum = wrap(H - wrap(wrap(p + q) + all_at_origin));
                    let no_diagonal = plane[p][q] + u8::from(sum != wrap(p + q));
                    let one_move = plane[wrap(sum + H - q)][q].min(plane[p][wrap(sum + H - p)]);
                    let two_moves = by_p[p].min(by_q[q]).min(by_sum[sum]);
                    costs[index(turn(p, q))] =
                        no_diagonal.min(one_move + 1).min(two_moves + 2).min(anywhere + 3);
                }
            }
        }
        costs
    }

    /// The moves behind an entry of [`Self::costs_by_corners`].
    fn turns(&self, turn: Four) -> Turns {
        let ideal = |diagonals: [usize; 2]| self.ideal([0, 1, 2, 3].map(|i| turn[i] + diagonals[i % 2]));
        let all_pins = |[one, other]: [usize; 2]| (self.all_pins(turn) + one + other) % H;
        let cost = |&diagonals: &[usize; 2]| {
            let moves = diagonals.into_iter().chain([all_pins(diagonals)]).filter(|&hours| hours != 0);
            usize::from(self.ideal_costs[index(ideal(diagonals))]) + moves.count()
        };
        let diagonals = (0..H * H).map(|both| [both / H, both % H]).min_by_key(cost).unwrap_or_default();
        let ideal = ideal(diagonals);
        let mut best = (u8::MAX, ideal);
        for_each_four(|single| {
            let cost = self.narrow_costs[index(single)]
                + (0..4).map(|i| u8::from(single[i] != ideal[i])).sum::<u8>();
            if cost < best.0 {
                best = (cost, single);
            }
        });

        let (single, mut turns) = (best.1, [0; 16]);
        for (i, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            turns[1 << i] = single[i];
            turns[1 << i | 1 << next] = (self.inner.lag(i) + 2 * H - single[i] - single[next]) % H;
            turns[0b1111 ^ 1 << (i ^ 2)] = (single[i] + H - ideal[i]) % H;
        }
        [turns[0b1010], turns[0b0101], turns[0b1111]] = [diagonals[0], diagonals[1], all_pins(diagonals)];
        turns
    }
}

impl Inner {
    /// How much less than the center the edge opposite `edge` must turn.
    fn lag(&self, edge: usize) -> usize {
        wrap(self.center + H - self.edges[edge ^ 2])
    }
}

/// Lets each cost be one more than any other along the axis whose neighbors are `STRIDE` apart.
fn allow_one_change<const STRIDE: usize>(costs: &mut [u8]) {
    for lines in costs.as_chunks_mut::<STRIDE>().0.as_chunks_mut::<H>().0 {
        let mut least = [u8::MAX; STRIDE];
        for layer in &*lines {
            least.iter_mut().zip(layer).for_each(|(least, &cost)| *least = cost.min(*least));
        }
        for layer in lines {
            layer.iter_mut().zip(&least).for_each(|(cost, least)| *cost = (least + 1).min(*cost));
        }
    }
}

/// Hours below 24, as hours below 12.
#[inline]
fn wrap(hours: usize) -> usize {
    hours.min(hours.wrapping_sub(H))
}

#[inline]
fn index([a, b, c, d]: Four) -> usize {
    ((a * H + b) * H + c) * H + d
}

#[inline]
fn for_each_four(mut visit: impl FnMut(Four)) {
    for (a, b) in (0..H * H).map(|both| (both / H, both % H)) {
        for c in 0..H {
            (0..H).for_each(|d| visit([a, b, c, d]));
        }
    }
}
