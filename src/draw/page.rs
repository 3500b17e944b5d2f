//! Lays sections out as one scene: titles, rows of panels, notes, and sheets to print.

use super::color::{INK, MUTED, RED, Rgb};
use super::scene::{Paint, Scene, Text, column_and_row};
use super::section::{Flow, Panel, Section};
use super::{font, label};

pub(super) const MILLIMETER: f32 = 96.0 / 25.4;
/// Leaves 12 mm or more on every side of both A4 and Letter paper.
const SHEET: (f32, f32) = (186.0 * MILLIMETER, 250.0 * MILLIMETER);
const LARGEST_PIECE: f32 = 60.0 * MILLIMETER;
const SMALLEST_PIECE: f32 = 9.0 * MILLIMETER;
const MARGIN: f32 = 24.0;
const GAP: f32 = 20.0;
const CAPTION: f32 = 22.0;
const NOTE: f32 = 12.0;
const NOTES_GAP: f32 = 14.0;
/// The widths that a picture keeps between, where its figures allow.
const NARROWEST: f32 = 280.0;
const WIDEST: f32 = 1000.0;

pub(super) struct Page {
    pub scene: Scene,
    pub is_for_print: bool,
}

pub(super) fn lay_out(sections: &[Section]) -> Page {
    let sheets: Option<Vec<_>> = sections.iter().map(sheet).collect();
    let is_for_print = sheets.is_some();
    let parts = sheets.unwrap_or_else(|| sections.iter().map(plain).collect());
    let columns = if is_for_print { 1 } else { columns_for(&parts, 0.0) };
    Page { scene: grid(parts, columns, 0.0), is_for_print }
}

fn plain(section: &Section) -> Scene {
    let panels: Vec<_> = section.panels.iter().map(captioned).collect();
    let columns = if let Flow::Columns(columns) = section.flow { columns } else { columns_for(&panels, GAP) };
    let body = grid(panels, columns, GAP);
    // Words grow with a large board, which is viewed from further away.
    let zoom = (body.width / WIDEST).max(1.0);
    let width = body.width.max(NARROWEST) / zoom;
    let (head, foot) = (heading(section, width), notes(section, width));
    let top = (MARGIN + head.height) * zoom;
    let bottom = top + body.height;
    let mut scene =
        Scene::new(((width + 2.0 * MARGIN) * zoom).ceil(), (bottom + (foot.height + MARGIN) * zoom).ceil());
    scene.place(head, (MARGIN * zoom, MARGIN * zoom), zoom);
    scene.place(body, (MARGIN * zoom, top), 1.0);
    scene.place(foot, (MARGIN * zoom, bottom), zoom);
    scene
}

/// The pieces as large as one page allows, between lines to cut along; or nothing if they are too many.
fn sheet(section: &Section) -> Option<Scene> {
    let Flow::Sheet(_) = section.flow else { return None };
    let width = SHEET.0 - 2.0 * MARGIN;
    let (head, mut foot) = (heading(section, width), notes(section, width));
    foot.height = foot.height.max(NOTES_GAP);
    write_lines(&mut foot, "Cut along the dashed lines.", NOTE, MUTED);
    let (top, count) = (MARGIN + head.height, section.panels.len());
    let height = SHEET.1 - top - foot.height - MARGIN / 2.0;
    let pitch_for = |columns: usize| (width / columns as f32).min(height / count.div_ceil(columns) as f32);
    let columns = (1..=count).max_by(|&a, &b| pitch_for(a).total_cmp(&pitch_for(b)))?;
    let has_captions = !section.panels[0].caption.is_empty();
    let gap = pitch_for(columns).min(LARGEST_PIECE) * if has_captions { 0.14 } else { 0.08 };
    let side = (pitch_for(columns) - gap).min(LARGEST_PIECE);
    if side < SMALLEST_PIECE {
        return None;
    }
    let pieces: Vec<_> =
        section.panels.iter().map(|panel| (panel.caption.as_str(), panel.figure.scene())).collect();
    let scale = side / pieces[0].1.width;
    let body = between_cuts(pieces, columns, scale, gap);
    let down = body.height;
    let mut scene = Scene::new(SHEET.0, SHEET.1);
    scene.place(head, (MARGIN, MARGIN), 1.0);
    scene.place(body, (MARGIN - gap.min(2.0 * MARGIN) / 2.0, top - gap / 4.0), 1.0);
    scene.place(foot, (MARGIN, top + down - gap / 2.0), 1.0);
    Some(scene)
}

