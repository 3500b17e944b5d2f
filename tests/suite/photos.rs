//! Photos, end to end and against brute force.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use crate::common::boards::{Dice, Grid, album, images, text};
use crate::common::{check, run};
use ninefold::tiles::Tiling;
use ninefold::{Budget, Size, Solvable, photos};

const SAMPLE: &str = include_str!("../samples/photos.in");
const PICTURE: &str = include_str!("../samples/photos.ans");

/// The number of placements and the different pictures, by painting photos one after another;
/// `None` if that takes too many steps.
fn brute_force(photos: &[Grid], width: usize, overlap: usize, flips: bool) -> Option<(u64, BTreeSet<Grid>)> {
    struct Painter {
        faces: Vec<Vec<Grid>>,
        width: usize,
        overlap: usize,
        steps: u32,
        found: (u64, BTreeSet<Grid>),
    }
    fn paint(painter: &mut Painter, picture: &mut Grid, used: &mut Vec<usize>) -> Option<()> {
        painter.steps = painter.steps.checked_sub(1)?;
        if used.len() == painter.faces.len() {
            painter.found.0 += 1;
            painter.found.1.insert(picture.clone());
            return Some(());
        }
        let (side, overlap) = (painter.faces[0][0].len(), painter.overlap);
        let (left, top) =
            (used.len() % painter.width * (side - overlap), used.len() / painter.width * (side - overlap));
        let cells = || (0..side).flat_map(|y| (0..side).map(move |x| (x, y)));
        for photo in 0..painter.faces.len() {
            for way in 0..if used.contains(&photo) { 0 } else { painter.faces[photo].len() } {
                let face = &painter.faces[photo][way];
                let is_painted =
                    |&(x, y): &(usize, usize)| (left > 0 && x < overlap) || (top > 0 && y < overlap);
                if cells().filter(is_painted).all(|(x, y)| picture[top + y][left + x] == face[y][x]) {
                    cells().for_each(|(x, y)| picture[top + y][left + x] = face[y][x]);
                    used.push(photo);
                    paint(painter, picture, used)?;
                    used.pop();
                }
            }
        }
        Some(())
    }
    let length = |photos_along: usize| photos_along * (photos[0].len() - overlap) + overlap;
    let faces = photos.iter().map(|photo| images(photo, flips)).collect();
    let mut painter = Painter { faces, width, overlap, steps: 30_000, found: Default::default() };
    paint(&mut painter, &mut vec![vec![0; length(width)]; length(photos.len() / width)], &mut Vec::new())?;
    Some(painter.found)
}

fn grid_of(answer: &photos::Answer) -> Grid {
    let picture = answer.picture().unwrap();
    picture.cells().chunks(picture.size().width).map(<[u32]>::to_vec).collect()
}

