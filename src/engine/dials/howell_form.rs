//! Elimination that works for any moduli: the Howell form.
//!
//! Modulo 4 or 6 a column may hold no value that can be divided by. Euclid's algorithm on the rows
//! then finds the column's smallest step, such as 2. And a multiple of that row (3 times it, modulo 6)
//! vanishes in this column though not in later ones, so it goes back among the rows still to do.
//! In the end every vector of the span is one sum `t₁·row₁ + t₂·row₂ + …` with `0 ≤ tᵢ < radixᵢ`.

use num_integer::Integer;

use super::packing::Packing;
use super::work_meter::{Halted, WorkMeter};

/// A row, and the column in which all later rows are zero.
#[derive(Clone)]
pub(super) struct Pivot<V> {
    pub(super) row: V,
    pub(super) column: usize,
    /// The row's value in its column, which divides the column's modulus.
    pub(super) step: u32,
    /// The modulus over the step: the number of values that the row can give the column.
    pub(super) radix: u32,
}

impl<V> Pivot<V> {
    /// Adds the multiple of the row that makes `vector` smallest in the column, and returns what is left.
    #[inline]
    pub(super) fn settle<P: Packing<Vector = V>>(&self, packing: &P, vector: &mut V, from: usize) -> u32 {
        let value = P::get(vector, self.column);
        if value < self.step {
            return value;
        }
        packing.add(vector, &self.row, self.radix - value / self.step, from);
        value % self.step
    }
}

/// Takes a pivot for `column` out of `rows`, and leaves them zero there. All are zero before `from`.
pub(super) fn take_pivot<P: Packing>(
    packing: &P,
    rows: &mut Vec<P::Vector>,
    column: usize,
    from: usize,
) -> Option<Pivot<P::Vector>> {
    let first = rows.iter().position(|row| P::get(row, column) != 0)?;
    let mut leftovers = Vec::new();
    let mut pivot = normalize(packing, rows.remove(first), column, &mut leftovers);
    for row in &mut rows[first..] {
        while pivot.settle(packing, row, from) != 0 {
            let finer = normalize(packing, row.clone(), column, &mut leftovers);
            *row = std::mem::replace(&mut pivot, finer).row;
        }
    }
    rows.append(&mut leftovers);
    Some(pivot)
}

/// Scales a row so that its value divides the modulus. What that would lose goes to `leftovers`.
fn normalize<P: Packing>(
    packing: &P,
    row: P::Vector,
    column: usize,
    leftovers: &mut Vec<P::Vector>,
) -> Pivot<P::Vector> {
    let (value, modulus) = (P::get(&row, column), packing.modulus(column));
    let bezout = i64::from(value).extended_gcd(&i64::from(modulus));
    let step = bezout.gcd as u32;
    let radix = modulus / step;
    leftovers.extend(Some(packing.times(&row, radix)).filter(|leftover| P::weight(leftover) != 0));
    let row = if value == step { row } else { packing.times(&row, bezout.x.rem_euclid(radix.into()) as u32) };
    Pivot { row, column, step, radix }
}

/// Makes each row as small as it can be in the columns of the later pivots.
pub(super) fn reduce<P: Packing>(
    packing: &P,
    pivots: &mut [Pivot<P::Vector>],
    meter: &mut WorkMeter,
) -> Result<(), Halted> {
    for index in 1..pivots.len() {
        let (earlier, later) = pivots.split_at_mut(index);
        for pivot in earlier {
            later[0].settle(packing, &mut pivot.row, 0);
        }
        meter.spend(index as f64 * packing.pass_cost())?;
    }
    Ok(())
}