/// Pieces with their captions, `gap` apart, and a dashed line along each side of every row and column.
pub(super) fn between_cuts(pieces: Vec<(&str, Scene)>, columns: usize, scale: f32, gap: f32) -> Scene {
    let (cell, rows) = (largest(pieces.iter().map(|piece| &piece.1)), pieces.len().div_ceil(columns));
    let pitch = (cell.0 * scale + gap, cell.1 * scale + gap);
    let (across, down) = (columns as f32 * pitch.0 + gap, rows as f32 * pitch.1 + gap);
    let mut scene = Scene::new(across, down);
    let cuts = |pieces, pitch: f32| {
        (0..pieces).flat_map(move |piece| [gap, pitch].map(|edge| piece as f32 * pitch + edge))
    };
    cuts(columns, pitch.0).for_each(|x| scene.path([(x, 0.0), (x, down)], Paint::Dashes(MUTED, 0.6)));
    cuts(rows, pitch.1).for_each(|y| scene.path([(0.0, y), (across, y)], Paint::Dashes(MUTED, 0.6)));
    for (index, (caption, piece)) in pieces.into_iter().enumerate() {
        let (column, row) = column_and_row(index, columns);
        let (x, y) = (gap + column * pitch.0, gap + row * pitch.1);
        scene.place(piece, (x, y), scale);
        let above = (x + (pitch.0 - gap) / 2.0, y - gap * 0.4);
        scene.text(Text::centered(caption, above, (gap * 0.6).min(13.0), INK).within(pitch.0));
    }
    scene
}

fn heading(section: &Section, width: f32) -> Scene {
    let mut scene = Scene::new(width, 0.0);
    write_lines(&mut scene, &section.title, 20.0, INK);
    write_lines(&mut scene, &section.summary, 13.0, MUTED);
    write_lines(&mut scene, section.warning.unwrap_or_default(), 15.0, RED);
    scene.height += 12.0;
    scene
}

fn notes(section: &Section, width: f32) -> Scene {
    let mut scene = Scene::new(width, if section.notes.is_empty() { 0.0 } else { NOTES_GAP });
    section.notes.iter().for_each(|note| write_lines(&mut scene, note, NOTE, MUTED));
    scene
}

/// Adds a paragraph at the bottom.
pub(super) fn write_lines(scene: &mut Scene, text: &str, size: f32, color: Rgb) {
    let width = scene.width;
    for line in label::wrapped(text, |line| font::width(line) * size <= width) {
        scene.text(Text::starting(&line, (0.0, scene.height + size * 0.6), size, color).within(width));
        scene.height += size * 1.45;
    }
}

fn captioned(panel: &Panel) -> Scene {
    let figure = panel.figure.scene();
    if panel.caption.is_empty() {
        return figure;
    }
    let zoom = (2.0 * figure.width / WIDEST).max(1.0);
    let mut scene = Scene::new(figure.width, figure.height + CAPTION * zoom);
    scene.text(Text::starting(&panel.caption, (1.0, 9.0 * zoom), 13.0 * zoom, INK).within(figure.width));
    scene.place(figure, (0.0, CAPTION * zoom), 1.0);
    scene
}

/// Rows of even length, that are no wider than a screen unless the picture would be far taller than that.
fn columns_for(parts: &[Scene], gap: f32) -> usize {
    let (width, height) = largest(parts);
    let for_square = (parts.len() as f32 * height / width).sqrt().ceil();
    let most = ((WIDEST + gap) / (width + gap)).max(for_square).max(1.0) as usize;
    parts.len().div_ceil(parts.len().div_ceil(most))
}

pub(super) fn largest<'a>(parts: impl IntoIterator<Item = &'a Scene>) -> (f32, f32) {
    parts
        .into_iter()
        .fold((0.0, 0.0), |(width, height), part| (part.width.max(width), part.height.max(height)))
}

fn grid(parts: Vec<Scene>, columns: usize, gap: f32) -> Scene {
    let pitch = largest(&parts).0 + gap;
    let (mut scene, mut top) = (Scene::new(columns as f32 * pitch - gap, -gap), 0.0);
    for (index, part) in parts.into_iter().enumerate() {
        if index % columns == 0 {
            top = scene.height + gap;
        }
        scene.height = scene.height.max(top + part.height);
        scene.place(part, ((index % columns) as f32 * pitch, top), 1.0);
    }
    scene
}