#[test]
fn random_albums_agree_with_brute_force() {
    let (mut dice, mut compared, mut unsolvable, mut symmetric) = (Dice::new(1), 0, 0, 0);
    for case in 0..1500 {
        let (width, height) = [(3, 3), (2, 2), (3, 2), (3, 1), (1, 1), (2, 1)][case % 6];
        let (side, overlap) = [(4, 1), (3, 1), (2, 1), (4, 2), (3, 2)][dice.below(5)];
        let (flips, colors, length) =
            (dice.below(3) == 0, 1 + dice.below(10), |along| along * (side - overlap) + overlap);
        let mut picture = dice.grid(length(width), length(height), colors);
        // Blank seams and symmetric pictures are where counts go wrong.
        if dice.below(4) == 0 {
            let is_seam = |at: usize| at % (side - overlap) < overlap && side > 2 * overlap;
            (0..length(height)).for_each(|y| {
                (0..length(width)).filter(|&x| is_seam(x) || is_seam(y)).for_each(|x| picture[y][x] = 0)
            });
        }
        let way = dice.below(16);
        for _ in 0..3 {
            if let Some(image) = images(&picture, true).get(way).filter(|image| image.len() == picture.len())
            {
                picture
                    .iter_mut()
                    .flatten()
                    .zip(image.iter().flatten())
                    .for_each(|(cell, &other)| *cell = other.max(*cell));
            }
        }
        let mut photos = dice.photos(&picture, side, overlap, flips);
        if dice.below(4) == 0 {
            photos[0] = dice.grid(side, side, colors);
        }
        let Some((placements, pictures)) = brute_force(&photos, width, overlap, flips) else { continue };
        let least = |picture: &Grid| {
            images(picture, flips).into_iter().filter(|image| image.len() == picture.len()).min().unwrap()
        };
        let different: BTreeSet<Grid> = pictures.iter().map(least).collect();

        let mut options = photos::Options::default();
        (options.size, options.overlap, options.flips) = (Some(Size::new(width, height)), overlap, flips);
        let puzzle = photos::Puzzle::read_cases(&album(&photos), &options).unwrap().only().unwrap();
        let count = puzzle.count();
        let counted = [count.placements.unwrap(), count.boards.unwrap(), count.solutions]
            .map(|number| number.to_u64().unwrap());
        assert_eq!(counted, [placements, pictures.len() as u64, different.len() as u64], "case {case}");

        let mut listed = Vec::new();
        puzzle.for_each_solution(&Budget::default(), |answer| {
            listed.push(least(&grid_of(&answer)));
            ControlFlow::Continue(())
        });
        listed.sort();
        assert!(listed.iter().eq(&different), "case {case}");

        match puzzle.solve().solved() {
            Some(answer) => assert!(
                pictures.contains(&grid_of(&answer)) && puzzle.check(&answer).is_right(),
                "case {case}"
            ),
            None => assert!(pictures.is_empty(), "case {case}"),
        }
        assert!(pictures.is_empty() || puzzle.why_unsolvable().is_none(), "case {case}");
        let claim = photos::Puzzle::read_answers(std::slice::from_ref(&puzzle), &text(&picture))
            .unwrap()
            .remove(0)
            .unwrap();
        assert_eq!(puzzle.check(&claim).is_right(), pictures.contains(&picture), "case {case}");

        compared += 1;
        unsolvable += usize::from(pictures.is_empty());
        symmetric += usize::from(pictures.len() % 2 == 1);
    }
    assert!(compared > 1000 && unsolvable > 50 && symmetric > 50, "{compared} {unsolvable} {symmetric}");
}

#[test]
fn the_sample() {
    check("photos", SAMPLE, &run("solve photos", SAMPLE).ok()).ok();
    check("photos", SAMPLE, PICTURE).ok();
    let count = &run("count photos --json", SAMPLE).json()[0];
    assert_eq!([&count["count"], &count["boards"], &count["placements"]], [1349, 5396, 3_108_096]);
    let all = run("solve photos --all", SAMPLE).ok();
    assert_eq!(all.trim_end().split("\n\n").collect::<BTreeSet<_>>().len(), 1349);
}

#[test]
fn blank_borders_are_counted_by_classes() {
    let blank = |number: u32| vec![vec![0; 4], vec![0, number, 0, 0], vec![0; 4], vec![0; 4]];
    let count = &run("count photos --json", album(&(1..=9).map(blank).collect::<Vec<_>>())).json()[0];
    assert_eq!([&count["boards"], &count["count"]], [362_880u64 << 18, 362_880 << 16]);
    // 25! · 4^24
    let count = run("count photos", album(&(1..=25).map(blank).collect::<Vec<_>>())).ok();
    assert_eq!(
        count.trim().parse::<num_bigint::BigUint>().unwrap(),
        (1..=25u32).product::<num_bigint::BigUint>() << 48
    );
}

#[test]
fn the_shape_is_found() {
    for (width, height) in [(5, 3), (9, 4), (7, 1), (9, 1), (40, 35)] {
        let mut dice = Dice::new(2);
        let picture = dice.grid(3 * width + 1, 3 * height + 1, 100);
        let input = album(&dice.photos(&picture, 4, 1, false));
        let answer = run("solve photos", &input).ok();
        assert!(images(&picture, false).iter().any(|image| text(image) == answer));
        check("photos", &input, &text(&images(&picture, false)[1])).ok();
        assert_eq!(run("count photos", &input).ok(), "1\n");
    }
}

#[test]
fn repeated_edges_and_blank_areas_do_not_blow_up() {
    let blanks: [fn(usize, usize) -> bool; 4] = [
        |_, y| y < 30,
        |x, y| x % 13 < 4 && y % 13 < 4,
        |x, y| x.abs_diff(45).pow(2) + y.abs_diff(45).pow(2) > 1600,
        |_, _| false,
    ];
    for (is_blank, colors) in blanks.into_iter().zip([100, 100, 100, 7]) {
        let mut dice = Dice::new(3);
        let mut picture = dice.grid(91, 91, colors);
        (0..91).for_each(|y| (0..91).filter(|&x| is_blank(x, y)).for_each(|x| picture[y][x] = 0));
        let input = album(&dice.photos(&picture, 4, 1, false));
        check("photos", &input, &run("solve photos", &input).ok()).ok();
    }
}

