//! The palette, and the choice of an ink that can be read on each color.

/// The colors that a terminal may be sent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Colors {
    /// No escape codes at all.
    #[default]
    None,
    /// The 256 colors of xterm.
    Indexed,
    /// 24 bits.
    True,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rgb(pub [u8; 3]);

pub(super) const PAPER: Rgb = Rgb::hex(0xffffff);
pub(super) const INK: Rgb = Rgb::hex(0x1c2333);
pub(super) const MUTED: Rgb = Rgb::hex(0x5f6b7e);
pub(super) const RULE: Rgb = Rgb::hex(0xc3cad6);
pub(super) const CARD: Rgb = Rgb::hex(0xeef1f6);
pub(super) const SLATE: Rgb = Rgb::hex(0x39445a);
pub(super) const AMBER: Rgb = Rgb::hex(0xffc93c);
pub(super) const BLUE: Rgb = Rgb::hex(0x2563c9);
pub(super) const RED: Rgb = Rgb::hex(0xc9303e);
/// Shows on every step of the ramp.
pub(super) const SEAM: Rgb = Rgb::hex(0x14b8c4);

/// Neighbors in this list differ in lightness as well as in hue.
const HUES: [u32; 12] = [
    0x2563c9, 0xffc93c, 0xc9303e, 0x4cc38a, 0x7445b8, 0xff9248, 0x0f766e, 0xf7a1c9, 0x8a5530, 0x6fcdf2,
    0xb02a86, 0xb9d645,
];
const NAMED: [(&str, u32); 12] = [
    ("black", 0x1c2333),
    ("blue", HUES[0]),
    ("brown", HUES[8]),
    ("gray", 0x9aa3b2),
    ("green", HUES[3]),
    ("grey", 0x9aa3b2),
    ("orange", HUES[5]),
    ("pink", HUES[7]),
    ("purple", HUES[4]),
    ("red", HUES[2]),
    ("white", 0xeef1f6),
    ("yellow", HUES[1]),
];
/// From dark to light, so that it reads in gray too.
const RAMP: [u32; 6] = [0x1d2150, 0x4b3c96, 0xb0408a, 0xf0705a, 0xffb84d, 0xfff1b8];

impl Rgb {
    pub(super) const fn hex(code: u32) -> Self {
        let [_, red, green, blue] = code.to_be_bytes();
        Self([red, green, blue])
    }

    /// One of many colors that are told apart as well as their number allows.
    pub(super) fn hue(index: usize) -> Self {
        let hue = Self::hex(HUES[index % HUES.len()]);
        match index / HUES.len() % 3 {
            0 => hue,
            1 => hue.mixed(PAPER, 0.45),
            _ => hue.mixed(INK, 0.4),
        }
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        NAMED.iter().find(|named| named.0 == name).map(|named| Self::hex(named.1))
    }

    /// Step `rank` of `ranks`, from dark to light.
    pub(super) fn ramp(rank: usize, ranks: usize) -> Self {
        let place = rank as f32 / (ranks.max(2) - 1) as f32 * (RAMP.len() - 1) as f32;
        let stop = (place as usize).min(RAMP.len() - 2);
        Self::hex(RAMP[stop]).mixed(Self::hex(RAMP[stop + 1]), place - stop as f32)
    }

    pub(super) fn mixed(self, other: Self, share: f32) -> Self {
        let mix = |own: u8, other: u8| (f32::from(own) * (1.0 - share) + f32::from(other) * share).round();
        Self(std::array::from_fn(|channel| mix(self.0[channel], other.0[channel]) as u8))
    }

    /// A color for text on this one, with a contrast of at least 4.5 to 1.
    pub(super) fn ink(self) -> Self {
        [PAPER, INK].into_iter().find(|&ink| self.contrast(ink) >= 4.5).unwrap_or(Self([0; 3]))
    }

    /// The nearest of xterm's cube of colors and its grays, and its number.
    pub(super) fn in_xterm(self) -> (u8, Self) {
        let steps = self.0.map(|level| if level < 48 { 0 } else { ((level - 35) / 40).max(1) });
        let cube = steps.map(|step| if step == 0 { 0 } else { 55 + 40 * step });
        let gray = ((self.0.map(u16::from).iter().sum::<u16>() / 3).saturating_sub(3) / 10).min(23) as u8;
        let distance = |other: [u8; 3]| -> u32 {
            self.0.iter().zip(other).map(|(own, other)| u32::from(own.abs_diff(other)).pow(2)).sum()
        };
        match distance([8 + 10 * gray; 3]) < distance(cube) {
            true => (232 + gray, Self([8 + 10 * gray; 3])),
            false => (16 + 36 * steps[0] + 6 * steps[1] + steps[2], Self(cube)),
        }
    }

    /// The share of white's light that this color gives.
    pub(super) fn luminance(self) -> f32 {
        let [red, green, blue] = self.0.map(|level| match f32::from(level) / 255.0 {
            level if level <= 0.04045 => level / 12.92,
            level => ((level + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    fn contrast(self, other: Self) -> f32 {
        let ratio = (self.luminance() + 0.05) / (other.luminance() + 0.05);
        ratio.max(ratio.recip())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_color_has_an_ink_that_can_be_read() {
        for color in (0..1 << 24).step_by(997).map(Rgb::hex) {
            assert!(color.contrast(color.ink()) >= 4.5, "{color:?}");
        }
    }

    #[test]
    fn xterm_colors_map_to_themselves() {
        let known = [(0x000000, 16), (0xffffff, 231), (0x5f87af, 67), (0xff0000, 196), (0x808080, 244)];
        for (code, index) in known {
            assert_eq!(Rgb::hex(code).in_xterm(), (index, Rgb::hex(code)));
        }
    }
}
