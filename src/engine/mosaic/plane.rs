//! A picture of one channel, and the filters that make a pyramid of it.

use super::offset::Offset;
use crate::grid::{Orientation, Size};

#[derive(Clone)]
pub(super) struct Plane<T> {
    pub(super) size: Size,
    /// Row by row.
    pub(super) values: Vec<T>,
}

impl<T> Plane<T> {
    pub(super) fn row(&self, y: usize) -> &[T] {
        &self.values[y * self.size.width..][..self.size.width]
    }
}

impl Plane<f32> {
    /// Smoothed by `1 2 1` on both axes, so many times. The rim is smoothed only along itself, so that an even
    /// slope stays as it is.
    pub(super) fn blurred(mut self, times: usize) -> Self {
        let Size { width, height } = self.size;
        let (mut above, mut line) = (vec![0.0; width], vec![0.0; width]);
        for _ in 0..times {
            for y in 0..height {
                let (row, below) = self.values[y * width..].split_at_mut(width);
                if y == 0 || y + 1 == height {
                    line.copy_from_slice(row);
                } else {
                    for (((sum, a), b), c) in line.iter_mut().zip(&above).zip(&*row).zip(&*below) {
                        *sum = 0.25 * (a + c) + 0.5 * b;
                    }
                }
                above.copy_from_slice(row);
                (row[0], row[width - 1]) = (line[0], line[width - 1]);
                for (((sum, a), b), c) in row[1..].iter_mut().zip(&line).zip(&line[1..]).zip(&line[2..]) {
                    *sum = 0.25 * (a + c) + 0.5 * b;
                }
            }
        }
        self
    }

    /// The mean of `level` over each square of four pixels.
    pub(super) fn halved(&self, level: impl Fn(f32) -> f32) -> Self {
        let size = Size::new(self.size.width / 2, self.size.height / 2);
        let mut values = Vec::with_capacity(size.cells());
        for y in 0..size.height {
            let [upper, lower] = [2 * y, 2 * y + 1].map(|y| self.row(y).as_chunks::<2>().0);
            let mean = |(a, b): (&[f32; 2], &[f32; 2])| {
                0.25 * ((level(a[0]) + level(b[0])) + (level(a[1]) + level(b[1])))
            };
            values.extend(upper.iter().zip(lower).map(mean));
        }
        Self { size, values }
    }

    /// Each pixel four times, and the last row and column again if `size` is odd.
    pub(super) fn doubled(&self, size: Size) -> Self {
        let mut values = vec![0.0; size.cells()];
        for (y, row) in values.chunks_mut(size.width).enumerate() {
            let source = self.row((y / 2).min(self.size.height - 1));
            row[size.width - 1] = source[source.len() - 1];
            row.as_chunks_mut().0.iter_mut().zip(source).for_each(|(pair, &value)| *pair = [value; 2]);
        }
        Self { size, values }
    }
}

impl Plane<i8> {
    /// A rectangle of the plane as it looks when it lies `way`.
    pub(super) fn part(&self, way: Orientation, corner: Offset, size: Size) -> Plane<i16> {
        let (undo, whole) = (way.inverse(), way.size_of(self.size));
        let first = undo.move_cell(whole, corner.y as usize * whole.width + corner.x as usize) as isize;
        let [across, down] = [Offset::new(1, 0), Offset::new(0, 1)].map(|step| {
            let step = step.turned(undo);
            step.y as isize * self.size.width as isize + step.x as isize
        });
        let mut values = Vec::with_capacity(size.cells());
        for start in (0..size.height as isize).map(|y| first + y * down) {
            if across == 1 {
                values.extend(
                    self.values[start as usize..][..size.width].iter().map(|&value| i16::from(value)),
                );
            } else {
                let value = |x| i16::from(self.values[(start + x * across) as usize]);
                values.extend((0..size.width as isize).map(value));
            }
        }
        Plane { size, values }
    }
}
