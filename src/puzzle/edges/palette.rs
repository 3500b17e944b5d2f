//! The ways that files name colors: numbers, letters, names, and names with halves.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::rows::{EDGES, is_hex_color};
use crate::engine::tiles::Color;
use crate::text::{DELIMITERS, ReadError, Source, as_written, parse_number, quoted};

#[derive(Clone, Debug)]
pub(super) enum Palette {
    Numbers,
    /// Upper case meets lower case.
    Letters,
    /// Names in lower case, each with its two halves if it has any.
    Names(Vec<(String, Vec<String>)>),
}

fn letter(word: &str) -> Option<char> {
    let mut characters = word.chars();
    characters.next().filter(|letter| letter.is_ascii_alphabetic() && characters.next().is_none())
}

/// Whether a name, once printed among others, reads back as one field.
fn is_one_field(name: &str) -> bool {
    let is_one_word = || Source::new(name, EDGES).lines().all(|line| line.words().nth(1).is_none());
    match needs_quotes(name) {
        // Four fields with more marks than this would be rows.
        true => !name.contains('"') && name.matches(DELIMITERS).count() <= 1 && !name.starts_with('#'),
        false => name.contains(char::is_alphabetic) || is_one_word(),
    }
}

fn needs_quotes(name: &str) -> bool {
    name.contains(';') || name.match_indices('#').any(|(at, _)| !is_hex_color(&name[at..]))
}

/// A name as a field: in quotes if it begins or ends with a mark that parts words, or begins as a formula.
pub(super) fn as_field(name: String) -> String {
    let is_whole = Source::new(&name, EDGES).lines().next().and_then(|line| line.trimmed()) == Some(&name);
    match needs_quotes(&name) {
        true => format!("\"'{name}'\""),
        false if is_whole && !name.starts_with("=\"") => name,
        false => format!("'{name}'"),
    }
}

/// A name and its half, spelled the one way that they are compared in.
fn spelling(word: &str) -> (Cow<'_, str>, Option<Cow<'_, str>>) {
    word.rsplit_once('/').map_or_else(|| (tidy(word), None), |(name, half)| (tidy(name), Some(tidy(half))))
}

fn written(word: &str) -> String {
    word.chars().map(as_written).collect()
}

fn tidy(part: &str) -> Cow<'_, str> {
    if !part.starts_with('0') && part.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9')) {
        return part.into();
    }
    match parse_number(part.trim()) {
        Some(number) => number.to_string().into(),
        None => written(part).split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase().into(),
    }
}

impl Palette {
    /// The palette that these words of `source` use, and the color of each.
    pub(super) fn read(source: Source<'_>, words: &[&str]) -> Result<(Self, Vec<Color>), ReadError> {
        let count = |test: &dyn Fn(&str) -> bool| words.iter().filter(|word| test(word)).count();
        let (numbers, letters) =
            (count(&|word| parse_number(word).is_some()), count(&|word| letter(word).is_some()));
        let has_case =
            |is_case: fn(&char) -> bool| count(&|word| letter(word).as_ref().is_some_and(is_case)) > 0;
        // Beside names, the only number is the frame's 0; and a file of numbers has few slips.
        let palette = if numbers == words.len()
            || (2 * numbers > words.len() && count(&|word| word == "0") < numbers)
        {
            Self::Numbers
        } else if 2 * letters > words.len() - numbers
            && has_case(char::is_ascii_uppercase)
            && has_case(char::is_ascii_lowercase)
        {
            Self::Letters
        } else {
            return Self::read_names(source, words);
        };
        let color = |word: &&str| match palette {
            Self::Numbers => source.number(word, "a color", Color::MAX_NAME).map(Color::plain),
            _ => palette.color(word).ok_or_else(|| {
                source.error(
                    word,
                    format!("{} is not a letter", quoted(word)),
                    "expected A to Z or a to z, like the other edges",
                )
            }),
        };
        let colors = words.iter().map(color).collect::<Result<_, _>>()?;
        Ok((palette, colors))
    }

    fn read_names(source: Source<'_>, words: &[&str]) -> Result<(Self, Vec<Color>), ReadError> {
        let (mut names, mut ids, mut colors) =
            (Vec::<(String, Vec<String>)>::new(), FxHashMap::default(), Vec::new());
        for &word in words {
            let (name, half) = spelling(word);
            // Only a spreadsheet's `#N/A` and the like get here with a `#` that starts no color.
            let is_damaged = word.match_indices('#').any(|(at, _)| !is_hex_color(&word[at..]));
            let is_bold = word.contains("**") && word.contains(char::is_alphanumeric);
            if is_bold
                || !is_one_field(&written(word))
                || name.is_empty()
                || half.as_deref() == Some("")
                || is_damaged
            {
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

    /// A name that seems meant as a half, such as `fox head` or `-1`, but meets only itself.
    pub(super) fn unmarked_half(&self) -> Option<&str> {
        let Self::Names(names) = self else { return None };
        let is_half = |word: &str| ["head", "tail", "top", "bottom", "front", "back"].contains(&word);
        let seems_half = |name: &&str| {
            name.starts_with(['+', '-'])
                || name.ends_with(['+', '-'])
                || name.split([' ', '-', '_', ':', '.']).skip(1).any(is_half)
        };
        names.iter().filter(|(_, halves)| halves.is_empty()).map(|(name, _)| name.as_str()).find(seems_half)
    }

    /// The color that `word` names, if the file could have it.
    pub(super) fn color(&self, word: &str) -> Option<Color> {
        match self {
            Self::Numbers => parse_number(word).filter(|&name| name <= Color::MAX_NAME).map(Color::plain),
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

    /// The word for a color. A half that the file never has, has none.
    pub(super) fn label(&self, color: Color) -> Option<String> {
        let is_second = color > color.mate();
        match self {
            Self::Letters if color != color.mate() => {
                let letter = char::from(color.name() as u8);
                Some(if is_second { letter } else { letter.to_ascii_uppercase() }.to_string())
            }
            Self::Numbers | Self::Letters => Some(color.name().to_string()),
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
