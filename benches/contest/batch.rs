//! Many small Lights Out boards through one `ninefold batch`, beside a process for each.

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use serde_json::{Value, json};

use crate::common::boards::Dice;
use crate::common::{Report, file_of, peak_megabytes, timed};

const BOARDS: usize = 10_000;

fn ninefold(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    command.args(arguments).env_remove("LD_LIBRARY_PATH").stdout(Stdio::piped()).stderr(Stdio::null());
    command
}

fn solved_alone(board: &str) -> Value {
    let mut child = ninefold(&["solve", "lights", "--json"]).stdin(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(board.as_bytes()).unwrap();
    serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap()
}

fn peak_of_batch(requests: &Path) -> Option<f64> {
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"exec "$0" batch < "$1""#, env!("CARGO_BIN_EXE_ninefold")]).arg(requests);
    peak_megabytes(&shell)
}

/// The boards are random, so three in four have no solution and get its proof.
pub fn batch(report: &mut Report) {
    let mut dice = Dice::new(1);
    let mut row = || (0..5).map(|_| dice.below(2).to_string()).chain(["\n".into()]).collect::<String>();
    let boards: Vec<String> = (0..BOARDS).map(|_| (0..5).map(|_| row()).collect()).collect();
    let request =
        |(id, text)| format!("{}\n", json!({ "id": id, "verb": "solve", "kind": "lights", "text": text }));
    let requests: String = boards.iter().enumerate().map(request).collect();
    let file = file_of(&requests);

    let (ours, replies) =
        timed(|| ninefold(&["batch"]).stdin(File::open(&file).unwrap()).output().unwrap().stdout);
    let started = Instant::now();
    let expected: Vec<_> = boards.iter().map(|board| solved_alone(board)).collect();
    let theirs = started.elapsed().as_secs_f64();
    let replies = serde_json::Deserializer::from_slice(&replies).into_iter::<Value>();
    assert!(replies.map(|reply| reply.unwrap()["reports"][0].take()).eq(expected));
    report.beside("10,000 5x5 boards, beside a process each", ours, theirs, 30.0);

    match peak_of_batch(&file).zip(peak_of_batch(&file_of(&requests.repeat(20)))) {
        Some((few, many)) => {
            report.target(
                "memory for 20 times as many",
                &format!("{many:.1} MB against {few:.1} MB"),
                "1.2x",
                many <= 1.2 * few,
            );
        }
        None => report.figure("memory", "skipped: needs GNU time"),
    }
}
