//! The names of moves: ours, those of cubing.js, and the marks of notations that are not read.

use crate::text::{Line, ReadError};

/// The names for sets of pins that competition scrambles have no use for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// `ur`, `dr`, `dl` and `ul` for all pins but that one, and `\` and `/` for two across.
    #[default]
    Short,
    /// `DLw`, `ULw`, `URw` and `DRw`, and `MUL` and `MUR`, which cubing.js reads.
    Cubing,
}

/// Each set of raised pins, in the order that answers use, with its short name and that of cubing.js.
/// Bits 0 to 3 are UR, DR, DL and UL.
pub(super) const PIN_SETS: [(usize, [&str; 2]); 15] = [
    (0b0001, ["UR"; 2]),
    (0b0010, ["DR"; 2]),
    (0b0100, ["DL"; 2]),
    (0b1000, ["UL"; 2]),
    (0b1001, ["U"; 2]),
    (0b0011, ["R"; 2]),
    (0b0110, ["D"; 2]),
    (0b1100, ["L"; 2]),
    (0b1010, ["\\", "MUL"]),
    (0b0101, ["/", "MUR"]),
    (0b1110, ["ur", "DLw"]),
    (0b1101, ["dr", "ULw"]),
    (0b1011, ["dl", "URw"]),
    (0b0111, ["ul", "DRw"]),
    (0b1111, ["ALL"; 2]),
];
/// Further names that cubing.js knows.
const ALIASES: [(usize, &str); 3] = [(0b1111, "F"), (0b1010, "MDR"), (0b0101, "MDL")];

impl Notation {
    /// The one that a line of moves is in, if it has a name that tells.
    pub(super) fn of(line: Line) -> Option<Self> {
        let is_used = |name: &str| line.words().any(|word| word.starts_with(name));
        let mut differing = PIN_SETS.iter().map(|set| set.1).filter(|[short, cubing]| short != cubing);
        differing.find_map(|[short, cubing]| {
            is_used(short).then_some(Self::Short).or(is_used(cubing).then_some(Self::Cubing))
        })
    }
}

/// The pins that a name raises on the facing side.
pub(super) fn pins_named(name: &str) -> Option<usize> {
    let set = PIN_SETS.iter().find(|set| set.1.contains(&name)).map(|set| set.0);
    set.or_else(|| ALIASES.iter().find(|alias| alias.1 == name).map(|alias| alias.0))
}

/// The pins that a name such as `BUR` raises on the side behind, as seen from there. The name is as seen from the
/// front.
pub(super) fn pins_behind(name: &str) -> Option<usize> {
    let pins = match name.strip_prefix('B')? {
        "" => 0b1111,
        "ALL" | "F" => return None,
        front => pins_named(front).filter(|_| front.starts_with(char::is_uppercase))?,
    };
    Some(usize::from((pins as u8).reverse_bits() >> 4))
}

/// An error that names the line's notation, if it has the marks of one that is not read.
pub(super) fn foreign_notation(line: Line) -> Option<ReadError> {
    let is_pins = |word: &str, count| word.len() == count && word.bytes().all(|pin| b"UDd".contains(&pin));
    let is_turn = |word: &str| match word.as_bytes() {
        [b'u' | b'd', b'=' | b'+' | b'-', rest @ ..] => {
            rest.len() <= 2 && rest.last().is_some_and(u8::is_ascii_digit)
        }
        _ => false,
    };
    let is_pair = |word: &str| {
        matches!(word.as_bytes(), [b'U' | b'R' | b'D' | b'L', b'(', b'0'..=b'9', b'+' | b'-', ..])
    };
    let count = |test: &dyn Fn(&str) -> bool| line.words().filter(|word| test(word)).count();
    let name = if line.text().contains(") / (") && count(&|word| is_pins(word, 4)) == 1 {
        "csTimer's concise notation"
    } else if count(&is_pair) > 0 {
        "csTimer's notation without y2"
    } else if count(&|word| is_pins(word, 4)) > 0 {
        "the old WCA notation of four pins and their turns"
    } else if count(&|word| is_pins(word, 2)) > 1 || count(&is_turn) > 0 {
        "Jaap's old notation, with pins in two rows"
    } else {
        return None;
    };
    let remedy = "use today's WCA notation, as in `UR3+ DL2- y2 ALL1+`, or give the dials as 14 numbers";
    Some(line.error(format!("this is {name}, which is not read"), remedy))
}
