//! The ways that files name colors: numbers, letters, names, and names with halves.

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};

use super::spelling::{is_name, signed, signed_number, spelling, spelling_of_half, tidy};
use crate::engine::tiles::Color;
use crate::text::{ReadError, Source, parse_number, quoted};

#[derive(Clone, Debug)]
pub(super) enum Palette {
    Numbers,
    /// A number meets its negative, and 0 meets itself.
    Signed,
    /// Upper case meets lower case.
    Letters,
    /// Names in lower case, each with its two halves if it has any.
    Names(Vec<(String, Vec<String>)>),
}

fn letter(word: &str) -> Option<char> {
    let mut characters = word.chars();
    characters.next().filter(|letter| letter.is_ascii_alphabetic() && characters.next().is_none())
}

impl Palette {
    /// The palette that these words of `source` use, and the color of each.
    pub(super) fn read(
        source: Source<'_>,
        words: &[&str],
        halves: bool,
    ) -> Result<(Self, Vec<Color>), ReadError> {
        let count = |test: &dyn Fn(&str) -> bool| words.iter().filter(|word| test(word)).count();
        let is_number =
            |word: &str| if halves { signed_number(word).is_some() } else { parse_number(word).is_some() };
        let (numbers, letters) = (count(&is_number), count(&|word| letter(word).is_some()));
        let has_case =
            |is_case: fn(&char) -> bool| count(&|word| letter(word).as_ref().is_some_and(is_case)) > 0;
        // Beside names, the only number is the frame's 0; and a file of numbers has few slips.
        let palette = if numbers == words.len()
            || (2 * numbers > words.len() && count(&|word| word == "0") < numbers)
        {
            if halves { Self::Signed } else { Self::Numbers }
        } else if 2 * letters > words.len() - numbers
            && has_case(char::is_ascii_uppercase)
            && has_case(char::is_ascii_lowercase)
            && !(halves && count(&|word| signed(word).is_some()) > 0)
        {
            Self::Letters
        } else {
            return Self::read_names(source, words, halves);
        };
        let color = |word: &&str| palette.color(word).ok_or_else(|| palette.not_a_color(source, word));
        let colors = words.iter().map(color).collect::<Result<_, _>>()?;
        Ok((palette, colors))
    }

    #[cold]
    fn not_a_color(&self, source: Source<'_>, word: &str) -> ReadError {
        let (noun, remedy) = match self {
            Self::Letters => ("letter", "expected A to Z or a to z, like the other edges".into()),
            Self::Numbers if signed(word).and(signed_number(word)).is_some() => {
                ("color", "give ‹halves› if a number meets its negative".into())
            }
            Self::Signed => {
                ("color", format!("expected a whole number up to {}, or its negative", Color::MAX_NAME))
            }
            _ => ("color", format!("expected a whole number from 0 to {}", Color::MAX_NAME)),
        };
        source.error(word, format!("{} is not a {noun}", quoted(word)), remedy)
    }

    fn read_names(
        source: Source<'_>,
        words: &[&str],
        are_halves: bool,
    ) -> Result<(Self, Vec<Color>), ReadError> {
        let (mut names, mut ids, mut colors) =
            (Vec::<(String, Vec<String>)>::new(), FxHashMap::default(), Vec::new());
        let with_signs = words.iter().filter(|_| are_halves).filter_map(|word| signed(word));
        let with_signs: FxHashSet<_> = with_signs.map(|(name, _)| tidy(name)).collect();
        for &word in words {
            let (name, half) = if are_halves {
                spelling_of_half(word, |name| with_signs.contains(name))
            } else {
                spelling(word)
            };
            if !is_name(word) || name.is_empty() || half.as_deref() == Some("") {
                return Err(source.error(
                    word,
                    format!("{} is not a color", quoted(word)),
                    "write a name, or a name and its half, such as star/top",
                ));
            }
            let id = *ids.entry(name).or_insert_with_key(|name| {
                names.push((name.to_string(), half.iter().map(Cow::to_string).collect()));
                names.len() - 1
            });
            let (name, halves) = &mut names[id];
            if half.is_some() == halves.is_empty() {
                let cause = format!("{} is written both with a half and without", quoted(name));
                return Err(source.error(
                    word,
                    cause,
                    "give it a half everywhere, as in star/top, or nowhere",
                ));
            }
            halves.extend(
                half.as_deref().filter(|half| halves.iter().all(|known| known != half)).map(String::from),
            );
            if let [first, second, _] = &halves[..] {
                let cause = format!(
                    "{} has a third half here, after {} and {}",
                    quoted(name),
                    quoted(first),
                    quoted(second)
                );
                return Err(source.error(word, cause, "spell its two halves the same way on every tile"));
            }
            colors
                .push(half.map_or(Color::plain(id as u32), |half| Color::half(id as u32, half != halves[0])));
        }
        Ok((Self::Names(names), colors))
    }

