//! Hard boards: beside a conventional backtracker, on two threads, and beside SAT and CP solvers.

use std::path::{Path, PathBuf};

use ninefold::{Budget, Goal, Solvable, edges, tetravex};

use crate::common::boards::{Dice, text};
use crate::common::{
    Report, command, corpus, file_of, geometric_mean, ninefold, output, time, timed, timed_in_turns,
};

/// A peer's time is cut off here, so ratios are lower bounds.
const CAP_SECONDS: f64 = 20.0;

/// The name, file and count of each hard board of a kind.
fn hard_boards(kind: &str) -> Vec<(String, PathBuf, String)> {
    let Some(folder) = corpus().map(|corpus| corpus.join(kind)) else { return Vec::new() };
    let table = std::fs::read_to_string(folder.join("bench.tsv")).unwrap();
    let rows =
        table.lines().filter(|row| !row.starts_with('#')).map(|row| row.split('\t').collect::<Vec<_>>());
    rows.map(|row| (format!("{kind} {}", row[0]), folder.join("bench").join(row[0]), row[1].into())).collect()
}

pub fn beside_baseline(report: &mut Report) {
    let Some(baseline) = std::env::var_os("NINEFOLD_BASELINE").filter(|_| corpus().is_some()) else {
        return report.figure("skipped", "needs NINEFOLD_CORPUS and NINEFOLD_BASELINE");
    };
    for kind in ["tetravex", "edges"] {
        let mut ratios = Vec::new();
        for (name, file, count) in hard_boards(kind) {
            let ours = || ninefold(&format!("count {kind} --threads 1"), &file);
            let [(our_time, our_count), (their_time, their_count)] =
                [timed(|| output(ours())), timed(|| output(command(&baseline, kind, &file)))];
            assert_eq!(
                [our_count.lines().next(), their_count.lines().next()],
                [Some(&count[..]); 2],
                "{name}"
            );
            report.beside(&name, our_time, their_time, 1.0);
            report.memory("", &ninefold(&format!("count {kind}"), &file), 256.0);
            ratios.push(their_time / our_time);
        }
        let mean = geometric_mean(&ratios);
        let least = if kind == "edges" { 10.0 } else { 3.0 };
        report.target(
            &format!("{kind}, geometric mean"),
            &format!("{mean:.1}x"),
            &format!("{least}x"),
            mean >= least,
        );
    }
}

/// Two threads must give 1.8 times one on a search of over 0.2 s, and never be slower by more than noise.
pub fn two_threads(report: &mut Report, name: &str, kind: &str, file: &Path) -> String {
    let on = |threads| ninefold(&format!("count {kind} --threads {threads}"), file);
    let [one, two] = timed_in_turns([on(1), on(2)]);
    report.beside(name, two, one, if one > 0.2 { 1.8 } else { 0.95 });
    output(on(2))
}

pub fn threads(report: &mut Report) {
    if corpus().is_none() {
        return report.figure("skipped", "needs NINEFOLD_CORPUS");
    }
    for kind in ["tetravex", "edges"] {
        for (name, file, count) in hard_boards(kind) {
            assert_eq!(two_threads(report, &name, kind, &file).trim(), count);
        }
    }
}

/// Solving alone on one thread, which is what the peers are timed for.
fn time_to_solve<P: Solvable>(file: &Path) -> f64 {
    let puzzle =
        P::read_cases(&std::fs::read_to_string(file).unwrap(), &Default::default()).unwrap().only().unwrap();
    let budget = Budget::default().with_threads(1);
    let (seconds, answer) = timed(|| puzzle.solve_with(Goal::Any, &budget).solved().unwrap());
    assert!(puzzle.check_with(Some(&answer), Goal::Any, &budget).is_right());
    seconds
}

pub fn beside_solvers(report: &mut Report) {
    let python = std::env::var_os("PYTHON").unwrap_or("python3".into());
    let has_peers = std::process::Command::new(&python).args(["-c", "import ortools, pysat"]).output();
    if !has_peers.is_ok_and(|output| output.status.success()) {
        return report.figure("skipped", "needs PYTHON with benches/requirements.txt");
    }
    let mut ratios = [Vec::new(), Vec::new()];
    let upright = [(6, 3), (6, 6), (6, 10), (7, 8), (7, 12), (8, 10), (8, 14)]
        .map(|(side, colors)| ("tetravex", side, colors));
    for (kind, side, colors) in upright.into_iter().chain(
        [(6, 5), (6, 6), (7, 6), (7, 8), (8, 8), (8, 11)].map(|(side, colors)| ("edges", side, colors)),
    ) {
        let mut dice = Dice::new((100 * side + colors) as u64);
        let file = file_of(&match kind {
            "tetravex" => format!("1\n{}", text(&dice.tiles(side, side, colors))),
            _ => format!("{side} {side}\n{}", text(&dice.framed_tiles(side, colors))),
        });
        let ours = match kind {
            "tetravex" => time_to_solve::<tetravex::Puzzle>(&file),
            _ => time_to_solve::<edges::Puzzle>(&file),
        };
        let mut figure = time(ours);
        for (peer, ratios) in ["cadical", "cp-sat"].into_iter().zip(&mut ratios) {
            let said = output(command(
                &python,
                &format!("benches/tiles/solvers.py {peer} {kind} {CAP_SECONDS}"),
                &file,
            ));
            let theirs: f64 = said.trim().parse().expect("the peer prints its seconds");
            figure += &format!(
                ", {peer} {}{}",
                if theirs >= CAP_SECONDS { "over " } else { "" },
                time(theirs.min(CAP_SECONDS))
            );
            ratios.push(theirs.min(CAP_SECONDS) / ours);
        }
        report.figure(&format!("{kind} {side}x{side}, {colors} colors"), &figure);
    }
    for (peer, ratios) in ["CaDiCaL", "CP-SAT"].into_iter().zip(ratios) {
        let (mean, least) = (geometric_mean(&ratios), ratios.iter().copied().fold(f64::MAX, f64::min));
        report.target(
            &format!("{peer}, geometric mean"),
            &format!("{mean:.0}x, least {least:.1}x"),
            "30x",
            mean >= 30.0,
        );
    }
}
