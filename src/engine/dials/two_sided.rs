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

use std::array::from_fn;

/// The hours of a dial.
const H: usize = 12;
const CHOICES: usize = H * H * H * H;
const STRIDES: Four = [H * H * H, H * H, H, 1];

/// Twelve costs, padded to a vector register.
const LANES: usize = 16;

type Plane = [[[u8; LANES]; H]; H];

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
    let excess = |corner: usize, turn: usize| wrap(turn + H - corners[corner]);
    let behind = Terms::new(|corner, turn| excess(corner, turn) * STRIDES[3 - corner]);
    let turn = cheapest(|turn| front_costs[index(turn)] + back_costs[behind.of(turn)]);
    [sides[0].turns(turn), sides[1].turns([3, 2, 1, 0].map(|corner| excess(corner, turn[corner])))]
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
        // For each edge, the moves that its own corner and it take, given the turns of both its corners.
        let moves = |edge: usize, own: usize, next: usize| {
            u8::from(own != 0) + u8::from(wrap(own + next) != inner.lag(edge))
        };
        let [first, second, third, last]: [[[u8; H]; H]; 4] =
            from_fn(|edge| from_fn(|own| from_fn(|next| moves(edge, own, next))));
        let mut narrow_costs = vec![0; CHOICES];
        for_each_four(|[a, b, c, d]| {
            narrow_costs[index([a, b, c, d])] = first[a][b] + second[b][c] + third[c][d] + last[d][a]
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
        let ideal = Terms::new(|corner, turn| wrap(origin[corner ^ 2] + turn) * STRIDES[corner ^ 2]);
        for gaps in 0..H {
            // Shifting the diagonals changes `p` and `q` alone. Lanes have the same `ALL`, so go in step.
            let turn =
                |p: usize, q: usize, lane: usize| [p, q, wrap(p + lane), wrap(q + wrap(gaps + H - lane))];
            let mut plane = [[[0; LANES]; H]; H];
            for_each_three(|p, q, lane| plane[p][q][lane] = self.ideal_costs[ideal.of(turn(p, q, lane))]);
            let plane = allow_shifts(&plane, self.all_pins(turn(0, 0, 0)));
            for_each_three(|p, q, lane| costs[index(turn(p, q, lane))] = plane[p][q][lane]);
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
        let changes = Terms::new(|i, single| usize::from(single != ideal[i]));
        let single = cheapest(|single| self.narrow_costs[index(single)] + changes.of(single) as u8);

        let mut turns = [0; 16];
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
        lines.iter().for_each(|layer| lower(&mut least, layer, 0));
        lines.iter_mut().for_each(|layer| lower(layer, &least, 1));
    }
}

/// Adds the choice of the two diagonals and of `ALL`, which is `all_at_origin + 2p + 2q` without them.
fn allow_shifts(plane: &Plane, all_at_origin: usize) -> Plane {
    let [mut by_p, mut by_q, mut by_sum] = [[[u8::MAX; LANES]; H]; 3];
    let mut anywhere = [u8::MAX; LANES];
    for (p, row) in plane.iter().enumerate() {
        for (q, costs) in row.iter().enumerate() {
            for least in [&mut by_p[p], &mut by_q[q], &mut by_sum[wrap(p + q)], &mut anywhere] {
                lower(least, costs, 0);
            }
        }
    }
    let mut shifted = [[[u8::MAX; LANES]; H]; H];
    for (p, row) in shifted.iter_mut().enumerate() {
        for (q, least) in row.iter_mut().enumerate() {
            // The shifts that make `ALL` needless lead to the places with this sum.
            let sum = wrap(H - wrap(wrap(p + q) + all_at_origin));
            lower(least, &plane[p][q], u8::from(sum != wrap(p + q)));
            lower(least, &plane[wrap(sum + H - q)][q], 1);
            lower(least, &plane[p][wrap(sum + H - p)], 1);
            lower(least, &by_p[p], 2);
            lower(least, &by_q[q], 2);
            lower(least, &by_sum[sum], 2);
            lower(least, &anywhere, 3);
        }
    }
    shifted
}

#[inline(always)]
fn lower<const N: usize>(least: &mut [u8; N], costs: &[u8; N], extra_moves: u8) {
    for (least, cost) in least.iter_mut().zip(costs) {
        *least = (cost + extra_moves).min(*least);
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

/// A sum of one term for each of four values, with the terms looked up.
struct Terms([[usize; H]; 4]);

impl Terms {
    fn new(term: impl Fn(usize, usize) -> usize) -> Self {
        Self(from_fn(|place| from_fn(|value| term(place, value))))
    }

    #[inline(always)]
    fn of(&self, [a, b, c, d]: Four) -> usize {
        self.0[0][a] + self.0[1][b] + self.0[2][c] + self.0[3][d]
    }
}

/// The first choice of the least cost.
#[inline(always)]
fn cheapest(cost: impl Fn(Four) -> u8) -> Four {
    let mut best = (u8::MAX, [0; 4]);
    for_each_four(|choice| {
        if cost(choice) < best.0 {
            best = (cost(choice), choice);
        }
    });
    best.1
}

#[inline(always)]
fn for_each_four(mut visit: impl FnMut(Four)) {
    for a in 0..H {
        for_each_three(|b, c, d| visit([a, b, c, d]));
    }
}

#[inline(always)]
fn for_each_three(mut visit: impl FnMut(usize, usize, usize)) {
    for a in 0..H {
        for b in 0..H {
            for c in 0..H {
                visit(a, b, c);
            }
        }
    }
}
