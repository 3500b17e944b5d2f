//! Splits a line of a table at its delimiter, so that a cell may be empty or hold several words.

use super::lines::is_line_break;
use super::{DELIMITERS, Line};

impl<'a> Line<'a> {
    /// The spreadsheet column of each word: the commas, semicolons and tabs before it on its line.
    pub(crate) fn columns(self) -> impl Iterator<Item = usize> {
        let (source, mut column) = (self.source, 0);
        let before = &source.text[..source.offset(self.text)];
        let mut counted = before.len() - before.rsplit(is_line_break).next().unwrap_or_default().len();
        self.words().map(move |word| {
            column += source.text[counted..source.offset(word)].matches(&DELIMITERS[..3]).count();
            counted = source.offset(word);
            column
        })
    }

    /// The cells that `delimiter` parts the line into, each trimmed, and the empty ones too.
    pub(crate) fn cells(self, delimiter: char) -> impl Iterator<Item = &'a str> {
        let (source, start) = (self.source, self.source.offset(self.text));
        let is_margin = |character| source.syntax.is_separator(character) && !is_line_break(character);
        let whole =
            &source.text[source.text[..start].trim_end_matches(is_margin).len()..start + self.text.len()];
        whole.split(delimiter).map(move |cell| self.part(cell).trimmed().unwrap_or(&cell[..0]))
    }

    /// The fields of the line. They may hold spaces and other marks if a delimiter parts four or more.
    pub(crate) fn fields(self) -> Vec<&'a str> {
        let words = |cell: &&'a str| self.part(cell).words().count();
        let is_spaced_name = |cell: &&'a str| words(cell) > 1 && cell.contains(char::is_alphabetic);
        let named_cells = |delimiter: char| {
            let cells: Vec<&str> =
                self.text.split(delimiter).filter_map(|cell| self.part(cell).trimmed()).collect();
            // Tabs and bars also part whole tiles, and any delimiter the edges of a tile in quotes.
            let opens_row = |cell: &&str| [",\"", ";\"", "\" \""].iter().any(|mark| cell.contains(mark));
            let are_tiles = (matches!(delimiter, '\t' | '|') && cells.iter().all(|cell| words(cell) == 4))
                || cells.iter().any(opens_row);
            (cells.len() >= 4 && !are_tiles).then_some(cells)
        };
        let cells =
            DELIMITERS.into_iter().filter(|&delimiter| self.text.contains(delimiter)).find_map(named_cells);
        cells
            .filter(|cells| cells.iter().any(is_spaced_name))
            .unwrap_or_else(|| self.words().filter(|&word| word != "/").collect())
    }
}
