//! Reads grids of clocks, in hours or in quarter turns, and lists of moves.

use super::count_line::{count_line, misplaced_count, wrong_count};
use super::{Answer, Form, Options, Puzzle};
use crate::limits;
use crate::puzzle::Cases;
use crate::puzzle::answer_lines::read_answer_lines;
use crate::puzzle::answers::below_titles;
use crate::puzzle::incidental::Incidental;
use crate::text::{Line, ReadError, Source, Syntax, parse_number, plural, quoted};

const LAYOUT: &str = "write a grid as 3 rows of 3 clocks, or as one line of 9";

/// The first word of a file that can only be in hours, and the first that can only be in quarters.
#[derive(Default)]
struct Evidence<'a> {
    hours: Option<&'a str>,
    quarters: Option<&'a str>,
}

pub(super) fn cases(text: &str, options: &Options) -> Result<Cases<Puzzle>, ReadError> {
    let source = Source::new(text, Syntax::NUMBERS);
    grids(source, options).map_err(|error| misplaced_count(source.data_lines()).unwrap_or(error))
}

fn grids(source: Source, options: &Options) -> Result<Cases<Puzzle>, ReadError> {
    let mut evidence = Evidence::default();
    let (mut grids, mut grid, mut filled) = (Vec::new(), [0; 9], 0);
    // The number of clocks on each line of the grid that is being read.
    let mut row_length = 0;
    let mut lines = source.data_lines();
    let order =
        lines.clone().next().and_then(|first| source.lines_above(first).filter_map(column_order).last());
    let titles = lines.note_on_titles(|line| column_order(line).is_some());
    let count = count_line(&mut lines);
    for line in lines {
        let (start, line) = (filled, if filled == 0 { line.without_case_label() } else { line });
        for word in line.words() {
            let Some(value @ (0..=3 | 6 | 9 | 12)) = parse_number(word) else {
                if filled == 0 && line.is_case_heading() {
                    break;
                }
                let remedy = "expected 12, 3, 6 or 9, or else quarter turns from 0 to 3";
                return Err(source.error(word, format!("{} is not a clock", quoted(word)), remedy));
            };
            if filled == 9 || (start > 0 && filled - start == row_length) {
                let cause = match start {
                    0 => "this row has too many clocks".into(),
                    _ => format!("this row has too many clocks: the one above has {row_length}"),
                };
                return Err(source.error(word, cause, LAYOUT));
            }
            match value {
                0..=2 => evidence.quarters = evidence.quarters.or(Some(word)),
                3 => {}
                _ => evidence.hours = evidence.hours.or(Some(word)),
            }
            grid[filled] = value as u8;
            filled += 1;
        }
        let length = filled - start;
        if start == 0 {
            row_length = length;
        }
        if !matches!(length, 0 | 1 | 3 | 9) {
            return Err(ragged(line, length));
        }
        if length != row_length {
            let cause =
                format!("this row has {}, and the one above has {row_length}", plural(length, "clock"));
            return Err(line.error_at_end(cause, LAYOUT));
        }
        if length == 9 {
            refuse_uneven_rows(line)?;
        }
        if filled == 9 {
            if grids.len() == limits::CASES {
                return Err(line.over_limit(limits::CASES, "cases"));
            }
            grids.push(order.map_or(grid, |order| order.map(|column| grid[column])));
            filled = 0;
        }
    }
    if filled > 0 || grids.is_empty() {
        return Err(source.error_at_end(format!("the file ends after {filled} of a grid's 9 clocks"), LAYOUT));
    }
    if let Some((line, count)) = count.filter(|&(_, count)| count as usize != grids.len()) {
        return Err(wrong_count(line, count, grids.len()));
    }
    let mut cases = in_their_unit(source, grids, &evidence, options)?;
    cases.notes.extend(titles);
    Ok(cases)
}

