//! `count --depths` and `read --cnf`.

use std::collections::BTreeSet;
use std::process::Command;

use crate::common::boards::{Dice, Grid, text};
use crate::common::{check, run};

/// The rows of colors that fill the first cell, the first two and so on, by plain backtracking.
fn plain_depths(tiles: &Grid, width: usize, is_framed: bool) -> Vec<u64> {
    fn extend(left: &Grid, board: &mut Grid, rules: (usize, bool), ways: &mut [u64]) {
        let (cell, (width, is_framed), mut seen) = (board.len(), rules, BTreeSet::new());
        for (tile, turns) in (0..left.len())
            .flat_map(|tile| (0..if is_framed { 4 } else { 1 }).map(move |turns| (tile, turns)))
        {
            let mut edges = left[tile].clone();
            edges.rotate_right(turns);
            let on_rim =
                [cell < width, cell % width == width - 1, cell + width >= ways.len(), cell % width == 0];
            if (on_rim[0] || board[cell - width][2] == edges[0])
                && (on_rim[3] || board[cell - 1][1] == edges[3])
                && (!is_framed || (0..4).all(|side| on_rim[side] == (edges[side] == 0)))
                && seen.insert(edges.clone())
            {
                ways[cell] += 1;
                board.push(edges);
                extend(&[&left[..tile], &left[tile + 1..]].concat(), board, rules, ways);
                board.pop();
            }
        }
    }
    let mut ways = vec![0; tiles.len()];
    extend(tiles, &mut Vec::new(), (width, is_framed), &mut ways);
    ways
}

fn depths(call: &str, puzzle: &str) -> Vec<f64> {
    let table = run(&format!("count {call} --depths"), puzzle).ok();
    let rows = table
        .lines()
        .zip(1..)
        .map(|(row, depth)| row.strip_prefix(&format!("{depth} ")).unwrap().parse().unwrap());
    rows.collect()
}

#[test]
fn depths_are_those_of_plain_backtracking() {
    for seed in 0..3 {
        let mut dice = Dice::new(seed);
        for (call, tiles, width) in
            [("tetravex --size 4x3", dice.tiles(4, 3, 3), 4), ("edges", dice.framed_tiles(4, 3), 4)]
        {
            let expected = plain_depths(&tiles, width, call == "edges");
            let counted = depths(&format!("{call} --threads {}", seed + 1), &text(&tiles));
            assert_eq!(counted, Vec::from_iter(expected.iter().map(|&ways| ways as f64)));
            assert_eq!(
                run(&format!("count {call} --json"), text(&tiles)).json()[0]["boards"],
                expected[tiles.len() - 1]
            );
        }
    }
}

#[test]
fn estimated_depths_are_near_the_counted_ones() {
    let puzzle = text(&Dice::new(1).tiles(5, 4, 3));
    let (counted, estimated) =
        (depths("tetravex --size 5x4", &puzzle), depths("tetravex --size 5x4 --estimate", &puzzle));
    assert!(counted.iter().any(|&ways| ways > 50_000.0), "{counted:?}");
    assert_eq!(counted.len(), estimated.len());
    assert!(
        counted.iter().zip(&estimated).all(|(exact, near)| (near / exact - 1.0).abs() < 0.1),
        "{counted:?} {estimated:?}"
    );
}

#[test]
fn depths_say_when_they_are_stopped_or_out_of_reach() {
    let stopped = run("count tetravex --depths --time-limit 0.05 --json", text(&Dice::new(1).tiles(8, 8, 3)));
    assert_eq!((stopped.code, &stopped.json()[0]["status"]), (3, &"stopped".into()));
    run("count tetravex --depths", text(&Dice::new(1).tiles(20, 20, 9))).refused(&["--depths", "256"]);
    run("count tetravex --depths --limit 2", "0000").refused(&["--depths", "--limit"]);
}

struct Cnf {
    /// What each of the first variables says.
    choices: Vec<String>,
    variables: usize,
    clauses: Vec<Vec<i32>>,
}

