//! The tile puzzles with known answers.

use crate::common::{check, run, table};

fn read(path: &str) -> String {
    std::fs::read_to_string(super::folder().join(path)).unwrap()
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn tetravex() {
    for (name, flags) in [("sample", ""), ("hundred", ""), ("yes-no", "--yes-no")] {
        let [input, answer] = ["in", "ans"].map(|end| read(&format!("tetravex/{name}.{end}")));
        assert_eq!(run(&format!("solve tetravex {flags}"), &input).out, answer);
        check(&format!("tetravex {flags}"), &input, &answer).ok();
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn hard_boards() {
    let corpus = super::folder();
    for kind in ["tetravex", "edges"] {
        for row in table(corpus.join(kind).join("bench.tsv")) {
            let input = read(&format!("{kind}/bench/{}", row[0]));
            assert_eq!(run(&format!("count {kind}"), &input).ok().trim(), row[1], "{}", row[0]);
            check(&format!("{kind} --any"), &input, &run(&format!("solve {kind}"), &input).ok()).ok();
        }
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn published_counts() {
    for (path, flags, count, boards) in [
        ("edges/owen-06x06.txt", "edges", 65, 260),
        ("edges/macmahon.txt", "edges --frame 0", 53_312, 106_624),
        ("edges/wizards.csv", "edges", 1, 4),
        ("edges/letters.txt", "edges", 1, 4),
        ("photos/sample.in", "photos", 1349, 5396),
        ("photos/labelled.in", "photos", 1, 8),
    ] {
        let input = read(path);
        let json = &run(&format!("count {flags} --json"), &input).json()[0];
        assert_eq!([&json["count"], &json["boards"]], [count, boards], "{path}");
        check(flags, &input, &run(&format!("solve {flags}"), &input).ok()).ok();
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn photos() {
    for name in ["blank-seams", "sparse-marks"] {
        let input = read(&format!("photos/{name}.in"));
        check("photos", &input, &run("solve photos", &input).ok()).ok();
    }
    let input = read("photos/labelled.in");
    check("photos", &input, &read("photos/labelled.ans")).ok();
    let layout = &run("solve photos --layout --json", &input).json()[0]["layout"];
    let mut corners = [(0, 0), (0, 11), (11, 0), (11, 11)]
        .map(|(row, column)| layout[row][column]["tile"].as_u64().unwrap());
    corners.sort_unstable();
    assert_eq!(corners, [1178, 1335, 2281, 2385]);
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn record_boards_score_as_their_names_say() {
    let pieces = read("edges/eternity2/pieces.txt");
    let five = "--fix 14,3=181/3 --fix 3,3=208/3 --fix 14,14=249/0 --fix 3,14=255/3";
    for (name, clues) in [("429-partial", ""), ("465-five-clues", five), ("467", ""), ("470", "")] {
        let link = read(&format!("edges/eternity2/{name}.url"));
        let score = check(&format!("edges --best --fix 9,8=139/2 {clues}"), &pieces, &link).ok();
        assert_eq!(score, format!("{} of 480 edges match\n", &name[..3]));
    }
}
