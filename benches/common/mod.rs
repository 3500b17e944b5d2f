//! Timing and the table of results, for all benchmarks.
#![allow(dead_code, reason = "each benchmark uses its own share")]

#[path = "../../tests/suite/common/boards.rs"]
pub mod boards;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

pub type Section = (&'static str, fn(&mut Report));

/// Runs the sections named on the command line, or all. A missed target fails the run.
pub fn run_sections(sections: &[Section]) -> ExitCode {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let mut report = Report::default();
    for (name, section) in sections {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n{name}");
            section(&mut report);
        }
    }
    println!("\ntargets missed: {}", report.missed);
    ExitCode::from(u8::from(report.missed > 0))
}

#[derive(Default)]
pub struct Report {
    missed: usize,
}

impl Report {
    pub fn figure(&self, name: &str, figure: &str) {
        println!("  {name:<44} {figure}");
    }

    pub fn target(&mut self, name: &str, figure: &str, target: &str, is_met: bool) {
        self.missed += usize::from(!is_met);
        self.figure(name, &format!("{figure}  [{target}: {}]", if is_met { "met" } else { "MISSED" }));
    }

    pub fn within(&mut self, name: &str, seconds: f64, most: f64) {
        self.target(name, &time(seconds), &time(most), seconds <= most);
    }

    /// We must be at least so many times as fast as they are.
    pub fn beside(&mut self, name: &str, ours: f64, theirs: f64, least_ratio: f64) {
        let figure = format!("{} against {}: {:.1}x", time(ours), time(theirs), theirs / ours);
        self.target(name, &figure, &format!("{least_ratio}x"), theirs / ours >= least_ratio);
    }

    /// We may take at most so many times as long as a yardstick.
    pub fn at_most(&mut self, name: &str, ours: f64, yardstick: f64, most_ratio: f64) {
        let figure = format!("{} against {}: {:.1}x as long", time(ours), time(yardstick), ours / yardstick);
        self.target(name, &figure, &format!("{most_ratio}x"), ours / yardstick <= most_ratio);
    }

    pub fn memory(&mut self, name: &str, command: &Command, most_megabytes: f64) {
        match peak_megabytes(command) {
            Some(peak) => self.target(
                name,
                &format!("{peak:.1} MB"),
                &format!("{most_megabytes} MB"),
                peak < most_megabytes,
            ),
            None => self.figure(name, "skipped: needs GNU time"),
        }
    }
}

/// The peak memory of a command, if GNU time is there to measure it.
pub fn peak_megabytes(command: &Command) -> Option<f64> {
    let mut timed = Command::new("time");
    timed.args(["-f", "%M"]).arg(command.get_program()).args(command.get_args()).stdout(Stdio::null());
    let kilobytes: f64 = String::from_utf8(timed.output().ok()?.stderr).ok()?.lines().last()?.parse().ok()?;
    Some(kilobytes * 1024.0 / 1e6)
}

pub fn time(seconds: f64) -> String {
    if seconds < 1.0 { format!("{:.3} ms", 1e3 * seconds) } else { format!("{seconds:.2} s") }
}

pub fn geometric_mean(values: &[f64]) -> f64 {
    (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp()
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// The median seconds of as many runs as fit half a second, up to 25, and the last result.
pub fn timed<R>(mut run: impl FnMut() -> R) -> (f64, R) {
    let mut times = Vec::new();
    loop {
        let started = Instant::now();
        let result = run();
        times.push(started.elapsed().as_secs_f64());
        if times.len() == 25 || times.iter().sum::<f64>() > 0.5 {
            return (median(times), result);
        }
    }
}

/// The median seconds of whole commands, run in turns so that noise hits them alike: 5 to 300 times each.
pub fn timed_in_turns<const N: usize>(mut commands: [Command; N]) -> [f64; N] {
    let (mut times, started) = ([const { Vec::new() }; N], Instant::now());
    while times[0].len() < 5 || (times[0].len() < 300 && started.elapsed().as_secs_f64() < 1.0) {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            let started = Instant::now();
            let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap();
            times.push(started.elapsed().as_secs_f64());
            assert!(matches!(status.code(), Some(0 | 1)), "{command:?} failed");
        }
    }
    times.map(median)
}

/// A program with its arguments, split at spaces, and then a file. The search paths that Cargo sets
/// would slow every start.
pub fn command(program: impl AsRef<std::ffi::OsStr>, arguments: &str, file: &Path) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).arg(file).env_remove("LD_LIBRARY_PATH");
    command
}

pub fn ninefold(arguments: &str, file: &Path) -> Command {
    command(env!("CARGO_BIN_EXE_ninefold"), arguments, file)
}

/// `cat` by its full path, so that it is not charged for a search of `PATH`.
pub fn cat(file: &Path) -> Command {
    command("/bin/cat", "", file)
}

pub fn output(mut command: Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

/// Asserts that `check` accepts what `solve` prints.
pub fn verify(kind_and_flags: &str, puzzle: &Path) {
    let answer = file_of(&output(ninefold(&format!("solve {kind_and_flags}"), puzzle)));
    let checked = ninefold(&format!("check {kind_and_flags}"), puzzle).arg(&answer).output().unwrap();
    assert!(checked.status.success(), "{checked:?}");
}

pub fn file_of(text: &str) -> tempfile::TempPath {
    let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    std::fs::write(&path, text).unwrap();
    path
}

/// The folder of puzzles with known answers, if `NINEFOLD_CORPUS` names one.
pub fn corpus() -> Option<PathBuf> {
    std::env::var_os("NINEFOLD_CORPUS").map(PathBuf::from)
}
