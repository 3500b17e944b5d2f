//! Names the digit of each side. Sides of one color vote together, since many blurred glyphs make one clear one.
//!
//! A side's color is that of its ground and of its ink, so themes that color only the digits are served too. Where all
//! sides have one color, each glyph stands alone. The clearest colors are named first, and their digits are then no
//! longer rivals for the others.

use std::array::from_fn;

use super::correlation::Glyph;
use super::raster::{Rgb, distance, least, mean, median};
use super::single_linkage::groups;

/// Colors are the same within the first of these distances, and surely not beyond the second.
const SAME: f32 = 16.0;
const OTHER: f32 = 34.0;
/// The lead in score that settles a lone glyph, and the lead that outweighs what the colors say.
const LEAD: f32 = 0.022;
const CLEAR_LEAD: f32 = 0.045;
/// How far a glyph's score may be below the usual one, before it is taken to be covered or damaged.
const SHORTFALL: f32 = 0.17;

/// The digits' colors in the game's theme without colored sides. JPEG smears one that is as bright as its ground.
const INKS: [[u8; 3]; 10] = [
    [61, 56, 70],
    [224, 27, 36],
    [255, 120, 0],
    [248, 228, 92],
    [87, 227, 137],
    [134, 94, 60],
    [28, 213, 216],
    [26, 95, 180],
    [145, 65, 172],
    [246, 245, 244],
];

type Scores = [f32; 10];

/// Sides that must have the same digit.
struct Party {
    sides: Vec<usize>,
    ground: Rgb,
    color: [f32; 6],
    scores: Scores,
}

/// The ground, and the direction from it to the ink, which blur leaves as it is.
fn color(ground: Rgb, tint: Rgb) -> [f32; 6] {
    let length = distance(tint, [0.0; 3]).max(1.0);
    from_fn(|at| if at < 3 { 0.7 * ground[at] } else { 100.0 * tint[at - 3] / length })
}

fn top(scores: &Scores) -> f32 {
    scores.iter().fold(0.0, |top, score| score.max(top))
}

/// The best of the digits that are in the running, and its lead over the next.
fn winner(scores: &Scores, is_running: impl Fn(usize) -> bool) -> Option<(usize, f32)> {
    let best = |but| {
        least((0..10).filter(|&digit| is_running(digit) && Some(digit) != but), |&digit| -scores[digit])
    };
    let first = best(None)?;
    Some((first, scores[first] - best(Some(first)).map_or(0.0, |second| scores[second])))
}

/// The digit that a glyph is most like, however narrowly.
pub(super) fn likeliest(scores: &Scores) -> u8 {
    winner(scores, |_| true).unwrap_or_default().0 as u8
}

/// The digit of each side, unless it is in doubt.
pub(super) fn digits(sides: &[&(Glyph, Scores)]) -> Vec<Option<u8>> {
    let colors: Vec<_> = sides.iter().map(|(glyph, _)| color(glyph.ground, glyph.tint)).collect();
    let party = |members: Vec<usize>| Party {
        ground: mean(members.iter().map(|&side| sides[side].0.ground)),
        color: mean(members.iter().map(|&side| colors[side])),
        scores: mean(members.iter().map(|&side| sides[side].1)),
        sides: members,
    };
    let (mut open, mut digits) = (Vec::new(), vec![None; sides.len()]);
    for party in groups(&colors, SAME).into_iter().map(party) {
        let (digit, _) = winner(&party.scores, |_| true).unwrap_or_default();
        if party.sides.iter().all(|&side| top(&sides[side].1) - sides[side].1[digit] < CLEAR_LEAD) {
            open.push(party);
            continue;
        }
        let alone = |side: usize| winner(&sides[side].1, |_| true).unwrap_or_default();
        let (clear, narrow): (Vec<_>, Vec<_>) = party.sides.iter().partition(|&&side| alone(side).1 >= LEAD);
        clear.iter().for_each(|&side| digits[side] = Some(alone(side).0));
        // A narrow lead will do if the picture's own clear glyphs, as templates, bear it out.
        for side in narrow {
            let mut scores = Scores::default();
            for &other in &clear {
                let score = &mut scores[alone(other).0];
                *score = score.max(sides[side].0.likeness(&sides[other].0));
            }
            let agrees = |&(digit, lead): &(usize, f32)| {
                digit == alone(side).0 && lead >= LEAD && scores[digit] > top(&sides[side].1)
            };
            digits[side] = winner(&scores, |_| true).filter(agrees).map(|(digit, _)| digit);
        }
    }
    let mut named = Vec::new();
    while let Some((at, digit, _)) = least(
        open.iter()
            .enumerate()
            .filter_map(|(at, party)| vote(party, &named).map(|(digit, lead)| (at, digit, lead))),
        |&(_, _, lead)| -lead,
    ) {
        let party = open.swap_remove(at);
        party.sides.iter().for_each(|&side| digits[side] = Some(digit));
        named.push((party, digit));
    }
    let [usual] = median(sides.iter().map(|(_, scores)| [top(scores)]));
    let checked = |side: usize| digits[side].filter(|&digit| sides[side].1[digit] > usual - SHORTFALL);
    (0..sides.len()).map(|side| checked(side).map(|digit| digit as u8)).collect()
}

/// A party's digit and its lead, if it is beyond doubt given those named so far.
fn vote(party: &Party, named: &[(Party, usize)]) -> Option<(usize, f32)> {
    let outright = winner(&party.scores, |_| true)?;
    if outright.1 >= CLEAR_LEAD {
        return Some(outright);
    }
    let is_plausible = |digit: usize| top(&party.scores) - party.scores[digit] < LEAD;
    let is_near = |other: &Party| distance(other.color, party.color) < OTHER;
    let is_free = |digit| {
        let owners = || named.iter().filter(|(_, named)| *named == digit);
        owners().count() == 0 || owners().any(|(owner, _)| is_near(owner))
    };
    let needed = LEAD * (0.5 + 0.5 / (party.sides.len() as f32).sqrt());
    let by_shape =
        winner(&party.scores, is_free).filter(|&(digit, lead)| lead >= needed && is_plausible(digit));
    let by_kinship = || {
        let mut kin = named.iter().filter(|(other, digit)| is_near(other) && is_plausible(*digit));
        let digit = kin.next()?.1;
        kin.all(|(_, other)| *other == digit).then_some(digit)
    };
    let is_inked = named.len() > 1 && named.iter().all(|(other, digit)| ink_of(other) == Some(*digit));
    let by_ink =
        || ink_of(party).filter(|&digit| is_inked && top(&party.scores) - party.scores[digit] < CLEAR_LEAD);
    by_shape.or_else(|| Some((by_kinship().or_else(by_ink)?, 0.0)))
}

/// The digit that has this party's color in [`INKS`].
fn ink_of(party: &Party) -> Option<usize> {
    let unlikeness = |&digit: &usize| {
        let tint = from_fn(|channel| f32::from(INKS[digit][channel]) - party.ground[channel]);
        distance(color(party.ground, tint), party.color)
    };
    least(0..10, unlikeness).filter(|digit| unlikeness(digit) < OTHER)
}
