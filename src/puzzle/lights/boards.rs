//! Makes boards of the rows of a file: one, or with a size as many as there are.

use super::Puzzle;
use super::grid::{Gap, Grid, Run};
use super::outline::Outline;
use super::setup::Setup;
use crate::grid::Size;
use crate::limits;
use crate::puzzle::Cases;
use crate::text::{ReadError, plural};

/// The grid has a row.
pub(super) fn cut(grid: Grid, setup: &Setup) -> Result<Cases<Puzzle>, ReadError> {
    let (outlines, notes) = match setup.options.size {
        Some(size) => (of_size(&grid, size, setup)?, Vec::new()),
        None => {
            let several = note_on_several(&grid, setup.is_hex())?;
            let outline = whole(&grid, setup.is_hex())?;
            (vec![outline], several.into_iter().chain(note_on_one_line(&grid, setup)).collect())
        }
    };
    let Grid { mut values, mut holes, .. } = grid;
    let mut puzzles = Vec::with_capacity(outlines.len());
    // From the back, so that the cells of a single board are never copied.
    for mut outline in outlines.into_iter().rev() {
        let start = values.len() - outline.cells();
        outline.holes =
            holes.drain(holes.partition_point(|&hole| hole < start)..).map(|hole| hole - start).collect();
        let cells = if start == 0 { std::mem::take(&mut values) } else { values.split_off(start) };
        puzzles.push(setup.puzzle(outline, cells)?);
    }
    puzzles.reverse();
    Ok(Cases { puzzles, notes })
}

/// All the rows as one board, less its holes.
pub(super) fn whole(grid: &Grid, is_hex: bool) -> Result<Outline, ReadError> {
    match is_hex {
        true => {
            grid.misplaced_hex_row(grid.height).map_or_else(|| Ok(Outline::centered(grid.lengths())), Err)
        }
        false => grid.unevenness().map_or(Ok(Outline::rectangle(grid.size())), Err),
    }
}

/// The runs that seem to start another board. Gaps under every row are only a way of spacing them.
fn breaks<'g, 'a>(grid: &'g Grid<'a>, least: Gap) -> Vec<&'g Run<'a>> {
    let from = |least: Gap| grid.runs[1..].iter().filter(|run| run.gap >= least).collect::<Vec<_>>();
    Some(from(least)).filter(|breaks| breaks.len() + 1 < grid.height).unwrap_or_default()
}

fn note_on_several(grid: &Grid, is_hex: bool) -> Result<Option<String>, ReadError> {
    let size_above = |run: &Run| Size::new(grid.lengths().take(run.row).max().unwrap_or(0), run.row);
    let are_alike = |breaks: &Vec<&Run>| {
        let height = grid.height / (breaks.len() + 1);
        breaks
            .iter()
            .map(|run| run.row)
            .chain([grid.height])
            .eq((1..=breaks.len() + 1).map(|board| board * height))
    };
    let surest = [Gap::Array, Gap::Line].map(|least| breaks(grid, least)).into_iter();
    let mut candidates = surest.chain(Some(breaks(grid, Gap::Comment)).filter(are_alike));
    let Some(run) = candidates.find_map(|breaks| breaks.first().copied()) else { return Ok(None) };
    let advice = format!("‹size {}› reads several boards as a case each", size_above(run));
    let sign = match run.gap {
        Gap::Array => return Err(run.first.error("a second board starts here", advice)),
        _ if is_hex && whole(grid, true).is_err() => {
            return Err(run.first.error("a second board seems to start here", advice));
        }
        Gap::Blank => "empty line",
        Gap::Line => "line break",
        _ => "comment",
    };
    Ok(Some(format!(
        "the {sign} after row {} is passed over, and the file is read as one board; {advice}",
        run.row
    )))
}

fn note_on_one_line(grid: &Grid, setup: &Setup) -> Option<String> {
    let side = grid.values.len().isqrt();
    (grid.is_one_line() && side > 2 && side * side == grid.values.len() && !setup.is_hex()).then(|| {
        format!("the cells are read as a {} board; ‹size {side}› makes a square of them", grid.size())
    })
}

fn of_size(grid: &Grid, size: Size, setup: &Setup) -> Result<Vec<Outline>, ReadError> {
    let usual = setup.outline(size).ok();
    let (cells, last) = (usual.as_ref().map(Outline::cells), &grid.runs[grid.runs.len() - 1]);
    let is_folded = grid.is_one_line() && cells == Some(grid.values.len());
    let has_one_a_line = cells == Some(grid.runs[0].length) && size.height > 1;
    let boards = if is_folded {
        1
    } else if has_one_a_line {
        grid.height
    } else {
        grid.height / size.height.max(1)
    };
    if boards > limits::CASES {
        return Err(last.first.over_limit(limits::CASES, "cases"));
    }
    let mismatch = |run: &Run| {
        let cause = match grid.unevenness() {
            None => format!("the board is {}, and ‹size› says {size}", grid.size()),
            Some(_) => format!("{}, and ‹size› says {size}", run.description()),
        };
        run.first.error(cause, "correct the board, or ‹size›, which gives the width first")
    };
    if let Some(usual) = usual.filter(|_| is_folded || has_one_a_line) {
        let odd = grid.runs.iter().find(|run| !is_folded && run.length != usual.cells());
        return odd.map_or_else(|| Ok(vec![usual; boards]), |run| Err(mismatch(run)));
    }
    let is_odd = |run: &&Run| run.length > size.width || (run.length < size.width && !setup.is_hex());
    if let Some(run) = grid.runs.iter().find(is_odd).or((boards == 0).then_some(last)) {
        return Err(mismatch(run));
    }
    let inside = breaks(grid, Gap::Line).into_iter().find(|run| !run.row.is_multiple_of(size.height));
    if let Some(run) = inside.filter(|_| grid.height > size.height) {
        let cause = format!(
            "a board seems to start here, when the one above has {}",
            plural(run.row % size.height, "row")
        );
        return Err(run
            .first
            .error(cause, format!("‹size› says {size}: give each board {}", plural(size.height, "row"))));
    }
    if !grid.height.is_multiple_of(size.height) {
        let cause =
            format!("the file has {}, which do not make whole boards of {size}", plural(grid.height, "row"));
        return Err(last
            .first
            .source()
            .error_at_end(cause, "correct the boards, or ‹size›, which gives the width first"));
    }
    if !setup.is_hex() {
        return Ok(vec![Outline::rectangle(size); boards]);
    }
    let mut lengths = grid.lengths();
    let outlines: Vec<_> =
        (0..boards).map(|_| Outline::centered(lengths.by_ref().take(size.height))).collect();
    match (grid.misplaced_hex_row(size.height), outlines.iter().position(|outline| outline.size != size)) {
        (Some(error), _) => Err(error),
        (_, Some(board)) => Err(ReadError::new(
            format!("board {} is {}, and ‹size› says {size}", board + 1, outlines[board].size),
            "give ‹size WxH› the longest row and the number of rows",
        )),
        _ => Ok(outlines),
    }
}