    /// Names halves as `7/head` and `7/tail`, and renumbers them as reading those names would.
    pub(super) fn numbered_halves(colors: &mut [Color]) -> Self {
        let (mut names, mut firsts) = (Vec::new(), FxHashMap::default());
        for color in colors {
            let (id, first) = *firsts.entry(color.name()).or_insert_with(|| {
                let halves = if *color < color.mate() { ["head", "tail"] } else { ["tail", "head"] };
                names.push(((color.name() + 1).to_string(), halves.map(String::from).into()));
                (names.len() as u32 - 1, *color)
            });
            *color = Color::half(id, *color != first);
        }
        Self::Names(names)
    }

    /// A name that meets only itself, if that is a surprise: it seems meant as a half, such as `fox head`
    /// or `-1`, or all names but a frame's were said to be `halves`.
    pub(super) fn unmarked_half(&self, halves: bool, frame: Option<Color>) -> Option<&str> {
        let Self::Names(names) = self else { return None };
        let is_whole = |(id, (_, halves)): &(u32, &(String, Vec<String>))| {
            halves.is_empty() && Some(Color::plain(*id)) != frame
        };
        let mut whole = (0..).zip(names).filter(is_whole).map(|(_, (name, _))| name.as_str());
        let mut stems = FxHashMap::<&str, usize>::default();
        let stem = |name| str::rsplit_once(name, ['_', '-', ' ']).map(|(stem, _)| stem);
        whole.clone().filter_map(stem).for_each(|stem| *stems.entry(stem).or_default() += 1);
        let are_paired = 4 * stems.values().filter(|&&names| names == 2).count() > names.len();
        let is_half = |word: &str| ["head", "tail", "top", "bottom", "front", "back"].contains(&word);
        whole.find(|name| {
            (halves && *name != "0")
                || signed(name).is_some()
                || (are_paired && stem(name).is_some())
                || name.split([' ', '-', '_', ':', '.']).skip(1).any(is_half)
        })
    }

    /// The color that `word` names, if the file could have it.
    pub(super) fn color(&self, word: &str) -> Option<Color> {
        match self {
            Self::Numbers => parse_number(word).filter(|&name| name <= Color::MAX_NAME).map(Color::plain),
            Self::Signed => match signed_number(word).filter(|&(name, _)| name <= Color::MAX_NAME)? {
                (0, _) => Some(Color::plain(0)),
                (name, is_negative) => Some(Color::half(name, !is_negative)),
            },
            Self::Letters if word == "0" => Some(Color::plain(0)),
            Self::Letters => letter(word)
                .map(|letter| Color::half(letter.to_ascii_lowercase().into(), letter.is_lowercase())),
            Self::Names(names) => {
                let (name, half) = spelling(word);
                let id = names.iter().position(|(known, _)| *known == name)?;
                match half {
                    None => names[id].1.is_empty().then_some(Color::plain(id as u32)),
                    Some(half) => Some(Color::half(
                        id as u32,
                        names[id].1.iter().position(|known| *known == half)? == 1,
                    )),
                }
            }
        }
    }

    /// As [`color`](Self::color), for a file whose colors may be `halves` with no slash.
    pub(super) fn color_or_half(&self, word: &str, halves: bool) -> Option<Color> {
        let as_half = |has_sign| {
            let (name, half) = spelling_of_half(word, |_| has_sign);
            self.color(&format!("{name}/{}", half.filter(|_| halves)?))
        };
        self.color(word).or_else(|| as_half(false)).or_else(|| as_half(true))
    }

    /// The word for a color. A half that the file never has, has none.
    pub(super) fn label(&self, color: Color) -> Option<String> {
        let is_second = color > color.mate();
        match self {
            Self::Letters if color != color.mate() => {
                let letter = char::from(color.name() as u8);
                Some(if is_second { letter } else { letter.to_ascii_uppercase() }.to_string())
            }
            Self::Signed if color < color.mate() => Some(format!("-{}", color.name())),
            Self::Numbers | Self::Signed | Self::Letters => Some(color.name().to_string()),
            Self::Names(names) => match &names[color.name() as usize] {
                (name, halves) if halves.is_empty() => Some(name.clone()),
                (name, halves) => halves.get(usize::from(is_second)).map(|half| format!("{name}/{half}")),
            },
        }
    }

    /// A color, for a message.
    pub(super) fn name(&self, color: Color) -> String {
        match (self, self.label(color)) {
            (Self::Names(names), None) => {
                format!("the other half of {}", quoted(&names[color.name() as usize].0))
            }
            (Self::Names(_), Some(label)) => quoted(&label),
            (_, label) => label.unwrap_or_default(),
        }
    }
}