fn labelled() -> (String, Grid) {
    let mut dice = Dice::new(4);
    let picture = dice.grid(34, 34, 2);
    let photos = dice.photos(&picture, 12, 1, true).into_iter().zip(1001..);
    (photos.map(|(photo, label)| format!("Tile {label}:\n{}\n", marks(&photo))).collect(), picture)
}

fn marks(grid: &Grid) -> String {
    text(grid).replace(' ', "").replace('0', ".").replace('1', "#")
}

#[test]
fn labelled_characters_may_flip() {
    let (input, picture) = labelled();
    let answer = run("solve photos", &input).ok();
    assert!(images(&picture, true).iter().any(|image| marks(image) == answer));
    for variant in [
        format!("# day 20\nInput:\n{input}"),
        input.replace("\n\n", "\n"),
        input.replace(".\n", ". # a row\r\n"),
    ] {
        assert_eq!(run("solve photos", variant).ok(), answer);
    }
    let layout = run("solve photos --layout", &input).ok();
    assert!(layout.contains("1009/") && layout.contains('f'), "{layout}");
    check("photos --layout", &input, &layout).ok();
    let swapped = layout.replace("1001", "x").replace("1002", "1001").replace('x', "1002");
    assert!(check("photos --layout", &input, &swapped).out.contains("seam"));
    run("solve photos", input.replace("1002", "1001")).refused(&[":15:1", "1001 already"]);
    run("solve photos", input.replacen("Tile 1001:\n", "", 1)).refused(&[":1:1", "no heading"]);
}

#[test]
fn files_as_people_bring_them() {
    let clean = run("solve photos", SAMPLE).ok();
    for file in [
        SAMPLE.replace("\n\n", "\n"),
        SAMPLE.replace('\n', "\n\n"),
        SAMPLE.replace('\n', " "),
        SAMPLE.replace("\n\n", "|").replace('\n', " ").replace('|', "\n"),
        SAMPLE.replace(' ', ";").replace("\n\n", "\n;;;\n").replace('\n', "\r\n"),
        SAMPLE.replace(' ', "\u{A0}"),
        SAMPLE.replace("\n\n", "\n#next\nPhoto:\n"),
        format!("Timus 1970\nInput:\n{SAMPLE}"),
        format!("9\n{SAMPLE}"),
    ] {
        assert_eq!(run("solve photos", &file).ok(), clean, "{file}");
    }
    assert_eq!(run("solve photos", SAMPLE.replace(' ', "")).ok(), clean.replace(' ', ""));
    assert_eq!(
        run("solve photos", SAMPLE.replace('9', "#").replace('1', ".")).ok(),
        clean.replace('9', "#").replace('1', ".")
    );
}

#[test]
fn bad_input_is_pointed_at() {
    run("solve photos", SAMPLE.replacen("1 1 9 9", "1 l 9 9", 1)).refused(&[":1:3", "`l`"]);
    run("solve photos", SAMPLE.replacen("1 1 9 9", "1 1 9", 1)).refused(&[":1:6", "length is 3"]);
    run("solve photos", SAMPLE.replacen("1 9 1 1", "1 9 1 1 1", 1)).refused(&[":2:9", "length is 5"]);
    run("solve photos", SAMPLE.replacen("1 9 1 1\n", "", 1)).refused(&[":1:1", "3 rows"]);
    run("solve photos --size 4", SAMPLE).refused(&["9 photos"]);
    run("solve photos --overlap 4", SAMPLE).refused(&["--overlap"]);
    run("solve photos", "\n").refused(&["no photos"]);
}

#[test]
fn the_checker_names_the_unused_photo() {
    let wrong = check("photos", SAMPLE, &PICTURE.replacen('1', "7", 1));
    assert!(
        wrong.code == 1
            && wrong.out.contains("row 1, column 1 matches no photo")
            && wrong.out.contains("is unused"),
        "{wrong:?}"
    );
    assert!(check("photos", SAMPLE, PICTURE.split_once('\n').unwrap().1).out.contains("10x9"));
    assert_eq!(check("photos", SAMPLE, "no solution").code, 1);
    check("photos", SAMPLE, &PICTURE.repeat(2)).refused(&[":11:1", "left over"]);
}
