//! Past a limit the refusal names it, and comes without the memory that the input claims.
#![cfg(target_os = "linux")]

use crate::common::{Run, TEXT_KINDS, shell};

/// Runs a script in 512 MiB of address space.
fn confined(script: &str) -> Run {
    shell(&format!("ulimit -v 524288; {script}"), tempfile::tempdir().unwrap().path())
}

#[test]
fn a_line_of_a_gigabyte_and_endless_input_are_refused() {
    for kind in TEXT_KINDS {
        confined(&format!("truncate -s 1G big; ninefold solve {kind} big"))
            .refused(&["big", "limit of 128 MiB"]);
        confined(&format!("yes '1 2 3 4' | ninefold count {kind}")).refused(&["<stdin>", "limit of 128 MiB"]);
    }
    confined("yes 1 | tr -d '\\n' | ninefold solve tetravex").refused(&["limit of 128 MiB"]);
    confined("yes | ninefold merge").refused(&["limit of 128 MiB"]);
    confined("ninefold generate clocks -o in --seed 1; yes 1 | ninefold check clocks in -")
        .refused(&["limit of 128 MiB"]);
    confined("yes | ninefold solve jigsaw").refused(&["<stdin>"]);
    confined(
        "printf '\\x89PNG\\r\\n\\x1a\\n' > big.png; truncate -s 2G big.png; ninefold solve jigsaw big.png",
    )
    .refused(&["limit of 1 GiB"]);
    confined("{ printf '\\x89PNG\\r\\n\\x1a\\n'; yes; } | ninefold solve jigsaw")
        .refused(&["limit of 1 GiB"]);
}

#[test]
fn a_claimed_count_or_size_is_not_believed() {
    let huge = "1000000000000000000";
    confined(&format!("printf '{huge}\\n1234\\n' | ninefold solve tetravex"))
        .refused(&["1:1", "limit of 1000000"]);
    confined("printf '100000 100000\\n1 2 3 4\\n' | ninefold solve edges")
        .refused(&["1:1", "limit of 1 to 1000000"]);
    confined("echo 100000x100000:0,0 | ninefold solve lights").refused(&["limit of 4096"]);
    confined(&format!("ninefold generate clocks --cases {huge}")).refused(&["1000000"]);
    confined("ninefold generate tetravex --size 100 --cases 10000").refused(&["limit of 10000000"]);
    confined(&format!(
        "printf 'positions = {huge}\\nstart = [0]\\n[moves]\\na = [1]' | ninefold solve dials"
    ))
    .refused(&["limit"]);
    for kind in TEXT_KINDS {
        for claim in
            [huge.to_owned(), format!("{huge} {huge}"), format!("3 {huge}"), format!("{huge}x{huge}")]
        {
            confined(&format!(
                "ninefold generate {kind} --seed 1 | sed '1i {claim}' | ninefold solve {kind}"
            ))
            .refused(&["<stdin>:"]);
        }
    }
}

#[test]
fn a_size_past_the_limit_is_refused() {
    for kind in ["lights", "tetravex", "edges", "photos"] {
        confined(&format!("ninefold generate {kind} --seed 1 | ninefold solve {kind} --size 100000x100000"))
            .refused(&["limit"]);
    }
    for kind in ["lights", "dials", "tetravex", "edges", "photos"] {
        confined(&format!("ninefold generate {kind} --size 100000x100000")).refused(&["limit"]);
    }
    let sheet = concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles/jigsaw.png");
    confined(&format!("ninefold solve jigsaw '{sheet}' --size 100000x100000")).refused(&["limit"]);
    confined("ninefold generate photos --side 100000").refused(&["limit of 25000000"]);
}

#[test]
fn one_too_many_is_refused() {
    for (kind, line, lines, limit) in [
        ("clocks", "3 3 3 3 3 3 3 3 6", 1_000_001, "1000000 cases"),
        ("rubiks-clock", "y2", 1_000_001, "1000000 cases"),
        ("tetravex --size 1", "0000", 1_000_002, "1000000"),
        ("tetravex", "0000", 1001 * 1001, "1000000 tiles"),
        ("edges", "1 2 3 4", 1_100_000, "1000000 tiles"),
        ("photos", "1 2", 2_000_002, "1000000 tiles"),
    ] {
        confined(&format!("yes '{line}' | head -{lines} | ninefold solve {kind}")).refused(&["limit", limit]);
    }
}