/// The place of each clock in a row, if a header names all of A to I.
fn column_order(header: Line) -> Option<[usize; 9]> {
    let is_clock = |name: &&str| matches!(name.as_bytes(), [b'A'..=b'I' | b'a'..=b'i']);
    let names: [&str; 9] = header.words().filter(is_clock).take(10).collect::<Vec<_>>().try_into().ok()?;
    let column = |clock: u8| names.iter().position(|name| name.as_bytes().eq_ignore_ascii_case(&[clock]));
    (b'A'..=b'I').map(column).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn ragged(line: Line, length: usize) -> ReadError {
    let cause = format!("this row has {}", plural(length, "clock"));
    match line.words().nth(3).filter(|_| length < 6) {
        Some(extra) => line.source().error(extra, cause, LAYOUT),
        None => line.error_at_end(cause, LAYOUT),
    }
}

/// Rows on one line, as in `9 9 12 / 6 6 6 / 6 3 6`, must be even too.
fn refuse_uneven_rows(line: Line) -> Result<(), ReadError> {
    if !line.text().bytes().any(|byte| matches!(byte, b'/' | b']')) {
        return Ok(());
    }
    let rows = line.text().split(['/', ']']).map(|row| (line.part(row), line.part(row).words().count()));
    if rows.clone().all(|(_, length)| length <= 1) {
        return Ok(());
    }
    rows.filter(|&(_, length)| !matches!(length, 0 | 3 | 9))
        .try_for_each(|(row, length)| Err(ragged(row, length)))
}

fn in_their_unit(
    source: Source,
    grids: Vec<[u8; 9]>,
    evidence: &Evidence,
    options: &Options,
) -> Result<Cases<Puzzle>, ReadError> {
    let in_quarters = options.quarters || evidence.quarters.is_some();
    match (evidence.hours, evidence.quarters) {
        (Some(hour), _) if options.quarters => {
            let cause = format!("{} is not a number of quarter turns", quoted(hour));
            return Err(source.error(hour, cause, "expected 0 to 3; leave out ‹quarters› for hours"));
        }
        (Some(hour), Some(quarter)) => return Err(mixed_units(source, &grids, hour, quarter)),
        _ => {}
    }
    let quarters = |grid: [u8; 9]| if in_quarters { grid } else { grid.map(|hour| hour / 3) };
    let form = if in_quarters { Form::Ioi { prints_quarters: false } } else { Form::Usaco };
    let mut cases = Cases::new(
        grids.into_iter().map(|grid| Puzzle::from_quarters(quarters(grid)).in_form(form)).collect(),
    );
    if !in_quarters && evidence.hours.is_none() {
        cases
            .notes
            .push("every clock is 3, read as 3 o'clock; ‹quarters› reads it as 3 quarter turns".into());
    }
    Ok(cases)
}

/// Points at the unit that fewer clocks are in, as that is likely the slip.
fn mixed_units(source: Source, grids: &[[u8; 9]], hour: &str, quarter: &str) -> ReadError {
    let count = |test: fn(&&u8) -> bool| grids.as_flattened().iter().filter(test).count();
    let (odd, other) = if count(|&&value| value > 3) < count(|&&value| value < 3) {
        (hour, quarter)
    } else {
        (quarter, hour)
    };
    source.error(
        odd,
        format!("{} and {} mix hours with quarter turns", quoted(odd), quoted(other)),
        "write every clock as 12, 3, 6 or 9, or every clock as 0 to 3",
    )
}

pub(super) fn answers(puzzles: &[Puzzle], text: &str) -> Result<Vec<Option<Answer>>, ReadError> {
    let source = Source::new(text, Syntax::NUMBERS);
    let lines = below_titles(source, |line| !line.is_title());
    let is_solved = |puzzle: &Puzzle| puzzle.quarters == [0; 9];
    read_answer_lines(source, lines, puzzles, is_solved, |puzzle, line| {
        let digits = line.words().flat_map(str::bytes);
        if puzzle.is_in_ioi_form() && digits.clone().all(|byte| byte.is_ascii_digit()) {
            let moves = digits.map(|digit| (digit - b'0').into()).collect();
            return Ok(Answer { moves, is_unspaced: Incidental(line.words().count() == 1) });
        }
        let number = |word| {
            let cause = || format!("{} is not a move", quoted(word));
            parse_number(word).ok_or_else(|| source.error(word, cause(), "expected a number from 1 to 9"))
        };
        line.words().map(number).collect::<Result<_, _>>().map(Answer::new)
    })
}
