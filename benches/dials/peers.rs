//! The same puzzles given to Flip, CP-SAT and M4RI.

use std::path::{Path, PathBuf};
use std::process::Command;

use ninefold::{Goal, Solvable, lights};

use crate::common::{Report, file_of, ninefold, time, timed};
use crate::tools::{Equations, board_text, scrambled, timed_command, timed_solve, with_states};

const CP_SAT_SECONDS: &str = "10";

fn script(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/dials").join(name)
}

fn output_of(command: &mut Command) -> Option<String> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    String::from_utf8(output.stdout).ok()
}

/// Whole commands. Flip's time is that of generating and solving, less that of generating.
pub fn flip(report: &mut Report) {
    let generate = ["--generate", "1", "19x19c#1"];
    let run =
        |program: &str, flags: &[&str]| timed(|| output_of(Command::new(program).args(flags).args(generate)));
    let found = ["sgt-flip", "/usr/games/sgt-flip"].into_iter().find_map(|program| {
        let (generating, id) = run(program, &[]);
        Some((program, generating, id?))
    });
    let Some((program, generating, id)) = found else {
        return report.figure("19x19", "skipped: install sgt-puzzles");
    };
    let (solving, solved_id) = run(program, &["--test-solve"]);
    assert_eq!(solved_id.as_ref(), Some(&id));
    timed_solve(&id.parse::<lights::Puzzle>().unwrap(), Goal::Best, 1);
    let ours = timed_command(ninefold("solve lights --threads 1", &file_of(&id)));
    report.beside("19x19 from its game ID", ours, solving - generating, 1000.0);
}

/// Solving alone, with all cores for both. CP-SAT is not charged for starting up or building its model.
pub fn cp_sat(report: &mut Report) {
    let python = std::env::var("PYTHON").unwrap_or_else(|_| "python3".into());
    if output_of(Command::new(&python).args(["-c", "import ortools"])).is_none() {
        return report.figure("CP-SAT", "skipped: install ortools, and name that Python in PYTHON");
    }
    let mut compare = |name: String, equations: &Equations, ours: f64, length: u64| {
        let file = file_of(&serde_json::to_string(equations).unwrap());
        let line = output_of(Command::new(&python).arg(script("cp_sat.py")).arg(&file).arg(CP_SAT_SECONDS));
        let (theirs, proven): (f64, Option<u64>) =
            serde_json::from_str(&line.expect("the script runs")).unwrap();
        match proven {
            Some(their_length) => {
                assert_eq!(length, their_length, "{name}");
                report.beside(&name, ours, theirs, 100.0);
            }
            None => {
                report.figure(&name, &format!("{}; CP-SAT has no proof after {CP_SAT_SECONDS} s", time(ours)))
            }
        }
    };
    let generated = [(4, 3), (4, 4), (5, 3), (5, 4), (5, 6), (7, 3), (9, 4)];
    let generated = generated
        .map(|(side, states)| (format!("{side}x{side}, {states} states"), scrambled(side, states), states));
    for (name, puzzle, states) in generated.into_iter().chain(corpus_boards()) {
        let (ours, answer) = timed_solve(&puzzle, Goal::Best, 0);
        compare(name, &Equations::of_board(&puzzle, states), ours, answer.length());
    }
    let random = [(3, 8, 16), (4, 6, 20), (6, 5, 30), (6, 3, 60)];
    let random = random.map(|(modulus, dials, moves)| ("", Equations::random(modulus, dials, moves)));
    let rings = [(3, 20), (4, 50)].map(|(modulus, dials)| ("a ring of ", Equations::ring(modulus, dials)));
    for (shape, equations) in random.into_iter().chain(rings) {
        let Equations { modulus, start, moves } = &equations;
        let name = format!("{} moves on {shape}{} dials modulo {modulus}", moves.len(), start.len());
        let (ours, answer) = timed_solve(&equations.puzzle(), Goal::Best, 0);
        compare(name, &equations, ours, answer.length());
    }
}

/// The boards of 3, 4 and 6 states in `NINEFOLD_CORPUS`, if that is set.
fn corpus_boards() -> Vec<(String, lights::Puzzle, u8)> {
    let Some(corpus) = crate::common::corpus() else { return Vec::new() };
    let files = std::fs::read_dir(Path::new(&corpus).join("lights/boards")).unwrap();
    let mut files: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    files.sort();
    let board = |file: PathBuf| {
        let name = file.file_stem()?.to_str()?;
        let states = name.split_once('-')?.1.parse().ok().filter(|states| [3, 4, 6].contains(states))?;
        let cases =
            lights::Puzzle::read_cases(&std::fs::read_to_string(&file).unwrap(), &with_states(states));
        Some((format!("corpus {name}"), cases.unwrap().only().unwrap(), states))
    };
    files.into_iter().filter_map(board).collect()
}

/// Our whole command against M4RI's elimination alone, each on one thread.
pub fn m4ri(report: &mut Report) {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("m4ri");
    let mut compile = Command::new("cc");
    compile.args(["-O2", "-Wall", "-Wextra", "-Werror", "-o"]).arg(&program).arg(script("m4ri.c"));
    if output_of(compile.args(["-lm4ri", "-lm"])).is_none() {
        return report.figure("200x200", "skipped: install a C compiler and libm4ri-dev");
    }
    let puzzle = scrambled(200, 2);
    let file = file_of(&board_text(&puzzle));
    let line = output_of(Command::new(&program).arg("200").arg(&file).env("OMP_NUM_THREADS", "1"));
    let (theirs, nullity): (f64, u32) = serde_json::from_str(&line.expect("M4RI finds it solvable")).unwrap();
    assert_eq!(puzzle.count().solutions.to_u64(), Some(1 << nullity));
    timed_solve(&puzzle, Goal::Any, 1);
    for verb in ["solve lights --any", "count lights"] {
        let ours = timed_command(ninefold(&format!("{verb} --threads 1"), &file));
        report.beside(&format!("{verb}, 200x200"), ours, theirs, 1000.0);
    }
}
