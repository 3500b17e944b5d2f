//! Lays sections out for a terminal. Panels wrap; one that is too wide is packed, and then cut into bands.

use super::block::{Block, Line, Style};
use super::color::RED;
use super::figures::Spacing;
use super::label;
use super::section::{Flow, Panel, Section};

const GAP: usize = 3;

pub fn lay_out(sections: &[Section], width: usize) -> Block {
    let mut lines = Vec::new();
    for section in sections {
        lines.extend(paragraph(&section.title, Style::Bold, width));
        lines.extend(paragraph(&section.summary, Style::Plain, width));
        lines.extend(paragraph(section.warning.unwrap_or_default(), Style::on(RED), width));
        let fitting = Some(body(section, Spacing::Roomy, width)).filter(|body| body.width() <= width);
        let bands = fitting.unwrap_or_else(|| body(section, Spacing::Packed, width)).bands(width);
        for (index, band) in bands.into_iter().enumerate() {
            lines.push(Line::default());
            if index > 0 {
                lines.extend(paragraph("continued to the right:", Style::Faint, width));
            }
            lines.extend(band);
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
    let cut = |line: &String| Block { lines: vec![Line::of(line, style)], breaks: Vec::new() }.bands(width);
    lines.iter().flat_map(cut).flatten().collect()
}

fn body(section: &Section, spacing: Spacing, width: usize) -> Block {
    let panels: Vec<_> = section.panels.iter().map(|panel| captioned(panel, spacing, width)).collect();
    let pitch = panels.iter().map(Block::width).max().unwrap_or(0) + GAP;
    let fitting = (width.saturating_add(GAP) / pitch).max(1);
    let columns = match section.flow {
        Flow::Wrap => fitting,
        Flow::Columns(columns) => columns,
        Flow::Sheet(columns) => columns.min(fitting),
    };
    let mut body = Block::default();
    for (index, panels) in panels.chunks(columns).enumerate() {
        let row = Block::row(panels, pitch);
        if index == 0 {
            body.breaks = if let [only] = panels { only.breaks.clone() } else { row.breaks };
        } else if !section.panels[0].caption.is_empty() {
            body.lines.push(Line::default());
        }
        body.lines.extend(row.lines);
    }
    body
}

fn captioned(panel: &Panel, spacing: Spacing, width: usize) -> Block {
    let mut block = panel.figure.block(spacing);
    block.lines.splice(..0, paragraph(&panel.caption, Style::Bold, width));
    block
}
