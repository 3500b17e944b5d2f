//! A full disk, a bad path, a closed pipe and Ctrl-C each give their exit code and leave no partial file.
#![cfg(target_os = "linux")]

use std::fs;

use crate::common::{Run, shell};

const SETUP: &str = "
    ninefold generate clocks --seed 1 --cases 2000 -o clocks.txt --answer answers.txt
    ninefold generate tetravex --seed 1 --size 4 --colors 2 -o many.txt
    ninefold generate tetravex --seed 1 --size 15 --colors 12 -o hopeless.txt
    ninefold count tetravex many.txt --shard 1/1 -o shard.json
    mkdir out";

/// Commands with over a kilobyte to write, and a name that suits it.
const WRITERS: [(&str, &str); 9] = [
    ("solve clocks clocks.txt", "a.txt"),
    ("count clocks clocks.txt", "a.txt"),
    ("check clocks clocks.txt answers.txt", "a.txt"),
    ("solve tetravex many.txt --all --json", "a.txt"),
    ("solve tetravex many.txt", "a.png"),
    ("generate photos --size 20", "a.txt"),
    ("generate edges --answer out/b.txt", "a.svg"),
    ("solve jigsaw sheet.png --rotate", "a.png"),
    ("generate jigsaw sheet.png --tile 64", "tiles"),
];

struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::copy("puzzles/jigsaw.png", folder.0.path().join("sheet.png")).unwrap();
        folder.run(SETUP).ok();
        folder
    }

    /// Runs a script that must leave nothing in `out`.
    #[track_caller]
    fn run(&self, script: &str) -> Run {
        let run = shell(script, self.0.path());
        let left: Vec<_> = fs::read_dir(self.0.path().join("out")).unwrap().collect();
        assert!(left.is_empty(), "{script} left {left:?}");
        run
    }
}

#[test]
fn a_failed_write_exits_with_2() {
    let folder = Folder::new();
    for (command, name) in WRITERS {
        folder
            .run(&format!("ulimit -f 1; ninefold {command} -o out/{name}"))
            .refused(&["cannot write", name]);
        folder.run(&format!("ninefold {command} -o out/missing/{name}")).refused(&["folder does not exist"]);
        folder.run(&format!("ninefold {command} -o many.txt/{name}")).refused(&["cannot write"]);
    }
    for command in [
        "solve clocks clocks.txt",
        "solve tetravex many.txt --show",
        "generate lights",
        "merge shard.json",
        "completions bash",
        "--help",
    ] {
        folder
            .run(&format!("ninefold {command} > /dev/full"))
            .refused(&["cannot write standard output", "no storage space"]);
    }
    folder.run("ninefold generate clocks -o out/a.txt --answer /dev/full").refused(&["/dev/full"]);
    folder.run("ninefold solve clocks clocks.txt -o out").refused(&["cannot write out"]);
    folder.run("ninefold generate clocks -o out/a.txt --answer out/new/").refused(&["cannot write out/new/"]);
    folder.run("ninefold solve clocks out").refused(&["cannot read out"]);
}

#[test]
fn a_failed_write_keeps_the_old_file() {
    let script =
        "echo old > kept; (ulimit -f 1; ninefold solve clocks clocks.txt -o kept); echo $?; cat kept";
    assert_eq!(Folder::new().run(script).ok(), "2\nold\n");
}

#[test]
fn a_file_that_the_shell_opened_is_not_replaced() {
    let script = "echo old > log; echo 1 | ninefold solve lights -o /dev/stdout >> log; cat log";
    assert_eq!(Folder::new().run(script).ok(), "old\n1\n");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::new();
    for command in [
        "solve clocks clocks.txt",
        "solve tetravex many.txt --all --show",
        "generate lights --seed 1",
        "completions zsh",
        "--help",
    ] {
        let run = folder.run(&format!("exec 3> >(true); wait $!; ninefold {command} >&3"));
        assert!(run.code == 0 && run.err.is_empty(), "{command}: {run:?}");
    }
}

#[test]
fn a_closed_pipe_keeps_the_verdict() {
    let folder = Folder::new();
    let closed =
        |command: &str| folder.run(&format!("exec 3> >(true); wait $!; ninefold {command} >&3")).code;
    assert_eq!(closed("check tetravex many.txt <(seq 16 | xargs)"), 1);
    assert_eq!(closed("solve lights <(echo 10)"), 1);
}

