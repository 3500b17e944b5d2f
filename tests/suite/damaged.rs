//! Each line of a good file is damaged in turn: an error must point at that line, and not contradict itself.

use ninefold::{ReadError, Solvable, edges, photos, tetravex};

const TILES: &str = "6 5 1 3\n7 9 0 8\n7 7 0 9\n4 6 7 1\n1 1 7 7\n5 2 1 7\n1 5 5 6\n9 0 4 5\n8 5 1 0\n";
const PHOTOS: &str = include_str!("../samples/photos.in");

/// A row with a value lost, gained or mistyped, at either end.
fn damaged(row: &str) -> Vec<String> {
    let gap = [",", " "].into_iter().find(|gap| row.contains(gap)).unwrap_or("");
    let values: Vec<&str> =
        if gap.is_empty() { row.split_inclusive(|_| true).collect() } else { row.split(gap).collect() };
    let (last, end) = (values[values.len() - 1], values.len() - 1);
    let changes = [
        &values[1..],
        &values[..end],
        &values[..values.len().div_ceil(2)],
        &[&values[..], &[last]].concat(),
        &[&values[..], &[last, last]].concat(),
        &[&["?"], &values[1..]].concat(),
        &[&values[..end], &["o"]].concat(),
        &[&values[..end], &["#N/A"]].concat(),
    ];
    changes.map(|values| values.join(gap)).into()
}

fn contradicts_itself(error: &ReadError) -> bool {
    let numbers: Vec<&str> =
        error.cause().split([' ', ',']).filter(|word| word.parse::<u32>().is_ok()).collect();
    let compares = ["expected", ", and "].iter().any(|mark| error.cause().contains(mark));
    compares
        && !error.cause().contains("asks for")
        && matches!(numbers[..], [found, wanted] if found == wanted)
}

/// Damages each row from line `first` on, and lists the errors that are at fault.
fn faults<T>(text: &str, first: usize, read: impl Fn(&str) -> Result<T, ReadError>) -> Vec<String> {
    assert!(read(text).is_ok(), "{text}");
    let (lines, mut errors, mut faults) = (text.lines().collect::<Vec<_>>(), 0, Vec::new());
    for (at, row) in
        lines.iter().enumerate().skip(first - 1).filter(|(_, row)| row.len() > 2 && !row.ends_with(':'))
    {
        for row in damaged(row) {
            let Err(error) = read(&[&lines[..at], &[&row], &lines[at + 1..]].concat().join("\n")) else {
                continue;
            };
            errors += 1;
            if error.line() != Some(at + 1) || contradicts_itself(&error) {
                faults.push(format!("`{row}` on line {} under `{}`: {error}", at + 1, lines[0]));
            }
        }
    }
    assert!(errors > 0);
    faults
}

fn puzzle_faults<P: Solvable>(files: &[(String, usize)], options: &P::Options) -> Vec<String> {
    files.iter().flat_map(|(text, first)| faults(text, *first, |text| P::read_cases(text, options))).collect()
}

fn answer_faults<P: Solvable>(puzzle: &str, options: &P::Options) -> Vec<String> {
    let puzzles = P::read_cases(puzzle, options).unwrap().puzzles;
    faults(&puzzles[0].solve().solved().unwrap().to_string(), 1, |text| P::read_answers(&puzzles, text))
}

#[track_caller]
fn assert_none(faults: &[Vec<String>]) {
    assert!(faults.concat().is_empty(), "{}", faults.concat().join("\n"));
}

fn numbered_tiles() -> Vec<(String, usize)> {
    let labelled: String = TILES.lines().zip('a'..).map(|(row, id)| format!("t{id} {row}\n")).collect();
    vec![
        (TILES.into(), 1),
        (TILES.replace(' ', ""), 1),
        (format!("1\n{}", TILES.replace(' ', "")), 2),
        (format!("3 3\n{TILES}"), 2),
        (format!("My tiles\n{}", TILES.replace(' ', ",")), 2),
        (format!("left,top,right,bottom\n{}", TILES.replace(' ', ",")), 2),
        (format!("id,left,top,right,bottom\n{}", labelled.replace(' ', ",")), 2),
        (format!("id left top right bottom\n{labelled}"), 2),
    ]
}

#[test]
fn tetravex_errors_point_at_the_damaged_line() {
    let mut files = numbered_tiles();
    files.push((format!("2\n{TILES}{TILES}"), 2));
    files.push((include_str!("../samples/field/tetravex-size-lines/in.txt").into(), 2));
    files.push((TILES.replace(' ', "").replace("1177", "1177@"), 1));
    assert_none(&[puzzle_faults::<tetravex::Puzzle>(&files, &Default::default())]);
}

#[test]
fn edges_errors_point_at_the_damaged_line() {
    let mut files = numbered_tiles();
    let named = include_str!("../samples/field/named-halves/in.csv");
    files.extend([
        (include_str!("../../puzzles/animals.csv").into(), 3),
        (include_str!("../samples/field/first-row-rare-colors/in.csv").into(), 2),
        ("xABx\nxxCa\nbDxx\ncxxd\n".into(), 1),
        ("0 1 2 0\n0 0 3 1\n2 4 0 0\n3 0 0 4\n".into(), 1),
        (TILES.lines().zip(1..).map(|(row, id)| format!("{id} {row}\n")).collect(), 1),
        (named.replace('_', "/"), 1),
        (named.replace(',', " "), 1),
    ]);
    let mut halves = edges::Options::default();
    halves.halves = true;
    let in_halves = [(named.into(), 1), (include_str!("../samples/field/signed-halves/in.txt").into(), 1)];
    assert_none(&[
        puzzle_faults::<edges::Puzzle>(&files, &Default::default()),
        puzzle_faults::<edges::Puzzle>(&in_halves, &halves),
        answer_faults::<edges::Puzzle>(&files[8].0, &Default::default()),
    ]);
}

#[test]
fn photos_errors_point_at_the_damaged_line() {
    let marks = PHOTOS.replace('9', "#").replace('1', ".");
    let labelled = include_str!("../samples/field/photos-trimmed/in.txt");
    let files = [PHOTOS, &PHOTOS.replace(' ', ""), &marks, &marks.replace(' ', ""), labelled]
        .map(|text| (text.into(), 1));
    assert_none(&[
        puzzle_faults::<photos::Puzzle>(&files, &Default::default()),
        answer_faults::<photos::Puzzle>(PHOTOS, &Default::default()),
        answer_faults::<photos::Puzzle>(labelled, &Default::default()),
    ]);
}
