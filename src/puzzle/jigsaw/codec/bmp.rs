//! The resolution and the profile in a BMP file's header, which the `image` crate neither reads nor writes.

use crate::jigsaw::metadata::{Metadata, Resolution, Unit};

// Offsets in the file. The header counts its own offsets from `HEADER`, where its length stands.
const FILE_LENGTH: usize = 2;
const PIXELS_OFFSET: usize = 10;
const HEADER: usize = 14;
const PIXELS_PER_METER: [usize; 2] = [38, 42];
const COLOR_SPACE: usize = 70;
const INTENT: usize = 122;
const PROFILE_OFFSET: usize = 126;
const PROFILE_LENGTH: usize = 130;

/// The lengths of the first header that has a resolution, and of the first that has a profile.
const VERSION_3: usize = 40;
const VERSION_5: usize = 124;
const EMBEDDED: usize = u32::from_be_bytes(*b"MBED") as usize;
const PERCEPTUAL: usize = 4;

fn get(file: &[u8], offset: usize) -> usize {
    file.get(offset..).and_then(<[u8]>::first_chunk).map_or(0, |&bytes| u32::from_le_bytes(bytes) as usize)
}

fn set(file: &mut [u8], offset: usize, value: usize) {
    file[offset..][..4].copy_from_slice(&(value as u32).to_le_bytes());
}

pub(super) fn metadata(file: &[u8]) -> Metadata {
    let mut metadata = Metadata::default();
    if get(file, HEADER) >= VERSION_3 {
        metadata.resolution =
            Resolution::new(PIXELS_PER_METER.map(|at| get(file, at) as f64), Some(Unit::Meter));
    }
    if get(file, HEADER) >= VERSION_5 && get(file, COLOR_SPACE) == EMBEDDED {
        let rest = file[HEADER..].get(get(file, PROFILE_OFFSET)..);
        metadata.profile = rest.and_then(|rest| rest.get(..get(file, PROFILE_LENGTH))).map(Into::into);
    }
    metadata
}

/// Adds both to a file that the `image` crate wrote.
pub(super) fn annotate(file: &mut Vec<u8>, profile: Option<&[u8]>, resolution: Option<Resolution>) {
    for (at, pixels) in PIXELS_PER_METER
        .into_iter()
        .zip(resolution.and_then(|own| own.per(Unit::Meter)).into_iter().flatten())
    {
        set(file, at, pixels.round() as i32 as usize);
    }
    let Some(profile) = profile else { return };
    let header = get(file, HEADER);
    file.splice(HEADER + header..HEADER + header, vec![0; VERSION_5 - header]);
    let fields = [
        (FILE_LENGTH, file.len() + profile.len()),
        (PIXELS_OFFSET, get(file, PIXELS_OFFSET) + VERSION_5 - header),
        (HEADER, VERSION_5),
        (COLOR_SPACE, EMBEDDED),
        (INTENT, PERCEPTUAL),
        (PROFILE_OFFSET, file.len() - HEADER),
        (PROFILE_LENGTH, profile.len()),
    ];
    fields.into_iter().for_each(|(offset, value)| set(file, offset, value));
    file.extend(profile);
}
