//! Lays sections out for a terminal. Panels wrap; one that is too wide is packed, and then cut into bands.

use super::block::{Block, Line, Style};
use super::color::RED;
use super::figures::Spacing;
use super::label;
use super::section::{Flow, Panel, Section};

const GAP: usize = 3;

pub(super) fn lay_out(sections: &[Section], width: usize) -> Block {
    let mut lines = Vec::new();
    for section in sections {
        lines.extend(paragraph(&section.title, Style::Bold, width));
        lines.extend(paragraph(&section.summary, Style::Plain, width));
        lines.extend(paragraph(section.warning.unwrap_or_default(), Style::On(RED), width));
        let fits = |rows: &Vec<Block>| rows.iter().all(|row| row.width() <= width);
        let roomy = Some(rows(section, Spacing::Roomy, width)).filter(fits);
        let has_captions = !section.panels[0].caption.is_empty();
        for (index, row) in
            roomy.unwrap_or_else(|| rows(section, Spacing::Packed, width)).into_iter().enumerate()
        {
            lines.extend((index == 0 || has_captions).then(Line::default));
            for (index, band) in row.bands(width).into_iter().enumerate() {
                if index > 0 {
                    lines.extend(paragraph("continued:", Style::Faint, width));
                }
                lines.extend(band);
            }
        }
        lines.extend(section.notes.first().map(|_| Line::default()));
        lines.extend(section.notes.iter().flat_map(|note| paragraph(note, Style::Faint, width)));
        lines.push(Line::default());
    }
    lines.pop();
    Block { lines, breaks: Vec::new() }
}

fn paragraph(text: &str, style: Style, width: usize) -> Vec<Line> {
    let lines = label::wrapped(text, |line| label::columns(line) <= width);
    let cut = |line: &String| {
        Block { lines: vec![Line::of(&line.replace('\u{a0}', " "), style)], breaks: Vec::new() }.bands(width)
    };
    lines.iter().flat_map(cut).flatten().collect()
}

fn rows(section: &Section, spacing: Spacing, width: usize) -> Vec<Block> {
    let panels: Vec<_> = section.panels.iter().map(|panel| captioned(panel, spacing, width)).collect();
    let pitch = panels.iter().map(Block::width).max().unwrap_or(0) + GAP;
    let fitting = (width.saturating_add(GAP) / pitch).max(1);
    let columns = match section.flow {
        Flow::Wrap => fitting,
        Flow::Columns(columns) => columns,
        Flow::Sheet(columns) => columns.min(fitting),
    };
    if columns == 1 { panels } else { panels.chunks(columns).map(|row| Block::row(row, pitch)).collect() }
}

fn captioned(panel: &Panel, spacing: Spacing, width: usize) -> Block {
    let mut block = panel.figure.block(spacing);
    block.lines.splice(..0, paragraph(&panel.caption, Style::Bold, width));
    block
}
