//! The tile puzzles with known answers, when `NINEFOLD_CORPUS` names their folder.

mod common;

use common::{check, corpus, run, table};

fn read(path: &str) -> Option<String> {
    corpus().map(|corpus| std::fs::read_to_string(corpus.join(path)).unwrap())
}

#[test]
fn tetravex() {
    for (name, flags) in [("sample", ""), ("hundred", ""), ("yes-no", "--yes-no")] {
        let Some((input, answer)) =
            read(&format!("tetravex/{name}.in")).zip(read(&format!("tetravex/{name}.ans")))
        else {
            return;
        };
        assert_eq!(run(&format!("solve tetravex {flags}"), &input).out, answer);
        check(&format!("tetravex {flags}"), &input, &answer).ok();
    }
}

#[test]
fn hard_boards() {
    let Some(corpus) = corpus() else { return };
    for kind in ["tetravex", "edges"] {
        for row in table(corpus.join(kind).join("bench.tsv")) {
            let input = read(&format!("{kind}/bench/{}", row[0])).unwrap();
            assert_eq!(run(&format!("count {kind}"), &input).ok().trim(), row[1], "{}", row[0]);
            check(&format!("{kind} --any"), &input, &run(&format!("solve {kind}"), &input).ok()).ok();
        }
    }
}

#[test]
fn published_counts() {
    for (path, flags, count, boards) in [
        ("edges/owen-06x06.txt", "edges", 65, 260),
        ("edges/macmahon.txt", "edges --frame 0", 53_312, 106_624),
        ("edges/wizards.csv", "edges", 1, 4),
        ("edges/letters.txt", "edges", 1, 4),
        ("photos/sample.in", "photos", 1349, 5396),
        ("photos/labelled.in", "photos", 1, 8),
    ] {
        let Some(input) = read(path) else { return };
        let json = &run(&format!("count {flags} --json"), &input).json()[0];
        assert_eq!([&json["count"], &json["boards"]], [count, boards], "{path}");
        check(flags, &input, &run(&format!("solve {flags}"), &input).ok()).ok();
    }
}

#[test]
fn photos() {
    for name in ["blank-seams", "sparse-marks"] {
        let Some(input) = read(&format!("photos/{name}.in")) else { return };
        check("photos", &input, &run("solve photos", &input).ok()).ok();
    }
    let input = read("photos/labelled.in").unwrap();
    check("photos", &input, &read("photos/labelled.ans").unwrap()).ok();
    let layout = &run("solve photos --layout --json", &input).json()[0]["layout"];
    let mut corners = [(0, 0), (0, 11), (11, 0), (11, 11)]
        .map(|(row, column)| layout[row][column]["tile"].as_u64().unwrap());
    corners.sort_unstable();
    assert_eq!(corners, [1178, 1335, 2281, 2385]);
}
