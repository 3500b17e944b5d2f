//! How a beam goes about a patch, from its first cell to its last.
//!
//! All goes by the cells that are left, in units of the patch's tail, and by its number of colors. The curves
//! were fitted to framed boards and to TetraVex; their optimum is flat.

use super::order::Order;
use super::patch::Patch;
use super::plan::Step;

/// Points of a curve: the tails that are left, and a value.
type Curve = &'static [(f64, f64)];

/// The price of a mismatch, beyond the logarithm of the colors. Early on, a perfect fit is seldom far.
const PRICE: Curve = &[(0.0, 1.4), (0.6, 2.4), (1.2, 5.9)];
/// The same, for the mismatches that a worth expects later.
const LATER_PRICE: Curve = &[(0.0, 1.6), (1.0, 2.5)];
/// The reserve is saved until the tail, and then spent.
const SAVING: Curve = &[(0.5, 0.0), (1.1, 1.0)];
/// The share of the full width, so that time buys about as much at every step.
const WIDTH: Curve = &[(0.0, 0.5), (0.12, 1.0), (0.42, 1.0), (0.65, 0.67), (1.6, 0.5), (2.6, 0.2)];
/// A further share, unless the next cell has a rim or a kept tile to fit, which few states can.
const WIDTH_IN_THE_OPEN: f64 = 0.67;

pub(super) struct Recipe {
    pub(super) order: Order,
    /// For each kind, what it is worth to save one of its sides.
    pub(super) reserve: Vec<f64>,
}

/// The recipe at one step.
pub(super) struct Stage {
    pub(super) price: f64,
    /// The weight of a mismatch to come, beside that of a match.
    pub(super) mismatch_weight: f64,
    pub(super) saving: f64,
    pub(super) width: f64,
}

impl Recipe {
    pub(super) fn new(order: Order, reserve: &[f64], thrift: f64) -> Self {
        Self { order, reserve: reserve.iter().map(|worth| thrift * worth).collect() }
    }
}

impl Stage {
    pub(super) fn new(patch: &Patch<'_>, ahead: &[Step]) -> Self {
        let at = |curve: Curve| {
            let left = ahead.len() as f64 / patch.tail;
            let rise = |pair: &[(f64, f64)]| {
                (pair[1].1 - pair[0].1) * ((left - pair[0].0) / (pair[1].0 - pair[0].0)).clamp(0.0, 1.0)
            };
            curve[0].1 + curve.windows(2).map(rise).sum::<f64>()
        };
        Self {
            price: patch.colors.ln() + at(PRICE),
            mismatch_weight: (-at(LATER_PRICE)).exp() / patch.colors,
            saving: at(SAVING),
            width: at(WIDTH)
                * if ahead.get(1).is_some_and(|next| next.is_hemmed_in) { 1.0 } else { WIDTH_IN_THE_OPEN },
        }
    }
}
