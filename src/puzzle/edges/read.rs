//! Reads the lines of an edges file: titles, an optional size and header, and then a tile a line.

use rustc_hash::FxHashSet;

use super::palette::Palette;
use super::sides::SideOrder;
use crate::engine::tiles::Edges;
use crate::grid::Size;
use crate::text::{Line, ReadError, Source, Syntax, parse_number, plural, quoted};

/// Brackets part the tiles of a list on one line. A slash may be inside a color, so it doesn't.
const EDGES: &Syntax = &Syntax::new(b",;\"|[](){}", |rest| !is_hex_color(rest));
const TILE_FORMS: &str =
    "write a tile's four edges clockwise from the top: 1 0 0 2, AbDC, or star/top,moon/bottom,…";

/// What a file lists.
pub(super) struct Listing<'a> {
    pub(super) source: Source<'a>,
    /// The size line, and what it says.
    pub(super) size: Option<(Line<'a>, Size)>,
    pub(super) tiles: Vec<Edges>,
    pub(super) palette: Palette,
}

fn is_hex_color(rest: &str) -> bool {
    rest.bytes().skip(1).take_while(u8::is_ascii_alphanumeric).count() == 6
        && rest.bytes().skip(1).take(6).all(|byte| byte.is_ascii_hexdigit())
}

/// The fields of a line. Names may hold spaces where commas, semicolons or tabs part them.
fn fields(line: Line<'_>) -> Vec<&str> {
    let words: Vec<&str> = line.words().filter(|&word| word != "/").collect();
    let delimiter = [';', ',', '\t'].into_iter().find(|&delimiter| line.text().contains(delimiter));
    let cells = delimiter
        .into_iter()
        .flat_map(|delimiter| line.text().split(delimiter))
        .filter_map(|cell| line.part(cell).trimmed());
    let cells: Vec<&str> = cells.collect();
    let has_spaced_name =
        |cell: &&str| line.part(cell).words().count() > 1 && cell.contains(char::is_alphabetic);
    if cells.len() >= 4
        && cells.iter().any(has_spaced_name)
        && cells.iter().all(|cell| !is_packed(line.part(cell).words()))
    {
        cells
    } else {
        words
    }
}

/// Whether words are tiles of four characters each, rather than colors.
fn is_packed<'a>(words: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_four = |word: &str| word.len() == 4 && word.bytes().all(|byte| byte.is_ascii_alphanumeric());
    // `Blue` and `BLUE` are names; `bLuE` is not.
    let is_jumbled = |word: &str| word[1..].contains(char::is_uppercase) && word.contains(char::is_lowercase);
    words.clone().all(is_four)
        && (!matches!(words.clone().count(), 4 | 5) || words.filter(|word| is_jumbled(word)).count() > 0)
}

fn size_line(fields: &[&str]) -> Option<Size> {
    match fields {
        [size] if size.contains(['x', 'X', '×']) => size.parse().ok(),
        [width, height] | [width, "x" | "X" | "×", height] => {
            Some(Size::new(parse_number(width)? as usize, parse_number(height)? as usize))
        }
        _ => None,
    }
}

