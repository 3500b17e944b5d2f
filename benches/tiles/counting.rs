//! Long counts: a board that takes minutes, shards beside the whole, little memory, and checkpoints.

use std::path::{Path, PathBuf};

use crate::common::boards::{Dice, text};
use crate::common::{Report, command, corpus, file_of, ninefold, output, time, timed};

/// What the baseline places on Brendan Owen's 8×8 board, which would take it hours.
const BASELINE_PLACEMENTS: f64 = 7.48e11;
const OWEN: &str = "edges/owen-08x08.txt";

fn corpus_file(report: &Report, name: &str) -> Option<PathBuf> {
    corpus().map(|corpus| corpus.join(name)).or_else(|| {
        report.figure("skipped", "needs NINEFOLD_CORPUS");
        None
    })
}

/// The baseline's time for the 8×8 board, at its rate on a smaller one.
fn baseline_seconds(report: &Report) -> Option<f64> {
    let (baseline, file) =
        (std::env::var_os("NINEFOLD_BASELINE")?, corpus()?.join("edges/bench/8x8-3+10-1.txt"));
    let (seconds, said) = timed(|| output(command(&baseline, "edges", &file)));
    let rate = said.split_whitespace().nth(1)?.parse::<f64>().ok()? / seconds;
    report.figure("baseline", &format!("{:.1} million placements a second", rate / 1e6));
    Some(BASELINE_PLACEMENTS / rate)
}

/// The whole count on two threads, which takes some minutes.
pub fn owen(report: &mut Report) {
    let Some(file) = corpus_file(report, OWEN) else { return };
    let (seconds, count) = timed(|| output(ninefold("count edges --threads 2", &file)));
    assert_eq!(count, "13\n");
    report.figure("8x8, two threads", &time(seconds));
    if let Some(theirs) = baseline_seconds(report) {
        report.beside("8x8, a thread", 2.0 * seconds, theirs, 20.0);
    }
}

/// The seconds and the steps of a count.
fn stats(arguments: &str, file: &Path) -> (f64, f64) {
    let said =
        String::from_utf8(ninefold(&format!("{arguments} --stats"), file).output().unwrap().stderr).unwrap();
    let mut numbers =
        said.rsplit("stats:").next().unwrap().split_whitespace().filter_map(|word| word.parse().ok());
    (numbers.next().unwrap(), numbers.next().unwrap())
}

/// The same board by one shard of 64, in less and less memory.
pub fn memory(report: &mut Report) {
    let Some(file) = corpus_file(report, OWEN) else { return };
    for (size, megabytes) in [("2G", 2147.0), ("256M", 268.0), ("64M", 67.0)] {
        let call = format!("count edges --threads 1 --shard 1/64 --memory {size}");
        let (seconds, steps) = stats(&call, &file);
        report.figure(
            &format!("8x8, shard 1/64 in {size}"),
            &format!("{} for {steps:.2e} steps", time(seconds)),
        );
        report.memory(
            "",
            &ninefold(&format!("count edges --time-limit 8 --memory {size}"), &file),
            megabytes,
        );
    }
}

/// A count by each method.
fn counts(report: &Report) -> Vec<(&'static str, &'static str, tempfile::TempPath)> {
    let strip = file_of(&format!("1\n{}", text(&Dice::new(1).tiles(3, 9, 2))));
    let copy = |name| Some(file_of(&std::fs::read_to_string(corpus_file(report, name)?).unwrap()));
    let counts = [
        ("memoized", "tetravex --size 3x9", Some(strip)),
        ("batched", "edges --frame 0", Some(file_of(include_str!("../../puzzles/macmahon.txt")))),
        ("joined", "edges", copy("edges/owen-07x07.txt")),
    ];
    counts.into_iter().filter_map(|(method, flags, file)| Some((method, flags, file?))).collect()
}

pub fn shards(report: &mut Report) {
    for (method, flags, file) in counts(report) {
        let call = |more: &str| ninefold(&format!("count {flags} --threads 1 {more}"), &file);
        let (whole, count) = timed(|| output(call("")));
        let (all, lines) =
            timed(|| (1..=16).map(|part| output(call(&format!("--shard {part}/16")))).collect::<String>());
        assert_eq!(output(ninefold("merge", &file_of(&lines))), count);
        let (name, said) = (format!("{method}, 16 shards"), call("--shard 7/16").output().unwrap().stderr);
        let is_warned = String::from_utf8(said).unwrap().contains("splitting won't help");
        let warning = if is_warned { ", and a shard says that splitting won't help" } else { "" };
        let figure = format!("{} against {}: {:.1}x{warning}", time(all), time(whole), all / whole);
        report.target(&name, &figure, "1.5x, or a warning", all <= 1.5 * whole || is_warned);
    }
}

pub fn checkpoints(report: &mut Report) {
    for (method, flags, file) in counts(report) {
        let [(plain, count), (saving, same)] = [false, true].map(|saves| {
            timed(|| {
                let place = file_of("");
                let more = if saves { format!("--checkpoint {}", place.display()) } else { String::new() };
                output(ninefold(&format!("count {flags} {more}"), &file))
            })
        });
        assert_eq!(count, same);
        report.at_most(&format!("{method}, with a checkpoint"), saving, plain, 1.2);
    }
}
