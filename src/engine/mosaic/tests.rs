//! The quick ways of the engine against plain ones.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::correlate::{Correlator, Window};
use super::offset::{Offset, Pose};
use super::plane::Plane;
use crate::grid::{Orientation, Size};

fn snow(size: Size, random: &mut ChaCha8Rng) -> Plane<i8> {
    Plane {
        size,
        values: (0..size.cells())
            .map(|_| (random.next_u32() % 141) as u8 as i8)
            .map(|level| level.wrapping_sub(70))
            .collect(),
    }
}

/// The drift and overlap with the highest normalized correlation, by trying all.
fn plain_peak(host: &Plane<i16>, guest: &Plane<i16>, window: Window) -> (i32, i32) {
    let (width, reach) = (host.size.width as i32, window.drift as i32);
    let correlation = |&(drift, overlap): &(i32, i32)| {
        let (mut ab, mut aa, mut bb) = (0.0, 0.0, 0.0);
        for (y, x) in
            (0..overlap as usize).flat_map(|y| (0.max(-drift)..width.min(width - drift)).map(move |x| (y, x)))
        {
            let a = f64::from(host.row(window.most - overlap as usize + y)[(x + drift) as usize]);
            let b = f64::from(guest.row(y)[x as usize]);
            (ab, aa, bb) = (ab + a * b, aa + a * a, bb + b * b);
        }
        ab / (aa * bb).sqrt()
    };
    let all = (-reach..=reach)
        .flat_map(|drift| (window.least as i32..=window.most as i32).map(move |overlap| (drift, overlap)));
    all.max_by(|a, b| correlation(a).total_cmp(&correlation(b))).unwrap()
}

#[test]
fn the_transform_finds_the_peak_that_trying_every_offset_does() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..30 {
        let mut below = |bound: usize| random.next_u32() as usize % bound;
        let (width, window) = (30 + below(40), Window { least: 3, most: 5 + below(14), drift: 1 + below(4) });
        let offsets =
            [0, 1].map(|_| Offset::new(below(2 * window.drift + 1) as i32, below(window.most - 2) as i32));
        let scene = snow(Size::new(width + 2 * window.drift, 2 * window.most), &mut random);
        let strip = |corner| scene.part(Orientation::UPRIGHT, corner, Size::new(width, window.most));
        let (host, guests) = (strip(Offset::new(window.drift as i32, 0)), offsets.map(strip));
        let mut correlator = Correlator::new(width, window).unwrap();
        let (ours, theirs) = (correlator.host(host.clone()), correlator.guests(&guests));
        let peaks: Vec<_> = correlator
            .peaks(&ours, &theirs)
            .map(|peak| peak.map(|peak| (peak.drift, peak.overlap)))
            .collect();
        assert_eq!(peaks, guests.map(|guest| Some(plain_peak(&host, &guest, window))));
    }
}

#[test]
fn a_part_of_a_turned_plane_has_the_pixels_that_turning_moves_there() {
    let plane = snow(Size::new(7, 5), &mut ChaCha8Rng::seed_from_u64(1));
    for way in Orientation::first(8) {
        let (mut turned, width) = ([0; 35], way.size_of(plane.size).width);
        (0..35).for_each(|cell| turned[way.move_cell(plane.size, cell)] = plane.values[cell].into());
        let expected: Vec<i16> = (2..5).flat_map(|y| &turned[y * width + 1..][..4]).copied().collect();
        assert_eq!(plane.part(way, Offset::new(1, 2), Size::new(4, 3)).values, expected);
    }
}

#[test]
fn a_pose_is_the_same_from_every_frame() {
    for (a, b) in Orientation::first(8).flat_map(|a| Orientation::first(8).map(move |b| (a, b))) {
        let (inner, outer) =
            (Pose { way: a, at: Offset::new(3, -8) }, Pose { way: b, at: Offset::new(20, 1) });
        assert_eq!(inner.within(outer).seen_from(outer), inner);
    }
}
