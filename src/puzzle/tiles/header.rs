//! A row of column names that says which value of a tile is which side.

use super::sides::SideOrder;
use crate::grid::Side;
use crate::text::{DELIMITERS, Line, ReadError, Source, quoted};

/// The four sides and a label. A longer line may be a sentence that only mentions the sides.
const MAX_NAMES: usize = 5;

/// A line that has the four sides among its names.
#[derive(Clone, Copy)]
pub(crate) struct Header<'a> {
    line: Line<'a>,
    pub(crate) columns: usize,
    order: SideOrder,
    /// If it heads a table: what parts the cells, their number with the empty ones, and the sides among them.
    table: Option<(char, usize, SideOrder)>,
    /// `#` may head a column of labels, so a comment counts if it heads a table.
    pub(crate) is_comment: bool,
}

impl<'a> Header<'a> {
    /// The header that a title line is, if it names the sides.
    pub(crate) fn of(line: Line<'a>) -> Result<Option<Self>, ReadError> {
        let names = &line.fields();
        if let Some(side) = SideOrder::only_missing(names)
            && names.len() <= MAX_NAMES
            && names.iter().all(|name| name.len() > 1)
        {
            let cause = format!("the header has no column for the {} edge", side.name());
            return Err(line.error(cause, "give each tile all four edges"));
        }
        let Some(order) = SideOrder::among(names) else { return Ok(None) };
        let table = DELIMITERS.into_iter().find_map(|delimiter| {
            let cells: Vec<&str> = line.cells(delimiter).collect();
            Some((delimiter, cells.len(), SideOrder::among(&cells)?))
        });
        Ok(Some(Self { line, columns: names.len(), order, table, is_comment: false }))
    }

    /// Whether a line names the four sides.
    pub(crate) fn is_sure(line: Line<'a>) -> bool {
        matches!(Self::of(line), Ok(Some(_)))
    }

    /// The nearest header above the first tile, whatever rulers and headings stand between them.
    pub(crate) fn above(first: Line<'a>) -> Result<Option<Self>, ReadError> {
        let nearest = |source: Source<'a>| {
            source.lines_above(first).filter_map(|line| Self::of(line).ok().flatten()).last()
        };
        let source = first.source();
        if let Some(header) = nearest(source) {
            return Ok(Some(header));
        }
        source.line_above(first).map(Self::of).transpose()?;
        let comment = nearest(source.with_comments());
        let is_short = |header: &Self| header.columns <= MAX_NAMES + 1;
        Ok(comment.filter(is_short).map(|header| Self { is_comment: true, ..header }))
    }

    /// The four edges of a row that has the header's columns, clockwise from the top. If `sides` is given, they
    /// are taken to be in that order, whatever they are called.
    pub(crate) fn edges(
        self,
        row: Line<'a>,
        fields: &[&'a str],
        sides: Option<SideOrder>,
    ) -> Result<Option<[&'a str; 4]>, ReadError> {
        let from_table = self.table.and_then(|(delimiter, width, order)| {
            let cells: Vec<&str> = row.cells(delimiter).take(width + 1).collect();
            (cells.len() == width).then(|| order.pick(&cells, sides))
        });
        let Some(edges) = from_table else {
            let has_columns = fields.len() == self.columns && !self.is_comment;
            return Ok(has_columns.then(|| self.order.pick(fields, sides)));
        };
        match Side::ALL.into_iter().zip(edges).find(|(_, cell)| cell.is_empty()) {
            None => Ok(Some(edges)),
            Some((side, cell)) => {
                let cause = format!("the cell for the {} edge is empty", side.name());
                Err(row.source().error(cell, cause, "give each tile all four edges"))
            }
        }
    }

    /// Whether it has a column besides the sides, so that a row of four values may have lost one.
    pub(crate) fn has_other_columns(self) -> bool {
        self.columns > 4 || self.table.is_some_and(|(_, cells, _)| cells > 4)
    }

    /// The order for rows that hold their edges alone, and a note if that is a guess.
    pub(crate) fn order_of_bare_rows(self) -> (SideOrder, Option<String>) {
        let named = self.order.without_gaps();
        let is_meant = self.columns <= MAX_NAMES && !self.is_comment;
        let order = if is_meant { named } else { SideOrder::CLOCKWISE };
        let note = (named != SideOrder::CLOCKWISE && !(is_meant && self.columns == 4)).then(|| {
            let title = quoted(self.line.text().trim_end());
            let reading = if is_meant { "in its order" } else { "as top, right, bottom, left" };
            format!("{title} names the sides, but the tiles don't have its columns: they are read {reading}")
        });
        (order, note)
    }
}
