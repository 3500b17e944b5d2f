//! The Fourier transform of a line or a plane whose lengths are powers of two, by `microfft`.

use microfft::{Complex32, complex};

use crate::grid::Size;

pub(super) const SHORTEST: usize = 16;
pub(super) const LONGEST: usize = 1024;

pub(super) fn transform(line: &mut [Complex32]) {
    fn by<const N: usize>(line: &mut [Complex32], fft: fn(&mut [Complex32; N]) -> &mut [Complex32; N]) {
        fft(line.try_into().expect("the length was matched"));
    }
    match line.len() {
        16 => by(line, complex::cfft_16),
        32 => by(line, complex::cfft_32),
        64 => by(line, complex::cfft_64),
        128 => by(line, complex::cfft_128),
        256 => by(line, complex::cfft_256),
        512 => by(line, complex::cfft_512),
        _ => by(line, complex::cfft_1024),
    }
}

/// Only the first so many rows may be other than zero.
pub(super) fn transform_plane(values: &mut [Complex32], Size { width, height }: Size, rows: usize) {
    values.chunks_mut(width).take(rows).for_each(transform);
    let mut column = vec![Complex32::default(); height];
    for x in 0..width {
        column.iter_mut().zip(values.chunks_exact(width)).for_each(|(value, row)| *value = row[x]);
        transform(&mut column);
        column.iter().zip(values.chunks_exact_mut(width)).for_each(|(value, row)| row[x] = *value);
    }
}
