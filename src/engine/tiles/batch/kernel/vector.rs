//! Sixteen bytes, and the few things that the 128-bit kernel does with them, in SSSE3, NEON and WebAssembly.
//!
//! Each function is `unsafe` because the processor must have the instructions, and a pointer must be good for the
//! bytes. No pointer need be aligned.
#![allow(unsafe_op_in_unsafe_fn, reason = "each body is one or two intrinsics")]

#[cfg(target_arch = "aarch64")]
use std::arch::aarch64::*;
#[cfg(target_arch = "wasm32")]
use std::arch::wasm32::*;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

#[cfg(target_arch = "x86_64")]
pub(super) type Vector = __m128i;
#[cfg(target_arch = "aarch64")]
pub(super) type Vector = uint8x16_t;
#[cfg(target_arch = "wasm32")]
pub(super) type Vector = v128;

/// Functions with a body for each processor: x86-64, then ARM, then WebAssembly.
macro_rules! operations {
    ($($(#[$doc:meta])* fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty { $x86:expr; $arm:expr; $wasm:expr })*) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub(super) unsafe fn $name($($argument: $type),*) -> $result {
            #[cfg(target_arch = "x86_64")]
            return $x86;
            #[cfg(target_arch = "aarch64")]
            return $arm;
            #[cfg(target_arch = "wasm32")]
            return $wasm;
        }
    )*};
}

operations! {
    fn splat_u16(value: u16) -> Vector {
        _mm_set1_epi16(value as i16); vreinterpretq_u8_u16(vdupq_n_u16(value)); u16x8_splat(value)
    }
    fn splat_u32(value: u32) -> Vector {
        _mm_set1_epi32(value as i32); vreinterpretq_u8_u32(vdupq_n_u32(value)); u32x4_splat(value)
    }
    fn and(a: Vector, b: Vector) -> Vector { _mm_and_si128(a, b); vandq_u8(a, b); v128_and(a, b) }
    fn or(a: Vector, b: Vector) -> Vector { _mm_or_si128(a, b); vorrq_u8(a, b); v128_or(a, b) }
    fn sub_u8(a: Vector, b: Vector) -> Vector { _mm_sub_epi8(a, b); vsubq_u8(a, b); u8x16_sub(a, b) }
    fn add_u16(a: Vector, b: Vector) -> Vector {
        _mm_add_epi16(a, b);
        vreinterpretq_u8_u16(vaddq_u16(vreinterpretq_u16_u8(a), vreinterpretq_u16_u8(b)));
        u16x8_add(a, b)
    }
    /// The byte at each index below 16, and zero for an index from 128 on. Processors disagree about the others.
    fn shuffle(bytes: Vector, indices: Vector) -> Vector {
        _mm_shuffle_epi8(bytes, indices); vqtbl1q_u8(bytes, indices); u8x16_swizzle(bytes, indices)
    }
    /// The byte at each index below 32, of two vectors.
    fn shuffle_two(low: Vector, high: Vector, indices: Vector) -> Vector {
        or(shuffle(low, _mm_add_epi8(indices, _mm_set1_epi8(0x70))), shuffle(high, sub_u8(indices, _mm_set1_epi8(16))));
        vqtbl2q_u8(uint8x16x2_t(low, high), indices);
        or(shuffle(low, indices), shuffle(high, sub_u8(indices, u8x16_splat(16))))
    }
    /// A bit for each of the first eight bytes in which the two have a bit in common.
    fn overlaps(a: Vector, b: Vector) -> u8 {
        !_mm_movemask_epi8(_mm_cmpeq_epi8(and(a, b), _mm_setzero_si128())) as u8;
        vaddv_u8(vand_u8(vtst_u8(vget_low_u8(a), vget_low_u8(b)), vcreate_u8(0x8040_2010_0804_0201)));
        !u8x16_bitmask(u8x16_eq(and(a, b), u8x16_splat(0))) as u8
    }
}

/// The vector that is so many past `start`.
#[inline(always)]
pub(super) unsafe fn load<T>(start: *const T, vectors: usize) -> Vector {
    start.cast::<Vector>().add(vectors).read_unaligned()
}

#[inline(always)]
pub(super) unsafe fn store<T>(start: *mut T, vectors: usize, vector: Vector) {
    start.cast::<Vector>().add(vectors).write_unaligned(vector);
}