impl Cnf {
    fn read(dimacs: &str) -> Self {
        let (comments, rest) = dimacs.split_once("\np cnf ").unwrap();
        let choices = comments
            .lines()
            .zip(0..)
            .skip(1)
            .map(|(line, number)| line.strip_prefix(&format!("c {number} ")).unwrap().into());
        let mut rows =
            rest.lines().map(|line| line.split(' ').map(|word| word.parse().unwrap()).collect::<Vec<i32>>());
        let header = rows.next().unwrap();
        let clauses: Vec<Vec<i32>> = rows.map(|row| row.strip_suffix(&[0]).unwrap().into()).collect();
        assert_eq!(clauses.len(), header[1] as usize);
        Self { choices: choices.collect(), variables: header[0] as usize, clauses }
    }

    /// By unit propagation and trying both values. A value is 1, -1, or 0 if open.
    fn models(&self, mut values: Vec<i32>) -> u64 {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for clause in &self.clauses {
                let mut possible =
                    clause.iter().filter(|literal| values[literal.unsigned_abs() as usize] * **literal >= 0);
                match (possible.next(), possible.next()) {
                    (None, _) => return 0,
                    (Some(unit), None) => {
                        has_changed |=
                            std::mem::replace(&mut values[unit.unsigned_abs() as usize], unit.signum()) == 0
                    }
                    _ => {}
                }
            }
        }
        let Some(open) = (1..=self.variables).find(|&variable| values[variable] == 0) else { return 1 };
        [1, -1]
            .map(|value| self.models([&values[..open], &[value], &values[open + 1..]].concat()))
            .iter()
            .sum()
    }
}

#[test]
fn the_formula_has_a_model_for_each_placement() {
    for (call, puzzle) in [
        ("tetravex", text(&Dice::new(1).tiles(3, 3, 3))),
        ("tetravex --fix 1,1=1", "0000 0000 0000 1000".into()),
        ("tetravex", "1234 5678 1234 5678".into()),
        ("edges", text(&Dice::new(1).framed_tiles(3, 2))),
        ("edges --frame 1 --size 2x1", "1 1 1 1\n1 1 1 1".into()),
        ("edges --fix 1,1=1/1", "aAbB\nAbab\nBaab\nABBa".into()),
        ("photos --flips", "ab\nde\n\neb\nfc\n\nde\ngh\n\nef\nhi".into()),
    ] {
        let cnf = Cnf::read(&run(&format!("read {call} --cnf"), &puzzle).ok());
        let counted = run(&format!("count {call} --json"), &puzzle).json();
        assert_eq!(counted[0]["placements"], cnf.models(vec![0; cnf.variables + 1]), "{call}");
    }
    run("read tetravex --cnf", "2\n0000\n0000\n0000\n0000\n1111\n1111\n1111\n1111")
        .refused(&["--cnf", "one case"]);
    run("read tetravex --cnf --show", "0000 0000 0000 0000").refused(&["--cnf", "drawn"]);
    run("read tetravex --cnf", text(&Dice::new(1).tiles(70, 70, 9))).refused(&["limit"]);
}

#[test]
#[ignore = "needs CaDiCaL"]
fn cadical_solves_the_formula() {
    let answer = |puzzle: &str| {
        let (dimacs, file) = (run("read edges --cnf", puzzle).ok(), tempfile::NamedTempFile::new().unwrap());
        std::fs::write(&file, &dimacs).unwrap();
        let said =
            Command::new("cadical").arg("--strict").arg(file.path()).output().expect("CaDiCaL is installed");
        assert!(matches!(said.status.code(), Some(10 | 20)), "{said:?}");
        let (cnf, said) = (Cnf::read(&dimacs), String::from_utf8(said.stdout).unwrap());
        let values = said.lines().filter_map(|line| line.strip_prefix("v ")).flat_map(str::split_whitespace);
        let chosen = values.filter_map(|value| cnf.choices.get(value.parse::<usize>().ok()?.checked_sub(1)?));
        chosen.map(|choice| choice.split_once('=').unwrap().1.to_string()).collect::<Vec<_>>()
    };
    let mut tiles = Dice::new(1).framed_tiles(5, 5);
    let rows: Vec<String> = answer(&text(&tiles)).chunks(5).map(|row| row.join(" ")).collect();
    check("edges", &text(&tiles), &rows.join("\n")).ok();
    *tiles[0].iter_mut().max().unwrap() = 9;
    assert!(answer(&text(&tiles)).is_empty());
}