/// The number of lines above the tiles that are titles or a header.
fn title_lines(lines: &[(Line<'_>, Vec<&str>)]) -> usize {
    let Some((_, last)) = lines.last() else { return 0 };
    let has_numbers = last.iter().all(|field| parse_number(field).is_some());
    let colors = |fields: &[&str]| {
        fields.iter().map(|field| field.split('/').next().unwrap_or(field).to_lowercase()).collect::<Vec<_>>()
    };
    let is_title = |index: usize| {
        let (line, fields) = &lines[index];
        if size_line(fields).is_some() {
            false
        } else if has_numbers || line.is_heading() {
            line.is_title()
        } else if is_packed(last.iter().copied()) {
            // One slip in a tile of letters must not make it a title.
            let is_near_tile = |word: &&str| (3..=5).contains(&word.len()) && !line.is_heading();
            let letters: FxHashSet<char> = lines[index + 1..]
                .iter()
                .flat_map(|(line, _)| line.text().to_lowercase().chars().collect::<Vec<_>>())
                .collect();
            let strangers = line
                .words()
                .flat_map(str::chars)
                .filter(|letter| !letters.contains(&letter.to_ascii_lowercase()))
                .count();
            !(fields.len() == last.len() && is_packed(fields.iter().copied())
                || fields.iter().all(is_near_tile) && strangers <= 1)
        } else {
            // A tile shares a color with some other tile; a title shares none.
            let own = colors(fields);
            let shared = |(_, later): &(Line<'_>, Vec<&str>)| {
                colors(later).iter().any(|color| own.contains(color) && parse_number(color).is_none())
            };
            let looks_like_data =
                fields.iter().filter(|field| field.contains('/') || parse_number(field).is_some()).count()
                    > 2;
            !looks_like_data && (fields.len() < 3 || !lines[index + 1..].iter().any(shared))
        }
    };
    (0..lines.len() - 1).take(64).take_while(|&index| is_title(index)).count()
}

pub(super) fn listing(text: &str, sides: Option<SideOrder>) -> Result<Listing<'_>, ReadError> {
    let source = Source::new(text, EDGES);
    let all: Vec<(Line<'_>, Vec<&str>)> =
        source.lines_from(|_| true).map(|line| (line, fields(line))).collect();
    let (mut size, mut header, mut lines) = (None, None, &all[..]);
    // A header may stand above the size line or below it.
    loop {
        let (titles, rest) = lines.split_at(title_lines(lines));
        let named_sides = titles.last().and_then(|(_, names)| Some((names.len(), SideOrder::among(names)?)));
        (header, lines) = (named_sides.or(header), rest);
        match lines.first().and_then(|(line, fields)| Some((*line, size_line(fields)?))) {
            Some(found) if size.is_none() => (size, lines) = (Some(found), &lines[1..]),
            _ => break,
        }
    }
    let Some((_, last)) = lines.last() else {
        return Err(source.error_at_end("the file has no tiles", TILE_FORMS));
    };

    let mut words: Vec<&str> = Vec::new();
    let usual = lines[lines.len() / 2].1.len();
    for (line, fields) in lines {
        let is_alone = lines.len() == 1;
        let packed = match &fields[..] {
            [label, tile] if label.len() != 4 && parse_number(label).is_some() && last.len() == 2 => {
                std::slice::from_ref(tile)
            }
            fields => fields,
        };
        match (header, &fields[..]) {
            (Some((columns, order)), _) if fields.len() == columns => {
                words.extend(order.columns().map(|column| fields[column]))
            }
            _ if is_packed(packed.iter().copied())
                || (is_alone && packed.iter().all(|word| is_packed([*word].into_iter()))) =>
            {
                words.extend(packed.iter().flat_map(|tile| tile.split_inclusive(|_| true)));
            }
            (None, [_label, edges @ ..])
                if fields.len() == 5
                    && usual == 5
                    && lines.iter().take(3).all(|(_, fields)| fields.len() == 5) =>
            {
                words.extend(edges)
            }
            (None, edges) if edges.len() == usual && usual.is_multiple_of(4) => words.extend(edges),
            (None, [width, height, edges @ ..])
                if is_alone
                    && size.is_none()
                    && edges.len().is_multiple_of(4)
                    && size_line(&[width, height]).is_some() =>
            {
                size = size_line(&[width, height]).map(|size| (*line, size));
                words.extend(edges);
            }
            _ => return Err(wrong_length(*line, fields, header.map_or(usual, |(columns, _)| columns))),
        }
    }
    let (palette, colors) = Palette::read(source, &words)?;
    let order = sides.or(header.map(|(_, order)| order.alone())).unwrap_or(SideOrder::CLOCKWISE);
    Ok(Listing {
        source,
        size,
        tiles: colors.as_chunks().0.iter().map(|&tile| order.clockwise(tile)).collect(),
        palette,
    })
}

fn wrong_length(line: Line<'_>, fields: &[&str], usual: usize) -> ReadError {
    let expected = if usual >= 5 && fields.len() != usual { usual } else { 4 };
    let cause = format!("this line has {}, where {expected} were expected", plural(fields.len(), "field"));
    match fields {
        [word] => line.error(format!("{} is not a tile", quoted(word)), TILE_FORMS),
        _ if fields.len() > expected => line.source().error(fields[expected], cause, TILE_FORMS),
        _ => line.error_at_end(cause, TILE_FORMS),
    }
}
