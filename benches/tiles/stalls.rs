//! Puzzles with a great many solutions, which should each take under a second, tables of many colors, and large
//! boards on two threads.

use crate::common::boards::{Dice, album, text};
use crate::common::{Report, file_of, ninefold, output, time, timed};
use crate::search::two_threads;

const SEEDS: u64 = 9;

/// Times the whole command on one thread, and checks each answer.
fn within_a_second(report: &mut Report, name: &str, call: &str, puzzle: impl Fn(&mut Dice) -> String) {
    let seconds = |seed| {
        let file = file_of(&puzzle(&mut Dice::new(seed)));
        let (seconds, answer) =
            timed(|| output(ninefold(&format!("solve {call} --threads 1 --time-limit 10"), &file)));
        let answer = file_of(&answer);
        let checked =
            ninefold(&format!("check {call}"), &file).arg(&answer).args(["--time-limit", "10"]).output();
        assert!(seconds >= 10.0 || checked.unwrap().status.success(), "{name}, seed {seed}");
        seconds
    };
    let mut times: Vec<f64> = (0..SEEDS).map(seconds).collect();
    times.sort_by(f64::total_cmp);
    let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
    report.target(name, &format!("median {}, worst {}", time(median), time(worst)), "1 s", worst < 1.0);
}

pub fn plenty(report: &mut Report) {
    for (side, goal, call) in
        [(20, "any", "tetravex --any"), (50, "any", "tetravex --any"), (10, "smallest", "tetravex")]
    {
        for colors in 2..=4 {
            let puzzle = |dice: &mut Dice| format!("1\n{}", text(&dice.tiles(side, side, colors)));
            within_a_second(
                report,
                &format!("TetraVex {side}x{side}, {colors} colors, {goal}"),
                call,
                puzzle,
            );
        }
    }
    for (side, values, percent) in [10, 30]
        .into_iter()
        .flat_map(|side| [1, 9, 100].map(|values| (side, values)))
        .flat_map(|(side, values)| [2, 5, 10].map(|percent| (side, values, percent)))
    {
        let puzzle = |dice: &mut Dice| {
            let picture = dice.marks(3 * side + 1, values, percent);
            album(&dice.photos(&picture, 4, 1, false))
        };
        within_a_second(
            report,
            &format!("photos {side}x{side}, {percent}% marks of {values} values"),
            "photos",
            puzzle,
        );
    }
}

/// One common color makes some lists long, and 250 rare ones make many pairs of colors.
pub fn tables(report: &mut Report) {
    let mut tiles = Dice::new(1).tiles(16, 16, 625);
    tiles.iter_mut().flatten().for_each(|color| *color = 1 + color.saturating_sub(375));
    let file = file_of(&text(&tiles));
    report.memory("16x16 in 250 colors", &ninefold("count edges --time-limit 2", &file), 64.0);
}

/// Boards of over 256 different tiles, which propagation searches.
pub fn large_on_threads(report: &mut Report) {
    for (side, colors, seed) in [(17, 28, 1), (17, 28, 2), (20, 35, 1)] {
        let file = file_of(&format!("1\n{}", text(&Dice::new(seed).tiles(side, side, colors))));
        let count = two_threads(
            report,
            &format!("TetraVex {side}x{side}, {colors} colors, seed {seed}"),
            "tetravex",
            &file,
        );
        assert_eq!(count, output(ninefold("count tetravex --threads 1", &file)));
    }
}
