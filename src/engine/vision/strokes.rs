//! The ten digits as pen strokes, which can be drawn at any width, weight and blur to match a font.

use super::raster::{Point, distance};

/// A stroke is a Catmull-Rom spline through points in a box of 100 by 100, from the top left.
type Stroke = &'static [[i8; 2]];

const BOWL: Stroke =
    &[[0, 62], [22, 43], [55, 37], [90, 48], [100, 69], [86, 92], [52, 100], [18, 91], [2, 68], [0, 50]];
const LOWER_THREE: Stroke = &[[32, 47], [62, 48], [90, 57], [98, 74], [82, 94], [45, 100], [2, 93]];
const SIX_CURLED: Stroke = &[[0, 55], [8, 24], [30, 5], [60, 0], [88, 4]];
const SIX_HOOKED: Stroke = &[[0, 55], [5, 24], [24, 5], [54, 0], [80, 6], [92, 18]];

/// Each digit in its common forms. A nine is a six turned round.
const FORMS: [(u8, &[Stroke]); 13] = [
    (0, &[&[[50, 0], [84, 11], [100, 50], [84, 89], [50, 100], [16, 89], [0, 50], [16, 11], [50, 0]]]),
    (1, &[&[[10, 10], [52, 0]], &[[52, 0], [52, 100]], &[[8, 100], [96, 100]]]),
    (1, &[&[[22, 24], [68, 0]], &[[68, 0], [68, 100]]]),
    (2, &[&[[2, 8], [45, 0], [80, 7], [92, 27], [76, 51], [38, 77], [4, 100]], &[[4, 100], [98, 100]]]),
    (
        2,
        &[
            &[[2, 22], [18, 5], [50, 0], [82, 7], [94, 27], [76, 50], [28, 74], [2, 100]],
            &[[2, 100], [98, 100]],
        ],
    ),
    (3, &[&[[6, 6], [46, 0], [80, 6], [91, 23], [76, 41], [36, 47]], LOWER_THREE]),
    (
        3,
        &[
            &[[4, 18], [20, 4], [50, 0], [80, 6], [92, 24], [76, 42], [42, 47]],
            &[[42, 47], [82, 54], [98, 74], [82, 94], [48, 100], [16, 95], [0, 80]],
        ],
    ),
    (4, &[&[[72, 0], [72, 100]], &[[66, 0], [-4, 74]], &[[-4, 74], [104, 74]]]),
    (
        5,
        &[
            &[[88, 0], [14, 0]],
            &[[14, 0], [10, 43]],
            &[[10, 43], [48, 37], [84, 46], [98, 68], [84, 92], [46, 100], [2, 92]],
        ],
    ),
    (6, &[BOWL, SIX_CURLED]),
    (6, &[BOWL, SIX_HOOKED]),
    (7, &[&[[0, 0], [98, 0]], &[[98, 0], [34, 100]]]),
    (
        8,
        &[
            &[[50, 47], [16, 39], [5, 22], [19, 5], [50, 0], [81, 5], [95, 22], [84, 39], [50, 47]],
            &[[50, 47], [86, 56], [100, 75], [84, 94], [50, 100], [16, 94], [0, 75], [14, 56], [50, 47]],
        ],
    ),
];

/// The straight pieces that stand for each span of a spline.
const PIECES: usize = 3;

/// A digit in one of its forms, as straight pieces in a box from -0.5 to 0.5.
pub(super) struct Form {
    pub(super) digit: u8,
    pieces: Vec<[Point; 2]>,
}

pub(super) fn forms() -> Vec<Form> {
    let form = |&(digit, strokes): &(u8, &[Stroke])| Form {
        digit,
        pieces: strokes.iter().flat_map(|stroke| pieces(stroke)).collect(),
    };
    let nine = |six: Form| Form {
        digit: 9,
        pieces: six.pieces.iter().map(|piece| piece.map(|[x, y]| [-x, -y])).collect(),
    };
    FORMS.iter().map(form).chain(FORMS.iter().filter(|(digit, _)| *digit == 6).map(form).map(nine)).collect()
}

fn pieces(stroke: &[[i8; 2]]) -> Vec<[Point; 2]> {
    let last = stroke.len() - 1;
    let point = |step: usize| {
        let (span, t) = (step / PIECES, (step % PIECES) as f32 / PIECES as f32);
        [0, 1].map(|axis| {
            let [a, b, c, d] =
                [span.max(1) - 1, span, span + 1, span + 2].map(|at| f32::from(stroke[at.min(last)][axis]));
            let curve = (c - a) + t * ((2.0 * a - 5.0 * b + 4.0 * c - d) + t * (3.0 * (b - c) + d - a));
            (b + t * curve / 2.0) / 100.0 - 0.5
        })
    };
    (0..last * PIECES).map(|step| [point(step), point(step + 1)]).collect()
}

impl Form {
    /// How far a point is from the middle of the nearest stroke, when the box is stretched to `extent`.
    pub(super) fn distance(&self, point: Point, extent: Point) -> f32 {
        let to_piece = |piece: &[Point; 2]| {
            let [from, to] = piece.map(|[x, y]| [x * extent[0], y * extent[1]]);
            let way = [to[0] - from[0], to[1] - from[1]];
            let along = (point[0] - from[0]) * way[0] + (point[1] - from[1]) * way[1];
            let share = (along / (way[0] * way[0] + way[1] * way[1])).clamp(0.0, 1.0);
            distance(point, [from[0] + share * way[0], from[1] + share * way[1]])
        };
        self.pieces.iter().map(to_piece).fold(f32::MAX, f32::min)
    }
}
