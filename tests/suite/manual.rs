//! The examples in the README, the docs and `--help` run, and print what they show.
#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use crate::common::{TEXT_KINDS, run, run_args, shell};

static PHOTO: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let file = tempfile::Builder::new().suffix(".png").tempfile().unwrap().into_temp_path();
    run_args(&["solve", "jigsaw", "puzzles/jigsaw.png", "--rotate", "-o", file.to_str().unwrap()], "").ok();
    fs::read(file).unwrap()
});

fn pages() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    docs.chain(["README.md".into()]).map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// A folder with the files that examples name.
fn scratch() -> tempfile::TempDir {
    let (folder, root) = (tempfile::tempdir().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")));
    for name in ["puzzles", "tests"] {
        symlink(root.join(name), folder.path().join(name)).unwrap();
    }
    fs::write(folder.path().join("photo.png"), &*PHOTO).unwrap();
    folder
}

/// The commands of a page, each with its output if the page shows that. A `console` block shows it.
/// An `sh` block is run if it holds nothing but calls of the command.
fn examples(page: &str) -> Vec<(String, Option<String>)> {
    let mut examples: Vec<(String, Option<String>)> = Vec::new();
    for (language, body) in page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')) {
        let body = body.replace("cargo run --release --", "ninefold");
        let calls = body.lines().filter(|line| *line != "cargo test");
        if language == "sh" && calls.clone().all(|line| line.starts_with("ninefold ")) {
            examples.extend(calls.map(|line| (line.into(), None)));
        }
        for line in body.lines().filter(|_| language == "console") {
            match (line.strip_prefix("$ "), line.strip_prefix("> "), examples.last_mut()) {
                (Some(command), ..) => examples.push((command.into(), Some(String::new()))),
                (_, Some(more), Some((command, _))) => *command += &format!("\n{more}"),
                (.., Some((_, Some(output)))) => *output += &format!("{line}\n"),
                _ => panic!("this is the output of no command: {line}"),
            }
        }
    }
    examples
}

#[test]
fn examples_print_what_the_manual_shows() {
    let mut count = 0;
    for (path, page) in pages() {
        let folder = scratch();
        for (command, expected) in examples(&page) {
            let run = shell(&format!("exec 2>&1; {command}"), folder.path());
            let place = format!("{}: {command}", path.display());
            match expected {
                Some(expected) => assert_eq!(run.out, expected, "{place}"),
                None => assert_eq!(run.code, 0, "{place}: {}", run.out),
            }
            count += 1;
        }
    }
    assert!(count >= 30, "only {count} examples were found");
}

#[test]
fn links_lead_somewhere_and_the_readme_has_every_page() {
    let readme = fs::read_to_string("README.md").unwrap();
    for (path, page) in pages() {
        assert!(path.ends_with("README.md") || readme.contains(&format!("({})", path.display())), "{path:?}");
        for link in page
            .split("](")
            .skip(1)
            .map(|rest| rest.split(')').next().unwrap())
            .filter(|link| !link.contains("://"))
        {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            assert!(target.exists(), "{path:?} links to {link}");
            let anchor = |line: &str| {
                line.trim_start_matches(['#', ' '])
                    .to_lowercase()
                    .replace(' ', "-")
                    .replace([',', '\'', '`'], "")
            };
            let has_heading = || {
                fs::read_to_string(&target)
                    .unwrap()
                    .lines()
                    .any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            assert!(heading.is_empty() || has_heading(), "{path:?} links to {link}");
        }
    }
}

#[test]
fn every_help_has_an_example_that_runs() {
    let mut branches = vec![String::new(), "merge".into(), "batch".into(), "completions".into()];
    for verb in ["solve", "count", "check", "generate", "read"] {
        let kinds =
            TEXT_KINDS.into_iter().chain(["jigsaw", ""]).filter(|&kind| (verb, kind) != ("count", "jigsaw"));
        branches.extend(kinds.map(|kind| format!("{verb} {kind}")));
    }
    branches.extend(["", "clocks", "tetravex", "photos"].map(|kind| format!("validate {kind}")));
    for branch in branches {
        let help = run(&format!("{branch} --help"), "").ok();
        let script: Vec<_> = help
            .lines()
            .skip_while(|line| !line.starts_with("Example"))
            .skip(1)
            .take_while(|line| !line.is_empty())
            .collect();
        let script = script.join("\n");
        assert!(script.contains(&format!("ninefold {branch}")), "{help}");
        let run = shell(&format!("set -eo pipefail\n{script}"), scratch().path());
        assert_eq!(run.code, 0, "{script}: {run:?}");
    }
}

#[test]
fn a_flag_is_offered_and_taken_only_where_it_applies() {
    for (branch, flag) in [
        ("solve clocks", "--size"),
        ("solve lights", "--all"),
        ("solve tetravex", "--states"),
        ("solve edges", "--yes-no"),
        ("solve photos", "--rotate"),
        ("solve jigsaw", "--any"),
        ("count clocks", "--show"),
        ("count dials", "--shard"),
        ("generate lights", "--colors"),
        ("generate tetravex", "--moves"),
        ("generate rubiks-clock", "--size"),
    ] {
        assert!(!run(&format!("{branch} --help"), "").ok().contains(flag), "{branch} {flag}");
        run(&format!("{branch} {flag} 2"), "").refused(&[flag]);
    }
}

#[test]
fn completions_know_the_verbs_kinds_and_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(run(&format!("completions {shell}"), "").ok().contains("rubiks-clock"), "{shell}");
    }
    let complete = |words: &str| {
        let script = format!(
            "source <(ninefold completions bash); COMP_WORDS=({words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _ninefold ninefold \"${{COMP_WORDS[COMP_CWORD]}}\" \"${{COMP_WORDS[COMP_CWORD - 1]}}\"; echo ${{COMPREPLY[@]}}"
        );
        shell(&script, Path::new(".")).ok()
    };
    assert_eq!(complete("ninefold solve te"), "tetravex\n");
    assert_eq!(complete("ninefold generate lights --wr"), "--wrap\n");
}
