//! Puts options and times into words. The library's messages name an option as `‹size›` or `‹size 3›`,
//! and each front end spells that as its users would write it.

use super::registry::is_option;

/// How a front end writes an option, given its name and any value.
pub type Spelling = fn(&str, Option<&str>) -> String;

/// The command's spelling: `--size` or `--size 3`.
pub fn as_flag(name: &str, value: Option<&str>) -> String {
    let is_plain = |value: &str| value.chars().all(|c| c.is_alphanumeric() || ",=/.:+-_@".contains(c));
    match value {
        None => format!("--{name}"),
        Some(value) if is_plain(value) => format!("--{name} {value}"),
        Some(value) => format!("--{name} '{}'", value.replace('\'', r"'\''")),
    }
}

/// A message of the library, with the options that it names spelled out. A request's errors and remarks are so already.
///
/// ```
/// use ninefold::api::{as_flag, spell};
///
/// assert_eq!(spell("give ‹size WxH›, or ‹wrap›", as_flag), "give --size WxH, or --wrap");
/// assert_eq!(spell("`‹red›` is not a tile", as_flag), "`‹red›` is not a tile");
/// ```
pub fn spell(message: &str, spelling: Spelling) -> String {
    let mut parts = message.split('‹');
    let mut spelled = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let named = part.split_once('›').map(|(option, rest)| match option.split_once(' ') {
            Some((name, value)) => (name, Some(value), rest),
            None => (option, None, rest),
        });
        // The same marks may be in the user's own text.
        match named.filter(|(name, ..)| is_option(name)) {
            Some((name, value, rest)) => spelled.extend([&spelling(name, value), rest]),
            None => spelled.extend(["‹", part]),
        }
    }
    spelled
}

/// A time in its largest unit, such as `3 hours`.
pub fn rough_time(seconds: f64) -> String {
    const YEAR: f64 = 365.25 * 86_400.0;
    let units = [(YEAR, "years"), (86_400.0, "days"), (3600.0, "hours"), (60.0, "minutes")];
    match units.into_iter().find(|&(unit, _)| seconds >= 2.0 * unit) {
        Some(_) if seconds > 1e300 => "1e290 years or more".into(),
        Some(_) if seconds > 1e6 * YEAR => format!("{:.0e} years", seconds / YEAR),
        Some((unit, name)) => format!("{:.0} {name}", seconds / unit),
        None => format!("{:.0} s", seconds.ceil()),
    }
}
