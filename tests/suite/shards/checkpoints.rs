//! `count --checkpoint` and `--memory`, and shards that say when they won't help, for each method of counting.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::common::boards::{Dice, text};
use crate::common::run;

const MACMAHON: &str = "count edges puzzles/macmahon.txt --frame 0 --json";

/// A board that is counted by joining halves, and one that is counted by remembering states.
fn joined() -> String {
    include_str!("../../samples/framed-7x6.txt").into()
}

fn memoized() -> String {
    format!("1\n{}", text(&Dice::new(1).tiles(3, 7, 2)))
}

/// The steps that `--stats` reported.
fn steps(err: &str) -> u64 {
    err.split(" steps").next().unwrap().rsplit(' ').next().unwrap().parse().unwrap()
}

/// Calls for each method, on puzzles in a folder.
fn calls(folder: &Path) -> [String; 3] {
    let file = |name: &str, puzzle: String| {
        std::fs::write(folder.join(name), puzzle).unwrap();
        folder.join(name).display().to_string()
    };
    [
        format!("count edges {} --json", file("joined", joined())),
        format!("count tetravex {} --size 3x7 --json", file("memoized", memoized())),
        MACMAHON.into(),
    ]
}

#[test]
fn a_count_that_is_killed_at_random_goes_on_to_the_same_result() {
    let (folder, mut dice) = (tempfile::tempdir().unwrap(), Dice::new(2));
    let [joined, memoized, batched] = calls(folder.path());
    let shards = [format!("{joined} --shard 2/3"), format!("{batched} --shard 2/3")];
    for (index, call) in [joined, memoized, batched].iter().chain(&shards).enumerate() {
        let (start, file) = (Instant::now(), folder.path().join(index.to_string()));
        let expected = run(&format!("{call} --threads 1"), "").ok();
        let (whole, call) = (start.elapsed(), format!("{call} --checkpoint {}", file.display()));
        for threads in ["1", "3", "2", "1"] {
            let before = std::fs::read_to_string(&file).unwrap_or_default();
            let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
            command.args(call.split(' ')).args(["--threads", threads]);
            let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
            let has_advanced =
                || std::fs::read_to_string(&file).is_ok_and(|now| now != before && now.contains("\"done\""));
            while !has_advanced() && child.try_wait().unwrap().is_none() {
                std::thread::sleep(Duration::from_millis(1));
            }
            std::thread::sleep(whole.mul_f64(dice.below(100) as f64 / 2000.0));
            child.kill().and(child.wait()).unwrap();
        }
        let resumed = run(&call, "");
        assert!(resumed.err.contains("going on from"), "{resumed:?}");
        assert_eq!(resumed.ok(), expected, "{call}");
        assert_eq!(run(&call, "").ok(), expected, "{call}");
    }
}

#[test]
fn a_checkpoint_of_anything_else_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("place");
    let count = |call: &str| run(&format!("{call} --checkpoint {}", file.display()), "");
    let stopped = count(&format!("{MACMAHON} --time-limit 0"));
    assert!(stopped.code == 3 && stopped.err.contains("goes on from"), "{stopped:?}");
    let saved = std::fs::read_to_string(&file).unwrap();

    count("count edges puzzles/framed.txt").refused(&["place", "another puzzle"]);
    count(&format!("{MACMAHON} --fix 1,1=1")).refused(&["other options"]);
    count(&format!("{MACMAHON} --shard 1/2")).refused(&["the whole count"]);
    count(&format!("{MACMAHON} --estimate")).refused(&["--estimate"]);
    assert_eq!(std::fs::read_to_string(&file).unwrap(), saved);
    let newer = saved.replace("checkpoint\":1", "checkpoint\":2");
    for (content, cause) in [
        (&*newer, "newer"),
        (&saved[..40], "damaged"),
        (&saved.replace("1/1", "1/2"), "damaged"),
        ("2 2", "not a checkpoint"),
    ] {
        std::fs::write(&file, content).unwrap();
        count(MACMAHON).refused(&[cause]);
        assert_eq!(std::fs::read_to_string(&file).unwrap(), content);
    }
    for (path, cause) in [("", "no plain file"), ("none/place", "cannot write")] {
        run(&format!("{MACMAHON} --checkpoint {}", folder.path().join(path).display()), "").refused(&[cause]);
    }
}

#[test]
fn stored_checkpoints_of_format_1_are_still_read() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, include_str!("../../samples/checkpoint-1.json")).unwrap();
    let call = "count edges puzzles/macmahon.txt --frame 0 --stats --checkpoint";
    let resumed = run(&format!("{call} {}", file.path().display()), "");
    assert!(resumed.err.contains("going on from"), "{resumed:?}");
    assert!(steps(&resumed.err) < 1_000_000, "{resumed:?}");
    assert_eq!(resumed.ok(), "53312\n");
}

#[test]
fn each_case_of_a_file_has_its_place() {
    let case = |seed| text(&Dice::new(seed).tiles(4, 4, 2));
    let (file, cases) =
        (tempfile::NamedTempFile::new().unwrap(), format!("3\n{}\n{}\n{}", case(1), case(2), case(1)));
    let expected = run("count tetravex --size 4x4", &cases).ok();
    for _ in 0..2 {
        assert_eq!(
            run(&format!("count tetravex --size 4x4 --checkpoint {}", file.path().display()), &cases).ok(),
            expected
        );
    }
    assert_eq!(std::fs::read_to_string(&file).unwrap().matches("\"done\":\"all\"").count(), 2);
}

#[test]
fn a_join_gives_the_same_count_in_shards_in_little_memory_and_up_to_a_limit() {
    let (puzzle, count) =
        (joined(), |flags: &str, puzzle: &str| run(&format!("count edges {flags}"), puzzle));
    let whole = count("--stats", &puzzle);
    let steps = steps(&whole.err) as f64;
    let estimate: f64 = count("--estimate", &puzzle).ok().trim().parse().unwrap();
    assert!((0.7..1.3).contains(&(estimate / steps)), "{estimate} {steps}");

    let shards = [1, 2, 3].map(|part| count(&format!("--shard {part}/3"), &puzzle).ok());
    assert_eq!(run("merge", shards.concat()).ok(), whole.out);
    assert_eq!(count("--memory 16M", &puzzle).ok(), whole.out);
    let most = whole.out.trim().parse::<u64>().unwrap() - 1;
    assert_eq!(count(&format!("--limit {most}"), &puzzle).ok(), format!("{most}\n"));
    for size in ["500", "1M", "2X", "G"] {
        count(&format!("--memory {size}"), &puzzle).refused(&["--memory", "500M"]);
    }
}

#[test]
fn shards_leave_a_memoized_count_to_the_first_and_say_so() {
    let count = |flags: &str| run(&format!("count tetravex --size 3x7 --stats {flags}"), memoized());
    let (whole, shards) = (count(""), [1, 2, 3].map(|part| count(&format!("--shard {part}/3"))));
    assert!(shards.iter().all(|shard| shard.err.contains("splitting won't help")), "{shards:?}");
    assert!(shards.iter().map(|shard| steps(&shard.err)).sum::<u64>() < steps(&whole.err) * 3 / 2);
    assert_eq!(run("merge", shards.map(|shard| shard.out).concat()).ok(), whole.out);
}

#[test]
fn a_batched_count_is_split_as_the_stored_shards_were() {
    let stored = include_str!("../../samples/shards-1.jsonl").lines().nth(1).unwrap();
    assert_eq!(run(&format!("{MACMAHON} --shard 2/3"), "").ok().trim(), stored);
}
