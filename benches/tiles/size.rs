//! Counts with many solutions, and boards with many tiles.

use std::path::Path;

use ninefold::{Budget, Goal, Solvable, photos};

use crate::common::boards::{Dice, album, text};
use crate::common::{Report, file_of, ninefold, output, time, timed, timed_in_turns, verify};
use crate::plain_memo;

pub fn macmahon(report: &mut Report) {
    let count = || ninefold("count edges --frame 0 --threads 1", Path::new("puzzles/macmahon.txt"));
    let ((ours, counted), (theirs, boards)) = (timed(|| output(count())), timed(plain_memo::macmahon_boards));
    assert_eq!((counted.trim(), boards), ("53312", 106_624));
    report.beside("beside a plain memoized count", ours, theirs, 10.0);
    report.memory("", &count(), 2000.0);
}

pub fn large_photos(report: &mut Report) {
    let album_of = |side: usize, colors: usize| {
        let mut dice = Dice::new(1);
        let picture = dice.grid(3 * side + 1, 3 * side + 1, colors);
        album(&dice.photos(&picture, 4, 1, false))
    };
    let [usual, tenfold, repeats] = [album_of(100, 100), album_of(316, 100), album_of(100, 15)];
    let (reading, puzzle) = timed(|| usual.parse::<photos::Puzzle>().unwrap());
    let (solving, _) = timed(|| puzzle.solve_with(Goal::Best, &Budget::default()).solved().unwrap());
    report.at_most("100x100, solving beside reading", solving, reading, 1.5);

    let files = [usual, tenfold, repeats].map(|text| file_of(&text));
    files.iter().for_each(|file| verify("photos", file));
    let [usual, tenfold, repeats] =
        timed_in_turns([0, 1, 2].map(|index| ninefold("solve photos", &files[index])));
    report.at_most("316x316 beside 100x100", tenfold, usual, 15.0);
    report.at_most("100x100 in 15 colors beside 100", repeats, usual, 3.0);
    report.memory("316x316", &ninefold("solve photos", &files[1]), 256.0);
}

/// The smallest answer, from billions of solutions down to one.
pub fn smallest(report: &mut Report) {
    for (side, colors) in [(6, 2), (6, 3), (6, 4), (6, 5), (8, 2), (8, 3), (8, 10)] {
        let seconds = |seed| {
            let file = file_of(&format!("1\n{}", text(&Dice::new(seed).tiles(side, side, colors))));
            verify("tetravex", &file);
            timed(|| output(ninefold("solve tetravex --threads 1", &file))).0
        };
        let mut times: Vec<f64> = (0..9).map(seconds).collect();
        times.sort_by(f64::total_cmp);
        report.figure(
            &format!("{side}x{side}, {colors} colors, nine boards"),
            &format!("median {}, worst {}", time(times[4]), time(times[8])),
        );
    }
}
