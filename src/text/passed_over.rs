//! Notes on lines that were taken for decoration, and could be data.

use super::error::quoted;
use super::tidy::is_ruler;
use super::title::is_prose;
use super::{Line, Lines, Source, Syntax};

/// A note shows this many lines, and counts the rest.
const SHOWN: usize = 3;
/// A count or a size may stand above the first row.
const ROWS_COMPARED: usize = 3;

/// One note on all these lines, which were read as `what`.
pub(crate) fn note_on<'a>(mut lines: impl Iterator<Item = Line<'a>>, what: &str) -> Option<String> {
    let show = |line: Line| format!("line {}, {},", line.number(), quoted(line.text().trim_end()));
    let mut shown: Vec<String> = lines.by_ref().take(SHOWN).map(show).collect();
    shown.extend(Some(lines.count()).filter(|&more| more > 0).map(|more| format!("{more} more")));
    let verb = if shown.len() == 1 { "is" } else { "are each" };
    (!shown.is_empty()).then(|| format!("{} {verb} read as {what} and passed over", shown.join(" and ")))
}

fn characters(line: Line) -> usize {
    line.words().flat_map(str::chars).count()
}

impl<'a> Line<'a> {
    /// Whether this title has a digit, or as many words or characters as `row`. A heading's colon is a sure sign.
    pub(crate) fn could_be_data(self, row: Self) -> bool {
        let cells = self.part(self.text().rsplit(':').next().unwrap_or_default());
        let is_as_wide = match row.fields().len() {
            1 => characters(cells) == characters(row),
            fields => cells.fields().len() == fields || characters(cells) == fields,
        };
        !self.is_heading() && (is_as_wide || self.text().contains(char::is_numeric))
    }
}

impl<'a> Lines<'a> {
    /// A note on the lines above these that could be data. `is_header` knows those that the kind has a use for.
    pub(crate) fn note_on_titles(&self, is_header: impl Fn(Line<'a>) -> bool) -> Option<String> {
        let first = self.clone().next()?;
        let mut titles = first.source().lines_above(first).peekable();
        titles.peek()?;
        let rows = self.clone().filter(|line| !line.is_heading()).take(ROWS_COMPARED);
        let row = rows.max_by_key(|&row| characters(row)).unwrap_or(first);
        let mut is_under_header = false;
        let doubtful = titles.filter(|&line| {
            let is_underline = is_under_header && !line.text().contains(char::is_alphanumeric);
            is_under_header = is_header(line);
            !is_under_header && !is_underline && line.could_be_data(row)
        });
        note_on(doubtful, "a title")
    }
}

/// A note on the first lines of an answer that could be data, and without which it `reads_the_same`.
pub(crate) fn note_on_answer(text: &str, reads_the_same: impl Fn(&str) -> bool) -> Option<String> {
    let source = Source::new(text, Syntax::NUMBERS);
    let titles = source.lines().take(SHOWN).take_while(|line| line.is_title() && line.case_label().is_none());
    let mut titles = titles.peekable();
    let row = titles.peek().and_then(|_| source.lines().last())?;
    let is_passed_over = |line: &Line| {
        let start = line.text().as_ptr().addr() - text.as_ptr().addr();
        reads_the_same(&[&text[..start], "# ", &text[start..]].concat())
    };
    note_on(
        titles.filter(|line| line.is_above(row) && line.could_be_data(row)).take_while(is_passed_over),
        "a title",
    )
}

/// A note on the rulers of a text that have a mark for each character of a row next to them, as `---` beside `111`.
pub(super) fn note_on_rulers(text: &str) -> Option<String> {
    let mut lines = Source::new(text, Syntax::UNCOMMENTED).lines().peekable();
    let mut above: Option<Line> = None;
    let doubtful = std::iter::from_fn(|| {
        let (line, below) = (lines.next()?, lines.peek().copied());
        let is_like = |row: Line| {
            characters(row) == characters(line) && !is_ruler(row.text()) && !row.words().any(is_prose)
        };
        let is_under_header = || line.words().nth(1).is_some() && above.is_some_and(Line::is_title);
        let is_doubtful =
            is_ruler(line.text()) && above.into_iter().chain(below).any(is_like) && !is_under_header();
        above = Some(line);
        Some(is_doubtful.then_some(line))
    });
    note_on(doubtful.flatten(), "a ruler")
}
