//! Runs the command as a user would.

pub mod boards;
pub mod camera;
pub mod pictures;
pub mod screens;
pub mod typos;

use std::path::{Path, PathBuf};
use std::time::Duration;

pub const TEXT_KINDS: [&str; 7] =
    ["clocks", "lights", "dials", "rubiks-clock", "tetravex", "edges", "photos"];

/// How a run of the command ended.
#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    fn of(command: &mut assert_cmd::Command) -> Self {
        let output = command.output().unwrap();
        let code = output.status.code().unwrap_or_else(|| panic!("killed by a signal: {output:?}"));
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code, out: text(output.stdout), err: text(output.stderr) }
    }

    /// Standard output, of a run that must have exited with 0.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, 0, "{self:?}");
        self.out
    }

    /// Asserts exit 2, no output, and an error with each of `parts`.
    #[track_caller]
    pub fn refused(self, parts: &[&str]) {
        assert!(self.code == 2 && self.out.is_empty(), "{self:?}");
        assert!(parts.iter().all(|part| self.err.contains(part)), "expected {parts:?} in {}", self.err);
    }

    pub fn json(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub fn run_args(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    Run::of(assert_cmd::Command::new(env!("CARGO_BIN_EXE_ninefold")).args(args).write_stdin(input.as_ref()))
}

/// Runs `ninefold ARGS` on `input`. The arguments are split at spaces.
pub fn run(args: &str, input: impl AsRef<[u8]>) -> Run {
    run_args(&args.split_whitespace().collect::<Vec<_>>(), input)
}

/// Runs `ninefold check KIND_AND_FLAGS PUZZLE ANSWER`.
pub fn check(kind_and_flags: &str, puzzle: &str, answer: &str) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, puzzle).unwrap();
    let mut args = vec!["check"];
    args.extend(kind_and_flags.split_whitespace());
    args.extend([file.path().to_str().unwrap(), "-"]);
    run_args(&args, answer)
}

/// The rows of a tab-separated table, less its `#` header.
pub fn table(path: PathBuf) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(path).unwrap();
    let rows = text.lines().filter(|line| !line.starts_with('#'));
    let rows: Vec<_> = rows.map(|line| line.split('\t').map(String::from).collect()).collect();
    assert!(!rows.is_empty());
    rows
}

/// Runs a Bash script in `folder`, with the command on its `PATH`.
pub fn shell(script: &str, folder: &Path) -> Run {
    let own = Path::new(env!("CARGO_BIN_EXE_ninefold")).parent().unwrap().display();
    let mut bash = std::process::Command::new("bash");
    // Tests that run under `nohup` would hand down an ignored hangup, which no shell can undo.
    #[cfg(unix)]
    // SAFETY: `signal` is async-signal-safe, so it may be called between `fork` and `exec`.
    unsafe {
        std::os::unix::process::CommandExt::pre_exec(&mut bash, || {
            libc::signal(libc::SIGHUP, libc::SIG_DFL);
            Ok(())
        });
    }
    let mut command = assert_cmd::Command::from_std(bash);
    command
        .args(["-c", script])
        .current_dir(folder)
        .env("PATH", format!("{own}:{}", std::env::var("PATH").unwrap()));
    // Only a hang takes this long.
    Run::of(command.env_remove("COLUMNS").timeout(Duration::from_secs(300)))
}
