//! Where `--suite` writes, and what it leaves alone.

use std::fs;
use std::path::Path;

use crate::common::{Run, run, run_args};

fn generate(folder: &Path, flags: &str) -> Run {
    let words = ["generate", "clocks", "--suite", folder.to_str().unwrap()];
    run_args(&words.into_iter().chain(flags.split_whitespace()).collect::<Vec<_>>(), "")
}

fn entries(folder: &Path) -> usize {
    folder.read_dir().unwrap().count()
}

#[test]
fn nothing_in_the_folder_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, own) = (folder.path(), folder.path().join("18-slow.ans"));
    fs::write(folder.join("notes.txt"), "mine").unwrap();
    fs::write(&own, "mine").unwrap();
    generate(folder, "--seed 1").refused(&["18-slow.ans is there already"]);
    assert_eq!((entries(folder), fs::read_to_string(&own).unwrap()), (2, "mine".into()));
    generate(&own, "--seed 1").refused(&["not a folder"]);

    fs::remove_file(&own).unwrap();
    generate(folder, "--seed 1").ok();
    fs::remove_file(&own).unwrap();
    generate(folder, "--seed 1").ok();
    generate(folder, "--seed 2").refused(&["there already"]);
    assert_eq!((entries(folder), fs::read_to_string(folder.join("notes.txt")).unwrap()), (37, "mine".into()));
}

#[test]
fn a_failure_leaves_nothing() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("tests");
    assert_eq!(generate(&folder, "--time-limit 0").code, 3);
    generate(&folder, "--cases 2").refused(&["--suite cannot be used with --cases"]);
    generate(&folder, "--answer -").refused(&["in its folder"]);
    generate(&folder, "--show").refused(&["in its folder"]);
    generate(&folder.join("deeper"), "").refused(&["does not exist"]);
    run("generate clocks --package legacy", "").refused(&["--suite FOLDER"]);
    assert_eq!(entries(parent.path()), 0);

    fs::write(parent.path().join("data"), "in the way").unwrap();
    generate(parent.path(), "--package legacy").refused(&["cannot write"]);
    assert_eq!(entries(parent.path()), 1);
}

#[test]
fn batch_writes_the_ioi_form_and_reports_each_test() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("ioi");
    let options = serde_json::json!({"suite": folder, "quarters": true, "seed": 3});
    let reply = run(
        "batch",
        serde_json::json!({"verb": "generate", "kind": "clocks", "options": options}).to_string(),
    );
    let reports = reply.json()[0]["reports"].as_array().unwrap().clone();
    assert_eq!(entries(&folder), 2 * reports.len());
    for report in reports {
        let [name, input, answer] = ["name", "puzzle", "answer"].map(|field| report[field].as_str().unwrap());
        assert_eq!(fs::read_to_string(folder.join(format!("{name}.in"))).unwrap(), input);
        run("validate clocks --quarters", input).ok();
        assert_eq!(run("solve clocks --quarters", input).ok(), answer);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_packages_validators_run() {
    let script = "ninefold generate clocks --quarters --seed 1 --suite p --package 2025-09 > list && cd p
        test=data/sample/01-sample
        input_validators/ninefold/run < $test.in; echo $?
        echo 5849 | output_validator/run $test.in $test.ans . case_sensitive; echo $?
        echo 584 | output_validator/run $test.in $test.ans .; echo $?";
    assert_eq!(crate::common::shell(script, tempfile::tempdir().unwrap().path()).ok(), "42\n42\n43\n");
}