#[test]
fn an_interrupt_exits_with_3() {
    let folder = Folder::new();
    // A signal that came before the handler would end the command by itself.
    let interrupted = |command: &str, signal: &str| {
        let waits = "until grep -q 'SigCgt:.*[4-7c-f]..[2367abef]$' /proc/$!/status && grep -q ninefold /proc/$!/comm; do sleep 0.01; done";
        folder
            .run(&format!("set -m; ninefold {command} & {waits}; sleep 0.3; kill -{signal} $!; wait $!"))
            .code
    };
    for command in [
        "solve tetravex hopeless.txt -o out/a.txt",
        "solve tetravex hopeless.txt -o out/a.svg",
        "solve tetravex hopeless.txt --all -o out/a.txt",
        "generate tetravex --unique --size 8 --colors 8 --cases 1000 -o out/a.txt --answer out/b.txt",
        "solve clocks -o out/a.txt < <(sleep 30 2>&-)",
    ] {
        assert_eq!(
            [interrupted(command, "INT"), interrupted(command, "TERM"), interrupted(command, "HUP")],
            [3; 3],
            "{command}"
        );
    }
    assert_eq!(interrupted("count tetravex hopeless.txt -o out/a.txt", "KILL"), 137);
}

#[test]
fn a_file_that_lacks_cases_is_not_written() {
    let run = Folder::new().run("ninefold solve clocks clocks.txt --time-limit 0 -o out/a.txt");
    assert!(run.code == 3 && run.err.contains("out/a.txt is not written"), "{run:?}");
}

#[test]
fn a_hangup_leaves_no_draft_and_nohup_is_heeded() {
    let folder = Folder::new();
    let script = "ninefold generate tetravex --seed 1 --size 8 --colors 2 -o endless.txt
        ninefold solve tetravex endless.txt --all -o out/a.txt & until ls -A out | grep -q .; do sleep 0.01; done
        sleep 0.1; kill -HUP $!; wait $!";
    assert_eq!(folder.run(script).code, 3);
    let script = "mkfifo pipe; nohup ninefold solve clocks pipe & exec 3> pipe
        kill -HUP $!; echo 9 9 12 6 6 6 6 3 6 >&3; exec 3>&-; wait $!";
    assert_eq!(folder.run(script).ok(), "4 5 8 9\n");
}

#[test]
fn links_lead_to_the_file_that_is_written() {
    let folder = Folder::new();
    let solve = "echo 1 | ninefold solve lights -o";
    let script =
        format!("mkdir d; ln -s ../new d/a; ln -s d/a soft; {solve} soft; test -L soft -a -L d/a && cat new");
    assert_eq!(folder.run(&script).ok(), "1\n");
    assert_eq!(folder.run(&format!("echo longer > one; ln one two; {solve} one; cat two")).ok(), "1\n");
    assert_eq!(folder.run("ninefold solve clocks clocks.txt -o one; cmp two answers.txt").code, 0);
    let script = "echo old > two; (ulimit -f 1; ninefold solve clocks clocks.txt -o one); echo $?; cat two";
    assert_eq!(folder.run(script).ok(), "2\nold\n");
    folder.run("ln clocks.txt twin; ninefold solve clocks clocks.txt -o twin").refused(&["also the input"]);
    folder.run("ninefold generate clocks -o one --answer two").refused(&["the same file"]);
    folder.run(&format!("ln -s ring ring; {solve} ring")).refused(&["cannot write ring"]);
}

#[test]
fn a_file_is_written_in_a_folder_that_takes_no_new_one() {
    // Root may write anywhere, until it gives that right up.
    let script = "mkdir shut; echo old > shut/a; chmod 555 shut
        [ $(id -u) = 0 ] && plain='setpriv --bounding-set -dac_override'
        echo 1 | $plain ninefold solve lights -o shut/a; cat shut/a
        echo 1 | $plain ninefold solve lights -o shut/b; echo $?; chmod 755 shut";
    assert_eq!(Folder::new().run(script).ok(), "1\n2\n");
}

#[test]
fn every_output_can_be_thrown_away() {
    let folder = Folder::new();
    for command in [
        "solve clocks clocks.txt",
        "generate edges --answer /dev/null",
        "generate jigsaw sheet.png --tile 64 --jpeg 80",
    ] {
        assert_eq!(folder.run(&format!("ninefold {command} -o /dev/null")).ok(), "", "{command}");
    }
    assert_eq!(folder.run("ninefold solve jigsaw sheet.png --rotate -o /dev/null").ok().lines().count(), 4);
}
