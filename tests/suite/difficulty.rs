//! `generate --difficulty`. With `--nocapture`, the first test prints the table in the manual.

use crate::common::{check, run};
use serde_json::Value;

const GRADES: [(&str, f64, f64); 3] = [("easy", 0.0, 2.0), ("medium", 5.0, 15.0), ("hard", 30.0, 300.0)];
const PUZZLES_A_GRADE: usize = 40;

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The tiles that someone who reasons not at all lays on a 3×3 board, row by row, in trying every way.
fn placements(laid: &mut Vec<[u8; 4]>, loose: &[[u8; 4]], turns: usize) -> f64 {
    // In letters, a head meets its tail.
    let meet = |one: u8, other: u8| one == if turns == 4 { other ^ b' ' } else { other };
    let (cell, mut total) = (laid.len(), 0.0);
    for (index, turn) in (0..loose.len()).flat_map(|index| (0..turns).map(move |turn| (index, turn))) {
        let mut tile = loose[index];
        tile.rotate_right(turn);
        if (cell < 3 || meet(laid[cell - 3][2], tile[0]))
            && (cell % 3 == 0 || meet(laid[cell - 1][1], tile[3]))
        {
            laid.push(tile);
            total += 1.0 + placements(laid, &[&loose[..index], &loose[index + 1..]].concat(), turns);
            laid.pop();
        }
    }
    total
}

/// A measure of effort that owes nothing to the generator's.
fn effort(kind: &str, puzzle: &str) -> f64 {
    if kind == "lights" {
        return run("solve lights --json", puzzle).json()[0]["length"].as_f64().unwrap();
    }
    let tiles: Vec<[u8; 4]> =
        puzzle.lines().skip(1).map(|line| line.as_bytes().try_into().unwrap()).collect();
    placements(&mut Vec::new(), &tiles, if kind == "edges" { 4 } else { 1 })
}

fn generated(flags: &str, seed: usize) -> Value {
    run(&format!("generate {flags} --seed {seed} --json"), "").json().remove(0)
}

#[test]
fn the_grades_differ_by_another_measure_too() {
    for kind in ["tetravex", "edges", "lights"] {
        let efforts = GRADES.map(|(grade, fewest, most)| {
            let (mut guesses, mut efforts) = (Vec::new(), Vec::new());
            for seed in 0..PUZZLES_A_GRADE {
                let report = generated(&format!("{kind} --difficulty {grade}"), seed);
                let (puzzle, measure) =
                    (report["puzzle"].as_str().unwrap(), report["wrong_guesses"].as_f64().unwrap());
                assert!(report["difficulty"] == grade && (fewest..=most).contains(&measure), "{report}");
                assert_eq!(run(&format!("count {kind}"), puzzle).ok(), "1\n", "{report}");
                guesses.push(measure);
                efforts.push(effort(kind, puzzle));
            }
            println!("{kind} {grade}: {} wrong guesses, effort {}", median(guesses), median(efforts.clone()));
            median(efforts)
        });
        assert!(efforts.windows(2).all(|pair| pair[1] > 1.25 * pair[0]), "{kind}: {efforts:?}");
    }
}

#[test]
fn other_sizes_and_rules_keep_one_solution_and_a_right_answer() {
    for (kind, making, reading) in [
        ("tetravex", "--size 4x3 --colors 6", "--size 4x3"),
        ("edges", "--size 4 --style framed", ""),
        ("edges", "--size 2x4 --style plain", ""),
        ("lights", "--holes 3", ""),
        ("lights", "--states 3 --backward", "--states 3 --backward"),
        ("lights", "--states 4 --goal 2", "--states 4 --goal 2"),
        ("lights", "--pattern hex", "--pattern hex"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let answer = folder.path().join("answer");
        let flags = format!("{kind} {making} --difficulty medium --answer {}", answer.display());
        let report = generated(&flags, 1);
        let (puzzle, kind) = (report["puzzle"].as_str().unwrap(), format!("{kind} {reading}"));
        assert_eq!(run(&format!("count {kind}"), puzzle).ok(), "1\n", "{flags}");
        check(&kind, puzzle, &std::fs::read_to_string(answer).unwrap()).ok();
    }
}

#[test]
fn a_grade_that_is_out_of_reach_is_refused() {
    for (flags, cause) in [
        ("lights --size 3 --difficulty hard", "ask for a larger size"),
        ("lights --size 5 --difficulty easy", "several solutions"),
        ("lights --size 30 --difficulty easy --pattern 1", "limit of 400"),
        ("lights --moves 3 --difficulty easy", "its own number of moves"),
        ("tetravex --size 11 --difficulty easy", "limit of 100"),
        ("tetravex --colors 1000 --difficulty hard", "fewer colors"),
        ("edges --unsolvable --difficulty easy", "--unsolvable"),
    ] {
        run(&format!("generate {flags} --seed 1"), "").refused(&[cause]);
    }
}
